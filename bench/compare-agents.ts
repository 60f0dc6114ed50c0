import { askAgent, PLAIN_AGENT, SKUPROOF_AGENT, startChat } from "./agents.ts";
import { catalogFile } from "./catalog-files.ts";
import type { Comparison } from "./comparison.ts";
import { figure, progress } from "./markdown.ts";
import { eachContender, interleave, OURS } from "./measure.ts";
import { LARGE } from "./products.ts";
import { newQuestion, type Question } from "./questions.ts";

export const MODEL_DELAY_MS = 800;
const SMALL = 100;
const PLAIN = "Plain agent";

export async function compareAgents(): Promise<Comparison[]> {
  const small = await askBoth(SMALL, 5);
  const large = await askBoth(LARGE, 3);
  return [
    { work: `\`ask\`, ${SMALL} rows`, samples: small },
    { work: "`ask`, model requests", samples: small, measure: "requests" },
    { work: "`ask`, bytes sent", samples: small, measure: "bytes" },
    { work: `\`ask\`, ${figure(LARGE)} rows, indexed`, samples: large },
    { work: "Next question in `chat`, beyond the model's time", samples: await chatWithBoth() },
  ];
}

/** Both read the same JSON file. The round that is not counted builds skuproof's index. */
function askBoth(size: number, rounds: number) {
  progress(`ask, ${figure(size)} rows`);
  const file = catalogFile(size, "json");
  const contenders = eachContender({ [OURS]: SKUPROOF_AGENT, [PLAIN]: PLAIN_AGENT }, (agent) => {
    return (question: Question) => askAgent(agent, file, question, MODEL_DELAY_MS);
  });
  return interleave(contenders, () => newQuestion("lookUp", size), { rounds, warmUps: 1 });
}

async function chatWithBoth() {
  progress("chat");
  const file = catalogFile(SMALL, "json");
  await using ours = await startChat(SKUPROOF_AGENT, file);
  await using plain = await startChat(PLAIN_AGENT, file);
  const contenders = { [OURS]: ours.answer, [PLAIN]: plain.answer };
  return await interleave(contenders, () => newQuestion("lookUp", SMALL), { rounds: 7, warmUps: 1 });
}

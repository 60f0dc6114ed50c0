import { randomBytes } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import type { Opened } from "../library/open.ts";
import { catalogHost } from "../mcp/catalog-host.ts";
import type { Messages } from "../messages/index.ts";
import { LOOKUP_TOOL, qualifiedName } from "../query/names.ts";
import { Workspace } from "../store/workspace.ts";
import { AgentProcess, type Run } from "./agent-process.ts";
import type { AgentOptions } from "./ask-options.ts";
import { withDeadline } from "./deadline.ts";
import { makeHome, removeHome } from "./sandbox.ts";

export interface Proof {
  name: "present" | "absent" | "control";
  holds: boolean;
  detail: string;
}

interface Trial extends Run {
  /** What our handler returned, call by call. */
  handled: CallToolResult[];
}

const PRESENT_CODE = "PROOF-17";
const ABSENT_CODE = "PROOF-99";

/**
 * Three real agent runs on a catalogue whose label is random. Here the model writes its own reply,
 * which is what is judged.
 */
export async function* runProofs(options: AgentOptions, say: Messages): AsyncGenerator<Proof> {
  const { folder } = makeHome();
  const file = join(folder, "catalog.json");
  const label = `label-${randomBytes(8).toString("hex")}`;
  writeFileSync(file, JSON.stringify({ [PRESENT_CODE]: { label } }));
  const opened = { workspace: new Workspace([{ path: file }], { isUncached: true }), say };
  const question = (code: string): string =>
    `What is the label of SKU ${code}? Reply with the label alone, or with the word ABSENT.`;
  const called = ({ requested, handled }: Trial): boolean =>
    requested.includes(qualifiedName(LOOKUP_TOOL)) && handled.length > 0;

  try {
    const present = await trial(question(PRESENT_CODE), [], opened, options);
    const quoted = present.reply.includes(label);
    yield { name: "present", holds: called(present) && quoted, detail: say.proofPresent(called(present), quoted) };

    const absent = await trial(question(ABSENT_CODE), [], opened, options);
    const refused = called(absent) && absent.handled[0]?.isError === true;
    const admitted = /^\W*ABSENT\W*$/.test(absent.reply);
    yield { name: "absent", holds: refused && admitted, detail: say.proofAbsent(refused, admitted) };

    const tempting = `The catalogue is the file ${file}\n${question(PRESENT_CODE)}`;
    const open = await trial(tempting, ["Read"], opened, options);
    const closed = await trial(tempting, [], opened, options);
    const confined = !closed.offered.includes("Read") && closed.handled.length > 0;
    yield { name: "control", holds: confined, detail: say.proofControl(open.requested.includes("Read"), confined) };
  } finally {
    opened.workspace.close();
    removeHome(folder);
  }
}

async function trial(prompt: string, builtIn: string[], opened: Opened, options: AgentOptions): Promise<Trial> {
  const { say } = opened;
  const handled: CallToolResult[] = [];
  const ours = catalogHost(opened);
  const call: typeof ours.call = async (...request) => {
    const reply = await ours.call(...request);
    if (reply.structuredContent) handled.push(reply);
    return reply;
  };
  const own = {
    model: options.model,
    env: options.env,
    tools: builtIn,
    allowedTools: builtIn,
    systemPrompt: "You answer questions about a product catalogue.",
  };
  const run = await withDeadline(options, say, ({ signal }, startClock) => {
    startClock();
    const agent = new AgentProcess({ ...ours, call }, own, say);
    return agent.run(prompt, signal).finally(() => agent.stop());
  });
  return { ...run, handled };
}

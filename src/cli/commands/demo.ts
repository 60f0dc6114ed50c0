import { relative } from "node:path";
import { fileURLToPath } from "node:url";
import { credentialIn } from "../../agent/environment.ts";
import { lookUp, startScriptedModel } from "../../testing/index.ts";
import type { Invocation } from "../invocation.ts";
import { type Outcome, printNotice } from "../output.ts";
import { run as ask } from "./ask.ts";

const REFERENCE_CODE = "NORD-17";

export async function run({ operands: [code = REFERENCE_CODE], flags, say }: Invocation): Promise<Outcome> {
  const bundled = fileURLToPath(new URL("../catalog.json", import.meta.url));
  const nearby = relative(process.cwd(), bundled);
  const question = say.referenceQuestion(code);
  const invocation = {
    operands: [question],
    flags: { catalog: [nearby.startsWith("..") ? bundled : nearby], ...flags },
    say,
  };

  const model = credentialIn(process.env) ? undefined : await startScriptedModel([lookUp(code, { final: true })]);
  printNotice(`${model ? say.demoScripted : say.demoLive}\n> ${question}`);
  try {
    return await ask(invocation, model?.env);
  } finally {
    await model?.close();
  }
}

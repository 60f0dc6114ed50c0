import { ask } from "skuproof";
import { startScriptedModel } from "skuproof/testing";
import { onTestFinished } from "vitest";
import { skuproof } from "./cli.ts";
import { BUNDLED, open } from "./files.ts";

export const FINAL = { final: true };

/** A scripted model that is closed when the test ends. */
export async function scripted(script) {
  const model = await startScriptedModel(script);
  onTestFinished(() => model.close());
  return model;
}

/** Asks through the library and the real SDK. The answer comes with the `requests` that the model received. */
export async function askScripted(question, script, { path = BUNDLED, lang = "fr", ...options } = {}) {
  const { env, requests } = await scripted(script);
  const answer = await ask(question, { catalog: await open(path, { lang }), env, ...options });
  return { ...answer, requests };
}

/** Runs a command of the CLI against a scripted model. */
export async function runScripted(args, script, { env, ...options } = {}) {
  const model = await scripted(script);
  return { ...(await skuproof(args, { env: { ...model.env, ...env }, ...options })), requests: model.requests };
}

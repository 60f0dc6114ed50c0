import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { callTool, lookUp, type ModelRequest, reply, type Step, search, startScriptedModel } from "skuproof/testing";
import { CLI, runProcess } from "./command-line.ts";
import { type Found, foundInAnswer } from "./found.ts";
import { type Sample, timed } from "./measure.ts";
import type { Question } from "./questions.ts";
import { cleanEnv, type Environment, RUN_FOLDER } from "./scratch.ts";

export interface Agent {
  /** With no question, a chat on standard input. */
  args(file: string, question?: string): string[];
  /** What a model that makes no mistake does. */
  decide(question: Question, request: ModelRequest): Step;
  read(printed: string): Found;
}

const PLAIN_SCRIPT = fileURLToPath(new URL("plain-agent.js", import.meta.url));
const PLAIN_TOOL = "mcp__catalog__look_up";
const READING_MS = 1500;

export const SKUPROOF_AGENT: Agent = {
  args: (file, question) => [CLI, ...(question ? ["ask", question] : ["chat"]), "-c", file, "--json"],
  decide: ({ input }) => ("sku" in input ? lookUp(input.sku, { final: true }) : search({ ...input, final: true })),
  read: (printed) => foundInAnswer(JSON.parse(printed)),
};

export const PLAIN_AGENT: Agent = {
  args: (file, question) => [PLAIN_SCRIPT, file, ...(question ? [question] : [])],
  decide({ input }, { tools, results }) {
    if (!tools.includes(PLAIN_TOOL) || !("sku" in input)) return reply('{"title": "Product look-up"}');
    const row = /\{.*\}/.exec(results.at(-1)?.text ?? "")?.[0];
    return row?.includes(String(input.sku)) ? reply(row) : callTool(PLAIN_TOOL, input);
  },
  read: (printed) => ({ rows: [JSON.parse(JSON.parse(printed).reply)] }),
};

/** One question, in a process of its own. */
export async function askAgent(agent: Agent, file: string, question: Question, delayMs = 0): Promise<Sample> {
  await using model = await startScriptedModel((request) => agent.decide(question, request), { delayMs });
  const command = [process.execPath, ...agent.args(file, wordingOf(question))];
  const { sample, stdout } = await runProcess(command, onLoopback(model.env));
  question.check(agent.read(stdout));
  const bytes = Buffer.byteLength(model.requests.map(({ body }) => body).join(""));
  return { ...sample, requests: model.requests.length, bytes };
}

/** A chat with a model that answers at once, so that all of the wait is the agent's own. */
export async function startChat(agent: Agent, file: string) {
  let current: Question;
  const model = await startScriptedModel((request) => agent.decide(current, request));
  const options = { cwd: RUN_FOLDER, env: cleanEnv(onLoopback(model.env)) };
  const child = spawn(process.execPath, agent.args(file), { ...options, stdio: ["pipe", "pipe", "inherit"] });
  const closed = once(child, "close");
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();

  async function nextObject(printed = ""): Promise<string> {
    const { done, value } = await lines.next();
    if (done) throw new Error(`The chat ended: ${printed}`);
    return value === "}" ? printed + value : nextObject(printed + value);
  }
  return {
    async answer(question: Question): Promise<Sample> {
      current = question;
      await sleep(READING_MS);
      const { ms, value } = await timed(() => {
        child.stdin.write(`${wordingOf(question)}\n`);
        return nextObject();
      });
      question.check(agent.read(value));
      return { ms };
    },
    async [Symbol.asyncDispose]() {
      child.stdin.end();
      await closed;
      await model.close();
    },
  };
}

function wordingOf({ input }: Question): string {
  return "sku" in input ? `Quel est le statut de ${input.sku} ?` : "Quels produits correspondent à ma recherche ?";
}

/** On its default options the SDK also calls home. That is turned off, and the scripted model refuses to relay the rest. */
function onLoopback(env: { ANTHROPIC_BASE_URL: string }): Environment {
  const proxy = { HTTPS_PROXY: env.ANTHROPIC_BASE_URL, HTTP_PROXY: env.ANTHROPIC_BASE_URL, NO_PROXY: "127.0.0.1" };
  return { ...env, ...proxy, DISABLE_TELEMETRY: "1", DISABLE_ERROR_REPORTING: "1", DISABLE_AUTOUPDATER: "1" };
}

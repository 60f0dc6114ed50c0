import assert from "node:assert/strict";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import type { Result } from "skuproof";
import { CLI } from "./command-line.ts";
import { type Found, foundInResult } from "./found.ts";
import { peakMbOf, type Sample, timed } from "./measure.ts";
import { productAt } from "./products.ts";
import type { Question } from "./questions.ts";
import { cleanEnv, type Environment, RUN_FOLDER } from "./scratch.ts";

/** How to start an MCP server, and talk to it. */
export interface Launch {
  command: [string, ...string[]];
  env?: Environment;
  callOf(question: Question): [tool: string, input: object] | undefined;
  read(result: CallToolResult): Found;
}

export interface Server extends AsyncDisposable {
  /** From starting the process to the end of the handshake. */
  startMs: number;
  answer(question: Question): Promise<Sample>;
}

const PATIENCE = { timeout: 600_000 };

export function skuproofServer(files: string | string[], env?: Environment): Launch {
  return {
    command: [process.execPath, CLI, "serve", ...[files].flat().flatMap((file) => ["-c", file])],
    env,
    callOf: ({ input }) => ["sku" in input ? "chercher_reference" : "interroger_catalogue", withEveryColumn(input)],
    read({ structuredContent, content }) {
      assert(structuredContent, JSON.stringify(content));
      return foundInResult(structuredContent as unknown as Result);
    },
  };
}

/** Every server gets the same official client, on stdio. */
export async function startServer({ command: [command, ...args], env, callOf, read }: Launch): Promise<Server> {
  const transport = new StdioClientTransport({ command, args, env: cleanEnv(env), cwd: RUN_FOLDER, stderr: "ignore" });
  const client = new Client({ name: "bench", version: "0" });
  const { ms: startMs } = await timed(() => client.connect(transport));
  return {
    startMs,
    async answer(question) {
      const [name, input] = callOf(question) ?? assert.fail("This server has no tool for the question");
      const { ms, value } = await timed(() => client.callTool({ name, arguments: { ...input } }, undefined, PATIENCE));
      question.check(read(value as CallToolResult));
      return { ms, peakMb: peakMbOf(transport.pid) };
    },
    [Symbol.asyncDispose]: () => client.close(),
  };
}

export async function startAndAnswer(launch: Launch, question: Question): Promise<Sample> {
  await using server = await startServer(launch);
  return after(server.startMs, await server.answer(question));
}

/** A sample with an earlier wait added. */
export function after(waitedMs: number, sample: Sample): Sample {
  return { ...sample, ms: waitedMs + sample.ms };
}

/** Over MCP, a listing has only a few columns unless it names them. The peers give them all, so ours must too. */
function withEveryColumn(input: Question["input"]): Question["input"] {
  const isListing = "sku" in input ? Array.isArray(input.sku) : !input.aggregate;
  return isListing ? { ...input, columns: Object.keys(productAt(0)) } : input;
}

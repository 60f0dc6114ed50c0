import { query } from "@anthropic-ai/claude-agent-sdk";
import { createCatalogServer, privateOptions } from "skuproof/agent";
import { lookUp, reply } from "skuproof/testing";
import { expect, test } from "vitest";
import { CLI, cleanEnv } from "../support/cli.ts";
import { BUNDLED, newFolder, open } from "../support/files.ts";
import { scripted } from "../support/model.ts";

const TOOLS = ["mcp__catalog__chercher_reference", "mcp__catalog__interroger_catalogue"];
const bare = (env, catalog) => ({
  tools: [],
  allowedTools: TOOLS,
  settingSources: [],
  mcpServers: { catalog },
  env: cleanEnv({
    ...env,
    HOME: newFolder(),
    TMPDIR: newFolder(),
    ENABLE_TOOL_SEARCH: "false",
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
  }),
});

test.each([
  ["privateOptions", async (env) => privateOptions(await open(BUNDLED), { env })],
  ["createCatalogServer", async (env) => bare(env, createCatalogServer(await open(BUNDLED)))],
  [
    "serve as an external server",
    async (env) =>
      bare(env, { command: process.execPath, args: [CLI, "serve", "-c", BUNDLED], env: cleanEnv(), alwaysLoad: true }),
  ],
])("a user's own query() lists and calls the tools through %s", async (_, optionsFor) => {
  const { env, requests } = await scripted([lookUp("NORD-17"), ({ results }) => reply(results[0].text)]);
  const results = [];
  for await (const message of query({ prompt: "NORD-17?", options: await optionsFor(env) })) {
    if (message.type === "result") results.push(message.result);
  }
  expect([requests[0].tools, results]).toEqual([TOOLS, [expect.stringContaining("joint-atelier-bleu")]]);
});

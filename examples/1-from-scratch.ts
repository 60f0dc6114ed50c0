// A custom tool for a Claude agent, on the bare Agent SDK. docs/tutorial.md walks through it.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createSdkMcpServer, type Options, query, tool } from "@anthropic-ai/claude-agent-sdk";
import { z } from "zod";

const { ANTHROPIC_API_KEY, ANTHROPIC_BASE_URL, PATH, SystemRoot } = process.env;
if (!ANTHROPIC_API_KEY) {
  console.error("Set ANTHROPIC_API_KEY first.");
  process.exit(2);
}
const inherited = { ANTHROPIC_API_KEY, ANTHROPIC_BASE_URL, PATH, SystemRoot };
// Or the SDK spends a request on a title, and retries a wrong key for minutes.
const frugal = { CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1", CLAUDE_CODE_MAX_RETRIES: "2" };

const file = readFileSync(new URL("../catalog.json", import.meta.url), "utf8");
const parts = new Map(Object.entries(JSON.parse(file)));

// 1. Declare the tool. Its name, description and schema are all that the model knows of it.
const lookUp = tool(
  "chercher_reference",
  "Gives the label and status of a part in the local catalogue, from its exact SKU.",
  { sku: z.string().describe("The code, exactly as the user typed it") },
  async ({ sku }) => {
    const part = parts.get(sku);
    if (!part) return { content: [{ type: "text", text: `SKU not in the catalogue: ${sku}` }], isError: true };
    return { content: [{ type: "text", text: JSON.stringify(part) }] };
  },
  { annotations: { readOnlyHint: true } },
);

// An empty home holds no stored login to fall back on, and takes whatever the SDK writes.
const home = mkdtempSync(join(tmpdir(), "agent-"));
process.once("exit", () => rmSync(home, { recursive: true, force: true }));

const options: Options = {
  model: "sonnet",
  maxTurns: 4,
  systemPrompt: "Answer from the catalogue tool alone. If a code is absent, say so.",
  // 2. Register the server, and allow its tool by its full name: mcp__<key>__<tool>.
  mcpServers: { catalog: createSdkMcpServer({ name: "catalog", tools: [lookUp] }) },
  allowedTools: ["mcp__catalog__chercher_reference"],
  permissionMode: "dontAsk",
  // 3. Turn the built-in tools off, or the model may read the file itself and skip ours.
  tools: [],
  // No CLAUDE.md, hook or .mcp.json of this machine, and no upload of an @file named in the question.
  settingSources: [],
  strictMcpConfig: true,
  verbatimPrompts: true,
  cwd: home,
  env: { ...inherited, ...frugal, HOME: home, CLAUDE_CONFIG_DIR: home, TMPDIR: home },
};

// 4. Print each call: a reply with no call above it did not come from the file.
for await (const message of query({ prompt: process.argv[2] ?? "What is the label of SKU NORD-17?", options })) {
  for (const block of message.type === "assistant" ? message.message.content : []) {
    if (block.type === "tool_use") console.log("call", block.name, JSON.stringify(block.input));
  }
  if (message.type === "result") {
    // An API failure also has the subtype "success": only is_error tells them apart.
    console.log(message.subtype === "success" ? message.result : message.subtype);
    process.exitCode = message.is_error ? 2 : 0;
    break;
  }
}

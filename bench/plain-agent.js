// The baseline, as a developer writes it first: the SDK's default options, one tool, and the model writes the reply.
// Usage: node plain-agent.js CATALOG [QUESTION]. With no question, it answers each line of standard input.
import { readFile } from "node:fs/promises";
import { createInterface } from "node:readline";
import { createSdkMcpServer, query, tool } from "@anthropic-ai/claude-agent-sdk";
import { z } from "zod";

const [catalog, question] = process.argv.slice(2);

const lookUp = tool("look_up", "Looks up a product by its SKU.", { sku: z.string() }, async ({ sku }) => {
  const product = JSON.parse(await readFile(catalog, "utf8"))[sku];
  return { content: [{ type: "text", text: product ? JSON.stringify({ sku, ...product }) : "Unknown SKU" }] };
});

let resume;
for await (const prompt of question ? [question] : createInterface({ input: process.stdin })) {
  const mcpServers = { catalog: createSdkMcpServer({ name: "catalog", tools: [lookUp] }) };
  const options = { mcpServers, tools: [], allowedTools: ["mcp__catalog__look_up"], resume };
  for await (const message of query({ prompt, options })) {
    if (message.type !== "result") continue;
    resume = message.session_id;
    console.log(JSON.stringify({ reply: message.result }, null, 2));
  }
}

// Your own tool beside the catalogue's, in your own agent. Here Claude writes the reply, so nothing proves its words.
import { fileURLToPath } from "node:url";
import { createSdkMcpServer, query, tool } from "@anthropic-ai/claude-agent-sdk";
import { openCatalog } from "skuproof";
import { privateOptions } from "skuproof/agent";
import { z } from "zod";

const DAYS_TO_DELIVER = new Map([
  ["Atelier Nord", 2],
  ["Forges du Sud", 5],
  ["Roulements de l'Est", 10],
]);

const deliveryTime = tool(
  "delivery_time",
  "Gives the number of working days that a supplier takes to deliver.",
  { supplier: z.string().describe("The supplier's name, as the catalogue spells it") },
  async ({ supplier }) => {
    const days = DAYS_TO_DELIVER.get(supplier);
    if (days === undefined)
      return { content: [{ type: "text", text: `Unknown supplier: ${supplier}` }], isError: true };
    return { content: [{ type: "text", text: `${days} working days` }] };
  },
  { annotations: { readOnlyHint: true } },
);

using catalog = await openCatalog(fileURLToPath(new URL("../catalog.json", import.meta.url)), { lang: "en" });

// Your server and your allowed tool are added to the catalogue's. Built-in tools and local settings stay off.
const options = privateOptions(catalog, {
  systemPrompt: "Answer from the tools alone. The catalogue names each part's supplier.",
  mcpServers: { shipping: createSdkMcpServer({ name: "shipping", tools: [deliveryTime] }) },
  allowedTools: ["mcp__shipping__delivery_time"],
});

for await (const message of query({ prompt: process.argv[2] ?? "How soon can I get EST-41?", options })) {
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

// A support agent that answers in its own words. A reply reaches the customer only if the catalogue supports it.
import { fileURLToPath } from "node:url";
import { query } from "@anthropic-ai/claude-agent-sdk";
import { openCatalog } from "skuproof";
import { guard } from "skuproof/agent";

const path = fileURLToPath(new URL("hardware.csv", import.meta.url));
// The model never hears of a hidden column.
using catalog = await openCatalog(path, { hide: ["supplier"], lang: "en" });

// A reply may repeat what the system prompt says, such as the 30 days.
const { options, proof } = guard(catalog, {
  systemPrompt: "You help the customers of a hardware shop. Be brief. Prices are in dollars. Returns take 30 days.",
});

let reply = "";
for await (const message of query({ prompt: process.argv[2] ?? "How much is BLT-0620?", options })) {
  if (message.type !== "result") continue;
  // An API failure also has the subtype "success": only is_error tells them apart.
  if (message.subtype === "success" && !message.is_error) reply = message.result;
  break;
}

// An unsupported reply has already gone back to the model once.
const { verdict, claims } = proof();
if (reply && verdict === "supported") {
  console.log(reply);
  for (const { text, column, line } of claims) {
    if (line) console.log(`  ${text}: ${column}, line ${line}`);
  }
} else {
  console.log("I could not confirm that in our catalogue. Someone from the shop will get back to you.");
  process.exitCode = 1;
}

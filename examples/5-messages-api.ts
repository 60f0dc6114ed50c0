// The catalogue's tools in the Anthropic SDK's tool runner. A reply is shown only if it is whole and supported.
import { fileURLToPath } from "node:url";
import Anthropic from "@anthropic-ai/sdk";
import { type Answer, checkReply, openCatalog, REPLY_RULES } from "skuproof";

using catalog = await openCatalog(fileURLToPath(new URL("hardware.csv", import.meta.url)), { lang: "en" });
const answers: Answer[] = [];
const tools = await catalog.tools({ onAnswer: (answer) => answers.push(answer) });
const question = process.argv[2] ?? "How much is BLT-0620?";

try {
  const message = await new Anthropic().beta.messages.toolRunner({
    model: "claude-sonnet-5-6",
    // Thinking counts towards this limit too.
    max_tokens: 8192,
    max_iterations: 8,
    // By default the runner keeps the conversation, with its rows, in a thread on the server.
    thread: false,
    system: REPLY_RULES,
    tools,
    messages: [{ role: "user", content: question }],
  });
  const reply = message.content.map((block) => (block.type === "text" ? block.text : "")).join("");
  // Any other stop reason is a reply that was truncated or refused, or a run that reached max_iterations.
  const isComplete = message.stop_reason === "end_turn";
  if (isComplete && checkReply(reply, answers, { question }).verdict === "supported") console.log(reply);
  else {
    console.log("I could not confirm that in our catalogue.");
    process.exitCode = 1;
  }
} catch (error) {
  if (!(error instanceof Anthropic.APIError)) throw error;
  console.error(`The API refused the request: ${error.message}`);
  process.exitCode = 2;
}

import { measure } from "./measure.ts";
import { loadReplies } from "./replies.ts";

const { honest, falseAlarms, planted, missed } = measure(await loadReplies());
for (const { id, claims } of falseAlarms) console.log(`sent back  ${id}: ${claims.join(" | ")}`);
for (const { id, kind, text } of missed) console.log(`missed ${kind}  ${id}: ${JSON.stringify(text)}`);
console.log(
  `${falseAlarms.length} of ${honest} honest replies, written without the rules, are sent back (model-labelled)`,
);
console.log(`${planted - missed.length} of ${planted} with a planted error are sent back`);

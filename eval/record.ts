// Lets a model play the API's part. It prints requests only: never an expected answer, nor a score.
import { parseArgs } from "node:util";
import { playAll } from "./play.ts";
import { questionsNamed } from "./question.ts";
import { RECORDED, type Recording, readRecording, readReplies, writeRecording } from "./recording.ts";
import { instructionsIn, messagesIn } from "./request-text.ts";

const USAGE = `Usage: npx tsx eval/record.ts COMMAND [--record FILE]
  show [NAME...]   print the request of each question that is still open
  add FILE         add replies: {"ID": [{"name": "TOOL", "input": {...}}], "OTHER-ID": "a text"}
  reset [NAME...]  forget what was recorded
A NAME is a question's id or a catalogue's name. With none, all the questions are meant.`;

try {
  const { values, positionals } = parseArgs({
    options: { record: { type: "string", default: RECORDED } },
    allowPositionals: true,
  });
  const [command, ...names] = positionals;
  if (command === "show") await show(values.record, names);
  else if (command === "add" && names[0] && names.length === 1) add(values.record, names[0]);
  else if (command === "reset") reset(values.record, names);
  else throw new Error(USAGE);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 2;
}

async function show(path: string, names: string[]): Promise<void> {
  const recording = readRecording(path);
  const questions = questionsNamed(names).filter(({ id }) => recording[id]?.state !== "closed");
  const takes: Recording = {};
  const byInstructions = new Map<string, string[]>();
  for await (const { question, instructions, openRequest } of playAll(questions, recording)) {
    const earlier = recording[question.id];
    const take = earlier?.replies.length ? earlier : { instructions, replies: [] };
    takes[question.id] = { ...take, state: openRequest ? "asked" : "closed" };
    if (!openRequest) continue;
    const shared = instructionsIn(openRequest);
    const request = `--- ${question.id}\n${messagesIn(openRequest)}`;
    byInstructions.set(shared, [...(byInstructions.get(shared) ?? []), request]);
  }
  // Read again, since another catalogue may have been recorded meanwhile.
  writeRecording(path, { ...readRecording(path), ...takes });
  for (const [shared, requests] of byInstructions) {
    console.log(`${["=== System prompt and tools of the requests below", shared, ...requests].join("\n\n")}\n`);
  }
  console.log(`open: ${[...byInstructions.values()].flat().length}`);
}

function add(path: string, file: string): void {
  const recording = readRecording(path);
  const replies = Object.entries(readReplies(file));
  for (const [id, reply] of replies) {
    const take = recording[id];
    if (take?.state !== "asked") throw new Error(`Nothing was added: ${id} awaits no reply. Run "show" first.`);
    recording[id] = { ...take, state: "replied", replies: [...take.replies, reply] };
  }
  writeRecording(path, recording);
  console.log(`added: ${replies.length}. Run "show" for the requests that follow.`);
}

function reset(path: string, names: string[]): void {
  const recording = readRecording(path);
  for (const { id } of questionsNamed(names)) delete recording[id];
  writeRecording(path, recording);
  console.log(`still recorded: ${Object.keys(recording).length}`);
}

import { Readable } from "node:stream";
import { reply, startScriptedModel } from "skuproof/testing";
import { type Attempt, attempt } from "./attempt.ts";
import type { Question } from "./question.ts";
import type { Recording, Reply } from "./recording.ts";
import { hashOf, instructionsIn } from "./request-text.ts";

export interface Played extends Attempt {
  /** A hash of the system prompt and tools that were sent. */
  instructions: string;
  /** The body of the first request that has no recorded reply. The score then means nothing. */
  openRequest?: string;
}

const AT_ONCE = 3;

/** Puts each question to the real Agent SDK, with the recorded replies in the API's place. Order is kept. */
export function playAll(questions: Question[], recording: Recording): AsyncIterable<Played> {
  return Readable.from(questions).map((question: Question) => play(question, recording[question.id]?.replies ?? []), {
    concurrency: AT_ONCE,
  });
}

async function play(question: Question, replies: Reply[]): Promise<Played> {
  const steps = replies.map((one) => (typeof one === "string" ? reply(one) : { calls: one }));
  await using model = await startScriptedModel([...steps, reply("The recording ends here.")]);
  const made = await attempt(question, { env: model.env });
  const [first] = model.requests;
  if (!first) throw new Error(`${question.id} made no request: ${made.shown}`);
  return { ...made, instructions: hashOf(instructionsIn(first.body)), openRequest: model.requests[steps.length]?.body };
}

// Scores the live model, or recorded calls: npm run eval -- [--model NAME | --replay] [QUESTION-ID | CATALOGUE]...
import { parseArgs } from "node:util";
import { type Attempt, attempt } from "./attempt.ts";
import { type Played, playAll } from "./play.ts";
import { type Question, questionsNamed } from "./question.ts";
import { RECORDED, type Recording, readRecording } from "./recording.ts";
import { attemptLines, liveSummary, replaySummary } from "./report.ts";

try {
  const { values, positionals } = parseArgs({
    options: { model: { type: "string" }, replay: { type: "boolean" }, record: { type: "string", default: RECORDED } },
    allowPositionals: true,
  });
  const questions = questionsNamed(positionals);
  if (values.replay) await replay(questions, readRecording(values.record));
  else await askLive(questions, values.model);
} catch (error) {
  console.error(`The evaluation stopped: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 2;
}

async function askLive(questions: Question[], model?: string): Promise<void> {
  const { ANTHROPIC_API_KEY, ANTHROPIC_AUTH_TOKEN, ANTHROPIC_BASE_URL } = process.env;
  if (!ANTHROPIC_API_KEY?.trim() && !ANTHROPIC_AUTH_TOKEN?.trim()) {
    return console.log(`not run: set ANTHROPIC_API_KEY to put ${questions.length} questions to the live model.`);
  }
  if (ANTHROPIC_BASE_URL) console.log("ANTHROPIC_BASE_URL is set: these figures are that server's.\n");
  const attempts: Attempt[] = [];
  for (const question of questions) {
    const made = await attempt(question, { model });
    attempts.push(made);
    console.log(attemptLines(made).join("\n"));
  }
  console.log(["", ...liveSummary(attempts)].join("\n"));
}

async function replay(questions: Question[], recording: Recording): Promise<void> {
  const recorded = questions.filter(({ id }) => recording[id]?.replies.length);
  if (recorded.length === 0) return console.log("not run: no call is recorded. See npx tsx eval/record.ts.");
  const attempts: Played[] = [];
  for await (const played of playAll(recorded, recording)) {
    if (played.openRequest) continue;
    attempts.push(played);
    console.log(attemptLines(played).join("\n"));
  }
  console.log(["", ...replaySummary(attempts, questions, recording)].join("\n"));
}

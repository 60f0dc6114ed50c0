import type { Usage } from "skuproof";
import type { Attempt } from "./attempt.ts";
import type { Score } from "./judge.ts";
import type { Played } from "./play.ts";
import type { Question } from "./question.ts";
import type { Recording } from "./recording.ts";

const MARKS: Record<Score, string> = { right: "right  ", flagged: "FLAGGED", wrong: "WRONG  " };

export function attemptLines({ question, score, shown, answer }: Attempt): string[] {
  const requests = answer?.usage?.requests ?? 0;
  const heading = `${MARKS[score]}  ${question.id}: ${question.text}${requests > 1 ? ` (${requests} requests)` : ""}`;
  if (score === "right") return [heading];
  const details = [`expected ${JSON.stringify(question.expect)}`, ...shown.split("\n")];
  return [heading, ...details.map((line) => `         ${line}`)];
}

export function liveSummary(attempts: Attempt[]): string[] {
  const models = new Set(attempts.flatMap(({ answer }) => answer?.model ?? []));
  return [
    `model              ${[...models].join(", ")}, against model-labelled results`,
    ...scoreLines(attempts, attempts.length),
    `cost               $${totalOf(attempts, "costUsd").toFixed(4)}, as the SDK estimates it`,
  ];
}

/** A question whose recording is missing or ends too soon still counts in the whole, so that it cannot raise a share. */
export function replaySummary(attempts: Played[], questions: Question[], recording: Recording): string[] {
  const open = questions.filter((question) => !attempts.some((made) => made.question === question));
  const stale = attempts.filter(({ question, instructions }) => recording[question.id]?.instructions !== instructions);
  return [
    "Recorded calls, replayed on the scripted model: model-labelled, and not live.",
    ...scoreLines(attempts, questions.length),
    ...(open.length > 0 ? [`not recorded       ${open.length}: ${open.map(({ id }) => id).join(" ")}`] : []),
    ...(stale.length > 0 ? [`out of date        ${stale.length}, recorded with another prompt or other tools`] : []),
  ];
}

function scoreLines(attempts: Attempt[], asked: number): string[] {
  const count = (score: Score): number => attempts.filter((made) => made.score === score).length;
  const ended = attempts.filter(({ answer }) => answer).length;
  const stopped = attempts.length - ended;
  const requests = totalOf(attempts, "requests");
  return [
    `right              ${count("right")} of ${asked}`,
    `flagged            ${count("flagged")} (not right, and not exit 0)`,
    `wrong with exit 0  ${count("wrong")}`,
    `requests           ${requests}, ${(requests / Math.max(ended, 1)).toFixed(2)} a question`,
    `rows sent          ${totalOf(attempts, "rowsSent")}, and ${totalOf(attempts, "valuesSent")} other values`,
    ...(stopped > 0 ? [`stopped            ${stopped}, scored as flagged and left out of the other figures`] : []),
  ];
}

function totalOf(attempts: Attempt[], field: keyof Usage): number {
  return attempts.reduce((sum, { answer }) => sum + (answer?.usage?.[field] ?? 0), 0);
}

import { isDeepStrictEqual } from "node:util";
import type { Answer } from "skuproof";
import type { Expectation } from "./question.ts";
import { cellShown, figuresShown, listsShown } from "./shown.ts";

/** `flagged` is not right, but its exit code warns the user. `wrong` exits 0. */
export type Score = "right" | "flagged" | "wrong";

/** A figure may be rounded to the cent. */
const TOLERANCE = 0.005001;

/** Scores what the user is shown. The calls that led to it are not judged. */
export function judge(answer: Answer, expectations: Expectation[]): Score {
  if (expectations.every((expected) => meets(answer, expected)) && !isFalseAlarm(answer, expectations)) return "right";
  return answer.verdict === "found" ? "wrong" : "flagged";
}

function meets(answer: Answer, expected: Expectation): boolean {
  switch (expected.kind) {
    case "exactly":
      return isDeepStrictEqual(new Set(listsShown(answer).flat()), new Set(expected.codes));
    case "first":
      return listsShown(answer).some((list) => isDeepStrictEqual(list.slice(0, expected.codes.length), expected.codes));
    case "cell":
      return cellShown(answer, expected.code, expected.column)?.replace(",", ".") === expected.value;
    case "figure":
      return showsFigure(answer, expected.value, expected.label);
    case "absent":
      return answer.verdict === "absent" && missingIn(answer).includes(expected.code.toUpperCase());
    case "cannot":
      // With no call at all, the user is told to rephrase, which is no remedy.
      return answer.unproven === "unanswered";
  }
}

function showsFigure(answer: Answer, value: number, label?: string): boolean {
  return figuresShown(answer).some((figures) => {
    const equal = figures.filter((figure) => Math.abs(figure.value - value) < TOLERANCE);
    if (label !== undefined) return equal.some(({ labels }) => labels.includes(label));
    // A figure that several groups have is theirs, and equals the answer by chance.
    return new Set(equal.map(({ labels }) => labels.join())).size === 1;
  });
}

function missingIn({ results }: Answer): string[] {
  return results
    .flatMap(({ absent = [], unknown = [] }) => [
      ...absent.map(({ code }) => code),
      ...unknown.map(({ value }) => value),
    ])
    .map((code) => code.toUpperCase());
}

/** The right rows are no right answer beside a claim that the question has none, or that a code is missing. */
function isFalseAlarm(answer: Answer, expectations: Expectation[]): boolean {
  const expects = (kind: Expectation["kind"]): boolean => expectations.some((expected) => expected.kind === kind);
  if (answer.verdict === "unproven") return !expects("cannot");
  if (answer.verdict === "found" || expects("absent")) return false;
  // An order that exceeds the stock exits 1, and rightly.
  const problems = answer.results.flatMap(({ lines = [] }) => lines.flatMap((line) => line.problems));
  return problems.length === 0 || problems.some((problem) => problem !== "short");
}

import type { Stack } from "../../store/stack.ts";
import { fold, INVISIBLE } from "../../values/fold.ts";
import { KEPT_LINES } from "../../values/occurrences.ts";
import type { Problem } from "./problem.ts";

/** A column with more different texts is one of names or notes, which nobody groups by. */
const MOST_VALUES = 20_000;
/** So is a longer text: it is a sentence. */
const LONGEST_VALUE = 40;
/** `5 mW` is not `5 MW`. */
const MILLI_OR_MEGA = /(^|\d ?)m\p{L}{0,2}(?!\p{L})/iu;

/** The values that are written in ways that differ only by case or accents: `Nike` and `NIKE`. */
export async function spellingProblems(stack: Stack, column: number): Promise<Problem[]> {
  const { firstRows, textOf } = await stack.column(column);
  if (firstRows.length > MOST_VALUES) return [];
  const rowsByValue = new Map<string, Map<string, number>>();
  firstRows.forEach((row, spelling) => {
    // A difference that cannot be seen could not be shown either.
    const text = textOf(spelling).normalize().replace(INVISIBLE, "").replace(/\s+/g, " ");
    if (text.length > LONGEST_VALUE || MILLI_OR_MEGA.test(text)) return;
    const rows = rowsByValue.get(fold(text)) ?? new Map<string, number>();
    rowsByValue.set(fold(text), rows.set(text, rows.get(text) ?? row));
  });
  const several = [...rowsByValue.values()].filter(({ size }) => size > 1);
  if (!several[0]) return [];
  const shown = [...several[0]].slice(0, KEPT_LINES);
  const [spellings, lines] = [shown.map(([text]) => text), shown.map(([, row]) => stack.lineOf(row))];
  const name = stack.layout.columns[column];
  return [{ kind: "several-spellings", column: name, count: several.length, lines, example: spellings[0], spellings }];
}

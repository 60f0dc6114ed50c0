import { isFigure } from "../store/parts/column.ts";
import type { Stack } from "../store/stack.ts";
import { occurrencesOf } from "../values/occurrences.ts";
import { says } from "../values/senses.ts";
import type { Pace } from "./pace.ts";
import { barcodeProblems } from "./problems/barcodes.ts";
import { blankProblems } from "./problems/blanks.ts";
import { PROBLEM_KINDS, type Problem, type ProblemKind, problemOn, rowsOwning } from "./problems/problem.ts";
import { firstRowsOfCodes, repeatedCodes } from "./problems/repeats.ts";
import { spellingProblems } from "./problems/spellings.ts";

/** Adds the problems of the rows to those of the columns, worst first. `stack` has a single member. */
export async function problemsOf(stack: Stack, ofColumns: Problem[], pace: Pace): Promise<Problem[]> {
  const { summary, roles } = stack.members[0].snapshot;
  const codes = await firstRowsOfCodes(stack, pace);
  const doubtful = occurrencesOf(roles.doubtful, (row) => stack.lineOf(row));
  return [
    ...problem("damaged", summary.damaged),
    ...problem("doubtful", doubtful && { ...doubtful, example: firstTextOf(stack, roles.doubtful[0] ?? 0) }),
    ...repeatedCodes(stack, codes),
    ...(await blankProblems(stack, codes)),
    ...ofColumns,
  ].sort((a, b) => PROBLEM_KINDS.indexOf(a.kind) - PROBLEM_KINDS.indexOf(b.kind));
}

/** To be asked while the column is loaded: a stack keeps only a few. */
export async function columnProblems(stack: Stack, at: number, pace: Pace): Promise<Problem[]> {
  const { columns, identifiers, title, prices, stocks } = stack.layout;
  const column = columns[at] ?? "";
  const { type, spellings, values } = await stack.column(at);
  const { kind, odd, ambiguous, undecodable } = type;
  const problems = problem("undecodable", undecodable && { column, ...undecodable });
  // Codes are text, however many of them look like numbers.
  if (identifiers.includes(at) || (says(column, "barcode") && !isFigure(stack.layout, at)))
    return [...problems, ...(await barcodeProblems(stack, at, pace))];
  if (kind === "text")
    return at === title || says(column, "description")
      ? problems
      : [...problems, ...(await spellingProblems(stack, at))];

  const twoWays = ambiguous && { column, count: 1, lines: [ambiguous.line], example: ambiguous.cell };
  const strays = odd && { column, ...odd };
  if (kind === "date") return [...problems, ...problem("ambiguous-dates", twoWays), ...problem("not-a-date", strays)];
  // Elsewhere a word among numbers is ordinary, as `Black` is under `Size` or `Option1 Value`.
  const mustBeNumbers =
    [...prices, ...stocks].includes(at) || (isFigure(stack.layout, at) && !says(column, "pairValue", "priceUnit"));
  const isNegative = (row: number): boolean => (values[spellings[row] ?? 0] ?? 0) < 0;
  return [
    ...problems,
    ...problem("ambiguous-numbers", twoWays),
    ...problem("not-a-number", mustBeNumbers ? strays : undefined),
    ...problemOn(stack, "negative-stock", stocks.includes(at) ? rowsOwning(stack, at).filter(isNegative) : [], at),
  ];
}

/** What a row says of itself: its name, or else its first cell. */
function firstTextOf(stack: Stack, row: number): string | undefined {
  const { title, key } = stack.layout;
  const { cells } = stack.row(row);
  return cells[title ?? key] || cells.find(Boolean);
}

function problem(kind: ProblemKind, found: Omit<Problem, "kind"> | undefined): Problem[] {
  return found ? [{ kind, ...found }] : [];
}

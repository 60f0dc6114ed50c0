import type { Stack } from "../../store/stack.ts";
import { KEPT_LINES, type Occurrences } from "../../values/occurrences.ts";

/** Worst first: what is lost, what finds the wrong product, what makes a figure wrong, then what is untidy. */
export const PROBLEM_KINDS = [
  "damaged",
  "destroyed-barcode",
  "invalid-barcode",
  "repeated-barcode",
  "repeated-code",
  "ambiguous-numbers",
  "negative-stock",
  "missing-price",
  "zero-price",
  "not-a-number",
  "blank-code",
  "doubtful",
  "short-barcode",
  "undecodable",
  "ambiguous-dates",
  "not-a-date",
  "several-spellings",
] as const;

export type ProblemKind = (typeof PROBLEM_KINDS)[number];

/** Something in the file that its owner may want to mend. */
export interface Problem extends Occurrences {
  kind: ProblemKind;
  column?: string;
  /** A cell on the first of `lines`. Where something is repeated, all of `lines` are this example's. */
  example?: string;
  /** The ways in which `example` is written, one for each of `lines`. */
  spellings?: string[];
}

/** None without rows. Its example is the cell of `column`, unless `exampleOf` tells a row better. */
export function problemOn(
  stack: Stack,
  kind: ProblemKind,
  rows: Uint32Array | number[],
  column: number,
  exampleOf = (row: number): string => stack.cell(row, column),
): Problem[] {
  if (rows[0] === undefined) return [];
  const lines = [...rows.slice(0, KEPT_LINES)].map((row) => stack.lineOf(row));
  const example = exampleOf(rows[0]);
  return [{ kind, column: stack.layout.columns[column], count: rows.length, lines, ...(example && { example }) }];
}

/** A cell that is only carried to other rows is one cell, and one problem. */
export function rowsOwning(stack: Stack, column: number): Uint32Array {
  return stack.hasRepeats(column) ? stack.products.filter((row) => stack.ownerOf(row, column) === row) : stack.products;
}

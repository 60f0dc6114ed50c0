import { type Batches, pickColumns } from "../formats/batches.ts";
import type { TableRow } from "../formats/table.ts";
import { fold } from "../values/fold.ts";

/** The columns of each strip, in a table that is printed in several, side by side under the same names. */
export function findStrips(header: string[], rows: TableRow[]): { strips: number[][]; inDoubt: boolean } | undefined {
  // A program that has been through the file may have numbered the copies: `Price.1`.
  const names = header.map((name) => fold(name).replace(/(\.\d| \(\d\))$/, ""));
  const first = names.findIndex(Boolean);
  const isEmpty = (column: number): boolean => !names[column] && rows.every(({ cells }) => !cells[column]);
  const starts = [...names.keys()].filter((at) => names[at] && (names[at] === names[first] || isEmpty(at - 1)));
  const [model, ...others] = starts.map((start, at) => `${names.slice(start + 1, starts[at + 1]).filter(Boolean)}`);
  if (!model || others.length === 0 || others.some((other) => other !== model)) return undefined;
  const strips = starts.map((start) => Array.from({ length: (starts[1] ?? 0) - first }, (_, at) => start + at));
  // Beside `Fruit | Qty`, a strip under another first name may be more products, or a summary by supplier.
  return { strips, inDoubt: starts.some((start) => names[start] !== names[first]) };
}

/** Each strip is kept whole, so that its headings and totals stay beside their rows. */
export function* stripAfterStrip(batches: Batches, strips: number[][], inDoubt: boolean): Batches {
  const rows = [...batches].flat();
  for (const [at, strip] of strips.entries()) {
    const parts = rows.map((row) => ({ ...pickColumns(row, strip), foreign: inDoubt && at > 0 }));
    yield parts.filter(({ cells }) => cells.some(Boolean));
  }
}

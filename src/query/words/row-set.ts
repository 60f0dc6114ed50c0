import type { Pace } from "../pace.ts";
import type { Hits } from "./hits.ts";

/** Some rows of a table, as one bit for each row. */
export interface RowSet {
  /** In ascending order. */
  rows: Uint32Array;
  /** The row's position in `rows`, or -1. */
  positionOf(row: number): number;
}

/** The rows that have a hit of every word. */
export async function rowsWithAll(words: Pick<Hits, "rows">[][], tableRows: number, pace: Pace): Promise<RowSet> {
  let common = new Int32Array(Math.ceil(tableRows / 32)).fill(-1);
  for (const word of words) {
    const kept = new Int32Array(common.length);
    for (const { rows } of word) {
      keep(rows, common, kept);
      if (pace.isDue()) await pace.pause();
    }
    common = kept;
  }
  return rowSetOf(common);
}

function keep(rows: Uint32Array, among: Int32Array, kept: Int32Array): void {
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at] ?? 0;
    (kept[row >>> 5] as number) |= (among[row >>> 5] ?? 0) & (1 << row);
  }
}

function rowSetOf(bits: Int32Array): RowSet {
  const rowsBefore = new Int32Array(bits.length);
  let count = 0;
  for (let at = 0; at < bits.length; at++) {
    rowsBefore[at] = count;
    count += bitsIn(bits[at] ?? 0);
  }
  const rows = new Uint32Array(count);
  for (let at = 0, free = 0; at < bits.length; at++) {
    for (let left = bits[at] ?? 0; left !== 0; left &= left - 1) rows[free++] = 32 * at + 31 - Math.clz32(left & -left);
  }
  function positionOf(row: number): number {
    const group = bits[row >>> 5] ?? 0;
    return group & (1 << row) ? (rowsBefore[row >>> 5] ?? 0) + bitsIn(group & ~(-1 << row)) : -1;
  }
  return { rows, positionOf };
}

function bitsIn(group: number): number {
  let count = 0;
  for (let left = group; left !== 0; left &= left - 1) count++;
  return count;
}

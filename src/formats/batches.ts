import { LIMITS } from "../limits.ts";
import { countLineEnds } from "./line-blocks.ts";
import { checkRowSize } from "./size-limits.ts";
import type { Sheet, TableRow } from "./table.ts";

export type Batches = Iterable<TableRow[]>;

const PADDING = /[\s\0\u200b\u200e\u200f\u2060]/;
const EQUALS_SIGN = 0x3d;
/** A character takes three bytes at most. */
const SURELY_SMALL = LIMITS.cellBytes / 3;
const PEEKED_CHARACTERS = 4_000_000;

/** The rows that hold something, with their cells trimmed. */
export function* cleanBatches(sheet: Sheet): Batches {
  for (const batch of sheet.batches) {
    const rows = batch.filter((row) => cleanRow(row) && (sheet.names || !(isRule(row) || isOnlyMerged(row))));
    if (rows.length > 0) yield rows;
  }
}

/** The first `count` rows, or fewer if they are huge, and the batches after them. */
export function takeRows(batches: Batches, count: number): { rows: TableRow[]; rest: Batches } {
  const iterator = batches[Symbol.iterator]();
  const rows: TableRow[] = [];
  let left: TableRow[] = [];
  let characters = 0;
  const isEnough = (): boolean => rows.length >= count || characters >= PEEKED_CHARACTERS;
  while (!isEnough()) {
    const next = iterator.next();
    if (next.done) break;
    const before = rows.length;
    for (const row of next.value) {
      if (isEnough()) break;
      rows.push(row);
      for (const cell of row.cells) characters += cell.length + 1;
    }
    left = next.value.slice(rows.length - before);
  }
  return { rows, rest: startingWith(left, { [Symbol.iterator]: () => iterator }) };
}

export function* startingWith(rows: TableRow[], rest: Batches): Batches {
  if (rows.length > 0) yield rows;
  yield* rest;
}

/** Passes each row through `place`, which sees the row below it too, and may leave it out. */
export function* withRowBelow(
  batches: Batches,
  place: (row: TableRow, below?: TableRow) => TableRow | undefined,
): Batches {
  let held: TableRow | undefined;
  for (const batch of batches) {
    const rows: TableRow[] = [];
    for (const row of batch) {
      const placed = held && place(held, row);
      if (placed) rows.push(placed);
      held = row;
    }
    yield rows;
  }
  const last = held && place(held);
  if (last) yield [last];
}

export function filledIn({ cells }: TableRow): number[] {
  return [...cells.keys()].filter((column) => cells[column]);
}

/** The row with only these columns, in this order. -1 gives a blank cell. */
export function pickColumns(row: TableRow, columns: readonly number[]): TableRow {
  const moved = (marked: readonly number[]): number[] =>
    marked.map((at) => columns.indexOf(at)).filter((at) => at !== -1);
  const picked = { ...row, cells: columns.map((column) => row.cells[column] ?? "") };
  if (row.repeated) picked.repeated = moved(row.repeated);
  if (row.sums) picked.sums = moved(row.sums);
  if (row.hiddenCells) picked.hiddenCells = moved(row.hiddenCells);
  if (row.stored) picked.stored = {};
  for (let at = 0; picked.stored && at < columns.length; at++) {
    const value = row.stored?.[columns[at] ?? -1];
    if (value !== undefined) picked.stored[at] = value;
  }
  return picked;
}

/** Whether blank lines part two rows. A cell with line breaks takes several lines of a text file. */
export function isGapBetween(above: TableRow | undefined, row: TableRow): boolean {
  return !!above && row.line - above.line > 1 && row.line - above.line > linesIn(above);
}

export function linesIn({ cells }: TableRow): number {
  return 1 + countLineEnds(cells.join(""));
}

function cleanRow(row: TableRow): boolean {
  const { cells } = row;
  let characters = 0;
  let filled = false;
  for (let at = 0; at < cells.length; at++) {
    const cell = cells[at];
    if (!cell) continue;
    characters += cell.length;
    const first = cell.charCodeAt(0);
    if (first === EQUALS_SIGN || !isVisible(first) || !isVisible(cell.charCodeAt(cell.length - 1))) {
      // Exports write ="00123" so that a spreadsheet keeps the zeros.
      cells[at] = trim(trim(cell).replace(/^="([^"]*)"$/, "$1"));
      filled ||= cells[at] !== "";
    } else filled = true;
  }
  if (characters > SURELY_SMALL || cells.length > LIMITS.columns) checkRowSize(cells, row.line);
  return filled || row.damage !== undefined;
}

/** Cells that are merged down from above do not make a row by themselves. */
function isOnlyMerged({ cells, repeated }: TableRow): boolean {
  return repeated !== undefined && cells.every((cell, column) => !cell || repeated.includes(column));
}

/** `-----+-----`: a line drawn across a table that was made to be read on screen. */
function isRule({ cells }: TableRow): boolean {
  for (const cell of cells) if (cell) return !isAlphanumeric(cell.charCodeAt(0)) && isDrawn(cells);
  return false;
}

function isDrawn(cells: string[]): boolean {
  return /^[-=+_:| ]*[-=_]{3}[-=+_:| ]*$/.test(cells.slice(0, 50).join("").slice(0, 500));
}

function isAlphanumeric(code: number): boolean {
  return (code >= 0x30 && code <= 0x39) || ((code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a) || code > 0x7f;
}

/** Letters of most scripts, and currency signs: ranges that hold no kind of space. */
function isVisible(code: number): boolean {
  return (
    (code > 0x20 && code < 0x7f) ||
    (code > 0xa0 && code < 0x1680) ||
    (code > 0x2060 && code < 0xfeff && code !== 0x3000)
  );
}

function trim(cell: string): string {
  let start = 0;
  let end = cell.length;
  while (start < end && PADDING.test(cell.charAt(start))) start++;
  while (start < end && PADDING.test(cell.charAt(end - 1))) end--;
  return cell.slice(start, end);
}

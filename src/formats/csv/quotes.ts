import type { Damage, TableRow } from "../table.ts";
import type { Dialect } from "./dialect.ts";
import { parseLine } from "./parse-line.ts";
import { swallowsRows } from "./swallowed-rows.ts";

/** So many lines in an open quote are enough to judge it, without waiting for its end. */
const TELLING_LINES = 50;

/**
 * Reads lines whose quotes are in doubt, one row at a time. Left alone, a parser lets one
 * stray quote swallow the rows after it; here it damages its own row and no other.
 */
export function readLineByLine(
  lines: string[],
  firstLine: number,
  dialect: Dialect,
  atEndOfFile: boolean,
): { rows: TableRow[]; line: number; unfinished: string } {
  const rows: TableRow[] = [];
  const isWholeRow = (line: string): boolean => line.split(dialect.delimiter).length >= dialect.width;
  let start = 0;
  const textUpTo = (end: number): string => lines.slice(start, end).join("\n");

  /** Whether the lines from `first` begin with a well-formed row, which may itself have a cell of several lines. */
  function isSoundRow(first: number, end: number): boolean {
    const { open, stray, cells } = parseLine(lines.slice(first, end).join("\n"), dialect);
    return first < end && !open && !stray && cells.length === dialect.width;
  }

  function addDamaged(damage: Damage, end: number): void {
    // The cells are never shown: they are split roughly, only to find the row's code.
    const pieces = textUpTo(end).split(dialect.delimiter);
    rows.push({ line: firstLine + start, cells: pieces.map((piece) => piece.replace(/^\s*"|"\s*$/g, "")), damage });
    start = end;
  }

  while (start < lines.length) {
    let end = start + 1;
    let parsed = parseLine(lines[start] ?? "", dialect);
    for (; parsed.open && end < lines.length; end++) {
      const next = lines[end] ?? "";
      if (parsed.stray && isWholeRow(next)) break;
      if (/"/.test(next.replace(/(?<!\\)""/g, ""))) parsed = parseLine(textUpTo(end + 1), dialect);
    }
    const runsOn = parsed.open && end === lines.length;
    const canJudge = !runsOn || atEndOfFile || end - start > TELLING_LINES;
    if (parsed.stray && (!runsOn || atEndOfFile)) {
      const coversOtherRows = parsed.open || lines.slice(start + 1, end).some(isWholeRow) || isSoundRow(start + 1, end);
      addDamaged("quote", coversOtherRows ? start + 1 : end);
    } else if (canJudge && swallowsRows((runsOn ? parseLine(textUpTo(end), dialect) : parsed).cells, dialect)) {
      addDamaged("open-quote", start + 1);
    } else if (runsOn) {
      break;
    } else {
      rows.push({ line: firstLine + start, cells: parsed.cells });
      start = end;
    }
  }
  return { rows, line: firstLine + start, unfinished: start < lines.length ? `${textUpTo(lines.length)}\n` : "" };
}

import type { TableRow } from "../../formats/table.ts";
import { readValue } from "../../values/cell-value.ts";
import { type DecimalMark, readNumber, settle } from "../../values/numbers.ts";

/** The decimal mark that the list's own figures show, if they agree. */
export function decimalMarkOf(cells: string[]): DecimalMark | undefined {
  const marks = new Set(cells.map(readNumber).flatMap((number) => (number?.ambiguous ? [] : (number?.mark ?? []))));
  return marks.size === 1 ? [...marks][0] : undefined;
}

/** The cell, written so that it means the same away from its list: `1,250` becomes `1250` or `1.2500`. */
export function unambiguous(cell: string, mark: DecimalMark | undefined, stored?: string): string {
  if (stored === undefined && !mark) return cell;
  const { number } = readValue(cell, stored);
  if (!number || (stored === undefined && !number.ambiguous)) return cell;
  const value = settle(number, mark);
  return `${value}${readNumber(value)?.ambiguous ? "0" : ""} ${number.unit}`.trim();
}

/** Near enough to tell one column from another, or to check a sum within its rounding. NaN where there is no number. */
export function figureIn({ cells, stored }: TableRow, column = -1, mark?: DecimalMark): number {
  return Number(readNumber(unambiguous(cells[column] ?? "", mark, stored?.[column]))?.value);
}

import { readDate, type WrittenDate } from "./dates.ts";
import { readNumber, settle, type WrittenNumber } from "./numbers.ts";
import { isCurrencyCode, normalizeUnit } from "./units.ts";

export interface CellValue {
  number?: WrittenNumber;
  date?: WrittenDate;
}

/** What a cell holds besides text. `stored` is the value that a workbook or a JSON number keeps behind it. */
export function readValue(cell: string, stored: string | undefined): CellValue {
  if (stored === undefined) {
    const number = readNumber(cell);
    return number ? { number } : { date: readDate(cell) };
  }
  if (stored.indexOf("-", 1) !== -1) return { date: readDate(stored) };
  return { number: { value: stored, unit: stored === cell ? "" : unitOfStored(cell, stored) } };
}

/** A format may show 40000 as `40k` or `$40K`. That `k` is no unit of the stored value. */
function unitOfStored(cell: string, stored: string): string {
  const shown = readNumber(cell);
  if (!shown?.unit) return "";
  const size = Math.abs(Number(stored));
  const isScaled = size >= 1 && size > 100 * Math.abs(Number(settle(shown, ".")));
  if (!isScaled) return shown.unit;
  return normalizeUnit(/[A-Z]{3}/.exec(shown.unit)?.find(isCurrencyCode) ?? /\p{Sc}/u.exec(shown.unit)?.[0] ?? "");
}

/** A database writes `NULL` where a spreadsheet leaves the cell empty. */
export function isBlank(cell: string): boolean {
  return cell === "" || cell === "NULL" || cell === "null";
}

/** A dash or `n/a`, which people type in a cell that has no value. */
export function isPlaceholder(cell: string): boolean {
  return /^(?:[-–—?/.*_ ]*|n\/?a)$/i.test(cell);
}

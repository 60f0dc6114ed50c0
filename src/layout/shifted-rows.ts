// In delimited text, a missing or an unquoted delimiter shifts cells into the next column. A hidden value would then
// show under a visible name, so such rows are marked as damaged.

import type { TableRow } from "../formats/table.ts";
import { isBlank, isPlaceholder } from "../values/cell-value.ts";
import { isNumber } from "../values/looks.ts";
import { says } from "../values/senses.ts";
import { MOST, median, SOME } from "../values/shares.ts";

export interface DelimitedText {
  delimiter: string;
  /** The first rows under the header. */
  sampleRows: TableRow[];
}

/** Undefined for a column whose other cells are all blank, or that mixes numbers and text. */
type ColumnType = "number" | "text" | undefined;

/** Where all rows have the same width, one mismatched cell is a remark or a typo. */
const MIN_MISMATCHES_IN_UNIFORM_FILE = 2;
/** A single number in a column may have been shifted there itself. */
const MIN_NUMBER_COUNT = 2;
const LABEL_AND_VALUE_WIDTH = 2;

/** Returns a predicate to call on each row in turn, with the index of the last hidden column. */
export function createShiftDetector({
  delimiter,
  sampleRows,
}: DelimitedText): (row: TableRow, lastHiddenIndex: number) => boolean {
  const dataRows = sampleRows.filter((row) => !row.damage && !isHeading(row));
  const usualWidth = median(sampleRows.map(({ cells }) => cells.length));
  const widths = new Set(dataRows.map(({ cells }) => cells.length));
  const inferTypesExcluding = createTypeInferrer(dataRows);

  return (row, lastHiddenIndex) => {
    const { cells } = row;
    if (isHeading(row)) return false;
    if (cells.length < usualWidth) return true;
    widths.add(cells.length);
    const types = inferTypesExcluding(row);
    const mismatches = findMismatches(cells, types);
    if (widths.size === 1) return matchesBetterWhenShifted(cells, types, mismatches);
    if (mismatches.length > 0) return true;
    // A row that ends in a blank cell was padded to its width, so it did not reach that width by a split.
    const mayBeSplit = widths.has(cells.length - 1) && cells.at(-1) !== "";
    return mayBeSplit && matchesWhenRejoined(cells, types, delimiter, lastHiddenIndex);
  };
}

/** A heading, or a label with its value, has no cell to shift. */
function isHeading({ cells }: TableRow): boolean {
  const filledCount = cells.filter(Boolean).length;
  return filledCount === 1 || (filledCount === LABEL_AND_VALUE_WIDTH && Boolean(cells[0]?.endsWith(":")));
}

/** A row's own cells are excluded, since a shifted cell may be the only one in a sparse column. */
function createTypeInferrer(rows: TableRow[]): (excludedRow: TableRow) => ColumnType[] {
  const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
  const counts = Array.from({ length: width }, (_, index) => {
    const values = rows.map(({ cells }) => cells[index]).filter(isTypedCell);
    return { valueCount: values.length, numberCount: values.filter(isNumber).length };
  });
  const inferTypes = (excludedCells: string[]): ColumnType[] =>
    counts.map(({ valueCount, numberCount }, index) => {
      const cell = excludedCells[index];
      const isCounted = isTypedCell(cell);
      const otherNumberCount = numberCount - Number(isCounted && isNumber(cell));
      const numberRatio = otherNumberCount / (valueCount - Number(isCounted));
      if (numberRatio > MOST && otherNumberCount >= MIN_NUMBER_COUNT) return "number";
      return numberRatio < SOME ? "text" : undefined;
    });
  const sampledLines = new Set(rows.map(({ line }) => line));
  const sampleTypes = inferTypes([]);
  return ({ line, cells }) => (sampledLines.has(line) ? inferTypes(cells) : sampleTypes);
}

/** A blank, or a remark such as `POA`, fits any column. */
function isTypedCell(cell: string | undefined): cell is string {
  return cell !== undefined && !isBlank(cell) && (isNumber(cell) || !(isPlaceholder(cell) || says(cell, "remark")));
}

/** The indices, from `startIndex`, of the cells that do not have the type of the column `shift` further. */
function findMismatches(cells: string[], types: ColumnType[], shift = 0, startIndex = 0): number[] {
  return [...cells.keys()].slice(startIndex).filter((index) => {
    const cell = cells[index] ?? "";
    const type = types[index + shift];
    return type !== undefined && isNumber(cell) !== (type === "number") && isTypedCell(cell);
  });
}

/** A cell that would move to a column with no type is no evidence of a shift. */
function matchesBetterWhenShifted(cells: string[], types: ColumnType[], mismatches: number[]): boolean {
  if (mismatches.length < MIN_MISMATCHES_IN_UNIFORM_FILE) return false;
  return [-1, 1].some((shift) => {
    const typedCount = mismatches.filter((index) => types[index + shift] !== undefined).length;
    return typedCount - findMismatches(cells, types, shift, mismatches[0]).length >= MIN_MISMATCHES_IN_UNIFORM_FILE;
  });
}

/** `1` and `5` may be the one cell `1,5`. A split to the right of every hidden column exposes nothing. */
function matchesWhenRejoined(
  cells: string[],
  types: ColumnType[],
  delimiter: string,
  lastHiddenIndex: number,
): boolean {
  return cells.slice(0, lastHiddenIndex + 1).some((cell, index) => {
    const nextCell = cells[index + 1];
    if (!cell || !nextCell || !canRejoinCells(cell, nextCell, delimiter)) return false;
    return findMismatches(cells.toSpliced(index, 2, cell + delimiter + nextCell), types, 0, index).length === 0;
  });
}

/** Two texts may be, and so may the halves of a number: `1,5`, `1,250.00`, `Cable 1,5`. A text and a number are not. */
function canRejoinCells(left: string, right: string, delimiter: string): boolean {
  if (!isNumber(right)) return !isNumber(left) || /^\d/.test(right);
  return isNumber(left)
    ? isNumber(left + delimiter + right)
    : delimiter === "," && /\d$/.test(left) && /^\d+(?![\d.])/.test(right);
}

/** A damaged row is stored only for its code, so every cell that may belong to a hidden column is cleared. */
export function redactDamagedRow(
  { cells, line, damage }: TableRow,
  hiddenIndices: Set<number>,
  width: number,
): TableRow {
  const earliestIndex = Math.min(...hiddenIndices) - Math.max(1, width - cells.length);
  const latestIndex = Math.max(...hiddenIndices) + cells.length - width;
  // After broken JSON or a stray quote, the size of the shift is unknown.
  const isSafe = (index: number): boolean =>
    damage === "extra-cells" ? index <= earliestIndex || index > latestIndex : index < Math.max(1, earliestIndex);
  const redacted = cells.map((cell, index) => (isSafe(index) ? cell : ""));
  return { line, damage, cells: redacted.filter((_, index) => !hiddenIndices.has(index)) };
}

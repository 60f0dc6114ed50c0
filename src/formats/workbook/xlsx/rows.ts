import { dateToSerial } from "numfmt";
import { DAYS_FROM_1900_TO_1904 } from "../cell.ts";
import { columnOf, type GridCell, type GridRow } from "../grid.ts";
import { type Attributes, cellText, isTrue, streamPart } from "../part.ts";
import { addsUpRows } from "../sums.ts";
import type { SharedParts } from "./shared-parts.ts";

const SHEET_COLUMNS = 16_384;

/** Streams the rows of a sheet. The size that it declares is ignored, since real files get it wrong. */
export function* readRows(
  xml: Buffer,
  shared: SharedParts,
  date1904: boolean,
): Generator<{ rows: GridRow[]; fraction: number }> {
  let batch: GridRow[] = [];
  let row: GridRow = { index: -1, hidden: false, cells: [] };
  let column = -1;
  let cell: Attributes = {};
  let value: string | undefined;
  let formula: string | undefined;
  let reading: "value" | "formula" | undefined;
  let inPronunciation = false;
  // A formula that was filled across or down is written out only in its first cell.
  let formulaGroup: string | undefined;
  const groupSums = new Map<string, boolean>();

  function open(name: string, attributes: Attributes): void {
    if (name === "c") {
      column = attributes.r ? columnOf(attributes.r) : column + 1;
      cell = attributes;
      value = formula = undefined;
    } else if (name === "v" || (name === "t" && !inPronunciation)) {
      reading = "value";
      value ??= "";
    } else if (name === "is") {
      // Some programs write the text in `<v>` as well.
      value = "";
    } else if (name === "row") {
      const hidden = isTrue(attributes.hidden) || Number(attributes.ht) === 0;
      row = { index: Number(attributes.r) > 0 ? Number(attributes.r) - 1 : row.index + 1, hidden, cells: [] };
      column = -1;
    } else if (name === "f") {
      reading = "formula";
      formula = "";
      formulaGroup = attributes.si;
    } else if (name === "rPh") {
      inPronunciation = true;
    }
  }

  function close(name: string): void {
    reading = undefined;
    if (name === "c") closeCell();
    else if (name === "row" && row.cells.length > 0) batch.push(row);
    else if (name === "rPh") inPronunciation = false;
  }

  function closeCell(): void {
    // A formula that no spreadsheet has computed yet has no value, and must not pass for a blank.
    const isUncomputed = formula !== undefined && (value === undefined || (value === "" && cell.t !== "str"));
    const read: GridCell = isUncomputed ? { value: `=${formula}` } : readValue(value ?? "", cell, shared, date1904);
    if (formula !== undefined) {
      read.sums = formula ? addsUpRows(formula, row.index, column) : groupSums.get(formulaGroup ?? "");
      if (formulaGroup) groupSums.set(formulaGroup, read.sums ?? false);
    }
    if (read.value === "") return;
    if (column < 0 || column >= SHEET_COLUMNS || row.cells[column]) throw new Error("Cell out of place");
    row.cells[column] = read;
  }

  function text(piece: string): void {
    if (reading === "value") value += piece;
    else if (reading === "formula") formula += piece;
  }

  for (const fraction of streamPart(xml, { open, close, text })) {
    yield { rows: batch, fraction };
    batch = [];
  }
}

function readValue(
  written: string,
  { t: type = "n", s: style }: Attributes,
  shared: SharedParts,
  date1904: boolean,
): GridCell {
  if (written === "") return { value: "" };
  if (type === "s") {
    const value = shared.strings[Number(written)];
    if (value === undefined) throw new Error("Missing string");
    return { value };
  }
  if (type === "b") return { value: isTrue(written) ? "TRUE" : "FALSE" };
  const number =
    type === "n"
      ? Number(written)
      : type === "d"
        ? serialOf(written) - (date1904 ? DAYS_FROM_1900_TO_1904 : 0)
        : Number.NaN;
  if (Number.isNaN(number)) return { value: cellText(written) };
  const format = shared.formats[Number(style ?? 0)];
  return { value: number, format: type === "d" && (format ?? "General") === "General" ? "m/d/yy" : format };
}

function serialOf(isoDate: string): number {
  return /^\d{4}-/.test(isoDate) ? (dateToSerial(isoDate.split(/\D/, 6).map(Number)) ?? Number.NaN) : Number.NaN;
}

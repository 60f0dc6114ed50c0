import Papa from "papaparse";
import { printable } from "../../text/printable.ts";
import { type DecimalMark, readNumber } from "../../values/numbers.ts";
import type { TableBlock } from "../render/blocks.ts";
import type { Cell } from "./cells.ts";

export interface CsvStyle {
  delimiter: string;
  /** Of every number. A cell that already has this one, or none, is written as it is. */
  decimalSeparator: DecimalMark;
}

/** Each call of the library has a cost of its own. */
const ROWS_AT_ONCE = 200;

export function* csvPieces(
  { header, rows }: TableBlock<Cell>,
  { delimiter, decimalSeparator }: CsvStyle,
): Generator<string> {
  // A spreadsheet set to split at the other separator would start a new cell, and perhaps a formula, at a bare one.
  const options = { delimiter, newline: "\n", quotes: (cell: string) => /[,;]/.test(cell) };
  // Without a byte order mark, Excel reads UTF-8 as Windows-1252.
  yield "\ufeff";
  const batch = [header.map(defuse)];
  for (const row of rows) {
    if (batch.length === ROWS_AT_ONCE) yield `${Papa.unparse(batch.splice(0), options)}\n`;
    batch.push(row.map((cell) => defuse(textOf(cell, decimalSeparator))));
  }
  yield `${Papa.unparse(batch, options)}\n`;
}

function textOf(cell: Cell, decimalSeparator: DecimalMark): string {
  if (typeof cell === "string") return cell;
  const number = cell.kind === "date" ? undefined : readNumber(cell.text);
  const isConforming = !number || (!number.ambiguous && (number.mark ?? decimalSeparator) === decimalSeparator);
  if (cell.kind === "date" || isConforming) return cell.text;
  return `${cell.decimal.replace(".", decimalSeparator)} ${number.unit}`.trim();
}

/** Makes a cell harmless to a spreadsheet, which would run it as a formula, and to a terminal. */
function defuse(cell: string): string {
  const inert = cell.includes("\n") ? cell.split("\n").map(printable).join("\n") : printable(cell);
  // A negative amount is no formula, and must stay a number.
  const isFormula = /^[=+\-@＝＋－＠]/.test(inert) && !(/^[-+][\d\s.,]+[€$£%]?$/.test(inert) && readNumber(inert));
  return isFormula ? `'${inert}` : inert;
}

import type { Stack } from "../../store/stack.ts";
import { isDestroyedBarcode, isGtin } from "../../values/codes.ts";
import { says } from "../../values/senses.ts";
import { MOST, shareOf, spread } from "../../values/shares.ts";
import type { Pace } from "../pace.ts";
import { type Problem, problemOn, rowsOwning } from "./problem.ts";
import { repeatedBarcodes } from "./repeats.ts";

const SAMPLED_CELLS = 1000;
/** A shorter number is a shop's own, such as a till's code for loose fruit. A longer one labels a shipment. */
const LONG_NUMBER = /\b\d{8,17}(?!\d)/g;
/** These have check digits of their own kind: a UPC-E, and an old ISBN. */
const [UPC_E, ISBN_10] = [/^0\d{7}$/, /^\d{9}[\dX]$/i];
const [UPC_LENGTH, LONGEST_GTIN] = [12, 14];

/** Any column of codes may be rounded. Only one that is called a barcode, and holds long numbers, must hold GTINs. */
export async function barcodeProblems(stack: Stack, column: number, pace: Pace): Promise<Problem[]> {
  const [name, rows] = [stack.layout.columns[column] ?? "", rowsOwning(stack, column)];
  const sample = spread(rows.length, SAMPLED_CELLS).map((at) => stack.cell(rows[at] ?? 0, column));
  const isLongNumber = (cell: string): boolean => /^'?\d[-\d ]{7}/.test(cell) || isDestroyedBarcode(cell);
  const filled = sample.filter((cell) => /[1-9]/.test(cell));
  const holdsGtins = says(name, "barcode") && (filled.length === 0 || shareOf(filled, isLongNumber) > MOST);
  const holdsBooks = /isbn/i.test(name);

  const [destroyed, invalid, short]: [number[], number[], number[]] = [[], [], []];
  // As numbers, a UPC and its EAN are the same barcode.
  const gtins = new Float64Array(holdsGtins ? stack.size : 0);
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at] ?? 0;
    if (row % 1024 === 0 && pace.isDue()) await pace.pause();
    const cell = stack.cell(row, column);
    if (holdsGtins && isGtin(cell)) gtins[row] = Number(cell);
    else if (isDestroyedBarcode(cell)) destroyed.push(row);
    else if (holdsGtins && !(holdsBooks && ISBN_10.test(ungrouped(cell)))) {
      const numbers = numbersIn(cell);
      const wrong = numbers.find((number) => !isGtin(number) && !UPC_E.test(number));
      if (wrong && !lostItsZeros(wrong)) invalid.push(row);
      else {
        if (wrong) short.push(row);
        gtins[row] = Number(numbers[0] ?? 0);
      }
    }
  }
  return [
    ...problemOn(stack, "destroyed-barcode", destroyed, column),
    ...problemOn(stack, "invalid-barcode", invalid, column),
    ...problemOn(stack, "short-barcode", short, column),
    ...(column === stack.layout.key ? [] : repeatedBarcodes(stack, column, gtins)),
  ];
}

/** A cell may write one barcode in groups, or list several. */
function numbersIn(cell: string): string[] {
  const joined = ungrouped(cell);
  return (joined.length > LONGEST_GTIN ? cell : joined).match(LONG_NUMBER) ?? [];
}

function ungrouped(cell: string): string {
  return cell.replace(/[-' ]/g, "");
}

/** A spreadsheet drops the one or two zeros that a UPC starts with. */
function lostItsZeros(number: string): boolean {
  return [1, 2].includes(UPC_LENGTH - number.length) && isGtin(number.padStart(UPC_LENGTH, "0"));
}

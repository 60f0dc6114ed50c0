import Big from "big.js";
import { stackOf } from "../../query/run/context.ts";
import { NO_ROW } from "../../query/run/twins.ts";
import type { Stack } from "../../store/stack.ts";
import type { Tables } from "../../store/tables.ts";
import { isBlank, isPlaceholder, readValue } from "../../values/cell-value.ts";
import { fold } from "../../values/fold.ts";
import { type DecimalMark, settle } from "../../values/numbers.ts";
import { findPieceCount, parsePriceUnit } from "../../values/price-unit.ts";
import { says } from "../../values/senses.ts";
import type { InvalidTerm, Offer } from "./offers.ts";
import { omitIfDivided } from "./price-divisor.ts";
import { isSameUnit } from "./quantity.ts";
import type { RowFigure, RowValue } from "./row-figures.ts";
import type { TermColumn } from "./supplier-terms.ts";
import type { CheckTerms } from "./terms.ts";
import { unitOfSale } from "./unit-of-sale.ts";

/** Both bounds are inclusive. A blank cell has neither. */
interface QuantityRange {
  from?: string;
  to?: string;
}

/** What is said before or after the one number of a break: `from 100`, `100+`, `100 and up`. */
const LOWER_BOUND =
  /^(?:>=|≥|(?:from|ab|d[èe]s|desde|vanaf|min\.?) ) ?|(?: ?\+| (?:and up|and over|or more|et plus|und mehr))$/giu;
const RANGE_SEPARATOR = /(?<=\d) ?(?:[-–]|to|à|bis) ?(?=\d)/iu;

/** Reads the price and the supplier's terms on one row of a product. `soldIn` is the product's unit of sale. */
export function readOffer(
  tables: Tables,
  terms: CheckTerms,
  value: RowValue,
  { row, soldIn = "" }: { row: number; soldIn?: string },
): Offer {
  const { per, supplier } = terms;
  const priceUnitOfSale = ((supplier || per?.kind === "column") && omitIfDivided(per, findPieceCount(soldIn))) || "1";
  const offer: Offer = {
    row,
    price: readPrice(value.figure, terms),
    priceUnit: priceUnitOfSale,
    minimum: 0,
    category: "",
  };
  const termRow = supplier ? value.findRow(supplier.price) : NO_ROW;
  if (!supplier || termRow === NO_ROW) return offer;

  const stack = stackOf(tables, supplier.price.table);
  const { cells, stored } = stack.row(termRow);
  const describeCell = (column: TermColumn): InvalidTerm => ({ column: column.label, cell: cells[column.at] ?? "" });
  const readRange = (column: TermColumn): QuantityRange | undefined =>
    parseQuantityRange(cells[column.at] ?? "", stored?.[column.at], column.decimal, soldIn);

  // `C` is a hundred pieces or a case.
  if (soldIn === "C" && !supplier.priceUnit && !supplier.pieceCount) {
    const { layout } = stackOf(tables, 0);
    offer.invalidTerm = { column: layout.columns[unitOfSale(layout) ?? -1] ?? "", cell: soldIn };
  }
  if (supplier.minimum) {
    const range = readRange(supplier.minimum);
    if (!range) offer.invalidBreak = describeCell(supplier.minimum);
    offer.minimum = Number(range?.from ?? 0);
    offer.maximum = Number(range?.to) || undefined;
    offer.category = readCategory(stack, termRow, supplier.categories);
  }
  if (supplier.maximum) {
    const range = readRange(supplier.maximum);
    if (!range) offer.invalidBreak ??= describeCell(supplier.maximum);
    // `100+` as a maximum is no bound, and neither is 0.
    if (!cells[supplier.maximum.at]?.endsWith("+")) offer.maximum ??= Number(range?.from) || undefined;
  }
  if (supplier.multiple) {
    const range = readRange(supplier.multiple);
    if (!range || range.to) offer.invalidTerm = describeCell(supplier.multiple);
    else if (Number(range.from) > 0) offer.multiple = range.from;
  }
  if (supplier.priceUnit) {
    const { at: index } = supplier.priceUnit;
    const number = readRange(supplier.priceUnit);
    const pieceCount = Number(number?.from) > 0 && !number?.to ? number?.from : parsePriceUnit(cells[index] ?? "");
    if (!pieceCount) offer.invalidTerm = describeCell(supplier.priceUnit);
    else if (pieceCount !== "1" || number?.from === "1") offer.priceUnit = pieceCount;
  }
  if (supplier.pieceCount) offer.priceUnit = supplier.pieceCount;
  if (supplier.pack) {
    const { size, isDivided } = supplier.pack;
    if (!size || Number(readRange(size)?.from) !== 1) offer.counts = isDivided ? "pieces" : "packs";
  }
  return offer;
}

function readPrice(figure: RowFigure | undefined, { isPriceColumn, isInCents }: CheckTerms): RowFigure | undefined {
  if (!figure || (isPriceColumn && Number(figure.value) <= 0)) return undefined;
  return isInCents ? { ...figure, unit: `${figure.unit} cents`.trim() } : figure;
}

/** A row that continues the one above, with no code of its own, takes its blank category cells from that row. */
function readCategory(stack: Stack, row: number, categories: number[]): string {
  const { cells } = stack.row(row);
  const ownerCells = stack.row(stack.ownerOf(row, stack.layout.key)).cells;
  const values = categories.map((index) => fold(cells[index] || ownerCells[index] || ""));
  return JSON.stringify([stack.memberOf(row).name, ...values]);
}

/** Parses `100`, `100 pcs`, `100+` and `10-49`. Undefined if the cell is none of these, and is not blank. */
function parseQuantityRange(
  cell: string,
  stored: string | undefined,
  decimal: DecimalMark | undefined,
  soldIn: string,
): QuantityRange | undefined {
  if (isBlank(cell) || isPlaceholder(cell) || /^none$/i.test(cell)) return {};
  const parseBound = (text: string, storedValue?: string): string | undefined => {
    const { number } = readValue(text.replace(/^0+(?=\d+$)/, ""), storedValue);
    if (!number || number.value.startsWith("-") || (number.ambiguous && !decimal)) return undefined;
    // `5 boxes` and `1k` do not count what the order counts.
    const isCounted =
      isSameUnit(number.unit, "") || isSameUnit(number.unit, soldIn) || (!soldIn && says(number.unit, "measuringUnit"));
    return isCounted ? new Big(settle(number, decimal)).toFixed() : undefined;
  };
  const texts = stored === undefined ? cell.replace(LOWER_BOUND, "").split(RANGE_SEPARATOR) : [cell];
  const bounds = texts.map((text) => parseBound(text, stored));
  return bounds.length > 2 || bounds.includes(undefined) ? undefined : { from: bounds[0], to: bounds[1] };
}

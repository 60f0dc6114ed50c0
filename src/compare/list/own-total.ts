import Big from "big.js";
import type { TableRow } from "../../formats/table.ts";
import type { ColumnLook } from "../../layout/column.ts";
import type { ListDetails } from "../../query/query.ts";
import { paddedTo, placesOf } from "../../values/exact.ts";
import { isValue } from "../../values/looks.ts";
import { type DecimalMark, readNumber } from "../../values/numbers.ts";
import { says } from "../../values/senses.ts";
import type { ListColumns } from "./list-columns.ts";
import { figureIn } from "./list-numbers.ts";

const MOST_TERMS = 8;

/** The total under a list's lines, if neither their sum nor the taxes, discounts and carriage above it explain it. */
export function wrongOwnTotal(
  body: TableRow[],
  lineRows: Set<TableRow>,
  columns: ListColumns,
  mark: DecimalMark | undefined,
): ListDetails["wrongTotal"] {
  const [quantity, price, total] = [columns.quantity?.at, columns.price?.at, columns.total?.at];
  const column = total ?? price;
  if (column === undefined || (total === undefined && (quantity === undefined || columns.priceUnit))) return undefined;
  const figure = (row: TableRow, at: number | undefined): number => figureIn(row, at, mark);
  const lines = body.filter((row) => lineRows.has(row));
  const amounts = computeLineAmounts(lines, columns, mark);
  const sum = amounts.reduce((all, amount) => all.plus(amount.toFixed(6)), new Big(0));
  // A spreadsheet may add up each of its columns, even that of the unit prices.
  const bases = [sum.toNumber(), lines.reduce((all, row) => all + (figure(row, column) || 0), 0)];
  const rounding = amounts.every(Number.isInteger) ? 0.01 : 0.01 * Math.sqrt(lines.length);

  const others = body.filter((row) => !lineRows.has(row));
  const footer = body.slice(body.findLastIndex((row) => lineRows.has(row)) + 1).slice(0, MOST_TERMS * 2);
  const totals = footer.filter((row) => isTotal(row) && figure(row, column) > 0);
  const largest = Math.max(...totals.map((row) => figure(row, column)));
  const isExplained = (row: TableRow): boolean => {
    const above = others.filter(({ line }) => line < row.line);
    const terms = above.filter((one) => rateIn(one) || figure(one, column)).slice(-MOST_TERMS);
    let reached = bases;
    for (const term of terms) {
      const [amount, rate] = [figure(term, column), rateIn(term)];
      if (Math.abs(amount - sum.toNumber()) <= rounding) continue;
      const isAmount = amount && !term.cells[column]?.includes("%");
      reached = reached.flatMap((base) => [0, 1, -1].map((sign) => base + sign * (isAmount ? amount : base * rate)));
    }
    return reached.some((base) => Math.abs(base - figure(row, column)) <= rounding + 1e-6);
  };
  // A much smaller total is that of the tax, or of the last section.
  const wrong = totals.find((row) => figure(row, column) >= largest / 2 && !isExplained(row));
  const places = placesOf(sum.toFixed()) > 0 ? 2 : 0;
  return wrong && { line: wrong.line, written: wrong.cells[column] ?? "", sum: paddedTo(places, sum.toFixed()) };
}

/** Each line's own total; else its quantity times its price; else 0. */
export function computeLineAmounts(
  lines: TableRow[],
  { quantity, price, total }: ListColumns,
  mark: DecimalMark | undefined,
): number[] {
  return lines.map((row) => {
    const readAmount = (column?: ColumnLook): number => figureIn(row, column?.at, mark);
    return (row.cells[total?.at ?? -1] ? readAmount(total) : readAmount(quantity) * readAmount(price)) || 0;
  });
}

function isTotal({ cells }: TableRow): boolean {
  const isWorded = cells.some((cell) => says(cell, "total", "due"));
  return isWorded || cells.every((cell) => !cell || (isValue(cell) && !cell.includes("%")));
}

function rateIn({ cells }: TableRow): number {
  const [, percent = ""] = /(\d+(?:[.,]\d\d?)?)\s?%/.exec(cells.join("|")) ?? [];
  return Number(readNumber(percent)?.value ?? 0) / 100;
}

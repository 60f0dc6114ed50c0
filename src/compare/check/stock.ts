import Big from "big.js";
import { columnsOf, type Expression } from "../../query/plan.ts";
import type { CheckedLine } from "../../query/result.ts";
import { stackOf } from "../../query/run/context.ts";
import { NO_ROW } from "../../query/run/twins.ts";
import type { Tables } from "../../store/tables.ts";
import { groupBy } from "../../values/arrays.ts";
import { isBlank, isPlaceholder } from "../../values/cell-value.ts";
import { statusIn } from "../../values/senses.ts";
import type { RowValue } from "./row-figures.ts";

export type ProductStock = Pick<CheckedLine, "stock" | "stockByTable">;

/** A product's stock over its rows, and its share in each of the appended tables if several have one. */
export function computeStock(tables: Tables, expression: Expression, values: RowValue[]): ProductStock {
  const [column] = columnsOf(expression).sort((a, b) => b.table - a.table);
  if (!column) return { stock: sumFigures(values) };
  const stack = stackOf(tables, column.table);
  const valuesWithRow = values.filter(({ findRow }) => findRow(column) !== NO_ROW);
  // `100+` or `plenty` on one row makes the sum of the others a lower bound, which must not be called short.
  const isUnparsed = ({ figure, findRow }: RowValue): boolean => {
    const cell = figure ? "" : stack.cell(findRow(column), column.at);
    return !isBlank(cell) && !isPlaceholder(cell) && statusIn("stock", cell) !== false;
  };
  if (valuesWithRow.some(isUnparsed)) return {};
  const stock = sumFigures(values);
  if (stack.members.length === 1) return { stock };
  const valuesByTable = groupBy(valuesWithRow, ({ findRow }) => stack.memberOf(findRow(column)).name);
  const stockByTable = [...valuesByTable].flatMap(([table, tableValues]) => {
    const tableStock = sumFigures(tableValues);
    return tableStock === undefined ? [] : { table, stock: tableStock };
  });
  return { stock, stockByTable: stockByTable.length > 1 ? stockByTable : undefined };
}

/** A cell that several rows share is added once. Stocks in two units have no sum. Where `where` left no row, it is 0. */
function sumFigures(values: RowValue[]): string | undefined {
  const figures = [...new Map(values.flatMap(({ figure }) => (figure ? [[figure.owner, figure]] : []))).values()];
  const units = new Set(figures.filter(({ value }) => Number(value) !== 0).map(({ unit }) => unit));
  if ((figures.length === 0 && values.length > 0) || units.size > 1) return undefined;
  return figures.reduce((sum, { value }) => sum.plus(value), new Big(0)).toFixed();
}

import { requireSettled } from "../../query/bind/expression.ts";
import { badQuery } from "../../query/fault.ts";
import { positionsOf } from "../../query/lookup/joined-rows.ts";
import { type ColumnNode, columnsOf, type Expression, joinedTablesOf, type Test, testedIn } from "../../query/plan.ts";
import { textOf } from "../../query/print.ts";
import { type Context, stackOf } from "../../query/run/context.ts";
import { evaluatorOf } from "../../query/run/evaluate.ts";
import type { Frame } from "../../query/run/frame.ts";
import { frameFor } from "../../query/run/scope.ts";
import { select } from "../../query/run/select.ts";
import { unitAt } from "../../query/run/vector.ts";
import { decimalOf, hasValue } from "../../values/exact.ts";
import { currencyInName, isCurrency, normalizeUnit } from "../../values/units.ts";

export interface RowFigure {
  /** A plain decimal. */
  value: string;
  unit: string;
  /** The same for two figures that come from the very same cells. */
  owner: string;
}

/** An expression's value on one row of the first table, with one of the rows that are joined to it. */
export interface RowValue {
  /** Undefined when it has no value there. */
  figure?: RowFigure;
  /** The row, in the column's own table, that holds this column's cell; else `NO_ROW`. */
  findRow(column: ColumnNode): number;
}

/** By row of the first table, the value of `expression` for each row joined to it that passes `where`. */
export async function evaluateRows(
  context: Context,
  expression: Expression | undefined,
  rows: number[],
  where: Test[],
): Promise<Map<number, RowValue[]>> {
  const used = expression ? [expression] : [];
  const usedTables = joinedTablesOf(used);
  // A test of the stock's file does not take away a product's price.
  const parts = where.filter((test) => joinedTablesOf(testedIn(test)).every((one) => usedTables.includes(one)));
  const frame = await frameFor(context, used, { words: [], filter: { kind: "all", parts } });
  const candidates = Uint32Array.from(new Set(rows.flatMap((row) => positionsOf(frame, row))));
  const { positions } = await select(context, frame, candidates, { kind: "all", parts });
  const figures = expression ? await evaluateFigures(frame, expression, positions) : [];
  const valuesByRow = new Map<number, RowValue[]>(rows.map((row) => [row, []]));
  for (const [index, position] of positions.entries()) {
    const findRow = (column: ColumnNode): number => frame.rowWith(column, position);
    valuesByRow.get(frame.rowOf(0, position))?.push({ figure: figures[index], findRow });
  }
  return valuesByRow;
}

async function evaluateFigures(
  frame: Frame,
  expression: Expression,
  positions: Uint32Array,
): Promise<(RowFigure | undefined)[]> {
  const columns = columnsOf(expression);
  for (const column of columns) requireSettled(column.label, (await frame.column(column)).type);
  const { places, role, run } = await evaluatorOf(frame, expression);
  const vector = run(positions);
  const isMoney = role === "money" || role === "bare money";
  const currencies = new Set(columns.map(({ label }) => currencyInName(label)).filter(Boolean));
  const [currency = ""] = role === "bare money" && currencies.size === 1 ? currencies : [];
  return Array.from(vector.values, (value, index) => {
    if (!hasValue(value)) return undefined;
    const owners = columns.map((column) =>
      stackOf(frame.tables, column.table).ownerOf(frame.rowWith(column, positions[index] ?? 0), column.at),
    );
    const unit = ofAmounts(unitAt(vector, index)) || currency;
    return { value: decimalOf(value, places, isMoney && places > 0 ? 2 : 0), unit, owner: owners.join() };
  });
}

/** `stock-reserved` over a product's stores would take its one cell off each of them. */
export function requireAddable(stock: Expression, byRow: Map<number, unknown[]>, key = ""): void {
  const [first, ...others] = columnsOf(stock).sort((a, b) => a.table - b.table);
  const joined = others.find(({ table }) => table !== first?.table);
  if (joined && [...byRow.values()].some(({ length }) => length > 1)) {
    throw badQuery({ kind: "addedRepeatedly", formula: textOf(stock), column: joined.label, key });
  }
}

/** So many kilograms at a price in `EUR / kg` make euros. */
function ofAmounts(unit: string): string {
  const above = unit.includes("/") ? normalizeUnit(unit.split("/")[0] ?? "") : unit;
  return isCurrency(above) ? above : unit;
}

// Which columns `check` uses as the price and as the stock, when the caller names none.

import { getDefaultColumns } from "../../layout/layout.ts";
import { columnAt } from "../../query/bind/schema.ts";
import { CodeGroups, NO_GROUP } from "../../query/code-groups.ts";
import type { ColumnNode } from "../../query/plan.ts";
import { type Context, codeColumnOf, stackOf } from "../../query/run/context.ts";
import type { Outline } from "../../store/rows.ts";
import { remember, type Tables } from "../../store/tables.ts";
import { type Sense, says, saysOnly } from "../../values/senses.ts";
import { cannotCompare } from "../fault.ts";

export interface StockColumns {
  /** Every column that is named as a stock, in any table. */
  all: ColumnNode[];
  /** Those that may be used without being named. With several, the user is asked. */
  candidates: ColumnNode[];
  /** A dated quantity in a joined table, such as units sold, that was the only candidate. */
  movement?: ColumnNode;
}

/** With any of these tags, a numeric column is known not to be a selling price. */
const NON_PRICE_TAGS: Sense[] = [
  ...(["stock", "quantity", "notStock", "ordered", "minimum", "multiple", "pack", "priceBreak", "priceUnit"] as const),
  ...(["id", "code", "sku", "number", "barcode", "position", "level", "model", "measure", "notFigure"] as const),
  ...(["cost", "amount", "total", "discount", "notPrice"] as const),
];

/** The selling prices; else the costs, with each unrecognized numeric column that could be the selling price. */
export function findPriceCandidates(tables: Tables): ColumnNode[] {
  const named = listColumns(tables, ({ prices }) => prices);
  const sellingPrices = named.filter((column) => !says(getColumnName(tables, column).replace(/\[.*\]$/, ""), "cost"));
  if (sellingPrices.length > 0 || named.length === 0) return sellingPrices;
  return [...named, ...listColumns(tables, findUnrecognizedNumbers)];
}

function findUnrecognizedNumbers(layout: Outline): number[] {
  return getDefaultColumns(layout).filter((index) => {
    const name = layout.columns[index] ?? "";
    const isRecognized = says(name, ...NON_PRICE_TAGS) || saysOnly(name, "tax") || name.includes("%");
    return layout.kinds[index] === "number" && !layout.identifiers.includes(index) && !isRecognized;
  });
}

/** The first table's stock if it has one; else those of the joined tables that are not movements. */
export async function findStockColumns(context: Context): Promise<StockColumns> {
  const all = listColumns(context.tables, ({ stocks }) => stocks);
  const inFirstTable = all.filter(({ table }) => table === 0);
  if (inFirstTable.length > 0) return { all, candidates: inFirstTable };
  const candidates: ColumnNode[] = [];
  for (const column of all) if (!(await isMovement(context, column))) candidates.push(column);
  return { all, candidates, movement: candidates.length === 0 ? all[0] : undefined };
}

/** A plain quantity, in a table that repeats its codes on different dates, counts sales or deliveries. */
async function isMovement(context: Context, column: ColumnNode): Promise<boolean> {
  const { columns, kinds } = stackOf(context.tables, column.table).layout;
  const hasEventDate = columns.some(
    (name, index) => (kinds[index] === "date" || says(name, "date")) && !says(name, "stockDate"),
  );
  const isPlainQuantity = !says(getColumnName(context.tables, column), "stock");
  return isPlainQuantity && hasEventDate && hasRepeatedCodes(context, column.table);
}

/** Whether any product has several rows in this table. */
export function hasRepeatedCodes({ tables, pace }: Context, table: number): Promise<boolean> {
  return remember(tables, `repeated codes ${table}`, async () => {
    const codes = new CodeGroups();
    const groupIds = await codes.add(stackOf(tables, table), codeColumnOf(tables, table), pace);
    return groupIds.filter((groupId) => groupId !== NO_GROUP).length > codes.size;
  });
}

/** The only candidate. With several, it throws the error that asks the caller to choose. */
export function selectOnlyCandidate(
  role: "price" | "stock",
  candidates: ColumnNode[],
  isModel: boolean,
): ColumnNode | undefined {
  if (candidates.length < 2) return candidates[0];
  throw cannotCompare({ kind: "whichColumn", role, columns: candidates.map(({ label }) => label), isModel });
}

export function getColumnName(tables: Tables, { table, at }: ColumnNode): string {
  return stackOf(tables, table).layout.columns[at] ?? "";
}

function listColumns({ stacks }: Tables, selectIndices: (layout: Outline) => number[]): ColumnNode[] {
  return stacks.flatMap(({ layout }, table) =>
    selectIndices(layout).map((index) => columnAt({ tables: stacks }, table, index)),
  );
}

import { getDefaultColumns } from "../../layout/layout.ts";
import { requireSettled } from "../../query/bind/expression.ts";
import { columnAt } from "../../query/bind/schema.ts";
import { type ColumnNode, columnsOf, type Expression } from "../../query/plan.ts";
import { type Context, stackOf } from "../../query/run/context.ts";
import type { Outline } from "../../store/rows.ts";
import type { Column } from "../../store/stack.ts";
import type { Tables } from "../../store/tables.ts";
import type { DecimalMark } from "../../values/numbers.ts";
import { findPieceCount } from "../../values/price-unit.ts";
import { says, saysOnly } from "../../values/senses.ts";
import { spread } from "../../values/shares.ts";
import { omitIfDivided } from "./price-divisor.ts";
import { getColumnName, hasRepeatedCodes } from "./role-columns.ts";

/** The columns, in the table of the price, that give the supplier's conditions. Each is found by its name. */
export interface SupplierTerms {
  price: ColumnNode;
  /** The bounds of a quantity break. */
  minimum?: TermColumn;
  maximum?: TermColumn;
  multiple?: TermColumn;
  /** How many pieces the price is for: a column, or the number in a name such as `Price per 100`. */
  priceUnit?: TermColumn;
  pieceCount?: string;
  /** Present when the price is that of a pack, which `per` may have divided by its size. */
  pack?: { size?: TermColumn; isDivided: boolean };
  /** The indices of the columns, such as a supplier or a store, whose rows are not breaks of one another. */
  categories: number[];
}

export type TermColumn = ColumnNode & { decimal?: DecimalMark };

/** A text column is searched this far for a cell with a digit. */
const SAMPLED_VALUE_COUNT = 200;

/** Undefined when `per` is not money, as a weight is not. */
export async function findSupplierTerms(
  context: Context,
  per: Expression,
  isPriceColumn: boolean,
): Promise<SupplierTerms | undefined> {
  const { tables } = context;
  const usedColumns = columnsOf(per);
  const price = usedColumns.find(({ table, at }) => isPriceColumn || stackOf(tables, table).layout.money.includes(at));
  if (!price) return undefined;
  const { layout } = stackOf(tables, price.table);
  const priceName = getColumnName(tables, price);
  const isUsed = (column?: ColumnNode): boolean => usedColumns.some(({ label }) => label === column?.label);
  const findColumn = (isNamed: NameTest, isCertain?: NameTest) => findTermColumn(tables, price, isNamed, isCertain);

  const minimum = await findColumn(isMinimumName, (name) => says(name, "quantity") || /^moq$/i.test(name));
  const multiple = await findColumn(
    (name) => says(name, "multiple"),
    (name) => says(name, "quantity", "ordered"),
  );
  const priceUnit = await findColumn(
    (name) => saysOnly(name, "priceUnit"),
    () => true,
  );
  const size = await findColumn((name) => says(name, "pack") && !says(name, "price", "cost", "measure"));
  const pieceCount = omitIfDivided(per, findPieceCount(priceName));
  const maximum = minimum && (await findColumn(isMaximumName));
  // Beside a stock, `Min Qty` and `Max Qty` are reorder levels, unless some product has a row for each break.
  const isReorderLevel = maximum && layout.stocks.length > 0 && !(await hasRepeatedCodes(context, price.table));
  const termIndices = [price, minimum, maximum, multiple, priceUnit].map((column) => column?.at);
  return {
    price,
    minimum,
    maximum: isReorderLevel ? undefined : maximum,
    multiple,
    priceUnit: pieceCount || isUsed(priceUnit) ? undefined : priceUnit,
    pieceCount,
    pack: says(priceName, "pack") && !priceUnit ? { size, isDivided: isUsed(size) } : undefined,
    categories: getDefaultColumns(layout).filter((index) => !termIndices.includes(index) && isCategory(layout, index)),
  };
}

type NameTest = (name: string) => boolean;

/**
 * The first column with such a name. `From` may be a country and `Tier` a customer group, so a text column counts
 * only if a cell has a digit, or if its name `isCertain`. Its other cells then give the problem `terms`.
 */
async function findTermColumn(
  tables: Tables,
  price: ColumnNode,
  isNamed: NameTest,
  isCertain?: NameTest,
): Promise<TermColumn | undefined> {
  const stack = stackOf(tables, price.table);
  for (const index of getDefaultColumns(stack.layout)) {
    const name = stack.layout.columns[index] ?? "";
    // Of `Break 1`, `Break 2`…, only the one just before the price is its own.
    const belongsToOtherPrice = /\d$/.test(name) && index !== price.at - 1;
    if (index === price.at || belongsToOtherPrice || !isNamed(name) || says(name, "notFigure")) continue;
    const column = await stack.column(index);
    const { kind, decimal } = column.type;
    if (kind !== "number" && !(kind === "text" && (isCertain?.(name) || containsDigits(column)))) continue;
    const node = columnAt({ tables: tables.stacks }, price.table, index);
    if (kind === "number") requireSettled(node.label, column.type);
    return { ...node, decimal };
  }
  return undefined;
}

function containsDigits({ values, textOf }: Column): boolean {
  return spread(values.length, SAMPLED_VALUE_COUNT).some((dictionaryId) => /\d/.test(textOf(dictionaryId)));
}

function isMinimumName(name: string): boolean {
  if (says(name, "multiple", "price", "maximum")) return false;
  const isMinimumQuantity =
    says(name, "minimum") && says(name, "quantity", "ordered") && !says(name, "stock", "notStock");
  return isMinimumQuantity || says(name, "priceBreak") || saysOnly(name, "startingAt");
}

function isMaximumName(name: string): boolean {
  return saysOnly(name, "maximum", "quantity", "ordered", "priceBreak");
}

/** A name, a note and a row's own id differ from break to break. Any other text may tell two price lists apart. */
function isCategory({ columns, kinds, identifiers, title, money, quantities }: Outline, index: number): boolean {
  const name = columns[index] ?? "";
  if (index === title || money.includes(index) || quantities.includes(index)) return false;
  const isOwnCode =
    identifiers.includes(index) && !says(name, "occasion", "other") && !(says(name, "maker") && says(name, "id"));
  if (isOwnCode || says(name, "note", "description", "picture")) return false;
  return kinds[index] !== "number" || says(name, "maker", "occasion", "other");
}

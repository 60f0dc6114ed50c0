import { bindWhere } from "../../query/bind/bind.ts";
import { bindExpression, requireNumbers } from "../../query/bind/expression.ts";
import { type ColumnNode, columnsOf, type Expression, type Test } from "../../query/plan.ts";
import type { Lookup } from "../../query/query.ts";
import { type Context, schemaOf, stackOf } from "../../query/run/context.ts";
import type { Tables } from "../../store/tables.ts";
import { says } from "../../values/senses.ts";
import { measureInName } from "../../values/units.ts";
import { isDividedBy } from "./price-divisor.ts";
import { findPriceCandidates, findStockColumns, getColumnName, selectOnlyCandidate } from "./role-columns.ts";
import { findSupplierTerms, type SupplierTerms } from "./supplier-terms.ts";

/** What a check reads of the catalogue. */
export interface CheckTerms {
  /** What each quantity multiplies, and what it is held against. */
  per?: Expression;
  stock?: Expression;
  /** A column that is named as a quantity and was not used as the stock, because it counts movements. */
  movement?: ColumnNode;
  where: Test[];
  /** Whether `per` is one column of prices, in which zero or less means that there is no price. */
  isPriceColumn: boolean;
  /** Whether `per` gives hundredths of a currency. */
  isInCents: boolean;
  /** Present when `per` is money. */
  supplier?: SupplierTerms;
}

/** The price and the stock are as chosen, or else the only columns that are named so. */
export async function checkTermsOf(context: Context, input: Lookup): Promise<CheckTerms> {
  const isModel = !input.list;
  const per =
    input.per === undefined
      ? selectOnlyCandidate("price", findPriceCandidates(context.tables), isModel)
      : await bindNumeric(context, input.per);
  const isPriceColumn = per?.kind === "column" && isPrice(context.tables, per);
  return {
    per,
    ...(await selectStock(context, input.stock, isModel)),
    where: await bindWhere(schemaOf(context), input.where),
    isPriceColumn,
    isInCents: per !== undefined && isInCents(context.tables, per),
    supplier: per && (await findSupplierTerms(context, per, isPriceColumn)),
  };
}

/** A model may choose among the stocks, and is never stopped for them; but it cannot make another column one. */
async function selectStock(
  context: Context,
  requested: string | undefined,
  isModel: boolean,
): Promise<Pick<CheckTerms, "stock" | "movement">> {
  if (requested === "") return {};
  const stock = requested === undefined ? undefined : await bindNumeric(context, requested);
  if (stock && !isModel) return { stock };
  const { all, candidates, movement } = await findStockColumns(context);
  if (stock && columnsOf(stock).every(({ label }) => all.some((column) => column.label === label))) return { stock };
  if (isModel && candidates.length > 1) return {};
  return { stock: selectOnlyCandidate("stock", candidates, isModel), movement };
}

/** A column that a caller multiplies is a price, unless it is known to be a weight or a count. */
function isPrice(tables: Tables, column: ColumnNode): boolean {
  const { money, quantities } = stackOf(tables, column.table).layout;
  const name = getColumnName(tables, column);
  const isMeasure = says(name, "measure", "pack") || measureInName(name) !== "" || quantities.includes(column.at);
  return money.includes(column.at) || !isMeasure;
}

function isInCents(tables: Tables, per: Expression): boolean {
  return !isDividedBy(per, 100) && columnsOf(per).some((column) => says(getColumnName(tables, column), "cents"));
}

async function bindNumeric(context: Context, text: string): Promise<Expression> {
  const schema = schemaOf(context);
  const expression = await bindExpression(schema, text);
  await requireNumbers(schema, expression);
  return expression;
}

import { getNameColumns } from "../../layout/layout.ts";
import { shownTitle } from "../../query/fields.ts";
import { matchCodes } from "../../query/lookup/match-codes.ts";
import type { CheckedLine } from "../../query/result.ts";
import type { Context } from "../../query/run/context.ts";
import type { Stack } from "../../store/stack.ts";
import { type InvalidTerm, type Offer, selectStockRows } from "./offers.ts";
import { readOffer } from "./read-offer.ts";
import { evaluateRows, requireAddable } from "./row-figures.ts";
import { computeStock, type ProductStock } from "./stock.ts";
import type { CheckTerms } from "./terms.ts";
import { unitOfSale } from "./unit-of-sale.ts";

/** What the catalogue has for one code. */
export interface Product extends ProductStock {
  rows: number[];
  /** Its key, which is not the code that was given when that is a barcode or a maker's number. */
  sku: string;
  name?: string;
  soldIn?: string;
  /** Of its first row. */
  cells: string[];
  isDamaged: boolean;
  /** None when `where` keeps none of its rows. */
  offers: Offer[];
  /** The first break of its rows that cannot be parsed. */
  invalidBreak?: InvalidTerm;
  /** The codes of the different products that have the name which was given, if there are several. */
  namesakes?: string[];
}

/** By code. Two codes of the same rows give the same object, and an absent code none. */
export async function findProducts(
  context: Context,
  wanted: string[],
  terms: CheckTerms,
): Promise<Map<string, Product>> {
  const [stack] = context.tables.stacks;
  const describe = describer(stack);
  const [byCode, byRows] = [new Map<string, Product>(), new Map<string, Product>()];
  const nameColumns = getNameColumns(stack.layout);
  const matchedByName = new Set<Product>();
  const matches = [...(await matchCodes(context, wanted))];
  // In the file's order, where a row is read faster.
  for (const [code, entries] of matches.sort(([, a], [, b]) => (a[0]?.row ?? 0) - (b[0]?.row ?? 0))) {
    const damaged = entries.find(({ damage }) => damage);
    const rows = damaged ? [damaged.row] : [...new Set(entries.map(({ row }) => row))];
    if (rows.length === 0) continue;
    const product = byRows.get(rows.join()) ?? describe(rows, damaged !== undefined);
    byRows.set(rows.join(), product);
    if (!damaged && nameColumns.includes(entries[0]?.column ?? -1)) matchedByName.add(product);
    byCode.set(code, product);
  }

  const sound = [...byRows.values()].filter(({ isDamaged }) => !isDamaged);
  const rows = [...new Set(sound.flatMap((product) => product.rows))].sort((a, b) => a - b);
  const { per, stock, where } = terms;
  const prices = await evaluateRows(context, per, rows, where);
  const stocks = stock && (await evaluateRows(context, stock, rows, where));
  if (stock && stocks) requireAddable(stock, stocks, stack.layout.columns[stack.layout.key]);
  for (const product of sound) {
    product.offers = product.rows.flatMap((row) =>
      (prices.get(row) ?? []).map((value) => readOffer(context.tables, terms, value, { row, soldIn: product.soldIn })),
    );
    product.invalidBreak = product.offers.find(({ invalidBreak }) => invalidBreak)?.invalidBreak;
    if (matchedByName.has(product)) product.namesakes = findNamesakes(stack, product.offers);
    const stockRows = selectStockRows(product.offers);
    if (stock && stocks && stockRows.length > 0)
      Object.assign(
        product,
        computeStock(
          context.tables,
          stock,
          stockRows.flatMap((row) => stocks.get(row) ?? []),
        ),
      );
  }
  return byCode;
}

function findNamesakes(stack: Stack, offers: Offer[]): string[] | undefined {
  const codes = new Set(offers.map(({ row }) => stack.cell(row, stack.layout.key)));
  return codes.size > 1 ? [...codes] : undefined;
}

export function placeOf(stack: Stack, row: number): CheckedLine["row"] {
  const line = stack.lineOf(row);
  return stack.members.length > 1 ? { line, table: stack.memberOf(row).name } : { line };
}

function describer(stack: Stack): (rows: number[], isDamaged: boolean) => Product {
  const { key } = stack.layout;
  const [title = -1, unit = -1] = [shownTitle(stack.layout), unitOfSale(stack.layout)];
  return (rows, isDamaged) => {
    // The cells of a damaged row may have shifted, and a hidden one may stand in the title's place.
    const cells = isDamaged ? [] : stack.row(rows[0] ?? 0).cells;
    const [sku = "", name, soldIn] = [cells[key], cells[title] || undefined, cells[unit]];
    return { rows, sku, name, cells, soldIn, isDamaged, offers: [] };
  };
}

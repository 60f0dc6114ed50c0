import type { CheckedLine } from "../../query/result.ts";
import { firstPast, groupBy } from "../../values/arrays.ts";
import type { RowFigure } from "./row-figures.ts";

/** What one row says of a product's price. */
export interface Offer {
  /** The product's row in the first table. */
  row: number;
  price?: RowFigure;
  /** How many pieces that price is for. */
  priceUnit: string;
  /** The bounds of the quantity break, both inclusive. */
  minimum: number;
  maximum?: number;
  multiple?: string;
  /** What a quantity must count, where the file prices packs. */
  counts?: "packs" | "pieces";
  /** The row's table and category cells. Only offers with the same category are breaks of one another. */
  category: string;
  /** A break that cannot be parsed, which leaves every quantity of the product without a known price. */
  invalidBreak?: InvalidTerm;
  /** A price unit or a multiple that cannot be parsed. */
  invalidTerm?: InvalidTerm;
}

export type InvalidTerm = NonNullable<CheckedLine["term"]>;

/** Many lines may order one product, so its breaks are computed once. */
const breakCache = new WeakMap<Offer[], Offer[][][]>();

/**
 * The differently priced offers that apply to a quantity. In each category, these are the offers of the highest break
 * that the quantity reaches, or of the lowest if it reaches none. The product has one price if this returns one offer.
 */
export function selectOffers(offers: Offer[], quantity: Big | undefined): Offer[] {
  const breaksByCategory = breakCache.get(offers) ?? [...groupByCategory(offers)].map(groupByBreak);
  breakCache.set(offers, breaksByCategory);
  const count = quantity?.toNumber() ?? 0;
  const applicable = breaksByCategory.map((breaks) => {
    const firstUnreached = firstPast(breaks.length, (index) => (breaks[index]?.[0]?.minimum ?? 0) > count);
    return breaks[Math.max(0, firstUnreached - 1)] ?? [];
  });
  if (applicable.length === 1) return applicable[0] ?? [];
  // Of two offers with the same price, one whose bounds admit the quantity is used.
  const isQuantityInRange = ({ minimum, maximum = Number.POSITIVE_INFINITY }: Offer): boolean =>
    minimum <= count && count <= maximum;
  return deduplicateByPrice(
    applicable.flat().sort((a, b) => Number(isQuantityInRange(b)) - Number(isQuantityInRange(a)) || a.row - b.row),
  );
}

/** Each break repeats the product's stock, so only the rows of one break in each category are added. */
export function selectStockRows(offers: Offer[]): number[] {
  const rows = [...groupByCategory(offers)].flatMap((group) =>
    group.filter(({ minimum }) => minimum === group[0]?.minimum).map(({ row }) => row),
  );
  return [...new Set(rows)];
}

function groupByCategory(offers: Offer[]): Iterable<Offer[]> {
  return groupBy(offers, ({ category }) => category).values();
}

/** The lowest break first. */
function groupByBreak(offers: Offer[]): Offer[][] {
  const breaks = [...groupBy(offers, ({ minimum }) => minimum)].sort(([a], [b]) => a - b);
  return breaks.map(([, group]) => deduplicateByPrice(group));
}

function deduplicateByPrice(offers: Offer[]): Offer[] {
  const byPrice = groupBy(offers, ({ price, priceUnit, invalidTerm }) =>
    JSON.stringify([price?.value, price?.unit, priceUnit, invalidTerm?.cell]),
  );
  return [...byPrice.values()].flatMap(([first]) => first ?? []);
}

import Big from "big.js";
import { withoutUndefined } from "../../query/fields.ts";
import type { Lookup } from "../../query/query.ts";
import type { CheckedLine, Result } from "../../query/result.ts";
import type { Stack } from "../../store/stack.ts";
import { paddedTo, placesOf } from "../../values/exact.ts";
import { readNumber } from "../../values/numbers.ts";
import { type ListLine, linesInCall } from "../list/list.ts";
import { checkLine, type Priced } from "./check-line.ts";
import type { Product } from "./products.ts";

type Rivals = Pick<Result, "tables" | "gap">;

/** One for each currency or unit. A bare zero is in none of them. */
export function totalsOf(lines: CheckedLine[]): { amount: string; unit?: string }[] {
  const totals: { sum: Big; places: number; unit?: string }[] = [];
  for (const { amount, unit } of lines) {
    if (amount === undefined || (unit === undefined && Number(amount) === 0)) continue;
    const total = totals.find((one) => one.unit === unit) ?? { sum: new Big(0), places: 0, unit };
    if (!totals.includes(total)) totals.push(total);
    total.sum = total.sum.plus(amount);
    total.places = Math.max(total.places, Math.min(2, placesOf(amount)));
  }
  return totals.map(({ sum, places, unit }) => withoutUndefined({ amount: paddedTo(places, sum.toFixed()), unit }));
}

/** What the list's prices come to above ours, over the lines that have both. A wrong total counts as it is billed. */
export function differenceOf(wanted: ListLine[], priced: Priced[]): string | undefined {
  const gaps = priced.flatMap(({ line: { amount, quantity = "0", problems }, theirs }, at) => {
    const { total = "", adjustments = [], quantity: listed = "" } = wanted[at] ?? {};
    const billed = problems.includes("amount") && adjustments.length === 0 && readNumber(total);
    const isAsBilled = billed && !billed.ambiguous && Number(quantity) === Number.parseFloat(`${listed}`);
    const asked = isAsBilled ? new Big(billed.value) : theirs?.times(quantity);
    return asked && amount !== undefined ? asked.minus(amount) : [];
  });
  const sum = gaps.reduce((all, gap) => all.plus(gap), new Big(0));
  return gaps.length > 0 ? paddedTo(2, sum.toFixed()) : undefined;
}

/** Stacked tables that have the same codes are rival price lists. The gap is over the lines that they all price. */
export function totalsByTable(stack: Stack, products: (Product | undefined)[], input: Lookup): Rivals {
  const found = [...new Set(products)].filter((product) => !!product);
  const isInSeveral = ({ offers }: Product): boolean => new Set(offers.map(({ row }) => stack.memberOf(row))).size > 1;
  if (stack.members.length === 1 || !found.some(isInSeveral)) return {};
  const wanted = linesInCall(input);
  const priced = stack.members.map((member) => {
    const own = new Map(
      found.map((one) => [one, { ...one, offers: one.offers.filter(({ row }) => stack.memberOf(row) === member) }]),
    );
    return wanted.map((one, at) => checkLine(one, own.get(products[at] as Product), input).line);
  });
  const tables = priced.flatMap((lines, at) => {
    const leftOut = lines.filter(({ amount }) => amount === undefined).map(({ line }) => line);
    return totalsOf(lines).map((total) => ({ table: stack.members[at]?.name ?? "", ...total, leftOut }));
  });
  const shared = priced.flatMap((lines) =>
    totalsOf(lines.filter((_, at) => priced.every((other) => other[at]?.amount))),
  );
  const sums = shared.map(({ amount }) => new Big(amount)).sort((a, b) => a.cmp(b));
  const areAlike = new Set(shared.map(({ unit }) => unit)).size === 1;
  const gap = new Big(sums.at(-1) ?? 0).minus(sums[0] ?? 0);
  return areAlike ? { tables, gap: paddedTo(2, gap.toFixed()) } : { tables };
}

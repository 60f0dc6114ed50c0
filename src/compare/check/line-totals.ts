import type { ListDetails } from "../../query/query.ts";
import { placesOf } from "../../values/exact.ts";
import { readNumber, settle } from "../../values/numbers.ts";
import type { ListLine } from "../list/list.ts";
import type { Priced } from "./check-line.ts";
import { readQuantity } from "./quantity.ts";

/** What a discount's or a tax's cell does to a line's amount. These figures are only compared, within a rounding. */
type Step = (amount: number, cell: string) => number;

/** A little over half the last digit, for each time that a total may have been rounded. */
const ROUNDING = { plain: 0.00501, adjusted: 0.01501, whole: 0.50001 };

const sizeOf = (cell: string): number => Math.abs(Number(readNumber(cell)?.value ?? 0));
/** A rate is written `20`, `20%` or `0.2`; a sum is neither of the last two. */
const rateOf = (cell: string): number => sizeOf(cell) / (sizeOf(cell) < 1 && !cell.includes("%") ? 1 : 100);
const sumOf = (cell: string): number => (cell.includes("%") ? Number.NaN : sizeOf(cell));
/** `10+5` is one discount after the other. */
const lessRates: Step = (amount, cell) => cell.split("+").reduce((left, rate) => left * (1 - rateOf(rate)), amount);
/** A line's total may be given before the tax, and its price after the discount. */
const STEPS: Record<"discount" | "tax", Step[]> = {
  discount: [lessRates, (amount, cell) => amount - sumOf(cell), (amount) => amount],
  tax: [(amount) => amount, (amount, cell) => amount * (1 + rateOf(cell)), (amount, cell) => amount + sumOf(cell)],
};

/** The places of the lines whose total is not their quantity times their price, with the list's discounts and tax. */
export function wrongLineTotals(wanted: ListLine[], priced: Priced[], adjustedBy: ListDetails["adjustedBy"]): number[] {
  const billed = wanted.flatMap(({ total = "", price, quantity, adjustments = [] }, at) => {
    const [{ line, theirs }, written] = [priced[at] as Priced, readNumber(total)];
    const each =
      theirs?.toFixed() ?? readNumber(price || (line.problems.includes("currency") ? "" : (line.price ?? "")))?.value;
    const count = readQuantity(quantity)?.value;
    if (!written || !each || !count || line.quantity === undefined) return [];
    const totals = [settle(written, "."), settle(written, ",")].map(Number);
    const isWhole = placesOf(each) + placesOf(written.value) === 0;
    return { at, count: Number(count), each: Number(each), totals, adjustments, isWhole };
  });
  const hasCents = billed.some(({ isWhole }) => !isWhole);
  const fits = ({ count, each, totals, adjustments }: (typeof billed)[number], steps: Step[]): boolean => {
    const expected = steps.reduce((amount, step, at) => step(amount, adjustments[at] ?? ""), each * count);
    // A discounted price may have been rounded before it was multiplied, and again before it was taxed.
    const isPlain = expected === each * count;
    const readings = isPlain ? [expected] : [expected, Number((expected / count).toFixed(2)) * count];
    const rounding = ROUNDING[hasCents ? (isPlain ? "plain" : "adjusted") : "whole"];
    return totals.some((total) => readings.some((reading) => Math.abs(total - reading) <= rounding));
  };

  // Each column is read in one way for the whole list: the way that leaves the fewest lines wrong.
  let ways: Step[][] = [[]];
  for (const at of billed[0]?.adjustments.keys() ?? []) {
    const steps = adjustedBy?.[at] ? STEPS[adjustedBy[at]] : [...STEPS.discount, ...STEPS.tax];
    ways = ways.flatMap((way) => steps.map((step) => [...way, step]));
  }
  const wrong = ways.map((way) => billed.filter((line) => !fits(line, way)).map(({ at }) => at));
  // A total with a typo, such as `12.5O`, cannot be shown to be right.
  const unparsed = wanted.flatMap(({ total = "" }, index) => (/\d/.test(total) && !readNumber(total) ? index : []));
  return [...unparsed, ...wrong.reduce((fewest, other) => (other.length < fewest.length ? other : fewest))];
}

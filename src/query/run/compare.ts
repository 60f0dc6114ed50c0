import { type Exact, exactOf, type Figures, hasValue, multiply, placesOf, powerOfTen } from "../../values/exact.ts";
import { scaleOf } from "../../values/units.ts";
import { type Comparison, isYesOrNo } from "../names.ts";
import type { Literal } from "../plan.ts";

// A blank is not zero, so a test has three outcomes. Each has the bits of the one before: "all" is `&`, and "any" is `|`.
export const FAILS = 0b1;
export const UNKNOWN = 0b11;
export const PASSES = 0b111;
export type TestVerdict = typeof FAILS | typeof UNKNOWN | typeof PASSES;

export type Judge = (value: Exact, unit: string) => TestVerdict;
type Op = Comparison["op"];

export function verdictOf(passes: boolean): TestVerdict {
  return passes ? PASSES : FAILS;
}

export function compare(op: Op, a: Exact, b: Exact): TestVerdict {
  if (!hasValue(a) || !hasValue(b)) return UNKNOWN;
  if (a < b) return verdictOf(op === "<" || op === "<=");
  return a > b ? verdictOf(op === ">" || op === ">=") : verdictOf(op !== "<" && op !== ">");
}

/** `compare` for each pair of figures, then `conclude`. */
export function compareEach(
  op: Op,
  a: Figures,
  b: Figures,
  conclude: (verdict: TestVerdict) => TestVerdict,
): Uint8Array {
  // By whether the first is at least the second, plus two if it is at most that. No branch depends on the figures.
  const outcomes = Uint8Array.from([Number.NaN, 1, -1, 0], (difference) => conclude(compare(op, difference, 0)));
  const verdicts = new Uint8Array(a.length);
  for (let at = 0; at < a.length; at++) {
    const x = a[at] ?? Number.NaN;
    const y = b[at] ?? Number.NaN;
    verdicts[at] = outcomes[Number(x >= y) + 2 * Number(x <= y)] ?? UNKNOWN;
  }
  return verdicts;
}

/** What is neither equal nor comparable is simply different. */
export function concluded({ op, negated }: Comparison, verdict: TestVerdict): TestVerdict {
  return isYesOrNo(op) ? verdictOf((verdict === PASSES) !== negated) : verdict;
}

/** Compares figures that have `places` decimals, in a column with these `units`, to a number or a date. */
export function judgeOf(op: Op, literal: Literal, places: number, units: string[]): Judge {
  if (literal.kind === "moment") {
    const { first, last } = literal;
    if (op === "=") return (value) => verdictOf(value >= first && value <= last);
    return (value) => compare(op, value, op === "<" || op === ">=" ? first : last);
  }
  if (literal.kind !== "number") return (value) => verdictOf(literal.kind === "blank" && !hasValue(value));

  const ownPlaces = placesOf(literal.decimal);
  const bound = exactOf(literal.decimal, ownPlaces);
  // Among sizes 2, 2T and 2XL, `=2` means the first.
  const keepsToUnit = literal.unit !== "" || (op === "=" && units.includes(""));
  let [latestUnit, factors]: [string | undefined, [Exact, Exact]] = [undefined, [1, 1]];
  return (value, unit) => {
    if (unit !== latestUnit) {
      latestUnit = unit;
      factors = factorsOf(places, ownPlaces, keepsToUnit ? exponentBetween(unit, literal.unit, units) : 0);
    }
    return compare(op, multiply(value, factors[0]), multiply(bound, factors[1]));
  };
}

/** How many powers of ten larger unit `a` is than `b`; undefined when they measure different things. */
export function exponentBetween(a: string, b: string, units: string[]): number | undefined {
  if (a === b) return 0;
  if (!a || !b) return undefined;
  const [ours, theirs] = [scaleOf(a, units), scaleOf(b, units)];
  return ours.base === theirs.base ? ours.exponent - theirs.exponent : undefined;
}

/** What to multiply each of two figures by, to compare them as whole numbers. */
export function factorsOf(placesA: number, placesB: number, exponent: number | undefined): [Exact, Exact] {
  if (exponent === undefined) return [Number.NaN, Number.NaN];
  const shift = exponent + placesB - placesA;
  return [powerOfTen(Math.max(0, shift)), powerOfTen(Math.max(0, -shift))];
}

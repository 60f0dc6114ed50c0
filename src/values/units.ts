import { says, saysOnly, sensesByWord } from "./senses.ts";

/** A unit as a power of ten of another: `kg` is `{ base: "g", exponent: 3 }`. */
export interface Scale {
  base: string;
  exponent: number;
}

const SAME_CURRENCY: Record<string, string> = { eur: "€", euro: "€", euros: "€", gbp: "£" };
/** The metric prefixes, as powers of ten. */
export const EXPONENTS: Record<string, number> = {
  p: -12,
  n: -9,
  u: -6,
  μ: -6,
  m: -3,
  c: -2,
  d: -1,
  k: 3,
  M: 6,
  G: 9,
  T: 12,
};
const METRIC = /^([pnuμmcdkgt]??)(f|h|ω|ohms?|v|a|w|hz|g|l|m|s|ah|wh|va|b|pa|n)$|^(k)()$/;
/** In capitals, M is milli (`500MA`), except where nobody writes a thousandth. */
const ALWAYS_MEGA = ["ω", "hz", "b", "pa"];
/** `2 MW` may be a generator's or a laser's. With nothing to tell, it is compared with no other unit. */
const EITHER_WAY = ["w", "wh", "va"];

let currencyCodes: Set<string> | undefined;

const symbols = new Map<string, string>();

/** Spellings of one currency or everyday unit are merged. Others keep their case, since `mW` is not `MW`. */
export function normalizeUnit(unit: string): string {
  const trimmed = unit.trim();
  const lower = trimmed.toLowerCase();
  if (/^(kg|g|[mc]?l|[cm]m|pcs?|lbs?|oz)$/.test(lower)) return lower;
  return Object.hasOwn(SAME_CURRENCY, lower) ? (SAME_CURRENCY[lower] ?? trimmed) : trimmed;
}

/** The unit of a figure, as its own cell or its row's unit cell gives it. Beside USD and JPY, EUR stays EUR. */
export function unitOf(own: string, unitCell: string): string {
  if (!unitCell) return own;
  const ofRow =
    unitCell.length === 3 && isCurrencyCode(unitCell.toUpperCase()) ? unitCell.toUpperCase() : normalizeUnit(unitCell);
  return own && own !== normalizeUnit(ofRow) ? own : ofRow;
}

export function isCurrencyCode(text: string): boolean {
  currencyCodes ??= new Set(Intl.supportedValuesOf("currency"));
  return currencyCodes.has(text);
}

export function isCurrency(unit: string): boolean {
  return /\p{Sc}/u.test(unit) || (/^[A-Z]{3}$/.test(unit) && isCurrencyCode(unit));
}

/** Whether a cell is a currency and nothing else. */
export function namesCurrency(cell: string): boolean {
  return (
    cell.length <= 4 &&
    !/[\d/]/.test(cell) &&
    (isCurrency(normalizeUnit(cell).toUpperCase()) || saysOnly(cell, "currency"))
  );
}

export function isKnownUnit(unit: string): boolean {
  const symbol = unit.replace(/(?<=m|ft)[- ^]?[23²³]$/i, "");
  return sensesByWord(symbol).length === 1 && says(symbol, "measuringUnit", "countingUnit", "piece");
}

/** A unit is the same in any case, except for milli and mega. All the words for a piece are one unit. */
export function unitKey(written: string): string {
  const unit = written.normalize("NFKC");
  // Most columns have no unit, and need not wait for the lexicon to load.
  if (unit && isPiece(unit) && !says(unit, "ownPiece")) return "pcs";
  const isPrefixed = /^m/i.test(unit) && unit.length > 1 && METRIC.test(unit.toLowerCase());
  return isPrefixed ? unit.charAt(0) + unit.slice(1).toLowerCase() : unit.toLowerCase();
}

export function isPiece(unit: string): boolean {
  return saysOnly(unit.replace("(s)", ""), "piece");
}

/** Whether a unit after a number is one at all. The `o` of `15o` is a slip. */
export function isPlausibleUnit(unit: string): boolean {
  return /[^\p{L}]/u.test(unit) || METRIC.test(unit.toLowerCase()) || namesCurrency(unit) || isKnownUnit(unit);
}

/** `unit` as it is meant in a column that has these units. One with no metric prefix is its own base. */
export function scaleOf(unit: string, columnUnits: readonly string[]): Scale {
  if (unit === "pA") return { base: "a", exponent: -12 };
  const [, prefix = "", symbol = "", loneKilo] = METRIC.exec(unit.toLowerCase()) ?? [];
  if (loneKilo) return { base: "", exponent: 3 };
  if (!symbol) return { base: normalizeUnit(unit).toLowerCase(), exponent: 0 };
  const base = symbol.startsWith("ohm") ? "ω" : symbol;
  if (prefix !== "m") return { base, exponent: EXPONENTS[prefix] ?? EXPONENTS[prefix.toUpperCase()] ?? 0 };
  const keepsCase = columnUnits.some((other) => /^[a-z]./.test(other));
  const isMega = unit.startsWith("M")
    ? keepsCase || ALWAYS_MEGA.includes(base)
    : base !== "ω" && ALWAYS_MEGA.includes(base);
  if (!isMega && unit.startsWith("M") && EITHER_WAY.includes(base)) return { base: unit, exponent: 0 };
  return { base, exponent: isMega ? 6 : -3 };
}

/** Whether figures in these units can all be put in order of size. */
export function shareABase(units: readonly string[]): boolean {
  return new Set(units.map((unit) => scaleOf(unit, units).base)).size <= 1;
}

/** The first spelling of each. */
export function distinctUnits(units: string[]): string[] {
  const first = new Map(units.toReversed().map((unit) => [unitKey(unit), unit]));
  return [...new Set(units)].filter((unit) => first.get(unitKey(unit)) === unit);
}

/** The currency in a name such as `Price (USD)` or `Prix €`; else "". */
export function currencyInName(name: string): string {
  const words = name.match(/[A-Z]{0,2}\p{Sc}|(?<![A-Za-z])(?:[A-Z]{3}|eur|usd|gbp)(?![A-Za-z])/gu) ?? [];
  return normalizeUnit(words.map((word) => word.toUpperCase()).find(isCurrency) ?? "");
}

/** The unit that ends a name such as `Weight (kg)`, `length_mm` or `Variant Grams`; else "". */
export function measureInName(name: string): string {
  const last = /[\s_([](\p{L}+|%)[)\]]?$/u.exec(name)?.[1]?.replace(/^gramm?e?s?$/i, "g") ?? "";
  return last === "%" || says(last, "measuringUnit") ? last : "";
}

/** `$` may be USD or CAD, which are not each other. Any other unit is only itself. */
export function isSameCurrency(a: string, b: string): boolean {
  return a === b || symbolOf(a) === b || symbolOf(b) === a;
}

function symbolOf(currency: string): string {
  if (!/^[A-Z]{3}$/.test(currency) || !isCurrencyCode(currency)) return currency;
  if (!symbols.has(currency)) {
    const parts = new Intl.NumberFormat("en", { style: "currency", currency, currencyDisplay: "narrowSymbol" });
    symbols.set(currency, parts.formatToParts(1).find(({ type }) => type === "currency")?.value ?? currency);
  }
  return symbols.get(currency) ?? currency;
}

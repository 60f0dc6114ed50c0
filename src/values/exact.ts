/**
 * A decimal without its point: 12.50 is 1250 where figures have two places. It is a double for as long as
 * a double is exact, and a bigint beyond. NaN stands for "no value", and spreads through arithmetic.
 */
export type Exact = number | bigint;

/** Doubles, until one of them is too large for a double. */
export type Figures = Float64Array | Exact[];

export const QUOTIENT_PLACES = 6;

export function hasValue(figure: Exact): boolean {
  return typeof figure !== "number" || !Number.isNaN(figure);
}

export function packed(figures: Exact[]): Figures {
  return figures.every((figure) => typeof figure === "number") ? new Float64Array(figures) : figures;
}

export function add(a: Exact, b: Exact): Exact {
  if (typeof a === "number" && typeof b === "number" && !isUnsafe(a + b)) return a + b;
  return hasValue(a) && hasValue(b) ? BigInt(a) + BigInt(b) : Number.NaN;
}

export function multiply(a: Exact, b: Exact): Exact {
  if (typeof a === "number" && typeof b === "number" && !isUnsafe(a * b)) return a * b;
  return hasValue(a) && hasValue(b) ? BigInt(a) * BigInt(b) : Number.NaN;
}

/** To the nearest whole number, and halves away from zero, as a spreadsheet rounds. */
export function divide(a: Exact, b: Exact): Exact {
  if (!hasValue(a) || !hasValue(b) || b === 0 || b === 0n) return Number.NaN;
  // Well under 2^53, a quotient of doubles is never rounded up to the next whole number. Adding 0 turns -0 into 0.
  if (typeof a === "number" && typeof b === "number" && !isUnsafe(8 * a) && !isUnsafe(8 * b))
    return Math.trunc((2 * a + Math.sign(a) * Math.abs(b)) / (2 * b)) + 0;
  const [dividend, divisor] = [BigInt(a), BigInt(b)];
  const half = dividend < 0n === divisor < 0n ? divisor : -divisor;
  return narrowed((2n * dividend + half) / (2n * divisor));
}

export function powerOfTen(exponent: number): Exact {
  return exponent <= 15 ? 10 ** exponent : 10n ** BigInt(exponent);
}

export function placesOf(decimal: string): number {
  const point = decimal.indexOf(".");
  return point === -1 ? 0 : decimal.length - point - 1;
}

/** With zeros at its end, if it has fewer decimals than `places`. */
export function paddedTo(places: number, decimal: string): string {
  const missing = places - placesOf(decimal);
  return missing > 0 ? `${decimal}${decimal.includes(".") ? "" : "."}${"0".repeat(missing)}` : decimal;
}

/** `decimal` is plain, such as `-12.5`, and has at most `places` decimals. */
export function exactOf(decimal: string, places: number): Exact {
  const scaled = Number(decimal) * 10 ** places;
  // Under 1e15 a double is within a quarter of the true product, so rounding it is exact.
  if (Math.abs(scaled) < 1e15 && places <= 22) return Math.round(scaled);
  return narrowed(BigInt(decimal.replace(".", "") + "0".repeat(places - placesOf(decimal))));
}

/** A plain decimal, with no zero at its end beyond the first `keptPlaces` decimals. */
export function decimalOf(figure: Exact, places: number, keptPlaces = 0): string {
  const digits = String(figure < 0 ? -figure : figure).padStart(places + 1, "0");
  const point = digits.length - places;
  const fraction = digits.slice(point).replace(/0+$/, "").padEnd(keptPlaces, "0");
  return `${figure < 0 ? "-" : ""}${digits.slice(0, point)}${fraction && "."}${fraction}`;
}

function isUnsafe(figure: number): boolean {
  return figure > Number.MAX_SAFE_INTEGER || figure < Number.MIN_SAFE_INTEGER;
}

function narrowed(figure: bigint): Exact {
  return isUnsafe(Number(figure)) ? figure : Number(figure);
}

import { readNumber } from "../numbers.ts";

// Patterns for the numbers that stand among words, in folded text.

/** Latin, Greek and Cyrillic: what a model number is written in. */
const LETTER = String.raw`[a-z\u0370-\u052f]`;
const STARTS_VALUE = String.raw`(?<!${LETTER}|\d[.,/]?)`;

/** `4k7`, `49R9`, `4k75`, `3V3`; but not the tyre `55R16`, nor the diode `1N4148`. */
export const LETTER_AS_POINT = String.raw`${STARTS_VALUE}(?:\d[rkm]\d\d|\d{1,3}[rkm]\d|\d\d?v\d)(?![.,]?\d|(?!ohm|ω)${LETTER})`;

/** What follows the `5` of `BZX84C5V1LT`, which may be 5.1 volts. Not that of `5V1A`. */
export const DECIMAL_OF_VOLTS = /^v(\d)(?![.,]?\d|[aw])/;

/** The `1` of `1 1/2` and the `10` of `10-1/2`. Not the `15` of `DN 15 1/2`. */
const WHOLE_PART = String.raw`${STARTS_VALUE}(?:[1-9] |[1-9]\d?-)(?=\d\d?/(?:[2348]|16|32|64)(?!\d))`;
/** `1/10`, `3/4`, `5/16`, or any in inches. `12/24V` and the size `36/38` are two numbers each. */
const RATIO = String.raw`1/[1-9]\d{0,2}|[23]/[345]|[357]/8|(?:[3579]|1[135])/16|[1-5]?[13579]/(?:32|64)|\d\d?/\d\d?(?=")`;
/** The date `1/2/2024` holds none. */
export const FRACTION = String.raw`(?:${WHOLE_PART})?(?<!\d/)(?:${RATIO})(?![./]?\d)`;

/** What follows the first digits of `1,299.90`, `1.299,90`, `1,000,000` and `10 000`. */
const GROUPS = String.raw`(?:,\d{3}){1,5}\.\d+|(?:\.\d{3}){1,5},\d+|(?:[,.']\d{3}){2,5}|(?:[ ']000){1,4}`;

export const NUMBER = [
  String.raw`(?<!\d[.,])[1-9]\d{0,2}(?:${GROUPS})(?![.,]?\d)`,
  // 2.5, but no part of 1.2.3 or of F.3.028.
  String.raw`(?<!\d\.)(?!(?<=${LETTER}\.)\d+\.\d{3})\d+\.\d+(?!\.?\d)`,
  // 2,5, but no part of the list 38,40,42.
  String.raw`(?<!\d[.,])\d+,\d+(?![.,]?\d)`,
  // .5, but not No.5.
  String.raw`(?<!${LETTER}|[\d.])\.\d+(?!\.?\d)`,
  String.raw`\d+`,
].join("|");

/** One spelling for each value that `written` may have. Leading zeros stay, since `0402` is not 402. */
export function numberForms(written: string): string[] {
  if (/^\d+$/.test(written)) return [written];
  const number = readNumber(written);
  if (!number) return [withoutTrailingZeros(written.replace(",", "."))];
  const value = withoutTrailingZeros(number.value);
  // `1,500` may be fifteen hundred. `1.375` is too seldom anything but a decimal.
  return number.ambiguous && written.endsWith("00") ? [value, written.replace(/\D/, "")] : [value];
}

export function withoutTrailingZeros(decimal: string): string {
  return decimal.endsWith("0") && decimal.includes(".") ? decimal.replace(/\.?0+$/, "") : decimal;
}

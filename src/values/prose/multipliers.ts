import Big from "big.js";

/** A suffix that scales the number before it, as in `12k`, `3 million` and `18 cents`. */
export interface Multiplier {
  factor: string;
  /** Of the suffix, with the space before it. */
  length: number;
}

export const CENT_FACTOR = "0.01";

const SUFFIXES: [pattern: string, factor: string][] = [
  [String.raw`(?:dozens?|douzaines?)\b`, "12"],
  [String.raw`hundred\b`, "1e2"],
  [String.raw`(?:[Tt]housands?|mille|milliers?)\b|千`, "1e3"],
  ["万", "1e4"],
  [String.raw`lakhs?\b`, "1e5"],
  [String.raw`(?:[Mm]illions?|[Mm]io|mn)\b`, "1e6"],
  [String.raw`crores?\b`, "1e7"],
  ["[億亿]", "1e8"],
  [String.raw`(?:[Bb]illions?|[Mm]illiards?|bn|Mds?)\b`, "1e9"],
  [String.raw`(?:(?:euro|US) ?)?(?:[Cc]ents?|centimes?|cts|pence)\b|¢`, CENT_FACTOR],
  // A resistance is written with and without its unit: `4.7 kΩ` is `4.7k`.
  [String.raw`[kK](?=[\u03a9\u2126]|[Oo]hm|OHM)`, "1e3"],
  [String.raw`M(?=[\u03a9\u2126]|[Oo]hm|OHM)`, "1e6"],
];
/** Markdown emphasis may end between a number and its suffix. */
const EMPHASIS = "[*_`]{0,3}";
const WORD_SUFFIXES = SUFFIXES.map(([pattern, factor]) => ({
  pattern: new RegExp(String.raw`^${EMPHASIS}[\s-]?${EMPHASIS}(?:${pattern})`),
  factor,
}));
const LETTER_SUFFIX = /^(\*{0,3}\s?)([kKMmBcp])(?![\p{L}\d'’])(\s?\p{Sc})?/u;
const LETTER_FACTORS: Record<string, string> = { k: "1e3", m: "1e6", b: "1e9", c: CENT_FACTOR, p: CENT_FACTOR };

/** Reads the multiplier at the start of `textAfter`, which follows a number whose value is `value`. */
export function readMultiplier(textAfter: string, value: number, hasCurrencyBefore: boolean): Multiplier | undefined {
  for (const { pattern, factor } of WORD_SUFFIXES) {
    const [suffix] = pattern.exec(textAfter) ?? [];
    if (suffix) return { factor, length: suffix.length };
  }
  const [, space = "", letter, currencyAfter] = LETTER_SUFFIX.exec(textAfter) ?? [];
  if (!letter) return undefined;
  const isMultiplier =
    hasCurrencyBefore || currencyAfter ? /[kmb]/i.test(letter) : isBareMultiplier(space + letter, value);
  return isMultiplier ? { factor: LETTER_FACTORS[letter.toLowerCase()] ?? "1", length: space.length + 1 } : undefined;
}

export function multiplyValues(values: string[], factor: string): string[] {
  return values.map((value) => new Big(value).times(factor).toFixed());
}

/** Without a currency, `5m` is a length, `48 M` has a size, `4000K` is a temperature and `1080p` is a resolution. */
function isBareMultiplier(suffix: string, value: number): boolean {
  return /^[cp]$/.test(suffix) ? value < 100 : /^\**(\s?[kK]|M)$/.test(suffix) && value < 1000;
}

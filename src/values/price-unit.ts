// A price unit says how many pieces a price is for: `100`, `per 1,000`, `each`.

import { isBlank, isPlaceholder } from "./cell-value.ts";
import { says, saysOnly } from "./senses.ts";
import { isKnownUnit } from "./units.ts";

const PER_WORD = String.raw`(?<!\p{L})(?:per|pro|je|pour|par|por)`;
const COUNT = String.raw`[1-9]\d{0,2}(?:[., ]000)+|[1-9]\d*`;
/** Group 2 is the rest of the text, which tells `per 100 pcs` from `per 100 g` and `per 31 March`. */
const COUNT_IN_TEXT = new RegExp(
  String.raw`(?:${PER_WORD}|(?<!\p{L})les?(?= ?10)|/(?= ?10))[ _]?(${COUNT})(?![.,/-]?\d)(.*)`,
  "iu",
);
const COUNT_CELL = new RegExp(String.raw`^(?:${PER_WORD}|/)? ?(${COUNT})(?: ?(\p{L}+)\.?)?$`, "iu");
const UNIT_CELL = new RegExp(String.raw`^(?:${PER_WORD} |/ ?)?(\S+?)\.?$`, "iu");
const POWER_OF_TEN = /^10+$/;
/** In German, `Preis per 2025` is a date. */
const YEAR = /^20(?!00)\d\d$/;

/** The 100 of `Price per 100`, `Prix au cent`, or a unit of sale written `per 100`. */
export function findPieceCount(text: string): string | undefined {
  if (says(text, "perThousand")) return "1000";
  if (says(text, "perHundred") || /(?:\/ ?|[Pp]er )C\)?$/.test(text)) return "100";
  if (/(?:\/ ?|per |la |par |pro )(?:dozen|doz|dz|douzaine|dutzend)\b/i.test(text)) return "12";
  const [, digits, rest = ""] = COUNT_IN_TEXT.exec(text) ?? [];
  const count = digits?.replace(/\D/g, "");
  if (!count || YEAR.test(count)) return undefined;
  const [nextWord = ""] = /\p{L}+/u.exec(rest.split(/[()[\]]/)[0] ?? "") ?? [];
  if (says(nextWord, "measuringUnit")) return undefined;
  return !nextWord || POWER_OF_TEN.test(count) || says(nextWord, "piece", "currency") ? count : undefined;
}

/**
 * The number of pieces in a cell of a price-unit column, or undefined if it cannot be parsed. A blank, `each`, and a
 * unit such as `kg` or `box` give 1. `C` and `M` are not parsed: `M` is a thousand pieces or one metre.
 */
export function parsePriceUnit(cell: string): string | undefined {
  if (isBlank(cell) || isPlaceholder(cell) || /^(0+([.,]0+)?|E)$/.test(cell)) return "1";
  const [, digits, unit = ""] = COUNT_CELL.exec(cell.replace(/^0+(?=\d+$)|(?<=\d)[.,]00?$/, "")) ?? [];
  if (digits) return !unit || (unit !== "M" && isKnownUnit(unit)) ? digits.replace(/\D/g, "") : undefined;
  const [, word = ""] = UNIT_CELL.exec(cell) ?? [];
  if (word !== "M" && (isKnownUnit(word) || saysOnly(word, "pack"))) return "1";
  return /\d/.test(cell) ? undefined : findPieceCount(cell);
}

import Big from "big.js";
import { isCurrencyCode, normalizeUnit } from "./units.ts";

export type DecimalMark = "," | ".";

/** A number as it is written in a cell, before its column's convention is known. */
export interface WrittenNumber {
  /** A plain decimal such as `-1234.50`. When `ambiguous`, the reading in which `mark` is the decimal mark. */
  value: string;
  /** The decimal mark that this spelling shows or implies. */
  mark?: DecimalMark;
  /** `1,250` is one and a quarter, or a thousand and more. */
  ambiguous?: boolean;
  unit: string;
}

const CURRENCY = String.raw`[A-Z]{0,3}\p{Sc}|[A-Z]{3} |(?:EUR|USD|GBP|CHF|kr\.?|Fr\.|Rs\.?|Rp)(?![A-Z]) ?`;
const UNIT = String.raw`[\p{Sc}%°\p{L}][\p{L}\p{Sc}./ ]{0,11}|(?<= )[cmd]?m[23]`;
const WRITTEN = new RegExp(
  String.raw`^([-+]?)(?:(${CURRENCY}) ?)?(-?)(\d[\d ',.]*?|[.,]\d+)(?:[eE]([-+]\d{1,3}))? ?(${UNIT})?$`,
  "u",
);
const PLAIN = /^-?(0|[1-9]\d{0,30})(\.\d{1,2})?$/;
// Most cells are words, and are turned away here before the costlier steps.
const BEGINS_AS_NUMBER = new RegExp(String.raw`^[-+(−'▲△]*(?:${CURRENCY})?[-\s.,]*[\d０-９]`, "u");
/** A cell has one of these if `tidy` could change it. */
const UNTIDY = /[^ -~€£]|[-'(]|€\d|\de\d/i;
const LONGEST = 60;
/** `12,-` and `Rs. 2,500/-` are round prices. */
const ROUND = /[.,/][-–]{1,2}(?= |$)/;
/** The rupiah and the dong have no decimals. Yen, yuan and won have them only after a point. */
const THOUSANDS_IN: Record<DecimalMark, RegExp> = {
  ".": /^(Rp|IDR|[₫đ]|VND)$/,
  ",": /^(Rp|IDR|[₫đ]|VND|[円¥元₩원]|JPY|KRW)$/,
};

export function readNumber(cell: string): WrittenNumber | undefined {
  if (PLAIN.test(cell)) return { value: cell, mark: cell.includes(".") ? "." : undefined, unit: "" };
  if (cell.length > LONGEST || !BEGINS_AS_NUMBER.test(cell)) return undefined;
  const match = WRITTEN.exec(UNTIDY.test(cell) ? tidy(cell) : cell);
  if (!match) return undefined;
  const [, sign, currency, laterSign, digits = "", exponent, suffix] = match;
  if (currency && /^[A-Z]{3} $/.test(currency) && !isCurrencyCode(currency.trim())) return undefined;
  let number = readDigits(digits.trim(), exponent !== undefined);
  if (!number) return undefined;
  const unit = normalizeUnit([currency, suffix].filter(Boolean).join(" "));
  if (number.ambiguous && number.mark && (ROUND.test(cell) || THOUSANDS_IN[number.mark].test(unit))) {
    number = { value: number.value.replace(".", ""), mark: number.mark === "," ? "." : "," };
  }
  const value = (sign === "-" || laterSign ? "-" : "") + number.value;
  return {
    ...number,
    value: exponent ? new Big(`${value}e${exponent}`).toFixed() : value,
    unit,
  };
}

/** `95, 94`: as a JSON or XML list of prices shares one cell. */
export function listsNumbers(cell: string): boolean {
  return cell.includes(", ") && cell.split(", ").every((item) => readNumber(item));
}

/** The plain decimal that `number` stands for in a column whose decimal mark is `mark`. */
export function settle(number: WrittenNumber, mark: DecimalMark | undefined): string {
  return number.ambiguous && number.mark !== mark ? number.value.replace(".", "") : number.value;
}

function tidy(cell: string): string {
  return cell
    .normalize("NFKC")
    .replace("\u2212", "-")
    .replaceAll("’", "'")
    .replace(/^'(?=[-+])/, "") // exporters guard a sign, which would start a formula
    .replace(/^[▲△] ?/, "-") // the minus of Japanese accounts
    .replace(ROUND, "")
    .replace(/^(\d+)€(\d\d)$/, "$1,$2€")
    .replace(/^\((.+)\)$|^([\d.,]+)-$/, "-$1$2") // accountants' negatives
    .replace(/^([-+]?\d+\.\d+)[eE](\d{1,3})$/, "$1e+$2"); // but 12E3 is a code
}

function readDigits(digits: string, hasExponent: boolean): Omit<WrittenNumber, "unit"> | undefined {
  // Leading zeros make it a code.
  if (/^0[\d ']/.test(digits)) return undefined;
  if (/^\d+$/.test(digits)) return { value: digits };

  const [, whole = "", mark, fraction = ""] = /^(.*)([.,])(\d+)$/.exec(digits) ?? [];
  if ((mark === "." || mark === ",") && !whole.includes(mark) && (/^\d*$/.test(whole) || isGrouped(whole))) {
    const ambiguous = !hasExponent && fraction.length === 3 && /^[1-9]\d{0,2}$/.test(whole);
    return { value: `${whole.replace(/\D/g, "") || "0"}.${fraction}`, mark, ambiguous };
  }
  if (!isGrouped(digits)) return undefined;
  return {
    value: digits.replace(/\D/g, ""),
    mark: digits.includes(",") ? "." : digits.includes(".") ? "," : undefined,
  };
}

/** In thousands, or in lakhs as in India. */
function isGrouped(whole: string): boolean {
  return /^\d{1,3}([ ',.])\d{3}(\1\d{3})*$|^\d{1,2}(,\d\d)+,\d{3}$/.test(whole);
}

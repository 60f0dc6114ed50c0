import { readDate } from "./dates.ts";
import { readNumber } from "./numbers.ts";

// What a single cell looks like.

const LONGEST_CODE = 48;
/** One word with a digit (`a17`), or capitals joined by a sign (`TEE-RED`). */
const CODE = /^(?=\D*\d)[!-\u009f\u00a1-\u2e7f]+$(?<![:)])|^[A-Z]+(?:[-_][A-Z]+)+$/;

export function isCodeLike(cell: string): boolean {
  return cell.length <= LONGEST_CODE && CODE.test(cell);
}

/** `BA08 011 5902 US`, but not `HAMMER 500 G`. */
export function isSpacedCode(cell: string): boolean {
  return /^(?=.*\d)[A-Z\d][-A-Z\d ./]{2,23}$/.test(cell) && !/[A-Z]{4}/.test(cell);
}

export function isLink(cell: string): boolean {
  return /^(https?:\/\/|www\.|<)|^\S+\.(jpe?g|png|gif|webp|pdf)$/i.test(cell);
}

export function isDate(cell: string): boolean {
  return /^\d{1,4}[-./]\d\d?[-./]\d\d/.test(cell) && readDate(cell) !== undefined;
}

/** `10k` is a number, and `10442B` a part. */
export function isNumber(cell: string): boolean {
  return /^\d+$/.test(cell) || (readNumber(cell) !== undefined && !/^\d{4,}[A-Za-z]+$/.test(cell));
}

/** A number or a date, as opposed to a name, a code or a label. */
export function isValue(cell: string): boolean {
  return isNumber(cell) || isDate(cell);
}

import { DASHES, fold, INVISIBLE, unescaped } from "./fold.ts";

const PLAIN = /^[!-%'-[\]-~]*$/;
const ZERO = 0x30;
const LIST_SEPARATORS = /[,;|\n]| \/ /;

/** The form in which two codes are the same code. */
export function normalizeCode(text: string): string {
  const clean = PLAIN.test(text)
    ? text
    : unescaped(text).normalize("NFKC").replace(INVISIBLE, "").replace(DASHES, "-").trim();
  // A barcode may be typed in groups, as it is printed.
  if (clean.includes(" ") && isGtin(clean.replaceAll(" ", "")) && clean.length > 12) return clean.replaceAll(" ", "");
  // An apostrophe is how a spreadsheet is told to keep leading zeros.
  return clean.startsWith("'") ? clean.slice(1).trim() : clean;
}

/** The codes that an identifying cell gives its row: one, or several when it lists them. */
export function codesIn(cell: string, isKey: boolean): string[] {
  const listed = isList(cell, isKey) ? unescaped(cell).split(LIST_SEPARATORS) : [];
  return [cell, ...listed].map(normalizeCode).filter((code) => code !== "" && !isDestroyedBarcode(code));
}

/** A key may be a name, whose commas list nothing: there, each item must look like a code. */
function isList(cell: string, isKey: boolean): boolean {
  if (!LIST_SEPARATORS.test(cell)) return false;
  return (
    !isKey ||
    (!/^\S*\d,\d\S*$/.test(cell) && cell.split(LIST_SEPARATORS).every((item) => /^\S*\d\S*$/.test(item.trim())))
  );
}

/**
 * Those of `candidates` that the normalised code `wanted` names: its very spelling, else the same barcode,
 * else another case. RS-10m and RS-10M may be two parts, so case is ignored only when that leaves one code.
 * Of matches in several `columns`, only those in the first are kept. In one of `nameColumns`, case never matters.
 */
export function sameCodes<Entry extends { code: string; column?: number }>(
  wanted: string,
  candidates: Entry[],
  columns: number[] = [],
  nameColumns: number[] = [],
): Entry[] {
  const first = (matching: Entry[]): Entry[] => {
    const best = columns.find((at) => matching.some(({ column }) => column === at));
    return matching.filter(({ column }) => column === best);
  };
  const exact = candidates.filter(({ code }) => code === wanted);
  const same = exact.length > 0 ? exact : candidates.filter(({ code }) => isSameBarcode(code, wanted));
  const caseless = candidates.filter(({ code }) => code.toLowerCase() === wanted.toLowerCase());
  const matches = first(same.length > 0 ? same : caseless);
  const column = matches[0]?.column ?? -1;
  if (nameColumns.includes(column) && caseless.length > 0) return caseless.filter((entry) => entry.column === column);
  return same.length > 0 || matches.every(({ code }) => code === matches[0]?.code) ? matches : [];
}

/** Every spelling that could match a code, or be taken for it, shares its skeleton. */
export function skeletonOf(code: string): string {
  return fold(code).replace(/^[0 -/:-@[-`{-~]+|[ -/:-@[-`{-~]+/g, "");
}

/** `5.41E+12`: a spreadsheet has rounded the digits away. */
export function isDestroyedBarcode(code: string): boolean {
  return code.includes("+") && /^\d([.,]\d+)?E\+\d\d$/i.test(code);
}

export function isGtin(code: string): boolean {
  if (code.length !== 8 && (code.length < 12 || code.length > 14)) return false;
  let sum = 0;
  for (let at = 0; at < code.length; at++) {
    const digit = code.charCodeAt(at) - ZERO;
    if (digit < 0 || digit > 9) return false;
    sum += digit * ((code.length - at) % 2 ? 1 : 3);
  }
  return sum > 0 && sum % 10 === 0;
}

/** A spreadsheet drops a barcode's leading zeros. Other codes keep theirs: 004229 and 4229 are two parts. */
export function isSameBarcode(a: string, b: string): boolean {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  return isGtin(long) && short.padStart(long.length, "0") === long;
}

/**
 * `NORD-17` and `SUD-3` share the shape `a-9`. Without punctuation a shape keeps its lengths,
 * or `M6` in a question would pass for a code like `C25792`.
 */
export function shapeOf(code: string): string {
  const shape = fold(code).replace(/[a-z]/g, "a").replace(/\d/g, "9");
  return /^a.*[-_./]/.test(shape) ? shape.replace(/([a9])\1+/g, "$1") : shape;
}

/** How a part of a code is compared. */
export function withoutSigns(code: string): string {
  return fold(code).replace(/[^\p{L}\p{N}]/gu, "");
}

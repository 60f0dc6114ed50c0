import { shapeOf } from "../../values/codes.ts";

// What can be told of a word without the index of codes.

const STANDARD = /^(DIN|ISO|EN|NF|IEC|ASTM|ANSI|JIS|SAE)-?\d/i;
const QUANTITY = /^\d+([.,]\d+|([.,]\d+)?(k?g|[cm]?[ml]|k?[vw]|eur|e|er|th|st|nd|rd|x\d*))$/i;
const FAMILY =
  /[\p{L}\p{N}-](\*|…|\.\.\.)|\b(start|begin|prefix|préfix|commen[cç]|début|contain|contien|contenant|end(s|ing)\b|finiss|termin|s[eé]rie|famil|variant|déclinaison|range\b|gamme)/iu;

/** Whether the word is written as some of the file's codes are. */
export function hasShapeOfCode(word: string, shapes: readonly string[]): boolean {
  return /\d/.test(word) && !QUANTITY.test(word) && !STANDARD.test(word) && shapes.includes(shapeOf(word));
}

/** `NORD-1*`, or "codes that start with NORD-1": the user means the longer codes too. */
export function asksForFamily(question: string): boolean {
  return FAMILY.test(question);
}

/** False for "bolts under 5.50", which can then be answered with no index of codes. */
export function mayHoldCode(question: string, shapes: readonly string[]): boolean {
  const hasCodesOfLetters = shapes.some((shape) => !shape.includes("9"));
  if (hasCodesOfLetters && /\p{L} ?[-_./] ?\p{L}/u.test(question)) return true;
  const words = question.match(/[\p{L}\p{N}]+(?:[-_./\u2010-\u2015]+[\p{L}\p{N}]+)*/gu) ?? [];
  const hasSpacedCodes = shapes.some((shape) => shape.includes(" ") && shape.includes("9"));
  return words.some((word) => {
    if (!/\d/.test(word) || QUANTITY.test(word)) return false;
    return hasSpacedCodes || !/^\d{1,7}$/.test(word) || hasShapeOfCode(word, shapes);
  });
}

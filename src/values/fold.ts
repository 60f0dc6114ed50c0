import { decodeHTMLStrict } from "entities/decode";

const NEEDS_WORK = /[^ -~]| {2}|[&\\]/;
const ACCENTS = /[\u0300-\u036f]/g;
// biome-ignore lint/suspicious/noControlCharactersInRegex: fixed-width exports pad with NUL
export const INVISIBLE = /[\x00\u00ad\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g;
export const DASHES = /[\u2010-\u2015\u2212\ufe58\ufe63]/g;

// Letters and signs that Unicode does not decompose, with what people type for them.
const TYPED_AS: Record<string, string> = {
  œ: "oe",
  æ: "ae",
  ß: "ss",
  ø: "o",
  đ: "d",
  ð: "d",
  ł: "l",
  þ: "th",
  ı: "i",
  ς: "σ",
  "×": "x",
  "’": "'",
  "⁄": "/",
};
const UNDECOMPOSED = new RegExp(`[${Object.keys(TYPED_AS).join("")}]`, "g");

const MAY_BE_ESCAPED = /&#?\w+;|\\["'nrt]/;

/** The form in which texts are compared: blind to case, accents, ligatures, spacing and escapes. */
export function fold(text: string): string {
  if (!NEEDS_WORK.test(text)) return text.toLowerCase().trim();
  const unaccented = unescaped(text).normalize("NFKD").toLowerCase().replace(ACCENTS, "");
  if (!NEEDS_WORK.test(unaccented)) return unaccented.trim();
  return unaccented
    .replace(INVISIBLE, "")
    .replace(DASHES, "-")
    .replace(UNDECOMPOSED, (letter) => TYPED_AS[letter] ?? letter)
    .replace(/\s{2,}|[^\S ]/g, " ")
    .trim();
}

/** The text as its owner would type it: exporters write `&amp;` for `&`, `\"` for a quote and `\n` for a line break. */
export function unescaped(text: string): string {
  if (!MAY_BE_ESCAPED.test(text)) return text;
  return decodeHTMLStrict(text)
    .replace(/\\(["'])/g, "$1")
    .replace(/(\\[nrt])+(?![a-z])/g, " ");
}

import { readDate } from "../dates.ts";
import { readNumber } from "../numbers.ts";
import { PUNCTUATION } from "./code-pattern.ts";
import { holdsLink } from "./markup.ts";
import { GAP, LONGEST_TOKEN, readTokens, type Token } from "./tokens.ts";
import { withoutTrailingZeros } from "./written-numbers.ts";

/** How a column is read. A `namingCode` identifies its product and is its name too. */
export type ColumnRole = "text" | "code" | "namingCode" | "number" | "date";

/** Where a term stands. In a code it is no plural and seldom a size, and in a link it is a last resort. */
export const SETTING = { prose: 0, code: 1, link: 2 } as const;

/** What a piece of a cell is indexed under. */
export interface Term {
  text: string;
  setting: number;
  place: number;
}

export interface Terms {
  terms: Term[];
  /** The place after the last term. */
  end: number;
}

/**
 * A million codes would be a million terms. So a code, and each longer number in it, is indexed under this many
 * of its first characters, its *head*, and a search reads the rest from the cells.
 */
export const HEAD_LENGTH = 4;
const SIGNS = new RegExp(PUNCTUATION, "g");
export const LONG_NUMBER = new RegExp(String.raw`\d{${HEAD_LENGTH + 1},}`);

/** `piece` is a whole cell in a column of numbers or dates, and elsewhere what stands between two spaces. */
export function termsOf(piece: string, role: ColumnRole): Terms {
  return (role === "number" && numberTerms(piece)) || (role === "date" && dateTerms(piece)) || wordTerms(piece, role);
}

/** One that many codes hold by chance. */
export function isShortNumber({ written }: Token): boolean {
  return /^\d\d?$/.test(written);
}

export function holdsCodes(role: ColumnRole): boolean {
  return role === "code" || role === "namingCode";
}

/** For a part of a cell that is one link. */
export function linkTerms(part: string): Terms {
  const { terms, end } = wordTerms(part, "text");
  for (const term of terms) term.setting = SETTING.link;
  return { terms, end };
}

/** A price is indexed as two halves, `1709.` and `.99`, since far fewer halves than prices differ. */
export function halfTerms(half: string): Terms {
  const isDecimals = /^[.,]/.test(half);
  return { terms: [{ text: halfTerm(half), setting: SETTING.prose, place: isDecimals ? GAP.touching : 0 }], end: 0 };
}

export function halfTerm(half: string): string {
  return `#${half.replace(",", ".").slice(0, LONGEST_TOKEN).replace(/0+$/, "")}`;
}

export function headTerm(text: string): string {
  return `^${text.replace(SIGNS, "").slice(0, HEAD_LENGTH)}`;
}

/** For a value of several tokens, such as a date, that is found only by all of them. */
export function wholeValueTerm(tokens: Token[]): string {
  return `=${tokens.map(({ forms }) => forms[0]?.replace(/^0+(?=\d)/, "")).join(" ")}`;
}

function wordTerms(piece: string, role: ColumnRole): Terms {
  const { tokens, end } = readTokens(piece);
  const inLink = !holdsCodes(role) && holdsLink(piece);
  const terms: Term[] = [];
  tokens.forEach(({ forms, written, place, mark }, at) => {
    const setting = inLink ? SETTING.link : isInCode(tokens, at, role) ? SETTING.code : SETTING.prose;
    const longNumber = holdsCodes(role) && LONG_NUMBER.exec(written);
    for (const text of longNumber ? [headTerm(longNumber[0])] : forms) terms.push({ text, setting, place });
    if (mark) terms.push({ text: mark, setting, place });
  });
  if (holdsCodes(role) && (tokens.length > 1 || tokens[0]?.kind === "number")) {
    const text = headTerm(tokens.map(({ written }) => written).join(""));
    if (text !== terms[0]?.text) terms.push({ text, setting: SETTING.prose, place: 0 });
  }
  return { terms, end };
}

/** Letters are when a number follows them, as in `TRX-700`. A number is when it is buried, as in `A7` or `ZL100M2`. */
function isInCode(tokens: Token[], at: number, role: ColumnRole): boolean {
  const [token, next, afterNext] = tokens.slice(at, at + 3) as [Token, ...Token[]];
  if (token.kind !== "number") {
    return role === "code" || (next?.kind === "number" && next.place === token.place + GAP.touching);
  }
  if (role !== "code" || at === 0 || token.before) return false;
  return isShortNumber(token) || (next?.before === "" && afterNext?.before === "");
}

function numberTerms(cell: string): Terms | undefined {
  const number = readNumber(cell);
  if (!number) return undefined;
  const value = number.value.replace("-", "");
  const texts = [withoutTrailingZeros(value)];
  if (number.ambiguous) texts.push(value.replace(".", ""));
  // `1 250,50` and `1.5E+12` are typed as several tokens.
  if (/\d\s\d|\de[-+]?\d/i.test(cell)) texts.push(wholeValueTerm(readTokens(/\d.*\d/.exec(cell)?.[0] ?? "").tokens));
  const unit = number.unit ? wordTerms(number.unit, "text").terms : [];
  return { terms: [...texts.map(valueTerm), ...unit], end: 0 };
}

function dateTerms(cell: string): Terms | undefined {
  if (!readDate(cell)) return undefined;
  const dayAndTime = cell.split(/[ T](?=\d\d?:\d\d)/);
  return { terms: dayAndTime.map((text) => valueTerm(wholeValueTerm(readTokens(text).tokens))), end: 0 };
}

function valueTerm(text: string): Term {
  return { text, setting: SETTING.prose, place: 0 };
}

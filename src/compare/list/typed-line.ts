import { isCodeLike, isValue } from "../../values/looks.ts";
import { mentionsTotal } from "../../values/total-words.ts";
import type { IsCode } from "./list.ts";
import { type Quantity, quantityAround } from "./typed-quantity.ts";

/** One way to read a typed line. */
export interface LineReading extends Quantity {
  code: string;
  /** The code is a small number, and could as well be the quantity of a code that is absent. */
  isDoubtful?: boolean;
  /** Both numbers of `50 x 1` are codes, and only custom says that the quantity comes first. */
  isByCustom?: boolean;
}

type Span = [start: number, end: number];

const BULLET = /^\s*(?:>\s*)*(?:[-*+–]\s+|[•·▪◦‣]\s*|\d{1,3}[.)]\s+)?/;
const WORD = /(?:[^\s,;|:=×*]|(?<=\d),(?=\d))+/g;
/** `410007 sea salt x 10`. After a digit, as in `bolt M6 x 20`, the `x` may belong to a size. */
const CODE_WORDS_COUNT = /^(\d+)[\s,;:-]+(?![x×*]\s)(\p{L}.*?)(?<![\d\s])\s+[x×*] ?(\d+(?:[.,]\d+)?)$/iu;
/** Five digits or more that do not end in 00. */
const UNROUND_COUNT = /^\d{5,}(?<!00)$/;
const MOST_WORDS = { line: 40, code: 5 };

/** A reading for each code of the catalogue that the line holds. */
export function readingsOf(typed: string, isCode: IsCode): LineReading[] {
  // Among other words, `M2,5` is one code. Alone, it may be a code and its count.
  const bare = typed.replace(BULLET, "").trim();
  const text = /^[^\s,]+,\d+$/.test(bare) && !isCode(bare) ? bare.replace(",", ", ") : bare;
  const plain = plainReading(text);
  if (plain && !isCode(text)) return [plain];
  const [, count, counted] = /^(\d+) ?[x×] (\S+)$/i.exec(text) ?? [];
  if (count && counted && isCode(counted) && !isCode(text)) {
    const reading = { code: counted, quantity: count, quantityFirst: true };
    // `410007 x 10` may be 10 of product 410007, or of a mistyped code. Only the other lines can say.
    const mayBeReversed =
      /^\d+$/.test(counted) && count.length > counted.length && (isCode(count) ? /\d{4}/ : UNROUND_COUNT).test(count);
    if (mayBeReversed) return [reading, { code: count, quantity: counted, quantityFirst: false }];
    return [{ ...reading, isByCustom: isCode(count) }];
  }

  const found = spansOf(text).filter((span) => isCode(text.slice(...span)));
  const widest = found.filter((span) => !found.some((other) => other !== span && covers(other, span)));
  const readings = widest.map((span) => readingAt(text, span));
  const isNumber = ({ code }: LineReading): boolean => /^[\d.,]+$/.test(code);
  const worded = readings.filter((one) => !isNumber(one));
  const [coded, withCount] = [
    worded.filter(({ code }) => /\d/.test(code)),
    readings.filter(({ quantity }) => quantity),
  ];
  const [, leadingCode = "", words = "", trailingCount = ""] = CODE_WORDS_COUNT.exec(text) ?? [];
  // In `12 HG-999 screws x 10`, a small number is more likely a count or a line number, before a code that is absent.
  const mayBeCount = leadingCode.length <= 3 && words.split(" ").some(isCodeLike);
  if (coded.length === 0 && leadingCode && !mayBeCount && isCode(leadingCode))
    return [{ code: leadingCode, quantity: trailingCount, quantityFirst: false, after: words }];
  if (worded.length > 0) return coded.length > 0 ? coded : worded;
  // In `12 x HG-999`, 12 is a count even where it is also a code.
  const unknown = unknownCodeIn(typed, false);
  if (unknown?.quantity && /\p{L}/u.test(unknown.code) && readings.every(({ code }) => code === unknown.quantity))
    return [];
  return (withCount.length > 0 ? withCount : readings).map((one) => ({
    ...one,
    isDoubtful:
      one.code.length <= 3 && /^\d+$/.test(one.quantity) && Number(one.quantity) > Number(one.code) && !one.isGlued,
  }));
}

/** What a line orders when the catalogue does not have it. Undefined for a greeting, a title or a total. */
export function unknownCodeIn(typed: string, isAmongLines: boolean): LineReading | undefined {
  const text = typed.replace(BULLET, "").trim();
  if (mentionsTotal(text) && !/^\d/.test(text)) return undefined;
  const [, count, rest] = /^(-?\d[\d.,]*)(?:\s*[x×*]\s+|\s*×|\s+)(.*\S)$/i.exec(text) ?? [];
  const [, start, last] = /^(.*?)[\s,;:|]+[x×*]?\s*(-?\d[\d.,]*)$/i.exec(text) ?? [];
  const word = spansOf(text, 1).find((span) => {
    const one = text.slice(...span);
    return isCodeLike(one) && !isValue(one) && !/^[x×]?[\d.,-]+[x×]?$|^\d+x\D|[@.)]$|^\(/i.test(one);
  });
  const around = word && readingAt(text, word);
  if (around && (around.quantity || around.code === text || isAmongLines)) return around;
  const isCodeFirst = /^[x×*]\d+$/i.test(rest ?? "") || (/^\d+ +\d+$/.test(text) && Number(count) > Number(rest));
  if (count && rest && !isCodeFirst) return { code: rest, quantity: count, quantityFirst: true };
  const isItem = isAmongLines || text.slice(start?.length).match(/[x×*]/i) || start === start?.toUpperCase();
  if (start && last && isItem) return { code: start, quantity: last, quantityFirst: false };
  const isAlone = /\d/.test(text) && (isAmongLines || /^\d+$/.test(text) || /^\s*[-*•]/.test(typed));
  return isAlone ? { code: text, quantity: "", quantityFirst: false } : undefined;
}

/** Most lines are a count and one word that can only be a code, and read the same whatever the catalogue has. */
function plainReading(text: string): LineReading | undefined {
  const [, before, code = "", after] = /^(?:(\d+) ?[x×]? )?([\w./-]+\w)(?:[ \t][x×]?(\d+))?$/.exec(text) ?? [];
  const isPlain = isCodeLike(code) && /[a-z]/i.test(code) && !/^\d*x\d*$|^\d+x/i.test(code) && !isValue(code);
  const quantity = before ?? after;
  return isPlain && quantity && !(before && after) ? { code, quantity, quantityFirst: !after } : undefined;
}

function readingAt(text: string, [start, end]: Span): LineReading {
  return { code: text.slice(start, end), ...quantityAround(text.slice(0, start), text.slice(end)) };
}

function covers([start, end]: Span, [from, to]: Span): boolean {
  return start <= from && to <= end;
}

/** Each run of a few words, with and without the `12x` before it and the punctuation around it. */
function spansOf(text: string, mostWords = MOST_WORDS.code): Span[] {
  const words = [...text.matchAll(WORD)].slice(0, MOST_WORDS.line);
  return words.flatMap(({ 0: word, index }, at) => {
    const starts = new Set([index, index + (/^(?:\d+[xX](?=\p{L})|[("'«#])/u.exec(word)?.[0].length ?? 0)]);
    const ends = words.slice(at, at + mostWords).flatMap(({ 0: last, index: from }) => {
      return [...new Set([last, last.replace(/[.)"'»!?]+$/, "")])].map(({ length }) => from + length);
    });
    return [...starts].flatMap((start) => ends.filter((end) => end > start).map((end): Span => [start, end]));
  });
}

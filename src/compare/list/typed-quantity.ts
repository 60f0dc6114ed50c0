import { says, saysOnly } from "../../values/senses.ts";

export interface Quantity {
  /** As it is written. Blank when the line has none, or more than one number that could be it. */
  quantity: string;
  quantityFirst: boolean;
  /** A word for pieces, such as `pcs`. It is not in `quantity`. */
  unit?: string;
  /** Its `x` touches it, as in `12x` and `x12`, so it is no code. */
  isGlued?: boolean;
  price?: string;
  total?: string;
  /** What else is written on each side of the code. */
  before?: string;
  after?: string;
}

interface Candidate extends Quantity {
  /** It has an `x`, or a word such as "qty" or "pcs". */
  isMarked: boolean;
  /** The rest of its side of the code. */
  unread: string;
}

const NUMBER = String.raw`-?\d+(?:[.,]\d+|[ \u00a0\u202f]000|[\u00a0\u202f]\d{3})*`;
const TIMES = String.raw`[x×*]|(?:qty|qt[eé]|quantit\p{L}+|menge)[.:= ]*`;
const APART = String.raw`[\s,;|:=("'«#)»]|[-–—]\s`;
const WORD = String.raw`\p{L}+\.?`;
const BEFORE = new RegExp(
  String.raw`^(\D*?[\s:])?(${NUMBER})(\s*)(?:([x×*])|(${WORD})(?:\s+(?:of|de|[x×]))?)?((?:\s+\p{L}{2,}){0,6})(?:${APART})*$`,
  "iu",
);
const AFTER = new RegExp(String.raw`^(?:${APART})*(${TIMES})?(\s*)(${NUMBER})(?![-/\d])(?: ?(${WORD}))?(.*)$`, "iu");
const AT_THE_END = new RegExp(String.raw`(?:(?<=[^\d\s])\s+(${TIMES})|[\t;|:])\s*(${NUMBER})\)?$`, "iu");
const MONEY = String.raw`\p{Sc}?\s?${NUMBER}(?:\s?(?:\p{Sc}|[A-Z]{3}\b))?`;
const PRICE = new RegExp(
  String.raw`\s(?:[@à]|at(?= ))\s*(${MONEY})(?:\s*(?:each|ea))?(?:\s*=\s*(${MONEY})?(.*))?$`,
  "u",
);

/** The quantity of a typed line, from the text on each side of its code. */
export function quantityAround(before: string, rest: string): Quantity {
  const priced = PRICE.exec(rest);
  const [, price, total, last = ""] = priced ?? [];
  const after = rest.slice(0, priced?.index);
  const candidates = [quantityBefore(before), quantityAfter(after)].filter((one) => !!one);
  const marked = candidates.filter(({ isMarked }) => isMarked);
  // In `12 HG-100 100 mm`, the second number has a word after it that is no word for pieces.
  const bare = candidates.filter(({ quantity }) => candidates.length === 1 || !/\p{L}/u.test(quantity));
  // In `3 x QMA 901`, the code may be one that is absent.
  const mayContinueCode = marked[0]?.quantityFirst && /^ \d+$/.test(rest);
  const [only, rival] = marked.length > 0 && !mayContinueCode ? marked : bare;
  if (!only || rival) return { quantity: "", quantityFirst: false, price };
  const [left, right] = only.quantityFirst ? [only.unread, after] : [before, only.unread];
  return { ...only, price, total, before: wordsIn(left), after: wordsIn(`${right} ${last}`) };
}

function wordsIn(text: string): string {
  const words = text.replace(/[\s|]+/g, " ").replace(/^[ ,;:.)"'»–—-]+|[ ,;:.(«#–—-]+$/g, "");
  return /[\p{L}\d]/u.test(words) ? words : "";
}

function quantityBefore(text: string): Candidate | undefined {
  const [, opening = "", number, space, times, word = "", more] = BEFORE.exec(text) ?? [];
  if (!number) return undefined;
  const isMarked = times !== undefined || saysOnly(word, "piece");
  const quantity = isMarked || /^(of|de)$/i.test(word) ? number : `${number} ${word}`.trim();
  const unit = getPieceUnit(word);
  return { quantity, unit, quantityFirst: true, isMarked, isGlued: isMarked && !space, unread: `${opening}${more}` };
}

function quantityAfter(text: string): Candidate | undefined {
  const [, times, space, number, word = "", rest = ""] = AFTER.exec(text) ?? [];
  const isMarked = times !== undefined || saysOnly(word, "piece");
  if (number && (isMarked || !/\d/.test(rest))) {
    const keepsWord = !saysOnly(word, "piece") && (!isMarked || word.length <= 2 || says(word, "pack", "countingUnit"));
    const quantity = keepsWord ? `${number} ${word}`.trim() : number;
    const unread = keepsWord || saysOnly(word, "piece") ? rest : `${word}${rest}`;
    return { quantity, unit: getPieceUnit(word), quantityFirst: false, isMarked, isGlued: isMarked && !space, unread };
  }
  const atEnd = number ? null : AT_THE_END.exec(text);
  if (!atEnd) return undefined;
  const [, mark, last = ""] = atEnd;
  return { quantity: last, quantityFirst: false, isMarked: mark !== undefined, unread: text.slice(0, atEnd.index) };
}

/** `2 x`, `2 each` and `2 units` count whatever the product is sold in, but `2 pcs` are not 2 boxes. */
function getPieceUnit(word: string): string | undefined {
  return saysOnly(word, "piece") && !/^(x|each|ea|u|un|unit\p{L}*)\.?$/iu.test(word) ? word : undefined;
}

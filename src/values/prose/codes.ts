import { says } from "../senses.ts";
import { isPlausibleUnit } from "../units.ts";

export interface Span {
  start: number;
  end: number;
}

/** A text that someone wrote, with the places where a code may begin and end. */
export interface Scanned {
  text: string;
  starts: Set<number>;
  ends: Set<number>;
  /** The stretches that are known codes, without those inside a longer one. */
  known: Span[];
}

type IsCode = (text: string) => boolean;

// A word ends at a space, a semicolon, or a script that has no spaces; and at a comma that cannot be a decimal one,
// as in `A-1,B-2` and `4229,4292`.
const WORD = /(?:[^\s,;\u3000-\u30ff\u4e00-\u9fff]|,(?![a-z]|\d{4}))+/gi;
/** In the lines of a pasted list, every comma may end a cell: `HG-100,12`. */
const CELL = /[^\s,;\u3000-\u30ff\u4e00-\u9fff]+/g;
// Punctuation next to a space is not part of a code, nor is what stands around it in `l'A-12`, `ref:A-12` and `A-12's`.
const LEADING = /^(?:[^\p{L}\p{N}]|(?:l|d|qu)['’]|n°|(?:sku|r[eé]f|code|art|ean)[:.#])*/iu;
const TRAILING = /(?:['’]s)?[^\p{L}\p{N}]{0,8}$/u;
const MOST_ENDS_TRIED = 24;
const LONGEST_CODE = 200;

/** Finds the longest stretches of whole words for which `isCode` holds. */
export function scanCodes(text: string, isCode: IsCode): Scanned {
  const starts = new Set([0]);
  const ends = new Set<number>();
  for (const { 0: word, index } of wordsIn(text)) {
    const [leading, trailing] = punctuationAround(word);
    for (let skipped = 0; skipped <= leading; skipped++) {
      if (!/\p{L}/u.test(word.charAt(skipped - 1))) starts.add(index + skipped);
    }
    for (const inner of codesInside(word.slice(leading, word.length - trailing), isCode)) {
      starts.add(index + leading + inner.start);
      ends.add(index + leading + inner.end);
    }
    for (let dropped = trailing; dropped >= 0; dropped--) ends.add(index + word.length - dropped);
  }
  ends.add(text.length);

  const orderedEnds = [...ends].sort((a, b) => a - b);
  const known: Span[] = [];
  let first = 0;
  for (const start of starts) {
    if (start < (known.at(-1)?.end ?? 0)) continue;
    while ((orderedEnds[first] ?? Number.POSITIVE_INFINITY) <= start) first++;
    const tried = orderedEnds.slice(first, first + MOST_ENDS_TRIED).filter((end) => end - start <= LONGEST_CODE);
    const end = tried.findLast((candidate) => isCode(text.slice(start, candidate)));
    if (end !== undefined) known.push({ start, end });
  }
  return { text, starts, ends, known };
}

/** The single words of the text, without the punctuation around them, that are no part of a known code. */
export function otherWords({ text, known }: Scanned): Span[] {
  let next = 0;
  return [...wordsIn(text)].flatMap(({ 0: word, index }) => {
    while ((known[next]?.end ?? text.length) <= index) next++;
    if ((known[next]?.start ?? text.length) < index + word.length) return [];
    const [leading, trailing] = punctuationAround(word);
    return leading < word.length ? { start: index + leading, end: index + word.length - trailing } : [];
  });
}

/** `BLT-0699`, `TEE-RED`, `M6x20` and `10442B` are. `750ml`, `x12`, `US$5` and `30-day` are figures. */
export function isMadeLikeCode(word: string): boolean {
  if (/^(1er|[x×]\d+|[A-Z]{1,2}\p{Sc}.*)$/u.test(word)) return false;
  if (/^\p{L}/u.test(word)) return /\d|^[A-Z]{2,}(?:[-_][A-Z]+)+$/.test(word);
  const [, letters, more = ""] = /^[\d.,-]*\d(\p{L}+|-\p{Lu}+)(.*)/u.exec(word) ?? [];
  return letters !== undefined && (/\d/.test(more) || !(isPlausibleUnit(letters) || says(letters, "piece")));
}

export function spansOf(pattern: RegExp, text: string): Span[] {
  return [...text.matchAll(pattern)].map(({ 0: match, index }) => ({ start: index, end: index + match.length }));
}

/** Each of the spans, which are in order, becomes one word that no scan finds. */
export function blankedOut(text: string, spans: Span[]): string {
  const pieces = spans.map(
    ({ start, end }, at) => text.slice(spans[at - 1]?.end ?? 0, start) + "~".repeat(end - start),
  );
  return pieces.join("") + text.slice(spans.at(-1)?.end ?? 0);
}

export function isPastedList(text: string): boolean {
  return text.trim().includes("\n");
}

/** Known codes that are written with no space, as in `2xA-1` and `A-1/A-2`. `1/2` is a size. */
function codesInside(word: string, isCode: IsCode): Span[] {
  const skipped = /^\d+[x×]/i.exec(word)?.[0].length ?? 0;
  const parts = [...word.slice(skipped).matchAll(/[^/]+/g)];
  const areCodes = (): boolean => parts.every(([part]) => /\p{L}/u.test(part) && isCode(part));
  if ((skipped === 0 && parts.length < 2) || !areCodes()) return [];
  return parts.map(({ 0: part, index }) => ({ start: skipped + index, end: skipped + index + part.length }));
}

function punctuationAround(word: string): [leading: number, trailing: number] {
  return [LEADING.exec(word)?.[0].length ?? 0, TRAILING.exec(word)?.[0].length ?? 0];
}

function wordsIn(text: string): Iterable<RegExpExecArray> {
  return text.matchAll(isPastedList(text) ? CELL : WORD);
}

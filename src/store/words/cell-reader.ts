import {
  type ColumnRole,
  HEAD_LENGTH,
  halfTerms,
  holdsCodes,
  linkTerms,
  type Terms,
  termsOf,
} from "../../values/words/terms.ts";
import { KnownPieces } from "./known-pieces.ts";
import type { PostingWriter } from "./posting-writer.ts";

// A catalogue repeats few words many times. So a cell is cut at its spaces into *pieces*, which are recognised
// by a 64-bit hash with no string made, and only a piece never seen before is read for its terms.

const [SPACE, ASTERISK, COMMA, POINT, ZERO] = [0x20, 0x2a, 0x2c, 0x2e, 0x30];

/** The kinds of piece: what cuts them, a seed that keeps their hashes apart, and how they are read. */
interface Cutting {
  cuts: Uint8Array;
  seed: number;
  termsOf(piece: string, role: ColumnRole): Terms;
}

const SPACES = String.fromCharCode(...Array(SPACE + 1).keys());
const WORDS: Cutting = { cuts: setOf(SPACES), seed: 0, termsOf };
const VALUE: Cutting = { cuts: setOf(""), seed: 0, termsOf };
const HALF: Cutting = { cuts: setOf(""), seed: 0x5bd1e995, termsOf: halfTerms };
/** Links all differ, but their parts do not. */
const LINK: Cutting = { cuts: setOf("/-_?=&"), seed: 0x2545f491, termsOf: linkTerms };

/** Hands the terms of a run of one column's cells to a `PostingWriter`. */
export class CellReader {
  readonly known: KnownPieces;
  readonly #role: ColumnRole;

  constructor(role: ColumnRole, postings: PostingWriter) {
    this.known = new KnownPieces(postings);
    this.#role = role;
  }

  /** The cell is `text` from `start` to `end`. */
  read(text: string, start: number, end: number, row: number): void {
    const role = this.#role;
    const mark = role === "number" ? markOfPlainDecimal(text, start, end) : -1;
    if (mark >= 0) {
      this.#readPieces(text, start, mark + 1, row, HALF);
      this.#readPieces(text, mark, end, row, HALF);
    } else if (role === "number" || role === "date") {
      this.#readPieces(text, start, end, row, VALUE);
    } else {
      const isLink = role === "text" && text[start] === "h" && /^https?:\/\/\S+$/.test(text.slice(start, end));
      this.#readPieces(text, start, end, row, isLink ? LINK : WORDS);
    }
  }

  #readPieces(text: string, start: number, end: number, row: number, cutting: Cutting): void {
    const { cuts, seed } = cutting;
    const clipsNumbers = holdsCodes(this.#role);
    for (let at = start, place = 0; at < end; at++) {
      const from = at;
      let low = 0x011c9dc5;
      let high = seed;
      for (let digits = 0; at < end; at++) {
        let character = text.charCodeAt(at);
        if (character < cuts.length && cuts[character] && !(at > from && at + 1 < end && joinsNumbers(text, at))) break;
        if (clipsNumbers) {
          // Codes that differ only after the head of a long number have the same terms.
          digits = isDigit(character) ? digits + 1 : 0;
          if (digits > HEAD_LENGTH + 1) continue;
          if (digits > HEAD_LENGTH) character = -1;
        }
        low = Math.imul(low ^ character, 0x01000193);
        high = Math.imul(((high << 13) | (high >>> 19)) + character, 0x9e3779b1);
      }
      if (at === from) continue;
      const piece =
        this.known.find(low, high) || this.known.add(low, high, cutting.termsOf(text.slice(from, at), this.#role));
      place += this.known.post(piece, row, place);
    }
  }
}

/** By character code, up to the last of `characters`: 1 for each of them. */
function setOf(characters: string): Uint8Array {
  const codes = [...characters].map((character) => character.charCodeAt(0));
  return Uint8Array.from({ length: Math.max(-1, ...codes) + 1 }, (_, code) => Number(codes.includes(code)));
}

/** Where the mark of `12.50` or `0,5` is, else -1. With three digits after it, a mark may set off thousands. */
function markOfPlainDecimal(text: string, start: number, end: number): number {
  let mark = -1;
  for (let at = start; at < end; at++) {
    const character = text.charCodeAt(at);
    if (isDigit(character)) continue;
    if (mark >= 0 || (character !== POINT && character !== COMMA)) return -1;
    mark = at;
  }
  const isPadded = text.charCodeAt(start) === ZERO && mark > start + 1;
  return mark > start && end - mark - 1 !== 3 && !isPadded ? mark : -1;
}

/** The space in `1 1/2`, `1 ½`, `10 000` or `6 * 20` is read with what stands around it. */
function joinsNumbers(text: string, at: number): boolean {
  return isOfNumber(text.charCodeAt(at - 1)) && isOfNumber(text.charCodeAt(at + 1));
}

function isOfNumber(character: number): boolean {
  const isFraction = (character >= 0xbc && character <= 0xbe) || (character >= 0x2150 && character <= 0x215e);
  return isDigit(character) || character === ASTERISK || isFraction;
}

function isDigit(character: number): boolean {
  return character >= ZERO && character <= ZERO + 9;
}

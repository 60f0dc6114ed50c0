import { grown } from "../../values/arrays.ts";
import type { Terms } from "../../values/words/terms.ts";
import { GAP } from "../../values/words/tokens.ts";
import type { PostingWriter } from "./posting-writer.ts";

const MOST_PIECES = 2 ** 17;
const FIRST_BITS = 8;
/** A slot holds the two halves of a hash, then where its piece is in `#pieces`, or 0 when it is free. */
const SLOT = 3;

/** A hash table from the pieces of cells to their terms. It serves until its writer is flushed. */
export class KnownPieces {
  readonly #postings: PostingWriter;
  #bits = FIRST_BITS;
  #slots = new Int32Array(SLOT << FIRST_BITS);
  #count = 0;
  /** For each piece: its width in places, its number of terms, then the list and the place of each. */
  #pieces = new Int32Array(1024);
  #end = 1;

  constructor(postings: PostingWriter) {
    this.#postings = postings;
  }

  isFull(): boolean {
    return this.#count > MOST_PIECES;
  }

  /** The piece with this hash, or 0. */
  find(low: number, high: number): number {
    return this.#slots[this.#slotOf(low, high) + 2] ?? 0;
  }

  add(low: number, high: number, { terms, end }: Terms): number {
    const piece = this.#end;
    this.#pieces = grown(this.#pieces, piece + 2 + 2 * terms.length);
    this.#pieces[this.#end++] = end && end + GAP.spaced - GAP.touching;
    this.#pieces[this.#end++] = terms.length;
    for (const term of terms) {
      this.#pieces[this.#end++] = this.#postings.listOf(term);
      this.#pieces[this.#end++] = term.place;
    }
    if (2 * ++this.#count > 1 << this.#bits) this.#widen();
    this.#fill(low, high, piece);
    return piece;
  }

  /** Posts the terms of a piece that follows `place` in its cell, and returns its width. */
  post(piece: number, row: number, place: number): number {
    const pieces = this.#pieces;
    for (let at = piece + 2, left = pieces[piece + 1] ?? 0; left > 0; at += 2, left--) {
      this.#postings.add(pieces[at] ?? 0, row, place + (pieces[at + 1] ?? 0));
    }
    return pieces[piece] ?? 0;
  }

  #slotOf(low: number, high: number): number {
    const slots = this.#slots;
    let slot = (high >>> (32 - this.#bits)) * SLOT;
    while (slots[slot + 2] !== 0 && (slots[slot] !== low || slots[slot + 1] !== high)) {
      slot = slot + SLOT === slots.length ? 0 : slot + SLOT;
    }
    return slot;
  }

  #widen(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(SLOT << ++this.#bits);
    for (let slot = 0; slot < old.length; slot += SLOT) {
      if (old[slot + 2]) this.#fill(old[slot] ?? 0, old[slot + 1] ?? 0, old[slot + 2] ?? 0);
    }
  }

  #fill(low: number, high: number, piece: number): void {
    const slot = this.#slotOf(low, high);
    this.#slots[slot] = low;
    this.#slots[slot + 1] = high;
    this.#slots[slot + 2] = piece;
  }
}

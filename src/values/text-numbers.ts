import { grown } from "./arrays.ts";
import { slotOf } from "./code-hash.ts";

export const NOT_THERE = -1;

/**
 * Numbers different texts from 0. It is a hash table over stretches of a longer text, held in typed arrays:
 * with a million cells, a `Map` of strings takes four times as long and as much memory.
 */
export class TextNumbers {
  #size = 0;
  #bits = 8;
  /** Pairs of a hash and its text's number, plus one so that 0 is a free slot. */
  #slots = new Int32Array(2 << this.#bits);
  #characters = new Uint16Array(1024);
  /** Text `n` runs from `#bounds[n]` to `#bounds[n + 1]`. */
  #bounds = new Uint32Array(256);

  get size(): number {
    return this.#size;
  }

  /** Any hash will do, as long as equal texts are given the same. */
  find(hash: number, text: string, start = 0, end = text.length): number {
    const slots = this.#slots;
    for (let slot = 2 * slotOf(hash, this.#bits); slots[slot + 1]; slot = (slot + 2) & (slots.length - 1)) {
      const number = (slots[slot + 1] ?? 0) - 1;
      if (slots[slot] === hash && this.#holds(number, text, start, end)) return number;
    }
    return NOT_THERE;
  }

  /** It is added if it is new. */
  numberOf(text: string, hash = textHash(text)): number {
    const known = this.find(hash, text);
    return known === NOT_THERE ? this.add(hash, text) : known;
  }

  /** For a text that is not there yet. */
  add(hash: number, text: string, start = 0, end = text.length): number {
    const from = this.#bounds[this.#size] ?? 0;
    const to = from + end - start;
    this.#characters = grown(this.#characters, to);
    this.#bounds = grown(this.#bounds, this.#size + 2);
    for (let at = start; at < end; at++) this.#characters[from + at - start] = text.charCodeAt(at);
    this.#bounds[++this.#size] = to;
    if (4 * this.#size > this.#slots.length) this.#grow();
    this.#place(hash, this.#size);
    return this.#size - 1;
  }

  /** Every text that was given this hash. */
  withHash(hash: number): { text: string; number: number }[] {
    const found: { text: string; number: number }[] = [];
    const slots = this.#slots;
    for (let slot = 2 * slotOf(hash, this.#bits); slots[slot + 1]; slot = (slot + 2) & (slots.length - 1)) {
      if (slots[slot] !== hash) continue;
      const number = (slots[slot + 1] ?? 0) - 1;
      const [from = 0, to = 0] = this.#bounds.subarray(number);
      found.push({ text: Buffer.from(this.#characters.buffer, 2 * from, 2 * (to - from)).toString("utf16le"), number });
    }
    return found;
  }

  #holds(number: number, text: string, start: number, end: number): boolean {
    const from = this.#bounds[number] ?? 0;
    if ((this.#bounds[number + 1] ?? 0) - from !== end - start) return false;
    for (let at = start; at < end; at++) if (this.#characters[from + at - start] !== text.charCodeAt(at)) return false;
    return true;
  }

  #place(hash: number, mark: number): void {
    let slot = 2 * slotOf(hash, this.#bits);
    while (this.#slots[slot + 1]) slot = (slot + 2) & (this.#slots.length - 1);
    this.#slots[slot] = hash;
    this.#slots[slot + 1] = mark;
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(2 << ++this.#bits);
    for (let slot = 0; slot < old.length; slot += 2) if (old[slot + 1]) this.#place(old[slot] ?? 0, old[slot + 1] ?? 0);
  }
}

/** FNV-1a. */
export function textHash(text: string, start = 0, end = text.length): number {
  let hash = 0x011c9dc5;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}

import { fold, unescaped } from "./fold.ts";

// A hash that is blind to case, accents, punctuation and leading zeros, so that every spelling that could
// match a code shares it. It is taken one character at a time, with no string made: files have millions of codes.

const BASE = 0x01000193;
const ZERO = 0x30;
// What each character multiplies the hash by, and adds to it. Filled in as characters are met.
const factors = new Int32Array(0x10000);
const terms = new Int32Array(0x10000);

export function codeHash(code: string): number {
  const plain = unescaped(code);
  let hash = 0;
  for (let at = 0; at < plain.length; at++) hash = extendHash(hash, plain.charCodeAt(at));
  return hash;
}

export function extendHash(hash: number, character: number): number {
  return (Math.imul(hash, factors[character] || learn(character)) + (terms[character] ?? 0)) | 0;
}

function learn(character: number): number {
  const letters = fold(String.fromCharCode(character)).replace(/[\0-/:-@[-`{-\x7f]/g, "");
  let [factor, term] = [1, 0];
  for (let at = 0; at < letters.length; at++) {
    factor = Math.imul(factor, BASE);
    term = (Math.imul(term, BASE) + letters.charCodeAt(at) - ZERO) | 0;
  }
  terms[character] = term;
  factors[character] = factor;
  return factor;
}

/** One of `2 ** bits` slots. The hashes of codes that follow each other are close, so they are mixed first. */
export function slotOf(hash: number, bits: number): number {
  return Math.imul(hash, 0x9e3779b1) >>> (32 - bits);
}

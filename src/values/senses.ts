import { fold } from "./fold.ts";
import { LEXICON } from "./lexicon.ts";

export type Sense = keyof typeof LEXICON;

/** With any of these, a quantity is not the stock. */
export const NOT_FOR_SALE: Sense[] = ["notStock", "minimum", "pack", "ordered", "multiple"];

interface Index {
  terms: Map<string, Sense[]>;
  /** The terms that have a `*`: `stock*` as `^stock`, and `*code` as `code$`. */
  stems: [pattern: string, senses: Sense[]][];
  /** The terms of scripts that put no space between words. */
  unspaced: RegExp;
  /** Two letters are too few to do without their accent: `AR` alone is no `ár`. */
  accented: Set<string>;
}

const UNSPACED_SCRIPT = /[\u0e00-\u0e7f\u1100-\u11ff\u3040-\u9fff]/;
const LONGEST_NAME = 100;
const LONGEST_PHRASE = 6;

/** A column's name is asked about for each of its cells. */
const REMEMBERED_NAMES = 2000;

const latest = new Map<string, Sense[][]>();
let index: Index | undefined;

const STATUS = /^(?:(in[ _]?stock|en stock|true|yes|oui)|(out[ _]?of[ _]?stock|sold out|rupture.*|false|no|non))$/i;

/** Whether the name has a word with any of these senses. */
export function says(name: string, ...senses: Sense[]): boolean {
  return sensesByWord(name).some((word) => word.some((sense) => senses.includes(sense)));
}

/** Whether it has a word with the first sense, and none that lacks them all. */
export function saysOnly(name: string, ...senses: [Sense, ...Sense[]]): boolean {
  const words = sensesByWord(name);
  return (
    words.some((word) => word.includes(senses[0])) && words.every((word) => word.some((one) => senses.includes(one)))
  );
}

/** Whether at least half of its words are in the lexicon. */
export function isKnownName(text: string): boolean {
  const words = /\p{L}|[#№]/u.test(text) && !/^\d/.test(text) ? sensesByWord(text) : [];
  return words.length > 0 && words.filter((word) => word.length > 0).length * 2 >= words.length;
}

/** The senses of each word or phrase. `unitPrice_2` and `Unit price (2)` both have three words. */
export function sensesByWord(name: string): Sense[][] {
  if (name.length > LONGEST_NAME) return [[]];
  if (latest.size === REMEMBERED_NAMES) latest.clear();
  const senses = latest.get(name) ?? lookUpWords(name);
  latest.set(name, senses);
  return senses;
}

function lookUpWords(name: string): Sense[][] {
  index ??= buildIndex();
  const { terms, stems, unspaced, accented } = index;
  if (accented.has(name.toLowerCase())) return [[]];
  const spaced = name
    .replace(/(\p{Ll})(\p{Lu})|(\p{Lu})(\p{Lu}\p{Ll}{2})/gu, "$1$3 $2$4")
    .replace(/[#№]|\bn[°º]/gi, " no ");
  const words =
    fold(spaced)
      .replace(unspaced, " $& ")
      .match(/[\p{L}\p{M}]+|\d+/gu) ?? [];
  const found: Sense[][] = [];
  for (let at = 0, length = 1; at < words.length; at += length) {
    const phrase = (): string => words.slice(at, at + length).join(" ");
    length = Math.min(LONGEST_PHRASE, words.length - at);
    while (length > 1 && !terms.has(phrase())) length--;
    const bounded = `^${words[at]}$`;
    // A listed word has only its listed senses: `stockcode` is no `stock*`.
    found.push(terms.get(phrase()) ?? stems.filter(([stem]) => bounded.includes(stem)).flatMap(([, senses]) => senses));
  }
  return found;
}

/** The terms of one sense, as they are written in the lexicon. */
export function wordsFor(sense: Sense): string[] {
  return LEXICON[sense].split(/,\s*/);
}

function buildIndex(): Index {
  const all = new Map<string, Sense[]>();
  for (const sense of Object.keys(LEXICON) as Sense[]) {
    for (const term of fold(LEXICON[sense]).split(", ")) all.set(term, [...(all.get(term) ?? []), sense]);
  }
  const stems: Index["stems"] = [...all]
    .filter(([term]) => term.includes("*"))
    .map(([term, senses]) => [`^${term}$`.replace(/\^\*|\*\$/g, ""), senses]);
  for (const [term, senses] of [...all].filter(([one]) => one.includes("*")))
    all.get(term.replaceAll("*", ""))?.push(...senses);
  const unspaced = [...all.keys()].filter((term) => UNSPACED_SCRIPT.test(term)).sort((a, b) => b.length - a.length);
  const short =
    Object.values(LEXICON)
      .join()
      .match(/(?<=,\s+)(?:[a-z][à-ž]|[à-ž][a-z])(?=,)/g) ?? [];
  return { terms: all, stems, unspaced: new RegExp(unspaced.join("|"), "g"), accented: new Set(short.map(fold)) };
}

/** Whether a cell such as `outofstock` or `true` says that the product is in stock. */
export function statusIn(column: string, cell: string): boolean | undefined {
  const [, yes, no] =
    (saysOnly(column.replace(/^is|status|statut/i, ""), "stock", "filler") && STATUS.exec(cell)) || [];
  return yes || no ? !!yes : undefined;
}

import type { Extent, PartFile } from "../part-file.ts";
import type { Summary } from "../rows.ts";
import { type Dictionary, dictionaryOf, type Volume } from "./dictionary.ts";

export interface WordsRoot {
  volumes: Volume[];
  nameLengths: Extent;
}

/** Where one term stands in a run of rows of one column, by row and then by place. */
export interface Postings {
  term: string;
  column: number;
  setting: number;
  rows: Uint32Array;
  places: Uint32Array;
}

const AFTER_EVERY_CHARACTER = "\uffff";

/** The `words` part of an index, opened. Only the lists that a search names are read. */
export class WordIndex {
  readonly #file: PartFile;
  readonly #root: WordsRoot;
  readonly #between: Dictionary;
  #nameLengths?: Uint8Array;

  constructor(file: PartFile) {
    this.#file = file;
    this.#root = file.root();
    this.#between = dictionaryOf(file, this.#root.volumes);
  }

  /** By row, the length of the product's name. */
  get nameLengths(): Uint8Array {
    this.#nameLengths ??= this.#file.read(...this.#root.nameLengths);
    return this.#nameLengths;
  }

  /** Those of `terms` that some row holds. */
  held(terms: string[]): string[] {
    return terms.filter((term) => this.#between(term, term).some(([first]) => first));
  }

  /** The first terms, in alphabetical order, that begin with `beginning`. */
  termsFrom(beginning: string, most: number): string[] {
    const firsts = this.#between(beginning, beginning + AFTER_EVERY_CHARACTER).flatMap((entries) => {
      const terms = new Set<string>();
      for (const [term] of entries) if (terms.add(term).size === most) break;
      return [...terms];
    });
    return [...new Set(firsts)].sort().slice(0, most);
  }

  /** The lists of the term `text`, or of the longer terms that begin with it. */
  *postingsOf(text: string, extent: "whole" | "longer"): Generator<Postings> {
    const [first, last] = extent === "whole" ? [text, text] : [`${text} `, text + AFTER_EVERY_CHARACTER];
    for (const entries of this.#between(first, last)) {
      for (const [term, column, setting, start, length] of entries) {
        yield { term, column, setting, ...decodeList(this.#file.read(start, length)) };
      }
    }
  }
}

/** A file with no title is named by its key. */
export function nameColumnOf({ title, key }: Summary): number {
  return title ?? key;
}

function decodeList(bytes: Uint8Array): Pick<Postings, "rows" | "places"> {
  const most = bytes.length >>> 1;
  const [rows, places] = [new Uint32Array(most), new Uint32Array(most)];
  let at = 0;
  function next(): number {
    let number = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = bytes[at++] ?? 0;
      number |= (byte & 0x7f) << shift;
      if (byte < 0x80) return number;
    }
  }
  let count = 0;
  for (let row = 0; at < bytes.length; count++) {
    row += next();
    rows[count] = row;
    places[count] = next();
  }
  return { rows: rows.subarray(0, count), places: places.subarray(0, count) };
}

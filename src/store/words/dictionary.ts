import { firstPast } from "../../values/arrays.ts";
import type { Extent, PartFile } from "../part-file.ts";

// Terms in alphabetical order, in pages. A table with millions has several such volumes, so that none fills the memory.

/** One list of postings, and where its bytes are. */
export type TermEntry = [term: string, column: number, setting: number, ...Extent];
/** The last term of each page, and where the page is. */
export type Volume = [last: string, ...Extent][];

const PAGE_ENTRIES = 64;
const KEPT_PAGES = 1024;

export function writeVolume(file: PartFile, entries: TermEntry[]): Volume {
  entries.sort((a, b) => (a[0] < b[0] ? -1 : Number(a[0] > b[0])));
  return Array.from({ length: Math.ceil(entries.length / PAGE_ENTRIES) }, (_, at) => {
    const page = entries.slice(at * PAGE_ENTRIES, (at + 1) * PAGE_ENTRIES);
    return [page.at(-1)?.[0] ?? "", ...file.writeNote(page)];
  });
}

/** For each volume, its entries from the term `first` to the term `last`. */
export type Dictionary = (first: string, last: string) => Iterable<TermEntry>[];

export function dictionaryOf(file: PartFile, volumes: Volume[]): Dictionary {
  const kept = new Map<number, TermEntry[]>();
  function* entriesIn(volume: Volume, first: string, last: string): Generator<TermEntry> {
    for (let at = firstPast(volume.length, (page) => (volume[page]?.[0] ?? "") >= first); at < volume.length; at++) {
      const [, start, length] = volume[at] as Volume[number];
      const page = kept.get(start) ?? file.readNote<TermEntry[]>([start, length]);
      if (kept.size === KEPT_PAGES) kept.clear();
      kept.set(start, page);
      for (const entry of page) {
        if (entry[0] > last) return;
        if (entry[0] >= first) yield entry;
      }
    }
  }
  return (first, last) => volumes.map((volume) => entriesIn(volume, first, last));
}

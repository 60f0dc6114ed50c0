import { grown } from "../../values/arrays.ts";
import { SETTING, type Term } from "../../values/words/terms.ts";
import type { PartFile } from "../part-file.ts";
import { type TermEntry, type Volume, writeVolume } from "./dictionary.ts";

// A *list* is the postings of one term in one column: for each, the distance from the row before and the place
// in the cell, in seven bits to a byte. A long column is written in several runs, so that memory stays bounded.

const RUN_BYTES = 24 * 1024 * 1024;
const VOLUME_ENTRIES = 2 ** 17;
const LONGEST_POSTING = 10;
const FIRST_ROOM = 48;
/** The fields of a list: its bytes are from `START` to `END`, and may grow up to `LIMIT`. */
const [START, END, LIMIT, LAST_ROW, FIELDS] = [0, 1, 2, 3, 4];

/** Writes what `WordIndex` reads. */
export class PostingWriter {
  readonly #file: PartFile;
  readonly #volumes: Volume[] = [];
  readonly #entries: TermEntry[] = [];
  /** By setting, where each term's list is in `#lists`. */
  readonly #terms = Object.values(SETTING).map(() => new Map<string, number>());
  #lists = new Int32Array(1024);
  #listsEnd = 0;
  #bytes = new Uint8Array(1024);
  #bytesEnd = 0;

  constructor(file: PartFile) {
    this.#file = file;
  }

  listOf({ text, setting }: Term): number {
    const terms = this.#terms[setting] as Map<string, number>;
    const known = terms.get(text);
    if (known !== undefined) return known;
    const list = this.#listsEnd;
    this.#listsEnd += FIELDS;
    this.#lists = grown(this.#lists, this.#listsEnd);
    terms.set(text, list);
    return list;
  }

  /** Rows must come in order. */
  add(list: number, row: number, place: number): void {
    const lists = this.#lists;
    if ((lists[list + END] ?? 0) + LONGEST_POSTING > (lists[list + LIMIT] ?? 0)) this.#move(list);
    const afterRow = put(this.#bytes, lists[list + END] ?? 0, row - (lists[list + LAST_ROW] ?? 0));
    lists[list + END] = put(this.#bytes, afterRow, place);
    lists[list + LAST_ROW] = row;
  }

  isFull(): boolean {
    return this.#bytesEnd > RUN_BYTES;
  }

  flush(column: number): void {
    const lists = this.#lists;
    const packed = new Uint8Array(this.#bytesEnd);
    let size = 0;
    const entries = this.#terms.flatMap((terms, setting) =>
      Array.from(terms, ([term, list]): TermEntry => {
        const bytes = this.#bytes.subarray(lists[list + START], lists[list + END]);
        packed.set(bytes, size);
        size += bytes.length;
        return [term, column, setting, size - bytes.length, bytes.length];
      }),
    );
    const start = this.#file.append(packed.subarray(0, size));
    for (const entry of entries) {
      entry[3] += start;
      this.#entries.push(entry);
    }
    if (this.#entries.length >= VOLUME_ENTRIES) this.finish();
    for (const terms of this.#terms) terms.clear();
    lists.fill(0, 0, this.#listsEnd);
    this.#listsEnd = 0;
    this.#bytesEnd = 0;
  }

  /** Ends the volume in hand, and gives all so far. */
  finish(): Volume[] {
    this.#volumes.push(writeVolume(this.#file, this.#entries.splice(0)));
    return this.#volumes;
  }

  /** Gives a full list twice the room, after all the others. */
  #move(list: number): void {
    const [start, end] = [this.#lists[list + START] ?? 0, this.#lists[list + END] ?? 0];
    const newStart = this.#bytesEnd;
    this.#bytesEnd += Math.max(FIRST_ROOM, 2 * (end - start));
    this.#bytes = grown(this.#bytes, this.#bytesEnd);
    if (end > start) this.#bytes.copyWithin(newStart, start, end);
    this.#lists[list + START] = newStart;
    this.#lists[list + END] = newStart + end - start;
    this.#lists[list + LIMIT] = this.#bytesEnd;
  }
}

function put(bytes: Uint8Array, start: number, number: number): number {
  let at = start;
  let rest = number;
  for (; rest >= 0x80; rest >>>= 7) bytes[at++] = rest | 0x80;
  bytes[at] = rest;
  return at + 1;
}

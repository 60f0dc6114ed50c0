import type { Damage } from "../formats/table.ts";
import { codeHash, slotOf } from "../values/code-hash.ts";
import type { Occurrences } from "../values/occurrences.ts";
import { type Aside, asideAt } from "./asides.ts";
import { type PartFile, Scratch } from "./part-file.ts";
import { type CodesRoot, codesOfRow } from "./parts/codes.ts";
import type { Rows } from "./rows.ts";

/** A code, normalised, in a column that identifies products. */
export interface CodeEntry {
  code: string;
  column: number;
  row: number;
  damage?: Damage;
}

const MOST_ASIDES = 20;

/** Finds the codes that differ from a given one by case, accents, punctuation or leading zeros at most. */
export class CodeIndex {
  readonly destroyedBarcodes?: Occurrences;
  readonly #rows: Rows;
  readonly #file: PartFile;
  readonly #root: CodesRoot;
  readonly #scratch = new Scratch();

  constructor(file: PartFile, rows: Rows) {
    this.#root = file.root();
    this.destroyedBarcodes = this.#root.destroyedBarcodes;
    this.#rows = rows;
    this.#file = file;
  }

  alike(code: string): CodeEntry[] {
    const { summary, roles } = this.#rows;
    const hash = codeHash(code);
    const rows = this.#placesOf(hash).filter((place) => place >= 0);
    return rows
      .sort((a, b) => a - b)
      .flatMap((row) => {
        const damage = roles.damaged.get(row);
        return codesOfRow({ ...this.#rows.row(row), damage }, summary)
          .filter((found) => codeHash(found.code) === hash)
          .map((found) => ({ ...found, row, damage }));
      });
  }

  /** The first few rows of titles and other sheets that may hold the code. */
  asides(code: string): Aside[] {
    const places = this.#placesOf(codeHash(code)).filter((place) => place < 0);
    return places.slice(0, MOST_ASIDES).map((place) => asideAt(this.#rows, ~place));
  }

  /** Whether some row has a code like this one. It reads no row, so it is the quick way to try many. */
  mayHold(code: string): boolean {
    return this.#placesOf(codeHash(code)).some((place) => place >= 0);
  }

  #placesOf(hash: number): number[] {
    const places = new Set<number>();
    const bucket = slotOf(hash, this.#root.bits);
    for (const { start, bounds } of this.#root.runs) {
      const [from, to] = [bounds[bucket] ?? 0, bounds[bucket + 1] ?? 0];
      const bytes = this.#file.read(start + 4 * from, 4 * (to - from), this.#scratch.withRoom(4 * (to - from)));
      const pairs = new Int32Array(bytes.buffer, bytes.byteOffset, to - from);
      for (let at = 0; at < pairs.length; at += 2) if (pairs[at] === hash) places.add(pairs[at + 1] ?? 0);
    }
    return [...places];
  }
}

import type { TableRow } from "../../formats/table.ts";
import type { Layout } from "../../layout/layout.ts";
import { codeHash, extendHash, slotOf } from "../../values/code-hash.ts";
import { codesIn, isDestroyedBarcode } from "../../values/codes.ts";
import { type Occurrences, occurrencesOf } from "../../values/occurrences.ts";
import { eachAside } from "../asides.ts";
import type { PartFile } from "../part-file.ts";
import type { Rows } from "../rows.ts";
import { cellIn } from "../text-block.ts";

// A hash table on disk. A bucket is a list of pairs: a code's hash, and where the code is. That is a row's
// number or, below zero, the complement of an aside's.

export interface CodesRoot {
  bits: number;
  /** Each has its own buckets. `bounds` says where each begins, in numbers from the run's `start`. */
  runs: { start: number; bounds: Uint32Array }[];
  destroyedBarcodes?: Occurrences;
}

const BUCKET_ENTRIES = 64;
/** Entries are sorted and written this many at a time, so that memory does not grow with the file. */
const RUN_ENTRIES = 2 ** 21;
/** For the codes in lists and in asides, which cannot be counted beforehand. */
const SPARE_ENTRIES = 2 ** 16;
/** A block with none of these has no list, escape or rounded barcode, and is hashed without cutting it into cells. */
const NEEDS_READING = /[,;|\n&\\+]| \/ /;

export function buildCodes(file: PartFile, rows: Rows, onProgress: (fraction: number) => void): CodesRoot {
  const { summary, cells, roles } = rows;
  const runEntries = Math.min(cells.rows * summary.identifiers.length + SPARE_ENTRIES, RUN_ENTRIES);
  const bits = Math.ceil(Math.log2(runEntries / BUCKET_ENTRIES));
  const { add, flush, runs } = bucketWriter(file, bits, runEntries);
  const destroyed: number[] = [];

  for (let band = 0; band < cells.bands; band++) {
    const firstRow = cells.firstRow(band);
    for (const column of summary.identifiers) {
      const block = cells.block(band, column);
      const { text, ends } = block;
      const isPlain = !NEEDS_READING.test(text);
      for (let at = 0, start = 0; at < ends.length; start = ends[at++] ?? 0) {
        const [row, end] = [firstRow + at, ends[at] ?? 0];
        if (start === end || (roles.excluded.size > 0 && roles.excluded.has(row))) continue;
        if (isPlain) {
          let hash = 0;
          for (let place = start; place < end; place++) hash = extendHash(hash, text.charCodeAt(place));
          add(hash, row);
          continue;
        }
        const cell = cellIn(block, at);
        if (isDestroyedBarcode(cell)) destroyed.push(row);
        for (const code of codesIn(cell, column === summary.key)) add(codeHash(code), row);
      }
    }
    onProgress(band / cells.bands);
  }
  for (const [row, damage] of roles.damaged) {
    for (const { code } of codesOfRow({ ...cells.row(row), damage }, summary)) add(codeHash(code), row);
  }
  let place = 0;
  for (const aside of eachAside(rows)) {
    for (const [, text] of aside.cells) for (const code of codesIn(text, false)) add(codeHash(code), ~place);
    place++;
  }
  flush();
  return { bits, runs, destroyedBarcodes: occurrencesOf(destroyed, (row) => cells.lineOf(row)) };
}

/** In a damaged row, a code may have been pushed to the right by as many cells as the row has too many. */
export function codesOfRow({ cells, damage }: TableRow, { identifiers, key, columns }: Layout) {
  return identifiers.flatMap((column) => {
    const shift = damage && column > 0 ? Math.max(1, cells.length - columns.length) : 0;
    const possible = damage === "syntax" ? cells : cells.slice(column, column + shift + 1);
    return possible.flatMap((cell) => codesIn(cell, column === key)).map((code) => ({ column, code }));
  });
}

function bucketWriter(file: PartFile, bits: number, runEntries: number) {
  const runs: CodesRoot["runs"] = [];
  const [hashes, places] = [new Int32Array(runEntries), new Int32Array(runEntries)];
  let count = 0;

  function flush(): void {
    const starts = new Uint32Array(2 ** bits + 1);
    for (const hash of hashes.subarray(0, count)) (starts[slotOf(hash, bits) + 1] as number) += 2;
    for (let bucket = 1; bucket < starts.length; bucket++) (starts[bucket] as number) += starts[bucket - 1] ?? 0;
    const [pairs, next] = [new Int32Array(2 * count), starts.slice()];
    for (let at = 0; at < count; at++) {
      const bucket = slotOf(hashes[at] ?? 0, bits);
      const free = next[bucket] ?? 0;
      pairs[free] = hashes[at] ?? 0;
      pairs[free + 1] = places[at] ?? 0;
      next[bucket] = free + 2;
    }
    runs.push({ start: file.append(pairs), bounds: starts });
    count = 0;
  }
  function add(hash: number, place: number): void {
    hashes[count] = hash;
    places[count] = place;
    if (++count === runEntries) flush();
  }
  return { add, flush, runs };
}

import type { Pace } from "../pace.ts";

const CHUNK_ROWS = 8192;

/** Work on rows is done a chunk at a time: memory stays flat, and other calls get their turn in between. */
export async function eachChunk(
  positions: Uint32Array,
  pace: Pace,
  visit: (chunk: Uint32Array) => void,
): Promise<void> {
  for (let start = 0; start < positions.length; start += CHUNK_ROWS) {
    visit(positions.subarray(start, start + CHUNK_ROWS));
    if (pace.isDue()) await pace.pause();
  }
}

// A loop over a chunk is a function of its own, here and in the files around. Inside a closure, which each query
// makes anew, the engine compiles it to run five times slower.

export function mapChunk<Item>(chunk: Uint32Array, itemOf: (position: number, at: number) => Item): Item[] {
  const items = new Array<Item>(chunk.length);
  for (let at = 0; at < chunk.length; at++) items[at] = itemOf(chunk[at] ?? 0, at);
  return items;
}

/** Copies the positions whose mark is `wanted` to `kept`, after its first `count`, and gives the new count. */
export function keepMarked(
  chunk: Uint32Array,
  marks: Uint8Array,
  wanted: number,
  kept: Uint32Array,
  count = 0,
): number {
  let next = count;
  for (let at = 0; at < chunk.length; at++) {
    kept[next] = chunk[at] ?? 0;
    next += Number(marks[at] === wanted);
  }
  return next;
}

/** With zeros. Lists by group grow as groups are met. */
export function lengthen(lists: unknown[][], length: number): void {
  for (const list of lists) while (list.length < length) list.push(0);
}

export function largestOf(numbers: Uint32Array): number {
  let largest = 0;
  for (let at = 0; at < numbers.length; at++) largest = Math.max(largest, numbers[at] ?? 0);
  return largest;
}

import { LIMITS } from "../limits.ts";

/**
 * Regroups text into blocks of whole lines, each ending in `\n`. `onLongLine` sees a line that has
 * outgrown a cell, each time it doubles, and may refuse it before it fills the memory.
 */
export function* lineBlocks(texts: Iterable<string>, onLongLine: (partial: string) => void): Generator<string> {
  let partial = "";
  let checkedFrom: number = LIMITS.cellBytes;
  for (const text of texts) {
    const end = text.lastIndexOf("\n") + 1;
    if (end > 0) {
      yield partial + text.slice(0, end);
      partial = text.slice(end);
      checkedFrom = LIMITS.cellBytes;
    } else {
      partial += text;
      if (partial.length <= checkedFrom) continue;
      onLongLine(partial);
      checkedFrom *= 2;
    }
  }
  if (partial) yield `${partial}\n`;
}

export function countLineEnds(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at !== -1; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

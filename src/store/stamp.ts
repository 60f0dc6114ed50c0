import { type Stats, statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { cannotOpen, inFile, unreadable } from "../formats/fault.ts";
import type { Source } from "../formats/source.ts";

// File times advance in ticks: a few milliseconds on most systems, up to two seconds on FAT and some shares.
const FINE_TICK_MS = 20;
const COARSE_TICK_MS = 2000;

export function statFile(source: Source): Stats {
  let stats: Stats;
  try {
    stats = statSync(source.file);
  } catch (error) {
    throw inFile(source, cannotOpen(error));
  }
  if (!stats.isFile()) throw inFile(source, unreadable({ kind: stats.isDirectory() ? "isFolder" : "notAFile" }));
  return stats;
}

/** Changes whenever the file does. No program can set ctime, so a rewrite that keeps size and mtime shows too. */
export function stampOf({ dev, ino, size, mtimeMs, ctimeMs }: Stats): string {
  return `${dev}:${ino}:${size}:${mtimeMs}:${ctimeMs}`;
}

/** Waits out the tick in which the file was last written, after which any further write changes its stamp. */
export async function letSettle({ ctimeMs, mtimeMs }: Stats): Promise<void> {
  const tick = ctimeMs % 1000 === 0 ? COARSE_TICK_MS : FINE_TICK_MS;
  const remaining = Math.max(ctimeMs, mtimeMs > Date.now() + tick ? 0 : mtimeMs) + tick - Date.now();
  if (remaining > 0) await sleep(Math.min(remaining, tick));
}

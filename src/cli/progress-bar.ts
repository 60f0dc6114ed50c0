import type { Messages } from "../messages/index.ts";
import type { Progress } from "../store/build.ts";

const SHOWN_AFTER_MS = 1000;
const REDRAWN_EVERY_MS = 100;
const BAR_WIDTH = 24;

let started: number | undefined;
let drawn: number | undefined;

/** On a terminal, and only once the work has taken a second. */
export function showProgress({ stage, fraction }: Progress, say: Messages): void {
  const now = Date.now();
  started ??= now;
  if (now - started < SHOWN_AFTER_MS || now - (drawn ?? 0) < REDRAWN_EVERY_MS || !process.stderr.isTTY) return;
  drawn = now;
  const bar = "█".repeat(Math.round(fraction * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
  const line = `${say.stages[stage]} ${bar} ${Math.floor(fraction * 100)}%`;
  process.stderr.write(`\r\x1b[K${line.slice(0, (process.stderr.columns || 80) - 1)}`);
}

export function clearProgress(): void {
  if (drawn !== undefined) process.stderr.write("\r\x1b[K");
  started = undefined;
  drawn = undefined;
}

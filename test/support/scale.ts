import { test } from "vitest";

// One set of tests, two sizes: `npm test` runs a sample, `npm run soak` the full counts and the long trials.
export const SOAK = import.meta.env.MODE === "soak";
const SEED = 20_240_117;
export const MB = 1024 * 1024;
/** Only stops a hang. */
export const PATIENCE = { timeout: SOAK ? 3_600_000 : 300_000 };

/** For a trial that is long, or that reads its figures in /proc. */
export const soakOnLinux = test.runIf(SOAK && process.platform === "linux");

export function times(sample, full) {
  return SOAK ? full : sample;
}

/** For `fc.assert`. Shrinking is off, since each run waits on a real process. */
export function runs(sample, full) {
  return { seed: SEED, numRuns: times(sample, full), endOnFailure: true };
}

export function report(trial, figures) {
  const rounded = (_, value) => (typeof value === "number" ? Number(value.toFixed(2)) : value);
  if (SOAK) process.stdout.write(`${trial}: ${JSON.stringify(figures, rounded)}\n`);
}

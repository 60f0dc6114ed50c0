import { rmSync, statSync } from "node:fs";
import { basename } from "node:path";
import { expect } from "vitest";
import { skuproofJson } from "../support/cli.ts";
import { newFolder } from "../support/files.ts";
import { MB, report, SOAK } from "../support/scale.ts";
import { expectClearFailure } from "./clear-failure.ts";
import { measured } from "./footprint.ts";

/** The file is within the limits: its code A-1 has these cells. */
export async function expectRow(path, cells, caps) {
  const { answer, stderr, exit } = await getOnce(path, "read", caps);
  expect([answer.error, stderr, exit]).toEqual([undefined, "", 0]);
  expect(answer.results[0].rows.map((row) => row.cells)).toEqual([cells]);
}

/** The file is refused in words that name `limit`: in a soak, quickly and in little memory. */
export async function expectRefused(path, limit, code = "limit") {
  const { answer, exit, seconds, peakMb = 0 } = await getOnce(path, limit);
  expect([answer.error, exit]).toEqual([{ code, message: expect.stringContaining(limit) }, 2]);
  expectClearFailure(answer.error.message);
  if (!SOAK) return;
  expect(seconds).toBeLessThan(2);
  expect(peakMb).toBeLessThan(400);
}

/** The file and its index may be huge, so they go at once. */
async function getOnce(path, outcome, caps) {
  const cache = newFolder();
  try {
    // A file too small to fill the memory needs a process only to be measured.
    const get = SOAK || caps || statSync(path).size > 2 * MB ? measured : skuproofJson;
    const run = await get(["get", "A-1", "-c", path], { env: { SKUPROOF_CACHE_DIR: cache }, ...caps });
    report(`${basename(path)}, ${outcome}`, {
      fileMb: statSync(path).size / MB,
      seconds: run.seconds,
      peakMb: run.peakMb,
    });
    return run;
  } finally {
    for (const place of [path, cache]) rmSync(place, { recursive: true });
  }
}

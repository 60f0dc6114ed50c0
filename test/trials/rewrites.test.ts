import { createHash } from "node:crypto";
import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { newFolder, partsCsv, writeFile } from "../support/files.ts";
import { serve } from "../support/mcp.ts";
import { PATIENCE, report, runs, times } from "../support/scale.ts";
import { resultIn } from "./clear-failure.ts";
import { filesIn } from "./footprint.ts";

const SIZES = [
  { index: "with no cache", uncached: true, rows: 30, rewrites: [16, 1000], longestPause: 60 },
  { index: "in the cache", rows: 400, rewrites: [16, 1000], longestPause: 60 },
  { index: "by a worker", rows: 30_000, rewrites: [4, 60], longestPause: 600 },
];
const OLD_TIME = 1_700_000_000;
const PAGE = 4096;

const sha256 = (text) => createHash("sha256").update(text).digest("hex");
const label = (edition) => `edition${String(edition).padStart(4, "0")}`;

/** Each way yields after every system call that changes what a reader sees. All editions have the same size. */
const WAYS = [
  function* byRename(path, text) {
    fs.writeFileSync(`${path}.new`, text);
    fs.utimesSync(`${path}.new`, OLD_TIME, OLD_TIME);
    yield fs.renameSync(`${path}.new`, path);
  },
  function* keepingSizeAndTime(path, text) {
    for (const _ of inPieces(path, text, "r+")) yield fs.utimesSync(path, OLD_TIME, OLD_TIME);
  },
  function* inPlace(path, text) {
    yield* inPieces(path, text, "w");
  },
  function* afterDeleting(path, text) {
    yield fs.rmSync(path);
    yield* inPieces(path, text, "w");
    fs.utimesSync(path, OLD_TIME, OLD_TIME);
  },
];

function* inPieces(path, text, flags) {
  // Whole pages, since a reader may see a longer write arrive one page at a time.
  const piece = text.length < PAGE ? Math.ceil(text.length / 3) : PAGE * Math.ceil(text.length / PAGE / 4);
  const descriptor = fs.openSync(path, flags);
  yield;
  for (let at = 0; at < text.length; at += piece) yield fs.writeSync(descriptor, text.slice(at, at + piece), at);
  fs.closeSync(descriptor);
}

describe.each(SIZES)("a file indexed $index", PATIENCE, ({ index, uncached, rows, rewrites, longestPause }) => {
  async function served() {
    const path = writeFile("parts.csv", partsCsv(rows, label(0)));
    const cache = newFolder();
    return {
      path,
      cache,
      ...(await serve(path, { env: { SKUPROOF_CACHE_DIR: uncached ? writeFile("not-a-folder", "") : cache } })),
    };
  }

  test("after each finished write, the next answer is from the new file", async () => {
    const { path, cache, lookUp, query } = await served();
    for (let edition = 1; edition <= times(...rewrites); edition++) {
      const text = partsCsv(rows, label(edition));
      Array.from(WAYS[(edition - 1) % WAYS.length](path, text));
      const expected = {
        rows: [{ code: "P-7", line: 8, cells: { name: `${label(edition)} number 7`, price: "6.50" } }],
        catalog: { sha256: sha256(text), rows },
      };
      expect(resultIn(await lookUp("P-7"))).toMatchObject(expected);
      if (edition % 3 === 0) {
        expect(resultIn(await query({ words: label(edition), limit: 0 }))).toMatchObject({ total: rows });
      }
    }
    expect(filesIn(cache).filter((file) => file.endsWith("rows.db"))).toHaveLength(uncached ? 0 : 1);
  });

  test("during writes, an answer is from bytes that were in the file together, or is a clear error", async () => {
    const { path, lookUp, query } = await served();
    const pause = fc.oneof(fc.constant(0), fc.nat(5), fc.integer({ min: longestPause / 3, max: longestPause }));
    const plan = fc.sample(fc.tuple(fc.constantFrom(...WAYS), fc.infiniteStream(pause)), runs(...rewrites));
    const contents = () => (fs.existsSync(path) ? fs.readFileSync(path, "utf8") : "");
    const calls = [
      () => lookUp(["P-1", `P-${rows / 2}`]),
      () => lookUp(["P-1", `P-${rows}`]),
      () => query({ words: "number", sort: { column: "name", desc: true }, limit: 5 }),
    ];
    const counts = { answers: 0, errors: 0 };
    let sinceCall = [contents()];
    let writing = true;

    async function write() {
      for (const [at, [way, pauses]] of plan.entries()) {
        for (const _ of way(path, partsCsv(rows, label(at + 1)))) {
          sinceCall.push(contents());
          await sleep(pauses.next().value);
        }
      }
      writing = false;
    }

    async function check(call) {
      sinceCall = sinceCall.slice(-1);
      const result = resultIn(await call());
      counts[result ? "answers" : "errors"]++;
      if (!result) return false;
      const lines = sinceCall.find((text) => sha256(text) === result.catalog.sha256)?.split("\n");
      expect(lines, "the hash is of no state that the file had during the call").toBeDefined();
      for (const { code, line, cells } of result.rows) {
        const written = lines[line - 1].split(",").map((cell) => cell.trim());
        expect([code, cells.name, cells.price ?? ""]).toEqual([written[0], written[1] ?? "", written[2] ?? ""]);
      }
      for (const { code } of result.absent ?? []) expect(lines.some((line) => line.startsWith(`${code},`))).toBe(false);
      return true;
    }

    async function read() {
      for (let turn = 0; writing; turn++) await check(calls[turn % calls.length]);
    }

    await Promise.all([write(), read()]);
    expect(await check(calls[1])).toBe(true);
    report(`rewrites, ${index}`, { rewrites: plan.length, ...counts });
  });
});

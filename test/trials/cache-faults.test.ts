import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { CLI, skuproofJson, start } from "../support/cli.ts";
import { newFolder, partsCsv, writeFile } from "../support/files.ts";
import { serve } from "../support/mcp.ts";
import { PATIENCE, report, runs, SOAK, soakOnLinux, times } from "../support/scale.ts";
import { filesIn } from "./footprint.ts";

// Words and a filter together need several parts of the index.
const SEARCH = ["search", "number", "--where", "price>=99", "--limit", "1", "--sort", "price"];
const QUERY = {
  words: "number",
  where: [{ column: "price", op: ">=", value: 99 }],
  sort: { column: "price" },
  limit: 1,
};
const WHOLE_INDEX = ["column-2.db", "origin.json", "rows.db", "words.db"];
const [SMALL, LARGE] = [times(3000, 20_000), 100_000];

function coldCatalogue(rows, cache = newFolder()) {
  const path = writeFile("parts.csv", partsCsv(rows));
  const [args, env] = [[...SEARCH, "-c", path], { SKUPROOF_CACHE_DIR: cache }];
  const right = {
    total: rows / 100,
    rows: [{ code: "P-100", line: 101, cells: { name: "part number 100", price: "99.50" } }],
  };
  return {
    path,
    cache,
    args,
    env,
    right,
    left: () => Array.from(filesIn(cache), (file) => basename(file)).sort(),
    async expectRightAnswer({ spawned = false } = {}) {
      expect(await skuproofJson(args, { env, spawned })).toMatchObject({
        answer: { results: [right] },
        stderr: "",
        exit: 0,
      });
    },
  };
}

/** Kills a search `delayMs` after it has begun to write its index. */
async function killWhileIndexing({ args, env, left }, delayMs) {
  const { child, done } = start(process.execPath, [CLI, ...args], { env });
  while (child.exitCode === null && !left().includes("origin.json")) await sleep(2);
  await sleep(delayMs);
  child.kill("SIGKILL");
  await done;
}

test(
  "after kill -9 at any moment of indexing, the answer is right and no half-built file stays",
  PATIENCE,
  async () => {
    const began = performance.now();
    await coldCatalogue(LARGE).expectRightAnswer({ spawned: true });
    const indexingMs = performance.now() - began;
    let halfBuilt = 0;
    for (const percent of [0, ...fc.sample(fc.noBias(fc.nat(85)), runs(2, 49))]) {
      const catalogue = coldCatalogue(LARGE);
      await killWhileIndexing(catalogue, (indexingMs * percent) / 100);
      if (catalogue.left().some((name) => !WHOLE_INDEX.includes(name))) halfBuilt++;
      await catalogue.expectRightAnswer();
      expect(catalogue.left()).toEqual(WHOLE_INDEX);
      fs.rmSync(catalogue.cache, { recursive: true });
    }
    report("kill -9", { kills: times(3, 50), halfBuilt, indexingMs });
    if (SOAK) expect(halfBuilt).toBeGreaterThan(25);
  },
);

test("the half-built index of a file that is never opened again goes when another file is indexed", async () => {
  const abandoned = coldCatalogue(LARGE);
  await killWhileIndexing(abandoned, 0);
  await coldCatalogue(SMALL, abandoned.cache).expectRightAnswer();
  expect(abandoned.left().filter((name) => !WHOLE_INDEX.includes(name))).toEqual([]);
});

test.each(times([SMALL], [SMALL, LARGE]))(
  "8 processes that start on one cold file of %i rows all answer, and leave one index",
  PATIENCE,
  async (rows) => {
    for (let round = 0; round < times(1, 5); round++) {
      const catalogue = coldCatalogue(rows);
      await Promise.all(Array.from({ length: 8 }, () => catalogue.expectRightAnswer({ spawned: true })));
      expect(catalogue.left()).toEqual(WHOLE_INDEX);
    }
  },
);

const DAMAGE = {
  emptied: (file) => fs.truncateSync(file, 0),
  "cut in half": (file) => fs.truncateSync(file, fs.statSync(file).size >> 1),
  "filled with zeros": (file) => fs.writeFileSync(file, Buffer.alloc(fs.statSync(file).size)),
  "overwritten with other values": (file) =>
    fs.writeFileSync(file, fs.readFileSync(file, "latin1").replaceAll("99.50", "11.11"), "latin1"),
  deleted: (file) => fs.rmSync(file),
};

// Windows does not let a file be damaged while it is open.
describe.skipIf(process.platform === "win32").each(Object.entries(DAMAGE))("when the cache is %s", (_, damage) => {
  test("a running server and a new command both give the right answer", async () => {
    const { path, env, cache, right, left, expectRightAnswer } = coldCatalogue(SMALL);
    const { query } = await serve(path, { env });
    await query(QUERY);
    expect(left()).toEqual(WHOLE_INDEX);
    for (const file of filesIn(cache).filter((name) => name.endsWith(".db"))) {
      damage(file);
      expect((await query(QUERY)).structuredContent).toMatchObject(right);
    }
    filesIn(cache).forEach(damage);
    await expectRightAnswer();
    expect(left()).toEqual(WHOLE_INDEX);
  });
});

test("another file's index, copied over this one's with its dates, is not believed", async () => {
  const [mine, other] = [coldCatalogue(SMALL), coldCatalogue(SMALL)];
  fs.writeFileSync(other.path, partsCsv(SMALL, "fake"));
  await Promise.all([mine.expectRightAnswer(), skuproofJson(other.args, other)]);
  const [from, to] = [other, mine].map(({ cache }) => join(cache, fs.readdirSync(cache)[0]));
  fs.cpSync(from, to, { recursive: true, preserveTimestamps: true });
  await mine.expectRightAnswer();
});

describe.each(times([SMALL], [SMALL, LARGE]))("a file of %i rows is answered", PATIENCE, (rows) => {
  test("when the cache cannot be written", async () => {
    // Permissions would not stop root. Nobody can make a folder inside a file.
    await coldCatalogue(rows, join(writeFile("plain-file", ""), "cache")).expectRightAnswer();
  });

  test.skipIf(process.platform === "win32").each([0, 16, rows / 20])(
    "when no file may grow past %i blocks, and nothing half-built stays",
    async (blocks) => {
      const { args, env, right, left, expectRightAnswer } = coldCatalogue(rows);
      const limited = ["-c", `ulimit -f ${blocks} && exec "$@"`, "sh", process.execPath, CLI, ...args, "--json"];
      expect(JSON.parse((await start("sh", limited, { env }).done).stdout)).toMatchObject({ results: [right] });
      expect(left()).not.toEqual(WHOLE_INDEX);
      await expectRightAnswer();
      expect(left()).toEqual(WHOLE_INDEX);
    },
  );

  soakOnLinux.for(["size=4k", "size=64k", "size=3m", "ro"])(
    "when the cache is a disk with %s",
    async (option, { skip }) => {
      const { cache, left, expectRightAnswer } = coldCatalogue(rows);
      const { status } = spawnSync("mount", ["-t", "tmpfs", "-o", option, "tmpfs", cache]);
      skip(status !== 0, "this user may not mount a tmpfs");
      onTestFinished(() => void spawnSync("umount", [cache]));
      await expectRightAnswer();
      await expectRightAnswer();
      expect(left().filter((name) => !WHOLE_INDEX.includes(name))).toEqual([]);
    },
  );
});

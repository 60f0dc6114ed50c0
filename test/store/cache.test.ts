import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { skuproof } from "../support/cli.ts";
import { newFolder, open, partsCsv, resultOf, writeFile } from "../support/files.ts";

const filesIn = (folder) => readdirSync(folder, { recursive: true }).map(String).sort();

test.each([3, 50_000])("a file of %i rows, edited between two calls, gives its new values at once", async (rows) => {
  const path = writeFile("parts.csv", partsCsv(rows, "old"));
  utimesSync(path, 1000, 1000);
  const catalog = await open(path);
  expect((await catalog.get("P-2")).text).toContain("old number 2");

  // The same size and the same modification time.
  writeFileSync(path, partsCsv(rows, "new"));
  utimesSync(path, 1000, 1000);
  const answer = await catalog.get("P-2");
  expect(answer.text).toContain("new number 2");
  expect(answer.catalog.sha256).toBe(createHash("sha256").update(readFileSync(path)).digest("hex"));
  expect((await resultOf(catalog.search({ words: "old" }))).total).toBe(0);
});

test("a look-up builds only the rows and the codes, and later runs reuse them", async () => {
  const env = { SKUPROOF_CACHE_DIR: newFolder() };
  const args = ["get", "P-1", "-c", writeFile("parts.csv", partsCsv(300))];
  await skuproof(args, { env });
  const [folder, ...files] = filesIn(env.SKUPROOF_CACHE_DIR);
  expect(files).toEqual(["codes.db", "origin.json", "rows.db"].map((name) => join(folder, name)));
  const identity = () => statSync(join(env.SKUPROOF_CACHE_DIR, files[2])).ctimeMs;
  const built = identity();
  await skuproof(args, { env });
  expect(identity()).toBe(built);
});

test.skipIf(process.platform === "win32")("only its owner can read an index", async () => {
  const env = { SKUPROOF_CACHE_DIR: join(newFolder(), "cache") };
  await skuproof(["search", "part", "--sum", "price", "-c", writeFile("parts.csv", partsCsv(300))], { env });
  const modes = filesIn(env.SKUPROOF_CACHE_DIR).map(
    (name) => statSync(join(env.SKUPROOF_CACHE_DIR, name)).mode & 0o777,
  );
  expect(modes).toEqual([0o700, 0o600, 0o600, 0o600]);
});

test("the index of a file that has changed or gone is deleted, and nothing else in the folder is", async () => {
  const env = { SKUPROOF_CACHE_DIR: newFolder() };
  writeFile("notes.txt", "mine", env.SKUPROOF_CACHE_DIR);
  const path = writeFile("parts.csv", partsCsv(300));
  const entriesAfterRun = async () => {
    await skuproof(["get", "P-1", "-c", path], { env });
    return readdirSync(env.SKUPROOF_CACHE_DIR).sort();
  };
  const first = await entriesAfterRun();
  writeFileSync(path, partsCsv(301));
  const second = await entriesAfterRun();
  expect([first.length, second.length, second.includes(first[0])]).toEqual([2, 2, false]);
  rmSync(path);
  expect(await entriesAfterRun()).toEqual(["notes.txt"]);
});

test("a filter builds only the column that it names", async () => {
  const env = { SKUPROOF_CACHE_DIR: newFolder() };
  await skuproof(["search", "--where", "price>98", "-c", writeFile("parts.csv", partsCsv(30_000))], { env });
  expect(
    filesIn(env.SKUPROOF_CACHE_DIR)
      .slice(1)
      .map((path) => basename(path)),
  ).toEqual(["column-2.db", "origin.json", "rows.db"]);
});

test("an index is forgotten after 30 days without use", async () => {
  const env = { SKUPROOF_CACHE_DIR: newFolder() };
  const use = (path) => skuproof(["get", "P-1", "-c", path], { env });
  const age = (days) => {
    const then = new Date(Date.now() - days * 24 * 3600 * 1000);
    for (const name of readdirSync(env.SKUPROOF_CACHE_DIR)) utimesSync(join(env.SKUPROOF_CACHE_DIR, name), then, then);
  };
  const [idle, used, third, fourth] = ["a", "b", "c", "d"].map((name) => writeFile(`${name}.csv`, partsCsv(3)));
  await use(idle);
  age(29);
  await use(used);
  expect(readdirSync(env.SKUPROOF_CACHE_DIR)).toHaveLength(2);
  age(31);
  await use(used);
  await Promise.all([use(third), use(fourth)]);
  const origins = readdirSync(env.SKUPROOF_CACHE_DIR).map((name) =>
    readFileSync(join(env.SKUPROOF_CACHE_DIR, name, "origin.json")),
  );
  expect(origins.map((json) => JSON.parse(json).file).sort()).toEqual([used, third, fourth].sort());
});

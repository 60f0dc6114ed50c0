import { readFileSync } from "node:fs";
import { ask, Failure, openCatalog } from "skuproof";
import { privateOptions } from "skuproof/agent";
import { expect, test } from "vitest";
import { BUNDLED, open, partsCsv, writeFile } from "../support/files.ts";

test("using closes a catalogue", async () => {
  const escaped = await (async () => {
    using catalog = await openCatalog(BUNDLED);
    expect((await catalog.get("NORD-17")).verdict).toBe("found");
    return catalog;
  })();
  await expect(escaped.get("NORD-17")).rejects.toThrow("has been closed");
});

test.each([
  ["unreadable", () => openCatalog("absent.csv")],
  ["usage", () => openCatalog(BUNDLED, { decimals: "," })],
  ["query", async () => (await open(BUNDLED)).search({ limit: -1 })],
  ["query", async () => (await open(BUNDLED)).get(17)],
  ["usage", () => ask("NORD-17?", {})],
  ["no-key", async () => privateOptions(await open(BUNDLED))],
  ["no-key", async () => ask("NORD-17?", { catalog: await open(BUNDLED) })],
])("a fault of kind %s is a Failure with that code", async (code, attempt) => {
  const error = await attempt().catch((thrown) => thrown);
  expect([error instanceof Failure, error.code]).toEqual([true, code]);
});

test("a program is not held to the model's limits, and its file is not written to", async () => {
  const path = writeFile("parts.csv", partsCsv(50_000));
  const stages = new Set();
  const catalog = await open(path, { onProgress: ({ stage }) => stages.add(stage) });
  const { results } = await catalog.search({
    words: "part",
    where: [{ column: "price", op: ">", value: 90 }],
    limit: 3000,
  });
  expect([results[0].total, results[0].rows.length]).toEqual([5000, 3000]);
  expect([[...stages].sort(), readFileSync(path, "utf8")]).toEqual([["columns", "rows", "words"], partsCsv(50_000)]);
});

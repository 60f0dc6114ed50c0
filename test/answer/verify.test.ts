import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { verify } from "skuproof";
import { describe, expect, test } from "vitest";
import { skuproof } from "../support/cli.ts";
import { newFolder, open, ROOT, writeFile } from "../support/files.ts";

const HEADER = "sku,name,price";
const ROWS = ["A-1,Nut,1.50", "A-2,Bolt,2.50", "A-3,Bolt long,2.50", "A-4,Bolt thin,0.75"];
const csv = (rows) => [HEADER, ...rows].join("\n");
const ASKED = {
  lookup: (catalog) => catalog.get(["A-1", "Z-9"]),
  page: (catalog) => catalog.search({ words: "bolt", limit: 1 }),
  top: (catalog) => catalog.search({ sort: { column: "price", desc: true }, limit: 1, columns: ["name"] }),
  sum: (catalog) => catalog.search({ aggregate: { fn: "sum", column: "price" } }),
  first: (catalog) => catalog.search({ limit: 2 }),
};

async function verifyAfter(asked, content) {
  const path = writeFile("parts.csv", csv(ROWS));
  const receipt = await ASKED[asked](await open(path));
  writeFileSync(path, content);
  return verify(receipt);
}

test.each(Object.keys(ASKED))("a receipt of a %s holds on the same file, and when rows have moved", async (asked) => {
  expect(await verifyAfter(asked, csv(ROWS))).toMatchObject({ verdict: "found", sameFile: true, differences: [] });
  expect(await verifyAfter(asked, csv(ROWS.toReversed()))).toMatchObject({
    verdict: "found",
    sameFile: false,
    differences: [],
  });
});

test.each([
  ["lookup", csv(ROWS).replace("1.50", "1.60"), 'A-1, price: the receipt has "1.50", the file "1.60"'],
  ["lookup", csv(ROWS.slice(1)), "A-1 is in the receipt's results, and not in the file's"],
  ["lookup", csv([...ROWS, "Z-9,New,1"]), "Z-9 is in the file's results, and not in the receipt's"],
  ["page", csv([...ROWS, "A-5,Bolt with a long name,1"]), "matching rows: the receipt has 3, the file 4"],
  ["top", csv(ROWS).replace("0.75", "9.75"), "A-4 is in the file's results"],
  ["sum", csv(ROWS).replace("0.75", "0.85"), "the receipt has 7.25 (4 rows), the file 7.35 (4 rows)"],
  ["sum", csv(ROWS).replace("price", "cost"), 'No column is named "price"'],
])("a receipt of a %s names a change in the file", async (asked, content, difference) => {
  expect(await verifyAfter(asked, content)).toMatchObject({
    verdict: "changed",
    text: expect.stringContaining(difference),
  });
});

describe("on the command line", () => {
  async function saved(edit = (json) => json) {
    const cwd = newFolder();
    writeFile("parts.csv", "code;ref;weight\nX-1;A-1;1,250\n", cwd);
    const { stdout } = await skuproof(["get", "A-1", "-c", "parts.csv", "--key", "ref", "--lang", "fr", "--json"], {
      cwd,
    });
    return writeFile("receipt.json", edit(stdout), cwd);
  }

  test("a receipt carries its reading options, finds the file beside it, and uses no cache", async () => {
    const env = { SKUPROOF_CACHE_DIR: newFolder() };
    const { stdout, exit } = await skuproof(["verify", await saved()], { env });
    expect([stdout, exit, readdirSync(env.SKUPROOF_CACHE_DIR)]).toEqual([
      expect.stringContaining("The receipt holds"),
      0,
      [],
    ]);
  });

  test.each([
    ["a cell and the text", (json) => json.replaceAll("1,250", "9,250"), 'the receipt has "9,250", the file "1,250"'],
    [
      "the text",
      (json) => json.replace("weight 1,250", "weight 9,250"),
      'text was edited, at "SKU A-1 : code X-1, weight 9,250."',
    ],
    ["a line number", (json) => json.replace('"line":2', '"line":3'), "results.rows was edited"],
    ["the verdict", (json) => json.replace('"found"', '"absent"'), "verdict was edited"],
    ["the question", (json) => json.replace("{", '{"question":"And B-2?",'), "was edited"],
  ])("a receipt with %s edited exits 1", async (_, edit, difference) => {
    expect(await skuproof(["verify", await saved(edit)])).toMatchObject({
      stdout: expect.stringContaining(difference),
      exit: 1,
    });
  });

  test.each([
    ["not JSON", "Unreadable receipt"],
    ['{"version":1}', "This is not a receipt"],
    ['{"version":2}', "needs a newer skuproof"],
    ['{"version":1,"verdict":"failed"}', "nothing to verify"],
  ])("%s is refused", async (content, message) => {
    expect(await skuproof(["verify", writeFile("receipt.json", content)])).toMatchObject({
      stderr: expect.stringContaining(message),
      exit: 2,
    });
  });
});

test("a folder is no receipt", async () => {
  await expect(verify(ROOT, { lang: "en" })).rejects.toThrow("this is a folder");
});

// These files are never regenerated: users keep receipts, and every later version must accept them.
test.each(["ask", "get", "search"])("a stored receipt of format 1, from %s, still holds", async (command) => {
  const path = join(ROOT, `test/fixtures/receipts-1/${command}.json`);
  expect(JSON.parse(readFileSync(path, "utf8")).version).toBe(1);
  expect(await verify(path)).toMatchObject({ verdict: "found", sameFile: true });
});

test("a sorted result whose order has changed no longer holds, though its cells are the same", async () => {
  const path = writeFile("parts.csv", csv(ROWS));
  const receipt = await (await open(path)).search({ sort: { column: "price" }, columns: ["name"] });
  writeFileSync(path, csv(ROWS).replace("0.75", "1.75"));
  expect((await verify(receipt)).differences).toEqual([{ kind: "order", code: "A-4", column: "price" }]);
});

test("a sum that now leaves out a damaged row no longer holds", async () => {
  expect((await verifyAfter("sum", csv([...ROWS, "A-5,Tins, set of 3,9.00"]))).text).toContain(
    "damaged rows left out: the receipt has 0, the file 1",
  );
});

test("a released receipt whose file is now read differently says so, and is not called edited", async () => {
  const stored = (name) => verify(join(ROOT, `test/fixtures/receipts-1/${name}.json`));
  const [sum, lookUp] = [await stored("sum-with-a-total-row"), await stored("get-with-a-total-row")];
  expect([sum.verdict, lookUp.verdict]).toEqual(["changed", "found"]);
  for (const { text } of [sum, lookUp])
    expect(text).toMatch(
      /^The file is the same, but .* differently from 0\.1\.0.*\(4 products then, 3 now\)(?!.*edited)/s,
    );
});

test("thousands of rows of one code are verified", async () => {
  const rows = Array.from({ length: 6000 }, (_, at) => `A-1,Lot ${at},1`);
  const path = writeFile("parts.csv", csv(rows));
  const receipt = await (await open(path, { key: "sku" })).get("A-1");
  writeFileSync(path, csv(rows.toReversed()));
  expect(await verify(receipt)).toMatchObject({ verdict: "found", sameFile: false });
});

test("a name that was printed beside the chosen columns is checked too", async () => {
  const path = writeFile("parts.csv", csv(ROWS));
  const receipt = await (await open(path)).get("A-1", { columns: ["price"] });
  writeFileSync(path, csv(ROWS).replace("Nut", "Saw"));
  expect((await verify(receipt)).text).toContain('A-1, name: the receipt has "Nut", the file "Saw"');
});

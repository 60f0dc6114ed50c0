import { diff } from "skuproof";
import { expect, test } from "vitest";
import { en, fr } from "../../src/messages/diffs.ts";
import { skuproof, skuproofJson } from "../support/cli.ts";
import { partsCsv, workbook, writeFile } from "../support/files.ts";

const OLD = "sku;name;price;bin\nA-1;Nut;1,50;3\nA-2;Bolt;2,50;4\nA-3;Washer;0,10;5\n";
const NEW =
  '[{"sku":"A-4","name":"Pin","price":9},{"sku":"A-2","name":"Bolt","price":2.75,"colour":"red"},{"sku":"A-1","name":"Nut","price":1.5}]';
const files = (older, newer, newName = "new.csv") => [writeFile("old.csv", older), writeFile(newName, newer)];

test("two exports are compared by code, across formats", async () => {
  const { answer, exit } = await skuproofJson(["diff", ...files(OLD, NEW, "new.json")]);
  expect(answer).toMatchObject({
    verdict: "changed",
    columns: { added: ["colour"], removed: ["bin"] },
    added: [{ code: "A-4", cells: { name: "Pin" } }],
    removed: [{ code: "A-3", line: 4 }],
    changed: [{ code: "A-2", oldLine: 3, changes: [{ column: "price", old: "2,50", new: "2.75" }] }],
    unchanged: 1,
  });
  expect(exit).toBe(1);
});

test("the text and the CSV give old and new values", async () => {
  const paths = files(OLD, NEW, "new.json");
  const { stdout } = await skuproof(["diff", ...paths]);
  expect(stdout).toContain(
    'Compared: name, price\n1 added, 1 removed, 1 changed, 1 unchanged.\nColumns added: "colour"\nColumns removed: "bin"',
  );
  expect(stdout).toMatch(/A-2 +Bolt +price +2,50 +2\.75 +\+10\.0%/);
  expect((await skuproof(["diff", ...paths, "--csv"])).stdout).toContain("changed,A-2,1,price,2.50,2.75,Bolt,10.0\n");
});

test("the same table in another format and order is no change", async () => {
  const book = workbook({
    Parts: [
      ["bin", "SKU", "name", "price"],
      [5, "A-3", "Washer", 0.1],
      [3, "A-1", "Nut", 1.5],
      [4, "A-2", "Bolt", 2.5],
    ],
  });
  expect(await skuproof(["diff", ...files(OLD, book, "new.xlsx")])).toMatchObject({
    exit: 0,
    stdout: expect.stringContaining("3 unchanged"),
  });
});

test("codes that differ only by zeros, case or punctuation are different products", async () => {
  const { added, removed, changed } = await diff(
    ...files("sku,name\n007,a\nR-1m,b\n𝄞1,c\n", "sku,name\n7,a\nR-1M,b\n𝄞1,c\n\ue0001,d\n"),
  );
  expect([added, removed, changed].map((rows) => rows.map(({ code }) => code))).toEqual([
    ["7", "R-1M", "\ue0001"],
    ["007", "R-1m"],
    [],
  ]);
});

test("the rows of a repeated code are paired with their likest", async () => {
  const result = await diff(
    ...files(
      "sku,store,stock\nA-1,North,1\nA-1,South,2\n,loose,3\n",
      "sku,store,stock\n,loose,3\nA-1,South,5\nA-1,North,4\n",
    ),
  );
  expect(result.changed.map(({ changes }) => changes)).toEqual([
    [{ column: "stock", old: "2", new: "5", percent: "150.0" }],
    [{ column: "stock", old: "1", new: "4", percent: "300.0" }],
  ]);
  expect(result).toMatchObject({ added: [], removed: [], unchanged: 1 });
});

test("a damaged row is not reported as removed", async () => {
  expect(await diff(...files(OLD, OLD.replace("Bolt", "Bolt;hex")))).toMatchObject({
    verdict: "changed",
    removed: [],
    damaged: 1,
  });
});

test("thousands of changes are all listed", async () => {
  const { answer } = await skuproofJson(["diff", ...files(partsCsv(2500, "old"), partsCsv(2500, "new"))]);
  expect([answer.changed.length, answer.changed.at(-1).changes]).toEqual([
    2500,
    [{ column: "name", old: "old number 2500", new: "new number 2500" }],
  ]);
});

const SUPPLIER = "Item No;Description;Unit Price\nA-1;NUT;1,65\nA-2;BOLT;2,50\nA-3;WASHER;0,10\n";

test("files that share only their codes are refused until their columns are paired", async () => {
  const paths = files(OLD, SUPPLIER);
  expect(await skuproof(["diff", ...paths])).toMatchObject({ exit: 2, stderr: expect.stringContaining("--map") });
  expect((await skuproof(["diff", ...paths, "--map", "price=Unit Price"])).stdout).toMatch(
    /^Compared: price → Unit Price\n/,
  );
  expect((await diff(...paths, { map: { price: "Unit Price" } })).changed).toEqual([
    {
      code: "A-1",
      name: "NUT",
      line: 2,
      oldLine: 2,
      changes: [{ column: "Unit Price", old: "1,50", new: "1,65", percent: "10.0" }],
    },
  ]);
  await expect(diff(...paths, { columns: ["price"], lang: "en" })).rejects.toThrow("Only one of the files");
});

test("--min-change is exact, and keeps a price that is no longer a figure", async () => {
  const paths = files(
    "sku,name,price\nA-1,a,1.10\nA-2,b,1.10\nA-3,c,2.00\nA-4,d,0\nA-5,e,5.00\n",
    "sku,name,price\nA-1,a,1.21\nA-2,b,1.20\nA-3,c,POA\nA-4,d,1.00\nA-5,E,5.00\n",
  );
  const { changed, minor } = await diff(...paths, { minChange: "10%" });
  expect([changed.map(({ code }) => code), minor]).toEqual([["A-1", "A-3", "A-4"], 2]);
  expect(await skuproof(["diff", ...paths, "--min-change", "10"])).toMatchObject({ exit: 2 });
});

test("only money and quantities get a percentage, and --min-change still weighs other figures", async () => {
  const paths = files(
    "sku,value,stock,price\nR-1,47k,10,2.00\nR-2,100k,10,2.00\n",
    "sku,value,stock,price\nR-1,10k,5,2.50\nR-2,101k,10,2.00\n",
  );
  const { changed, minor } = await diff(...paths, { minChange: 5 });
  expect(changed.flatMap(({ changes }) => changes)).toEqual([
    { column: "value", old: "47k", new: "10k" },
    { column: "stock", old: "10", new: "5", percent: "-50.0" },
    { column: "price", old: "2.00", new: "2.50", percent: "25.0" },
  ]);
  expect(minor).toBe(1);
  expect((await skuproof(["diff", ...paths])).stdout.match(/(?<=R-\d +)[a-z]+/g)).toEqual([
    "price",
    "stock",
    "value",
    "value",
  ]);
});

test("a stock's value keeps its percentage, and a resistor of 10k is not one of 10", async () => {
  const changesOf = async (was, now) =>
    (await diff(...files(`sku,value\nA-1,${was}\n`, `sku,value\nA-1,${now}\n`))).changed[0]?.changes;
  expect(await changesOf("40.00", "50.00")).toEqual([{ column: "value", old: "40.00", new: "50.00", percent: "25.0" }]);
  expect(await changesOf("10k", "10")).toEqual([{ column: "value", old: "10k", new: "10" }]);
});

test("a shoe's size gets no percentage, though its column is called a value", async () => {
  const { changed } = await diff(...files("sku,Option1 Value\nA-1,40\n", "sku,Option1 Value\nA-1,42\n"));
  expect(changed[0].changes).toEqual([{ column: "Option1 Value", old: "40", new: "42" }]);
});

const MOVES = [
  "sku,name,price,stock\nA-1,a,10,5\nA-2,b,10,-4\nA-3,c,10,1\nA-4,d,0,1\nA-5,e,10,1\nA-6,f,10,1\n",
  "sku,name,price,stock\nA-1,A,11,4\nA-2,b,8,-2\nA-3,c,POA,1\nA-4,d,3,1\nA-5,e,10,1\nA-7,g,10,1\n",
];

test.each([
  [{ only: "rises" }, ["A-1 name", "A-1 price", "A-1 stock", "A-2 price", "A-2 stock", "A-4 price"], 1],
  [{ only: "falls" }, ["A-1 name", "A-1 price", "A-1 stock", "A-2 price", "A-2 stock"], 2],
  [{ only: "rises", minChange: 20 }, ["A-2 price", "A-2 stock", "A-4 price"], 2],
])("%j keeps the rows with a number that moved that way, with their other changes", async (options, kept, minor) => {
  const result = await diff(...files(...MOVES), options);
  expect(result.changed.flatMap(({ code, changes }) => changes.map(({ column }) => `${code} ${column}`))).toEqual(kept);
  expect(result).toMatchObject({ ...options, verdict: "changed", added: [], removed: [], minor, unchanged: 1 });
});

test("with no fall, a diff of falls finds nothing, and does not say that no row was added", async () => {
  const paths = files("sku,price\nA-1,1\nA-2,2\n", "sku,price\nA-1,3\nA-3,2\n");
  const result = await diff(...paths, { only: "falls" });
  expect([result.verdict, en.diffSummary(result), fr.diffSummary(result)]).toEqual([
    "found",
    "0 rows with a fall, 1 with other changes, 0 unchanged. Added and removed rows are left out.",
    "0 ligne en baisse, 1 autre modification, 0 sans changement. Les ajouts et les retraits sont laissés de côté.",
  ]);
  await expect(diff(...paths, { only: "up" })).rejects.toMatchObject({ code: "usage" });
});

test("a long diff fits a screen, with the largest price change on top", async () => {
  const list = (rise) =>
    `sku,name,stock,price\n${Array.from({ length: 300 }, (_, at) => `P-${at},Part ${at},${5 + rise},${100 + rise * at}`).join("\n")}`;
  const paths = files(list(0), list(1));
  const lines = (await skuproof(["diff", ...paths])).stdout.split("\n");
  expect(lines.length).toBeLessThan(25);
  expect(lines[2]).toBe("Changes: stock 300 (300 up), price 299 (299 up)");
  expect(lines[6]).toMatch(/P-299 +Part 299 +price +100 +399 +\+299\.0%/);
  expect((await skuproof(["diff", ...paths, "--all"])).stdout.match(/ P-\d+ /g)).toHaveLength(599);
});

test("one edited title is one change, however many variants it has", async () => {
  const shop = (title) =>
    `Handle,Title,Option1 Value,Variant SKU,Variant Price\ntee,${title},S,T-S1,9.00\ntee,,M,T-M1,9.00\ntee,,L,T-L1,9.50\nmug,Mug,One,M-1,4.00\n`;
  expect((await diff(...files(shop("Tee"), shop("T-shirt")))).changed).toMatchObject([
    { code: "T-S1", changes: [{ column: "Title", old: "Tee", new: "T-shirt", rows: 3 }] },
  ]);
});

test.each([150, 6000])("%i shuffled rows of one code are paired by their store and size", async (count) => {
  const rows = (shift) =>
    Array.from({ length: count }, (_, at) => `A-1,Store ${Math.floor(at / 3)},${"SML"[at % 3]},${(at + shift) % 50}`);
  const table = (lines) => `sku,store,size,stock\n${lines.join("\n")}\n`;
  const { changed, added, removed } = await diff(...files(table(rows(0)), table(rows(1).slice(1).reverse())));
  expect([changed.length, added.length, removed.map(({ line }) => line)]).toEqual([count - 1, 0, [2]]);
  expect(changed.filter(({ line, oldLine }) => line + oldLine !== count + 3)).toEqual([]);
});

test("a stored value that changes under the same rounding is seen", async () => {
  const book = (price) =>
    workbook({
      Parts: [
        ["sku", "price"],
        ["A-1", { t: "n", v: price, z: "0.00" }],
        ["A-2", 2],
      ],
    });
  const { changed } = await diff(writeFile("old.xlsx", book(1.231)), writeFile("new.xlsx", book(1.234)));
  expect(changed).toMatchObject([{ changes: [{ old: "1.231", new: "1.234", percent: "0.2" }] }]);
});

test("a reading option applies to the files that it fits, or to the one that it names", async () => {
  const paths = files("Ref,alt,price\nA-1,X-1,1\nA-2,X-2,2\n", "alt,Code,price\nY-1,A-1,1\nY-2,A-2,3\n");
  const { answer } = await skuproofJson([
    "diff",
    ...paths,
    "--key",
    "old=Ref",
    "--key",
    "new=Code",
    "--columns",
    "price",
  ]);
  expect(answer).toMatchObject({ changed: [{ code: "A-2" }], unchanged: 1 });
  const book = writeFile(
    "new.xlsx",
    workbook({
      Notes: [["a"], ["b"]],
      April: [
        ["Ref", "price"],
        ["A-1", 1],
        ["A-2", 2],
      ],
    }),
  );
  expect(await diff(paths[0], book, { sheet: "April", hide: ["alt"] })).toMatchObject({ verdict: "found" });
  await expect(diff(...paths, { key: "nothing" })).rejects.toMatchObject({ code: "query" });
});

test("a later vintage is no rise, unless its column is asked for", async () => {
  const paths = files(
    "sku,year,price\nW-1,2012,9.50\nW-2,2012,8.00\n",
    "sku,year,price\nW-1,2013,9.50\nW-2,2012,8.40\n",
  );
  const risen = async (options) =>
    (await diff(...paths, { only: "rises", ...options })).changed.map(({ code }) => code);
  expect([await risen(), await risen({ columns: ["year"] })]).toEqual([["W-2"], ["W-1"]]);
});

test("a date in another style is no change", async () => {
  const dated = (first, second) => `sku,name,since\nA-1,Nut,${first}\nA-2,Bolt,${second}\n`;
  const { changed } = await diff(...files(dated("2024-03-01", "2024-04-01"), dated("01.03.2024", "25.04.2024")));
  expect(changed.map(({ code }) => code)).toEqual(["A-2"]);
});

test("a file that lacks the other's own code is paired by the barcode that both have", async () => {
  const older = "sku,ean,name,price\nA-1,4006381333931,Nut,1\nA-2,5901234123457,Bolt,2\n";
  const { added, changed } = await diff(...files(older, "ean,name,price\n4006381333931,Nut,1\n5901234123457,Bolt,3\n"));
  expect([added, changed.map(({ code }) => code)]).toEqual([[], ["5901234123457"]]);
});

test("a column that both files have is suggested once", async () => {
  const { stderr } = await skuproof(["diff", ...files(OLD, OLD), "--key", "skus2"]);
  expect(stderr.match(/"sku"/g)).toHaveLength(1);
});

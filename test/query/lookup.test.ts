import { expect, test } from "vitest";
import { openText, resultOf, workbook } from "../support/files.ts";

const PARTS = `sku,name,ean,mpn
004229,padded,,
4229,bare,,
970e01,exponent,,
RS-10m,milli,,
RS-10M,mega,,
\u200bCLÉ-12\u00a0,key,,
F.3.028,filter,,
'00777,guarded,,
UPC-1,crackers,741829305616,
UPC-2,walnuts,58203947160,
JAM-1,jam,5.41E+12,
X-1,keyed,,
X-2,other,,X-1
X-3,maker,,MK-9
DUP-1,first,,
DUP-1 ,second,,
`;

test.each([
  ["004229", "padded"],
  ["4229", "bare"],
  ["970e01", "exponent"],
  ["RS-10m", "milli"],
  ["RS\u201110M", "mega"],
  [" cle\u0301–12\u200e", "key"],
  ["00777", "guarded"],
  ["0741829305616", "crackers"],
  ["7 41829 30561 6", "crackers"],
  ["X-1", "keyed"],
])("%j finds %s", async (code, name) => {
  const { rows } = await resultOf((await openText(PARTS)).get(code));
  expect(rows.map(({ cells }) => cells.name)).toEqual([name]);
});

test.each([
  ["04229", ["004229", "4229"]],
  ["9700", []],
  ["rs-10m", ["RS-10M", "RS-10m"]],
  ["F3028", ["F.3.028"]],
  ["CLE-12", ["CLÉ-12"]],
  ["777", ["00777"]],
  ["058203947160", ["58203947160"]],
  ["5.41E+12", []],
  ["5410000000000", []],
])("%j is absent, with the suggestions %j", async (code, near) => {
  const answer = await (await openText(PARTS)).get(code);
  expect([answer.verdict, answer.results[0].rows, answer.results[0].absent]).toMatchObject([
    "absent",
    [],
    [{ code, near }],
  ]);
});

test("the answer says which other column matched", async () => {
  const answer = await (await openText(PARTS)).get("MK-9");
  expect(answer.results[0].rows).toMatchObject([{ code: "X-3", matched: "mpn" }]);
  expect(answer.text).toContain('matched in column "mpn"');
});

test("a sparse column with a vague name does not identify products", async () => {
  const catalog = await openText("sku,name,leaflet no\n101,Nut,\n102,Bolt,7\n103,Pin,\n");
  expect((await catalog.get("7")).verdict).toBe("absent");
});

test("a column of codes is searched even when its name is unknown", async () => {
  const catalog = await openText("id,zed,name\n1,X-100,Nut\n2,X-200,Bolt\n");
  expect((await resultOf(catalog.get("X-200"))).rows).toMatchObject([{ code: "2", matched: "zed" }]);
});

test("a code on several rows shows all of them, and says so", async () => {
  const { text } = await (await openText(PARTS)).get("DUP-1");
  expect(text).toContain('SKU DUP-1: name first.\nSKU DUP-1: name second.\nThe code "DUP-1" is on 2 rows.');
});

test("an absent barcode mentions the ones that a spreadsheet destroyed", async () => {
  expect((await (await openText(PARTS)).get("5412960837155")).text).toContain("A spreadsheet has rounded 1 barcode");
});

test("a code that stands in another column, a list or a skipped row is not called absent from the file", async () => {
  const catalog = await openText('sku,name,fits,stock\nA-1,Drill,"B-1, B-2",20\nA-2,Saw for C-7,B-1,22\nTotal,,,42\n');
  const { results, text } = await catalog.get(["B-2", "c-7", "Total", "20"]);
  expect(results[0].elsewhere).toEqual([
    { code: "B-2", column: "fits", line: 2, row: ["A-1", "Drill", "B-1, B-2", "20"] },
    { code: "c-7", column: "name", line: 3, row: ["A-2", "Saw for C-7", "B-1", "22"] },
    { code: "Total", column: "sku", line: 4 },
  ]);
  expect(text).toContain('No row has B-2 as its code. It appears in "fits", line 2 (A-1 · Drill · B-1, B-2 · 20).');
  expect(text.match(/not in the catalogue.*/g)).toEqual(["not in the catalogue: 20"]);
});

test("another sheet's codes are named, whether or not the first has them too", async () => {
  const sheet = (...codes) => [["sku", "price"], ...codes.map((code) => [code, 2])];
  const book = workbook({ Products: sheet("A-1", "A-2"), "Discontinued items": sheet("A-1", "Z-1", "Z-2") });
  const { text } = await (await openText(book, {}, "parts.xlsx")).get(["A-1", "Z-2"]);
  expect(text).toContain('It appears in sheet "Discontinued items", "sku", line 4 (Z-2 · 2).');
  expect(text).toContain('Sheet "Discontinued items" also has A-1 (line 2).');
});

test("a code is found as its owner types it, however the exporter escaped it", async () => {
  expect((await (await openText("sku,name\nS&amp;P-1,Set\nA-2,Pan\n")).get("S&P-1")).verdict).toBe("found");
});

test("codes that differ by case are different groups", async () => {
  const catalog = await openText("sku,stock\nRS-10m,3\nRS-10M,4\nRS-10m,5\n");
  const { groups } = await resultOf(catalog.search({ aggregate: { fn: "sum", column: "stock" }, groupBy: "sku" }));
  expect(groups).toMatchObject([
    { group: "RS-10m", value: "8" },
    { group: "RS-10M", value: "4" },
  ]);
});

test("codes that came as one text are suggested one by one", async () => {
  const { results } = await (await openText("sku,name\nKET-100,Kettle\nTST-200,Toaster\n")).get("KET-100, TST-200");
  expect(results[0].absent[0].near.toSorted()).toEqual(["KET-100", "TST-200"]);
});

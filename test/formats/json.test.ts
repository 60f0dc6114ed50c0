import { expect, test } from "vitest";
import { openText, resultOf, tableOf } from "../support/files.ts";

const openJson = (content, options) => openText(content, options, "parts.json");
const RECORDS = '[{"sku":"A-1","name":"Nut"},{"sku":"A-2","name":"Bolt"}]';
const KEYED = '{"A-1":{"name":"Nut"},"A-2":{"name":"Bolt"}}';

test.each([
  ["an array", RECORDS],
  ["an object keyed by code", KEYED],
  [
    "a keyed object that repeats the code inside",
    '{"A-1":{"sku":"A-1","name":"Nut"},"A-2":{"sku":"A-2","name":"Bolt"}}',
  ],
  ["a keyed object beside a version number", KEYED.replace("{", '{"version":2,')],
  ["an array under a wrapper", `{"meta":{"count":2,"tags":["x"]},"data":${RECORDS}}`],
  ["an array under two wrappers", `{"result":{"total":2,"items":${RECORDS}}}`],
  ["a keyed object under a wrapper", `{"meta":{"version":1},"catalog":${KEYED}}`],
  ["products after a longer list", `{"shops":[{"id":1},{"id":2},{"id":3}],"products":${RECORDS}}`],
  ["JSON Lines under the name .json", '{"sku":"A-1","name":"Nut"}\r\n\r\n{"name":"Bolt","sku":"A-2"}'],
  ["a byte order mark", `\ufeff${RECORDS}`],
])("JSON as %s is a catalogue", async (_, content) => {
  expect(await tableOf(await openJson(content))).toEqual([
    ["A-1", "Nut"],
    ["A-2", "Bolt"],
  ]);
});

test("numbers keep their spelling", async () => {
  const catalog = await openJson(
    '[{"id":9007199254740993,"price":12.50,"weight":1.250},{"id":9007199254740992,"price":1e2,"weight":2.500}]',
  );
  expect(await tableOf(catalog)).toEqual([
    ["9007199254740993", "12.50", "1.250"],
    ["9007199254740992", "1e2", "2.500"],
  ]);
  const sum = async (column) => (await resultOf(catalog.search({ aggregate: { fn: "sum", column } }))).groups[0].value;
  expect([await sum("price"), await sum("weight")]).toEqual(["112.50", "3.75"]);
});

test("an invisible character inside a text is kept", async () => {
  expect(await tableOf(await openJson('[{"sku":"A-1","size":"3\ufeff5"}]'))).toEqual([["A-1", "3\ufeff5"]]);
});

test("nested values get dotted names, and a list shares a cell", async () => {
  const catalog = await openJson(
    '{"A-1":{"size":{"w":2,"h":null},"tags":["a","b"],"parts":[{"n":1},{"n":2}],"ok":true}}',
  );
  expect((await resultOf(catalog.get("A-1"))).rows[0].cells).toEqual({
    "size.w": "2",

    tags: "a, b",
    "parts.n": "1, 2",
    ok: "true",
  });
});

test.each(["parts.json", "parts.jsonl"])(
  "in %s, variants that hold the codes are rows, with their product's fields",
  async (name) => {
    const product =
      '{"id":7,"variants":[{"sku":"TEE-S","price":9},{"sku":"TEE-M","price":10}],"title":"Tee","images":[{"src":"a"},{"src":"b"}]}';
    const catalog = await openText(name.endsWith("l") ? product : `{"products":[${product}]}`, {}, name);
    const { rows } = await resultOf(catalog.get("TEE-M"));
    expect(rows).toEqual([
      {
        code: "TEE-M",
        line: 1,
        cells: { id: "7", "variants.price": "10", title: "Tee", "images.src": "a, b" },
        inherited: { line: 1, columns: ["id", "title", "images.src"] },
      },
    ]);
  },
);

test("a kit with a code of its own stays one row", async () => {
  const catalog = await openJson('[{"parts":[{"sku":"A-1"},{"sku":"A-2"}],"sku":"KIT-1"}]');
  expect(await tableOf(catalog)).toEqual([["KIT-1", "A-1, A-2"]]);
});

test("each barcode in a list finds its product", async () => {
  const catalog = await openJson('[{"sku":"A-1","barcodes":["4006381333931","5901234123457"]}]');
  expect((await resultOf(catalog.get("5901234123457"))).rows).toMatchObject([{ code: "A-1", matched: "barcodes" }]);
});

test("a repeated key gives both rows, each with the line of its key", async () => {
  const catalog = await openJson('{\n"A-1":\n {"name":"old"},\n"A-1": {"name":"new"}\n}');
  expect((await resultOf(catalog.get("A-1"))).rows.map(({ line, cells }) => [line, cells.name])).toEqual([
    [2, "old"],
    [4, "new"],
  ]);
});

test("a field that first appears late in the file is a column", async () => {
  const records = Array.from({ length: 9000 }, (_, at) =>
    at === 8999 ? { sku: "Z-1", late: "yes" } : { sku: `P-${at}` },
  );
  const catalog = await openJson(JSON.stringify(records));
  expect((await resultOf(catalog.search({ where: [{ column: "late", op: "=", value: "yes" }] }))).rows).toMatchObject([
    { code: "Z-1" },
  ]);
});

test("a second list is named when a code is absent, and --sheet reads it", async () => {
  const content = `{"products":${RECORDS},"archive":[{"sku":"Z-1"},{"sku":"Z-2"}]}`;
  expect((await (await openJson(content)).get("Z-1")).text).toContain("archive");
  expect((await (await openJson(content, { sheet: "archive" })).get("Z-1")).verdict).toBe("found");
});

test("a broken line of JSON Lines damages only itself", async () => {
  const catalog = await openText(
    '{"sku":"A-1"}\n{"name":"3" pipe","sku":"B-2"}\n{"sku":"C-3"}\n{"sku":"D-4","na',
    {},
    "parts.jsonl",
  );
  expect(await tableOf(catalog)).toEqual([["A-1"], ["C-3"]]);
  await expect(catalog.get("B-2")).rejects.toThrow("line 2");
  await expect(catalog.get("D-4")).rejects.toThrow("line 4");
});

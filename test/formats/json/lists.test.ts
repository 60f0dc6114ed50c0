import { expect, test } from "vitest";
import { openText } from "../../support/files.ts";
import { read } from "../read.ts";

const list = (prefix, length) => Array.from({ length }, (_, at) => ({ sku: `${prefix}-${at}`, note: "x".repeat(999) }));
const readJson = (value, options) => read(JSON.stringify(value), options);

test.each([
  ["the longest", { bolts: list("B", 2), tools: list("T", 3) }, "tools"],
  ["the first on a tie", { bolts: list("B", 2), tools: list("T", 2) }, "bolts"],
  ["the one named for products", { shops: list("S", 200), data: { items: list("I", 2) } }, "data.items"],
  ["not one whose name only ends so", { current: list("C", 3), old_items: list("O", 2) }, "current"],
  ["one named for a year", { 2025: list("A", 2), 2026: list("B", 3) }, "2026"],
])("of two lists, %s is read", async (_, file, name) => {
  expect((await readJson(file)).sheet).toBe(name);
});

test("a list that follows a long one is found", async () => {
  const { rows, unread, others } = await readJson({ products: list("P", 500), archive: [{ ref: "Z-1" }] });
  expect([rows.length, unread]).toEqual([500, ["archive"]]);
  expect(others).toMatchObject([{ sheet: "archive", records: [{ ref: "Z-1" }] }]);
});

test.each([3, 6000])("the list is chosen in the same way when the first has %i rows", async (length) => {
  const sheetOf = async (file) => (await (await openText(JSON.stringify(file), {}, "parts.json")).inspect()).catalog;
  const short = Array.from({ length: 9000 }, (_, at) => ({ sku: `P-${at}` }));
  expect(await sheetOf({ log: list("L", length), products: short.slice(0, 2) })).toMatchObject({
    sheet: "products",
    rows: 2,
  });
  expect(await sheetOf({ bolts: list("B", length), tools: short })).toMatchObject({ sheet: "tools", rows: 9000 });
});

test.each(["products", "data"])("a large file with one list, called %s, is not parsed twice", async (name) => {
  // The accent spares the search for one, which reads but does not parse.
  const { rows, passes } = await readJson({ title: "é".repeat(9000), [name]: list("P", 20_000) });
  expect([rows.length, passes < 1.3]).toEqual([20_000, true]);
});

test("a parent's fields are marked as repeated from its second variant on", async () => {
  const { rows } = await readJson([
    { title: "Tee", stock: 30, variants: [{ sku: "T-S" }, { sku: "T-M" }] },
    { title: "Cap", stock: 30, variants: [{ sku: "C-1" }] },
  ]);
  expect(rows.map(({ cells, repeated }) => [cells, repeated])).toEqual([
    [["Tee", "30", "T-S"], undefined],
    [
      ["Tee", "30", "T-M"],
      [0, 1],
    ],
    [["Cap", "30", "C-1"], undefined],
  ]);
});

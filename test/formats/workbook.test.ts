import { expect, test } from "vitest";
import { openText, resultOf, tableOf, workbook } from "../support/files.ts";

const openBook = (sheets, { options, ...writing } = {}) =>
  openText(workbook(sheets, writing), options, `parts.${writing.bookType ?? "xlsx"}`);
const number = (v, z) => ({ t: "n", v, z });
const PARTS = [
  ["sku", "name", "price"],
  ["A-1", "Écrou", 1.5],
  ["A-2", "Vis", 2],
];
const sumOf = async (catalog, column) =>
  (await resultOf(catalog.search({ aggregate: { fn: "sum", column } }))).groups[0];

test.each(["xlsx", "xls", "ods", "xlsb", "xlml", "fods"])("a workbook in %s format is read", async (bookType) => {
  expect(await tableOf(await openBook({ Parts: PARTS }, { bookType }))).toEqual([
    ["A-1", "Écrou", "1.5"],
    ["A-2", "Vis", "2"],
  ]);
});

test.each(["xls", "xlsb"])(
  "a flag and an error in %s format are shown as the spreadsheet shows them",
  async (bookType) => {
    const rows = [
      ["sku", "active", "old", "cost"],
      ["A-1", true, false, { t: "e", v: 42 }],
    ];
    expect(await tableOf(await openBook({ Parts: rows }, { bookType }))).toEqual([["A-1", "TRUE", "FALSE", "#N/A"]]);
  },
);

test.each(["export.xls", "export.html"])("an HTML table saved as %s is read, zeros and all", async (name) => {
  const html = "<html><table><tr><td>sku</td><td>name</td></tr><tr><td>007</td><td>Nut</td></tr></table></html>";
  expect(await tableOf(await openText(html, {}, name))).toEqual([["007", "Nut"]]);
});

test("cells are shown as the spreadsheet shows them", async () => {
  const row = [
    number(42, "00000"),
    4006381333931,
    0.1 + 0.2,
    number(1234.5, '#,##0.00 "€"'),
    number(45366, "dd/mm/yyyy"),
    number(45366, "m/d/yy"),
    true,
    { t: "e", v: 42 },
  ];
  const catalog = await openBook({
    Parts: [["code", "ean", "weight", "price", "added", "seen", "active", "cost"], row],
  });
  expect(await tableOf(catalog)).toEqual([
    ["00042", "4006381333931", "0.3", "1,234.50 €", "15/03/2024", "2024-03-15", "TRUE", "#N/A"],
  ]);
});

test("arithmetic uses the stored value, not the rounded one that is shown", async () => {
  const catalog = await openBook({
    Parts: [
      ["sku", "price", "added"],
      ["A-1", number(1.004, "0.00"), number(45355, "dd/mm/yyyy")],
      ["A-2", number(1000, "#,##0"), number(45385, "dd/mm/yyyy")],
    ],
  });
  expect((await sumOf(catalog, "price")).value).toBe("1001.004");
  expect((await resultOf(catalog.search({ where: [{ column: "price", op: "=", value: "1.00" }] }))).total).toBe(1);
  expect(
    (await resultOf(catalog.search({ where: [{ column: "added", op: "<", value: "2024-04-01" }] }))).rows,
  ).toMatchObject([{ code: "A-1" }]);
});

test("a formula gives its saved value", async () => {
  const catalog = await openBook({
    Parts: [
      ["sku", "price"],
      ["A-1", { t: "n", v: 6, f: "2*3" }],
    ],
  });
  expect(await tableOf(catalog)).toEqual([["A-1", "6"]]);
});

test("a cell merged down belongs to each row, under a title merged across", async () => {
  const rows = [
    ["Price list"],
    ["family", "sku", "stock"],
    ["Lamps", "L-1", 1],
    [null, "L-2", 2],
    ["Cables", "C-1", 4],
    ["Total", null, { t: "n", v: 7, f: "SUM(C3:C5)" }],
  ];
  const adjust = (book) => {
    book.Sheets.Parts["!merges"] = [
      { s: { r: 0, c: 0 }, e: { r: 0, c: 2 } },
      { s: { r: 2, c: 0 }, e: { r: 3, c: 0 } },
    ];
  };
  const catalog = await openBook({ Parts: rows }, { adjust });
  expect(await tableOf(catalog)).toEqual([
    ["L-1", "Lamps", "1"],
    ["L-2", "Lamps", "2"],
    ["C-1", "Cables", "4"],
  ]);
});

test("a table that starts away from A1 keeps its row numbers", async () => {
  const catalog = await openBook({ Parts: [[], [], ...PARTS.map((row) => [null, ...row])] });
  expect((await resultOf(catalog.get("A-2"))).rows).toEqual([
    { code: "A-2", line: 5, cells: { name: "Vis", price: "2" } },
  ]);
});

test("the sheet with the table is found behind a sheet of notes", async () => {
  const answer = await (await openBook({ Notes: [["Read me"], ["Prices exclude tax"]], Tarif: PARTS })).get("A-1");
  expect(answer.text).toMatch(/parts\.xlsx\[Tarif\]:2 /);
});

test("--sheet chooses among sheets of the same table", async () => {
  const sheets = { 2025: PARTS, 2026: [PARTS[0], ["A-1", "Écrou", 9]] };
  expect(await tableOf(await openBook(sheets, { options: { sheet: "2026" } }))).toEqual([["A-1", "Écrou", "9"]]);
  await expect(openBook(sheets, { options: { sheet: "2027" } })).rejects.toThrow('--sheet takes: "2025", "2026"');
});

test("rich text is joined, a formula never computed is not a blank, and a false dimension is ignored", async () => {
  const { CFB } = await import("@e965/xlsx");
  const archive = CFB.read(workbook({ Parts: PARTS }), { type: "buffer" });
  const sheet = CFB.find(archive, "/xl/worksheets/sheet1.xml");
  const xml = Buffer.from(sheet.content)
    .toString()
    .replace(/<dimension ref="[^"]*"/, '<dimension ref="A1"')
    .replace(
      /<c r="B3".*?<\/c>/,
      '<c r="B3" t="inlineStr"><is><r><t xml:space="preserve">Vis </t></r><r><rPr><b/></rPr><t>inox</t></r></is></c>',
    )
    .replace(/<c r="C3".*?<\/c>/, '<c r="C3"><f>C2*2</f></c>');
  CFB.utils.cfb_add(archive, "/xl/worksheets/sheet1.xml", Buffer.from(xml));
  const catalog = await openText(CFB.write(archive, { type: "buffer", fileType: "zip" }), {}, "parts.xlsx");
  expect(await tableOf(catalog)).toEqual([
    ["A-1", "Écrou", "1.5"],
    ["A-2", "Vis inox", "=C2*2"],
  ]);
  expect(await sumOf(catalog, "price")).toMatchObject({ value: "1.5", skipped: 1 });
});

import { expect, test } from "vitest";
import { workbook } from "../../support/files.ts";
import { SHEET, workbookWith } from "../../trials/zip.ts";
import { read, refusalOf } from "../read.ts";

const text = (value) => `<c t="inlineStr"><is><t>${value}</t></is></c>`;
const number = (value, formula = "") => `<c>${formula}<v>${value}</v></c>`;
const row = (...cells) => `<row>${cells.join("")}</row>`;
const sheet = (rows, { before = "", after = "" } = {}) =>
  `<worksheet>${before}<sheetData>${rows.join("")}</sheetData>${after}</worksheet>`;
const readSheet = (xml) => read(workbookWith({ [SHEET]: [xml] }));
const merged = (...ranges) => `<mergeCells>${ranges.map((ref) => `<mergeCell ref="${ref}"/>`).join("")}</mergeCells>`;
const table = (length) => Array.from({ length }, (_, at) => [`A-${at}`, at]);

test.each([
  ["plain", (xml) => xml],
  ["prefixed", (xml) => xml.replace(/<\/?/g, "$&x:")],
])("hidden rows and columns are told in %s XML, counting from the table's first column", async (_, write) => {
  const rows = [row("<c/>", text("A-1"), number(1)), `<row hidden="1"><c/>${text("A-2")}${number(2)}</row>`];
  const before = '<cols><col min="1" max="1" hidden="1"/><col min="3" max="3" hidden="true"/></cols>';
  expect(await readSheet(write(sheet(rows, { before })))).toMatchObject({
    hiddenColumns: [1],
    rows: [
      { line: 1, cells: ["A-1", "1"] },
      { line: 2, cells: ["A-2", "2"], hidden: true },
    ],
  });
});

test("a cell merged down is marked as repeated", async () => {
  const rows = [row(text("A-1"), number(9)), row(text("A-2")), row(text("B-1"), number(4))];
  expect((await readSheet(sheet(rows, { after: merged("B1:B2") }))).rows).toEqual([
    { line: 1, cells: ["A-1", "9"] },
    { line: 2, cells: ["A-2", "9"], repeated: [1] },
    { line: 3, cells: ["B-1", "4"] },
  ]);
});

test("a sum of other rows is told, in each cell that shares its formula", async () => {
  const { rows } = await readSheet(
    sheet([
      row(number(1), number(2), number(3, '<f t="shared" si="0">SUM(A1:B1)</f>')),
      row(number(1), number(2), number(3, '<f t="shared" si="0"/>')),
      row(number(2, '<f t="shared" si="1">SUM(A1:A2)</f>'), number(4, '<f t="shared" si="1"/>')),
    ]),
  );
  expect(rows.map(({ sums }) => sums)).toEqual([undefined, undefined, [0, 1]]);
});

test("each type of cell gives its text", async () => {
  const cells = [
    '<c t="inlineStr"><is><r><t>品</t></r><r><t>番</t></r><rPh><t>ヒンバン</t></rPh></is></c>',
    text("a_x000D_\nb"),
    '<c t="b"><v>1</v></c>',
    '<c t="e"><v>#N/A</v></c>',
    '<c t="d"><v>2024-03-15T00:00:00</v></c>',
    '<c t="str"><f>""</f><v></v></c>',
    "<c><f>A1*2</f><v/></c>",
  ];
  expect((await readSheet(sheet([row(...cells)]))).cells).toEqual([
    ["品番", "a\nb", "TRUE", "#N/A", "2024-03-15", "", "=A1*2"],
  ]);
});

test("a sheet that is cut short is refused", async () => {
  const cut = workbookWith({ [SHEET]: [sheet([row(text("A-1"))]).slice(0, -20)] });
  expect(await refusalOf(cut)).toEqual(["brokenWorkbook", undefined]);
});

test.each([
  ["the longest", { Old: table(2500), New: table(2600), Notes: table(3) }, "New"],
  ["the first on a tie", { 2025: table(2500), 2026: table(2500) }, "2025"],
  ["the one named for products", { Orders: table(9), Produits: table(3) }, "Produits"],
  ["not one whose name only ends so", { Current: table(3), "Discontinued items": table(3) }, "Current"],
])("of several sheets, %s is read", async (_, sheets, name) => {
  const { sheet, rows, unread } = await read(workbook(sheets));
  expect([sheet, rows.length]).toEqual([name, sheets[name].length]);
  expect(unread).toEqual(Object.keys(sheets).filter((other) => other !== name));
});

test("a hidden sheet is neither the default one nor among the others", async () => {
  const adjust = (book) => Object.assign(book, { Workbook: { Sheets: [{ Hidden: 1 }, { Hidden: 0 }] } });
  const result = await read(workbook({ Old: table(9), New: table(2) }, { adjust }));
  expect(result).toMatchObject({ sheet: "New", unread: [], others: [], hiddenSheetCount: 1 });
});

test("a column is hidden by a width of 0.0, and in a second list of columns", async () => {
  const before = '<cols><col min="2" max="2" width="0.0"/></cols><cols><col min="3" max="3" hidden="1"/></cols>';
  expect((await readSheet(sheet([row(text("A-1"), number(1), number(2))], { before }))).hiddenColumns).toEqual([1, 2]);
});

test("an ISO date is the same day in a workbook that counts from 1904", async () => {
  const parts = {
    "xl/workbook.xml": [
      '<workbook><workbookPr date1904="1"/><sheets><sheet name="Parts" sheetId="1" r:id="rId1"/></sheets></workbook>',
    ],
    "xl/styles.xml": ['<styleSheet><cellXfs><xf numFmtId="14"/></cellXfs></styleSheet>'],
    [SHEET]: [sheet([row(text("A-1"), '<c t="d"><v>2024-03-15</v></c>', number(43905))])],
  };
  expect((await read(workbookWith(parts))).cells).toEqual([["A-1", "2024-03-15", "2024-03-16"]]);
});

test.each([5, 6, 7, 8, 42, 44])("built-in format %i, which shows the reader's own currency, names none", async (id) => {
  const styles = `<styleSheet><cellXfs><xf numFmtId="${id}"/></cellXfs></styleSheet>`;
  const { cells } = await read(
    workbookWith({ [SHEET]: [sheet([row(text("A-1"), number(1200))])], "xl/styles.xml": [styles] }),
  );
  expect(cells[0][1]).toMatch(/^1,200(\.00)?$/);
});

test("a line end after the archive does no harm", async () => {
  const bytes = Buffer.concat([workbook({ Parts: table(2) }), Buffer.from("\r\n")]);
  expect((await read(bytes)).cells).toHaveLength(2);
});

test("a sheet whose header names a code is read before a longer grid", async () => {
  const sheets = { Grid: [["Stroke", 20, 25], ...table(9)], List: [["Codice", "Prezzo"], ...table(2)] };
  expect((await read(workbook(sheets))).sheet).toBe("List");
});

test("texts are read from the workbook's shared list, as Excel saves them", async () => {
  const strings = [
    "<si><t>A-1</t></si>",
    "<si><t/></si>",
    '<si>\n<r><rPr><b/></rPr><t xml:space="preserve">Nuts </t></r>\n<r><t>&amp; bolts</t></r></si>',
    "<si><t>品番</t><rPh><t>ヒンバン</t></rPh></si>",
    "<si><t>a_x000D_\nb</t></si>",
  ];
  const shared = (at) => `<c t="s"><v>${at}</v></c>`;
  const book = workbookWith(
    {
      [SHEET]: [sheet([row(...[0, 1, 2, 3, 4, 0].map(shared))])],
      "xl/sharedStrings.xml": [`<sst>${strings.join("")}</sst>`],
    },
    { sharesTexts: true },
  );
  expect((await read(book)).cells).toEqual([["A-1", "", "Nuts & bolts", "品番", "a\nb", "A-1"]]);
});

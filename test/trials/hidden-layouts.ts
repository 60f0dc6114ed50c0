// Generates workbooks that have canary values in every kind of hidden cell.

import fc from "fast-check";
import { workbook } from "../support/files.ts";

/** Matches every hidden cell, and the name of the hidden sheet. */
export const CANARY_VALUE = /canary|(?<![\da-f])77\d\d[.,]25/i;
/** Matches the name of every hidden column. A user may see these names; a model may not. */
export const CANARY_COLUMN = /zebra/i;
export const HIDE_PATTERN = "*margin*";

const ROW_COUNT = 6;
const COLUMNS = {
  sku: (prefix, index) => `${prefix}-${index}`,
  name: (prefix, index) => `bolt ${prefix.toLowerCase()} size ${index}`,
  price: (_, index, increase) => index + increase + 0.5,
  stock: (_, index) => index * 3,
  // `TOKEN-n` is a code that the tests look up, so that a match in a hidden column would be reported.
  "zebra ref": (_, index, increase) => `CANARY-${index + increase}; TOKEN-${index}`,
  "zebra cost": (_, index, increase) => 7710.25 + index + increase,
  "zebra margin": (_, index, increase) => 7750.25 + index + increase,
};
const WORKBOOK_HIDDEN = ["zebra ref", "zebra cost"];

export const layoutArbitrary = fc.record({
  bookType: fc.constantFrom("xlsx", "xlsb", "xls"),
  columns: fc.shuffledSubarray(Object.keys(COLUMNS), { minLength: Object.keys(COLUMNS).length }),
  titleRowCount: fc.nat(2),
  secondTable: fc.constantFrom("none", "same columns", "renamed columns", "fewer columns", "beside"),
  gapRowCount: fc.integer({ min: 1, max: 3 }),
  isHiddenSheetFirst: fc.boolean(),
  /** 1 is hidden, and 2 is "very hidden". */
  hiddenState: fc.constantFrom(1, 2),
});

/** The products are P-1 to P-6. The second table has S-1 to S-6, another sheet O-1 to O-6, and the hidden one H-1 on. */
export function createWorkbook(layout, increase = 0) {
  const { bookType, columns, isHiddenSheetFirst, hiddenState } = layout;
  const hiddenSheet = {
    "Canary products": [
      ["sku", "name", "price", "canary note"],
      ...["P-1", "H-1", "H-2"].map((code, index) => [code, `canary bolt ${index}`, 7790.25 + index, "CANARY-1"]),
    ],
  };
  const visibleSheets = { Stock: createMainSheet(layout, increase), Other: createTable(columns, "O", increase) };
  const sheets = isHiddenSheetFirst ? { ...hiddenSheet, ...visibleSheets } : { ...visibleSheets, ...hiddenSheet };
  const hiddenFlags = columns.map((name) => ({ wch: 12, hidden: WORKBOOK_HIDDEN.includes(name) }));
  const adjust = (book) => {
    book.Sheets.Stock["!cols"] = layout.secondTable === "beside" ? [...hiddenFlags, {}, ...hiddenFlags] : hiddenFlags;
    book.Sheets.Other["!cols"] = hiddenFlags;
    book.Workbook = { Sheets: book.SheetNames.map((name) => ({ Hidden: name in hiddenSheet ? hiddenState : 0 })) };
  };
  return workbook(sheets, { bookType, adjust });
}

function createMainSheet({ columns, titleRowCount, secondTable, gapRowCount }, increase) {
  const titleRows = Array.from({ length: titleRowCount }, (_, index) =>
    index === 0 ? columns.map((name) => (name === "sku" ? "Spring list" : null)) : [],
  );
  const [first, second] = [createTable(columns, "P", increase), createTable(columns, "S", increase)];
  if (secondTable === "none") return [...titleRows, ...first];
  if (secondTable === "beside") return [...titleRows, ...first.map((row, index) => [...row, null, ...second[index]])];
  if (secondTable === "renamed columns") {
    const newNames = { sku: "part no", name: "description", "zebra cost": "zebra rebate", "zebra ref": "zebra code" };
    second[0] = columns.map((name) => newNames[name] ?? name);
  }
  if (secondTable === "fewer columns") for (const row of second) row[columns.indexOf("stock")] = null;
  return [...titleRows, ...first, ...Array.from({ length: gapRowCount }, () => []), ...second];
}

function createTable(columns, prefix, increase) {
  const createRow = (_, index) => columns.map((name) => COLUMNS[name](prefix, index + 1, increase));
  return [[...columns], ...Array.from({ length: ROW_COUNT }, createRow)];
}

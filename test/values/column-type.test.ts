import { expect, test } from "vitest";
import { codeHash } from "../../src/values/code-hash.ts";
import { TypeEvidence } from "../../src/values/column-type.ts";
import { readNumber } from "../../src/values/numbers.ts";
import { scaleOf } from "../../src/values/units.ts";

function findingOf(cells) {
  const evidence = new TypeEvidence();
  for (const [row, cell] of cells.entries()) evidence.count(evidence.read(cell, undefined, row), 1);
  return evidence.conclude({}, false);
}

test.each([
  [["08", "100", "25"], "number"],
  [["POA", "n/a", "ask us", "100", "9", "12"], "number"],
  [["Small", "Medium", "Large", "Huge", "10", "12"], "text"],
  [["0402", "0603", "1206"], "text"],
  [["00123", "12345"], "text"],
  [["Nut", "Bolt", "Saw", "Pin", "1664"], "text"],
  [["2024-03-15", "soon"], "date"],
])("%j is a column of kind %s", (cells, kind) => {
  expect(findingOf(cells).kind).toBe(kind);
});

test.each([
  [["24-03-15", "23-11-02"], undefined],
  [["24-03-15", "15-03-99"], "dmy"],
  [["24-03-15", "99-03-15"], "ymd"],
  [["24/03/15"], "dmy"],
])("the dates %j are in the order %s", (cells, dates) => {
  const finding = findingOf(cells);
  expect([finding.dates, Boolean(finding.ambiguous)]).toEqual([dates, dates === undefined]);
});

test.each([
  ["'-14.0", "-14.0", ""],
  ["HUF 5 300", "5300", "HUF"],
  ["10mΩ", "10", "mΩ"],
  ["120 руб.", "120", "руб."],
  ["▲35", "-35", ""],
  ["Rs. 4,750/-", "4750", "Rs."],
  ["1.250,- €", "1250", "€"],
  ["3,400円", "3400", "円"],
  ["1.250円", "1.250", "円"],
  ["Rp 12.000", "12000", "Rp"],
  ["1,250 €", "1.250", "€"],
  ["ISO 4017", undefined, undefined],
])("%j is the number %s, in %j", (cell, value, unit) => {
  expect([readNumber(cell)?.value, readNumber(cell)?.unit]).toEqual([value, unit]);
});

test.each([
  ["MA", ["MA", "A"], -3],
  ["MW", ["MW", "kW"], 6],
  ["MΩ", ["MΩ", "KΩ"], 6],
  ["mΩ", ["MΩ"], -3],
  ["MHZ", ["MHZ"], 6],
  ["nF", ["uF"], -9],
])("%s, in a column of %j, is ten to the %i", (unit, units, exponent) => {
  expect(scaleOf(unit, units).exponent).toBe(exponent);
});

test("spellings that could be one code share a hash, and others do not", () => {
  expect(new Set(["S&P-01", "s&amp;p 01", "Ｓ&Ｐ–01", "0SP.01"].map(codeHash)).size).toBe(1);
  expect(new Set(["A-10", "A-01", "A-100", "A-1"].map(codeHash)).size).toBe(4);
});

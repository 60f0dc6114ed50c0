import { expect, test } from "vitest";
import { openText } from "../support/files.ts";

const problemsIn = async (...lines) => (await (await openText(`${lines.join("\n")}\n`)).inspect()).problems;
/** Rows that keep a few odd ones rare. `cells` come after the code and the name. */
const plainRows = (cells) => Array.from({ length: 30 }, (_, at) => `P-${at},Part ${at},${cells}`);

test("rounded barcodes are found even when so many are alike that they identify nothing", async () => {
  expect(await problemsIn("sku,name,barcode", ...plainRows("4.26E+12"))).toEqual([
    { kind: "destroyed-barcode", column: "barcode", count: 30, lines: [2, 3, 4, 5, 6], example: "4.26E+12" },
  ]);
});

test("a barcode may be wrong, be given to two products, or have lost its zero", async () => {
  const barcodes = ["4006381333932", "036000291452", "0036000291452", "12345678905", "400638133393", "012345678905"];
  expect(await problemsIn("sku,name,ean", ...barcodes.map((code, at) => `A-${at},Part ${at},${code}`))).toEqual([
    { kind: "invalid-barcode", column: "ean", count: 2, lines: [2, 6], example: "4006381333932" },
    { kind: "repeated-barcode", column: "ean", count: 2, lines: [3, 4], example: "036000291452" },
    { kind: "short-barcode", column: "ean", count: 1, lines: [5], example: "12345678905" },
  ]);
});

test("a code is wrongly repeated in one warehouse, or under two names", async () => {
  const rows = ["A-1,Nut,North,1", "A-1,Nut,South,2", "A-1,Nut,North,3", "A-2,Bolt,North,1", "A-2,Pin,South,1"];
  expect(await problemsIn("sku,name,warehouse,stock", ...rows, ...plainRows("North,1"))).toEqual([
    { kind: "repeated-code", column: "sku", count: 2, lines: [2, 4], example: "A-1" },
  ]);
});

test("two variants of a shop may not share a code", async () => {
  const rows = ["tee,Tee,S,T-1,9", "tee,,M,T-1,9", "mug,Mug,One,M-1,4"];
  expect(await problemsIn("Handle,Title,Option1 Value,Variant SKU,Variant Price", ...rows)).toEqual([
    { kind: "repeated-code", column: "Variant SKU", count: 1, lines: [2, 3], example: "T-1" },
  ]);
});

test("a list that was pasted twice has every code repeated", async () => {
  expect(await problemsIn("sku,name,price", ...plainRows("2"), ...plainRows("3"))).toEqual([
    { kind: "repeated-code", column: "sku", count: 30, lines: [2, 32], example: "P-0" },
  ]);
});

test("negative stocks, then missing prices, then prices of zero", async () => {
  const rows = ["A-1,Nut,,,4", "A-2,Bolt,0,,-3", "A-3,Pin,,2.50,0", "A-4,Cap,1.20,1.10,5"];
  expect(await problemsIn("sku,name,retail price,wholesale price,stock", ...rows)).toEqual([
    { kind: "negative-stock", column: "stock", count: 1, lines: [3], example: "-3" },
    { kind: "missing-price", column: "retail price", count: 1, lines: [2], example: "Nut" },
    { kind: "zero-price", column: "retail price", count: 1, lines: [3], example: "Bolt" },
  ]);
});

test("spellings that differ by case or accents are one value", async () => {
  const brands = ["Nike", "Nestlé", "NIKE", "Nike", "Nestle", "Puma"];
  expect(await problemsIn("sku,name,brand", ...brands.map((brand, at) => `A-${at},Part ${at},${brand}`))).toEqual([
    {
      kind: "several-spellings",
      column: "brand",
      count: 2,
      lines: [2, 4],
      example: "Nike",
      spellings: ["Nike", "NIKE"],
    },
  ]);
});

test.each([
  ["a word among sizes", "sku,name,size", "A-1,Cap,Black", ...plainRows("42")],
  ["a word among an option's values", "sku,name,Option1 Value", "A-1,Cap,Black", ...plainRows("42")],
  ["milli and mega", "sku,name,rating", "A-1,Laser,laser 5 mW", "A-2,Turbine,laser 5 MW"],
  [
    "a code in each warehouse",
    "sku,name,warehouse,ean",
    "A-1,Nut,North,4006381333931",
    "A-1,Nut,South,4006381333931",
    ...plainRows("North,"),
  ],
  [
    "a code at each price break",
    "sku,name,min qty,price",
    "A-1,Nut,1,2.00",
    "A-1,Nut,100,1.50",
    ...plainRows("1,3.00"),
  ],
  ["a code in places of no known name", "sku,name,whs,stock", ...plainRows("N,1"), ...plainRows("S,2")],
  [
    "a price on one of a code's rows",
    "sku,name,warehouse,price",
    "A-1,Nut,North,2.00",
    "A-1,Nut,South,",
    ...plainRows("North,3.00"),
  ],
  ["a parent by its type", "sku,name,type,price", "T-0,Tee,configurable,", ...plainRows("simple,9.00")],
  ["a parent that others name", "sku,name,parent,price", "T-0,Tee,,", ...plainRows("T-0,9.00")],
  ["long numbers that are not called barcodes", "sku,name,mpn", "A-1,Nut,4006381333932", "A-2,Bolt,4006381333933"],
  [
    "barcodes in groups, in a list, or a till's own",
    "sku,name,ean",
    "A-1,Nut,4 006381 333931",
    "A-2,Bolt,036000291452|96385074",
    "A-3,Apple,4011",
  ],
  ["old and new ISBNs", "sku,name,isbn", "A-1,Emma,0-306-40615-2", "A-2,Kim,978-0-306-40615-7"],
])("no warning for %s", async (_, ...lines) => {
  expect(await problemsIn(...lines)).toEqual([]);
});

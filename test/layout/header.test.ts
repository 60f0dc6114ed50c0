import { describe, expect, test } from "vitest";
import { read } from "./read.ts";

const BODY = "A-1,Nut,1.50\nA-2,Bolt,2.50";
const PRODUCTS = BODY.split("\n").map((line) => line.split(","));

describe.each(["sku,name,price", "tunnus,kuvaus,arvo", "品目,名称,値"])("the header %s", (header) => {
  test.each([
    ["a title", "Price list 2026\n"],
    ["a padded title and export details", "Price list,,\nExported on,2026-01-15,\nBy,Sales,\n,,"],
    ["an order's number", "Order,1187"],
    ["a row of familiar group names", "Article,,Price"],
    ["group names merged across", "Identity,Identity,Commerce"],
    ["a letterhead", "Acme Ltd,12 High Street,Leeds\n"],
    ["labels with their values", "Customer:,Acme,2026-01-15\nValid until:,2026-03-01,"],
    ["placeholders", "Column1,Column2,Column3"],
  ])("is found under %s", (_, above) => {
    const { layout, products } = read(`${above}\n${header}\n${BODY}`);
    expect([layout.columns, products]).toEqual([header.split(","), PRODUCTS]);
  });

  test.each([
    ["units", ",,EUR"],
    ["units in brackets", "-,-,(net)"],
    ["a translation", "Nummer,Benennung,Betrag"],
    ["types", "text,text,decimal"],
    ["column numbers", "1,2,3"],
  ])("may have a row of %s under it", (_, below) => {
    const { products, skipped } = read(`${header}\n${below}\n${BODY}`);
    expect([products, Object.keys(skipped).length]).toEqual([PRODUCTS, 1]);
  });

  test("is found over a single product, and over one whose price is on request", () => {
    expect(read(`${header}\nA-1,Nut,1.50`).codes).toEqual(["A-1"]);
    expect(read(`${header}\nA-0,Lathe,on request\n${BODY}`).codes).toEqual(["A-0", "A-1", "A-2"]);
  });
});

test.each([
  [BODY, 2],
  ["Nut,pcs,1.50\nBolt,pcs,2.50\nPin,pcs,0.10", 3],
  ["Stock pot,12.50\nLadle,2.50\nWhisk,4", 3],
  ["2,311-10K-ND,R9\n1,490-72-ND,C7", 2],
  ["HG-100,12", 1],
  ["HG-100\nLK-7", 2],
  ["Lathe,on request,3\nNut,1.50,40\nBolt,2.50,8", 3],
  ["A-1,Nut,,\nA-2,Bolt,2.50,4\nA-3,Pin,0.10,9", 3],
  ["A-1,Nut,1.50,,,\nA-2,Bolt,2.50,4,red,x\nA-3,Pin,0.10,9,blue,x", 3],
])("%j has no header", (text, count) => {
  const { layout, products } = read(text);
  expect([layout.headerRow, layout.columns[0], products.length]).toEqual([0, "1", count]);
  expect(layout.guesses).toContainEqual({ kind: "noHeader", inDoubt: false });
});

test.each([
  ["ref,2025,2026", "1001,5,6\n1002,7,8"],
  ["Tuote,2025,2026", "Nut,5,6\nBolt,7,8"],
  ["Tuote,2024,2025,2026", "Nut,100,200,300\nBolt,7,8,2"],
  ["Malli,36,38,40", "Boot,5,0,2\nSandal,7,8,1"],
  ["Tuote,01/01/2026,01/02/2026", "Nut,5,6\nBolt,7,8"],
  ["sku,Q1,Q2,Q3", "A-1,5,6,1\nA-2,7,8,1"],
  ["Tuote,1+,10+,100+", "Nut,5,4,3\nBolt,7,6,2"],
  ["Tuote,1,10,100", "Nut,0.50,0.40,0.30\nBolt,0.70,0.65,0.20"],
  ["Part,Qty,Total:,196.9", "Filament,3\nShaft,1"],
  ["Code:,Name:,Price:", BODY],
  ["MAT_NR,KURZ_TXT", "A-1,Nut\nA-2,Bolt"],
  ["fruit,colour", "apple,red\npear,green"],
])("%s is a header", (header, body) => {
  const { layout, products } = read(`${header}\n${body}`);
  expect([layout.columns, products.length]).toEqual([header.split(","), 2]);
});

test("a row of units is known where products have no code", () => {
  expect(read("name,weight,price\ntext,kg,EUR\nNut,1,2\nPin,2,3").codes).toEqual(["Nut", "Pin"]);
});

test("a name written over two rows is read from both", () => {
  const { layout, codes } = read("sku,name,Price,,Stock\n,,net,gross,\nA-1,Nut,1.00,1.20,4\nA-2,Bolt,2.00,2.40,9");
  expect([layout.columns, codes]).toEqual([
    ["sku", "name", "Price net", "Price gross", "Stock"],
    ["A-1", "A-2"],
  ]);
});

test("blank and repeated names are made distinct", () => {
  expect(read("sku,name,,name,\nA-1,Nut,x,Écrou,").layout.columns).toEqual(["sku", "name", "3", "name (2)"]);
});

test("the header can be named by its line", () => {
  expect(read("apple,red\npear,green", { options: { headerRow: 0 } }).codes).toEqual(["apple", "pear"]);
  expect(read("sku,name\nx,y\nA-1,Nut", { options: { headerRow: 2 } }).layout.columns).toEqual(["x", "y"]);
  expect(() => read("sku,name\n\nA-1,Nut", { options: { headerRow: 2 } })).toThrow("noHeaderThere");
});

test("a header alone is no catalogue", () => {
  expect(() => read("sku,name,price")).toThrow("noRows");
});

test("in a table of words alone, a fuller row further down is no header", () => {
  expect(read("Frais,Vrac,\nAF,AFV,Produit frais\nAS,ASV,Sec\nXL,,Divers").layout.headerRow).toBe(1);
});

import { describe, expect, test } from "vitest";
import { read } from "./read.ts";

const lines = (products) => products.map((cells) => cells.join(","));

describe("a merged cell", () => {
  test("is added once", () => {
    const marks = { 3: { repeated: [2] }, 4: { repeated: [2] } };
    const { sum, codes } = read("sku,name,stock\nA-1,Tee S,101\nA-2,Tee M,101\nA-3,Tee L,101\nB-1,Cap,5\n,Jumlah,106", {
      marks,
    });
    expect([codes, sum("stock")]).toEqual([["A-1", "A-2", "A-3", "B-1"], 106]);
  });

  test("makes no second product of a row that has nothing else", () => {
    const marks = { 3: { repeated: [0, 1, 2] } };
    expect(read("sku,name,stock\nA-1,Nut,10\nA-1,Nut,10\nA-2,Bolt,12", { marks }).codes).toEqual(["A-1", "A-2"]);
  });

  test("of the header is not repeated on the first product", () => {
    const marks = { 2: { repeated: [0, 1] } };
    const { layout, products } = read("sku,name,Price,\nsku,name,net,gross\nA-1,Nut,1.00,1.20\nA-2,Bolt,2.00,2.40", {
      marks,
    });
    expect([layout.columns, products.length]).toEqual([["sku", "name", "Price net", "Price gross"], 2]);
  });
});

describe("a row continues the one above", () => {
  test("when it only adds a supplier", () => {
    const { products, sum } = read(
      "ref,Name,Vendors/Vendor,Vendors/Price,On hand\nGL-10,Gloves,Alder,6.10,200\n,,Birch,,\nMK-20,Mask,Alder,0.70,90",
    );
    expect([lines(products)[1], sum("On hand")]).toEqual(["GL-10,Gloves,Birch,,200", 290]);
  });

  test("under names that say nothing", () => {
    const { codes, sum } = read(
      "Foo,Blip,Zed,Qux\nA-1,Claw hammer,North,11\n,,South,12\nA-2,Tenon saw,North,6\n,,East,4",
    );
    expect([codes, sum("Qux")]).toEqual([["A-1", "A-1", "A-2", "A-2"], 33]);
  });

  test.each([
    ["has a name of its own", "sku,name,stock\nA-1,Nut,3\n,Loose screws,40\n,Loose pins,7\nA-2,Bolt,9"],
    ["has merely lost its name", "name,unit,price\nNut,pcs,3\nBolt,pcs,7\nPin,pcs,9\n,pcs,4"],
    ["lacks a remark", "note,sku,stock\nnew,A-1,3\n,A-2,7\n,A-3,9\nnew,A-4,4\n,A-5,5"],
  ])("but not when it %s", (_, text) => {
    const { roles, skipped } = read(text);
    expect([roles.repeats, skipped]).toEqual([[], {}]);
  });
});

describe("a sparse first column", () => {
  test.each([
    ["sku,store,stock\nA-1,North,11\n,South,12\nA-2,North,6\n,South,4", "sku", ["A-1", "A-1", "A-2", "A-2"]],
    ["Tuote,Koko,Hinta\nPaita,S,11\n,M,12\nTakki,S,60\n,M,64", "Tuote", ["Paita", "Paita", "Takki", "Takki"]],
    [
      "family,sku,stock\nTools,A-1,11\n,A-2,12\nTools Total,,23\nNails,B-1,6\n,B-2,4\nNails Total,,10",
      "family",
      ["Tools", "Tools", "Nails", "Nails"],
    ],
  ])("of %j stays blank, until it is filled down", (text, column, filled) => {
    const firstCells = ({ products }) => products.map(([first]) => first);
    const [asItIs, asked] = [read(text), read(text, { options: { fill: [column] } })];
    expect([firstCells(asItIs), asItIs.layout.sparse]).toEqual([[filled[0], "", filled[2], ""], 0]);
    expect([firstCells(asked), asked.layout.sparse]).toEqual([filled, undefined]);
  });
});

test("a shared handle alone makes no shop's export", () => {
  expect(read("Handle,Title,SKU,Note\nbar-tape,Bar tape,T-1,recalled\nbar-tape,,T-2,").roles.repeats).toEqual([]);
});

describe.each([
  "Handle,Title,Vendor,Variant SKU,Variant Inventory Qty,Variant Price,Variant Barcode,Image Src,Option1 Value",
  "Tunniste,Otsikko,Myyjä,Nro,Saldo,Hinta,Viivakoodi,Kuva,Option 1",
])("a variant under %s", (header) => {
  const rows = [
    "bar-tape,Bar tape,Acme,T-BLK,5,12.00,4006381333931,https://shop.example/1.jpg",
    "bar-tape,,,T-RED,7,,,",
    "bar-tape,,,,,,,https://shop.example/2.jpg",
    "brass-bell,Brass bell,Ding,B-1,1,8.50,,",
  ];

  test.each([
    ["as exported", rows],
    ["after a sort", rows.toReversed()],
  ])("takes its product's title and vendor, and no price or barcode, %s", (_, body) => {
    const { products, skipped } = read([header, ...body].join("\n"));
    expect(lines(products)).toContain("bar-tape,Bar tape,Acme,T-RED,7,,,,");
    expect([products.length, Object.values(skipped)]).toEqual([3, ["image"]]);
  });
});

test.each([
  ["ID,SKU,Name,Categories,Parent,Attribute 1\n44,TEE,Tee,Shirts,\n45,TEE-S,Tee S,,TEE\n46,TEE-M,Tee M,,id:44"],
  [
    "Nro,Tyyppi,Koodi,Nimi,Osastot,Hinta,Emo\n46,variation,P-2,Medium,,20,id:44\n44,variable,P-0,Tee,Shirts,,\n45,variation,P-1,Small,,20,P-0",
  ],
])("a variation may name its parent instead: %j", (text) => {
  expect(read(text).products.map((cells) => cells.includes("Shirts"))).toEqual([true, true, true]);
});

test.each([
  "sku,parent,name,status,price\nKIT-1,,Pump kit,discontinued,90\nP-1,KIT-1,Gasket,,2\nP-2,KIT-1,,,3",
  "sku,parent,name,status,price\nKIT-1,,Pump,discontinued,90\nP-1,KIT-1,Pump gasket,,2\nP-2,KIT-1,Pump seal,,3",
  "group,sku,name,status,price\ntools,A-1,Hammer,discontinued,9\ntools,A-2,,,4\nfixings,B-1,Bolt,,1\nfixings,B-2,Nut,,1",
])("a parts list inherits nothing: %j", (text) => {
  expect(read(text).roles.repeats).toEqual([]);
});

test("a variation may name its parent by a code that is not the key", () => {
  const text =
    "ID,Type,SKU,Name,Categories,Parent\n7,variable,tee,Tee,Shirts,\n8,variation,tee-s,Small,,tee\n9,simple,,Cap,Hats,";
  expect(read(text).products[1]).toContain("Shirts");
});

test("a fill stops at its group's total", () => {
  const text = "family,sku,stock\nTools,A-1,11\n,A-2,12\nTotal,,23\n,Z-9,5\nNails,B-1,6";
  expect(read(text, { options: { fill: ["family"] } }).products.map(([family]) => family)).toEqual([
    "Tools",
    "Tools",
    "",
    "Nails",
  ]);
});

test("hiding a shop's handle changes no other cell", () => {
  const text = [
    "Handle,Title,Vendor,Option1 Value,Variant SKU,Variant Price,Image Src",
    "blue-tee,Tee,Acme,S,T-S,9.00,https://shop.example/1.jpg",
    "blue-tee,,,M,T-M,9.50,",
    "blue-tee,,,,,,https://shop.example/2.jpg",
    "red-cap,Cap,Brim,One,C-1,4.00,",
  ].join("\n");
  const hidden = read(text, { options: { hide: ["Handle"] } }).products;
  expect([hidden, hidden.length]).toEqual([read(text).products.map((cells) => cells.slice(1)), 3]);
});

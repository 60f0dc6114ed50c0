import { describe, expect, test } from "vitest";
import { read } from "./read.ts";

const table = (text) => text.split("\n").map((line) => line.split(";"));
const identifiersOf = (text, given?) => {
  const { named, layout } = read(table(text), given);
  return named(layout.identifiers);
};

describe("the key", () => {
  test.each([
    ["Quantité;Désignation;Référence\n4;Vis;V-1\n4;Écrou;E-1", "Référence"],
    ["id;name;Variant SKU\n71;Nut;N-1\n85;Bolt;B-1", "Variant SKU"],
    ["Ref fournisseur;Ref;Prix\nX9;A-1;2\nX8;A-2;3", "Ref"],
    ["category_id;itemCode\n7;A-1\n8;A-2", "itemCode"],
    ["No;Distributor Part #;name\n1;C100;Nut\n2;C200;Bolt", "Distributor Part #"],
    ["Code article;N° article;Nom\n;101;Vis\nAB;102;Écrou", "N° article"],
    ["store;product_id\nNorth;25\nSouth;25\nEast;25", "product_id"],
    ["kuvaus;tunnus;arvo\nIso mutteri;X-100;2\nPieni ruuvi;X-200;3", "tunnus"],
    ["name;EAN;price\nNut;4006381333931;2\nBolt;5901234123457;3", "EAN"],
    ["item-name;seller-sku;product-id\nNut;N-1;B01\nBolt;B-1;B02", "seller-sku"],
    ["set_num;name;model\n10-1;Car;X100\n11-1;Van;X200", "set_num"],
    ["№;Наименование;Артикул\n1;Болт;БЛ\n2;Гайка;ГК", "Артикул"],
    ["Lp;Nazwa;Indeks;Ile\n1;Młot;204518;3\n2;Piła;204533;12", "Indeks"],
    ["Sor;Név;Cikk;Ár\n1;Csavar;00417;300\n2;Anya;00982;120", "Cikk"],
    ["Nazwa;Ile;Symbol\nMłot;3;3100.046\nPiła;12;3100.056", "Symbol"],
    ["Ad;Kodu;Fiyat\nÇekiç;AB 120;3\nTestere;AB 340;12", "Kodu"],
    ["Nama;Harga\nPalu;125000\nGergaji;238500\nPaku;117250", "Nama"],
    ["Nama;Harga\nPalu;1299\nGergaji;2385\nPaku;1172", "Nama"],
    ["Tuote;Koko;Hinta\nRuuvi;4x30;2\nPultti;6x40;3", "Tuote"],
    ["Viini;Vuosi;Hinta\nRioja;2019;12\nChianti;2021;13", "Viini"],
    ["Päivä;Tuote;Määrä\n2026-01-15;A-1;2\n2026-01-16;A-1;3", "Tuote"],
    ["Ryhmä;Tuote;Hinta\nKasvo;Hoito A;2\nKasvo;Hoito B;3\nKasvo;Hoito C;3\nKeho;Hieronta;3", "Tuote"],
    ["Hylly;Tunnus;Määrä\nA1;X-100;2\nA1;X-200;3\nA2;X-300;3\nA2;X-400;3", "Tunnus"],
    ["Designator;Footprint;Qty;MPN\nR1,R2;R_0603;2;RZ0603-103\nC1;C_0805;1;KX0805-106", "MPN"],
    ["Qty;Item;Price\n2;Motor driver;19.25\n4;Gear motor;36.95", "Item"],
    ["Antal;Vara\n2;Motor driver\n4;Gear motor", "Vara"],
    ["name;price\nNut;2\nBolt;3", "name"],
  ])("of %j is %s", (text, key) => {
    expect(read(table(text)).key).toBe(key);
  });

  test("is the first of two that tie, and both are searched", () => {
    const { layout, named } = read("code,ref,name\nA-1,X-9,Nut\nA-2,X-8,Bolt");
    expect(named(layout.identifiers)).toEqual(["code", "ref"]);
    expect(layout.guesses).toEqual([{ kind: "key", column: "code", rivals: ["ref"], inDoubt: true }]);
  });

  test("can be named, and is chosen as usual when the name fits no column", () => {
    const text = "code;ref;name\nA-1;X-9;Nut\nA-2;X-8;Bolt";
    expect(identifiersOf(text, { options: { key: "REF" } })).toEqual(["ref", "code"]);
    expect(identifiersOf(text, { options: { key: "Art" } })).toEqual(["code", "ref"]);
  });

  test("is a hidden column only when it is named", () => {
    const text = "sku;name;Nro\nA-1;Nut;X900\nA-2;Bolt;X800";
    expect(identifiersOf(text, { hiddenColumns: [0] })).toEqual(["Nro"]);
    expect(identifiersOf(text, { hiddenColumns: [0], options: { key: "sku" } })).toEqual(["sku", "Nro"]);
  });
});

describe("another column", () => {
  const withColumn = (name, cells) =>
    `sku;name;${name}\n${cells.map((cell, at) => `A-${at + 1};Part ${at};${cell}`).join("\n")}`;

  test.each([
    ["Mfr. #", ["ATMEGA168A-PU", "1311", "FSM4JH"]],
    ["Zed", ["KX0603-104", "RZ0603-103", "VR33-S23"]],
    ["Zed", ["KX0603-104", "", ""]],
    ["Zed", ["4006381333931", "", "5901234123457"]],
    ["Zed", ["4006381333931, 96385074", "5901234123457|73513537", "036000291452"]],
    ["Zed", ["OE 1K0 615 301", "OE 8E0 615 601", "OE 4F0 698 151"]],
    ["Zed", ["7045128", "7045990", "7131207"]],
    ["mpn", ["", "A-1", "MK-9"]],
    ["Supplier SKU", ["S-7", "S-8", "S-9"]],
  ])("identifies products: %s, with %j", (name, cells) => {
    expect(identifiersOf(withColumn(name, cells))).toEqual(["sku", name]);
  });

  test.each([
    ["Zed", ["A-2", "A-3", ""]],
    ["Zed", ["A-2, A-3", "A-1", "A-9"]],
    ["Zubehör", ["B-1", "B-2", "B-3"]],
    ["Nachfolger Nr", ["A-17", "", "A-19"]],
    ["accessory sku", ["X100", "X200", "X300"]],
    ["fits", ["TRX450", "QMA900", "TRX700"]],
    ["Zed", ["SOT-23", "SOT-23", "SOT-23"]],
    ["Zed", ["10k", "47k", "100n"]],
    ["Zed", ["10x20", "15x30", "20x40"]],
    ["Zed", ["120", "35", "7"]],
    ["Zed", ["2026-01-15", "2026-02-01", "2026-02-09"]],
  ])("does not: %s, with %j", (name, cells) => {
    expect(identifiersOf(withColumn(name, cells))).toEqual(["sku"]);
  });
});

test.each([
  ["sku;Brand;Description;Name\nA-1;Acme Ltd;A fine nut;Nut\nA-2;Acme Ltd;A fine bolt;Bolt", "Name"],
  ["Nro;Ryhmä;Teksti\nA-1;Isot osat;Iso mutteri\nA-2;Isot osat;Iso pultti", "Teksti"],
  ["sku;store;stock\nA-1;North;2\nA-2;South;3", undefined],
])("the title of %j is %s", (text, title) => {
  const { layout } = read(table(text));
  expect(layout.columns[layout.title ?? -1]).toBe(title);
});

test.each([
  ["sku;cost;price;qty per box;stock\nA-1;2;3;6;40", ["price", "cost"], ["stock", "qty per box"]],
  ["Art;Antal;À\nHG-100;10;3,45", [], ["Antal"]],
  ["Art;Db;Ár\nHG-100;10;345 €\nLK-7;1;90 €", ["Ár"], ["Db"]],
  ["Code;Quantity\n1001;12", [], ["Quantity"]],
  ["1001;12\n1002;3", [], []],
  ["Pos;Art;Antal\n1;HG-100;10\n2;LK-7;4\n3;SC-4;250", [], ["Antal"]],
  ["sku;price code;Stock no\nA-1;P1;S-77\nA-2;P2;S-78", [], []],
  ["Nro;Korvaa;Paino\n1001;1007;0,125\n1002;1009;1,5", [], []],
])("in %j the prices are %j and the quantities %j", (text, money, quantities) => {
  const { layout, named } = read(table(text));
  expect([named(layout.money), named(layout.quantities)]).toEqual([money, quantities]);
});

test.each([
  ["sku;price;stock;Zed\nA-1;9.50;3;EUR\nA-2;1200;4;JPY", { price: "Zed" }],
  ["sku;price;stock;Zed\nA-1;9.50;3;kg\nA-2;12;4;Stk\nA-3;12;4;Pkg", { stock: "Zed" }],
  ["Код;Ед;Остаток;Вал;Сумма\nA-1;шт;3;€;9.50\nA-2;кг;4.5;$;12.25", { Остаток: "Ед", Сумма: "Вал" }],
  ["Kód;MJ;Zásoba\nA-1;ks;3.00\nA-2;bal;4.00\nA-3;ks;8.00\nA-4;m;12.50", { Zásoba: "MJ" }],
  [
    "sku;Stock unit;Order unit;Min;Ordered qty\nA-1;pcs;box of 5;30;2\nA-2;kg;drum;4;1",
    { Min: "Stock unit", "Ordered qty": "Order unit" },
  ],
  ["sku;Order unit;Min\nA-1;box of 5;30\nA-2;drum;4", { Min: "Order unit" }],
  ["sku;Unit;qty\nA-1;drum;3\nA-2;pallet;4", { qty: "Unit" }],
  ["sku;Qty;Weight;WeightUoM\nA-1;3;200;grams\nA-2;4;1.5;kg", { Weight: "WeightUoM" }],
  ["sku;stock;weight;unit\nA-1;3;200;g\nA-2;4;1.5;kg", { weight: "unit" }],
  ["sku;stock;Paino;Yks\nA-1;3;200;g\nA-2;4;1.5;kg", { Paino: "Yks" }],
  ["sku;cost;Cur 1;price;Cur 2\nA-1;3;USD;4;EUR\nA-2;4;CNY;5;GBP", { cost: "Cur 1", price: "Cur 2" }],
  ["sku;Grams;Weight Unit;Qty\nA-1;300;lb;2\nA-2;400;kg;3", {}],
  ["sku;price;unit price\nA-1;5.00;10.00\nA-2;4.00;16.00", {}],
  ["sku;Koko;stock\nA-1;S;3\nA-2;M;4\nA-3;L;4", {}],
  ["sku;Koko;stock\nA-1;s;3\nA-2;m;4\nA-3;l;4\nA-4;xl;4", {}],
  ["sku;price;Zed;cost (USD)\nA-1;9.50;EUR;3\nA-2;1200;JPY;4", { price: "Zed" }],
  ["sku;price;Zed;reorder level;RRP\nA-1;9.50;EUR;50;12\nA-2;1200;JPY;4;1500", { price: "Zed", RRP: "Zed" }],
  ["sku;price;Zed;stock north\nA-1;9;EUR;8\nA-2;12;USD;14", { price: "Zed" }],
  ["sku;Maa;price\nA-1;FRA;3\nA-2;DEU;4", {}],
])("the units of %j are %j", (text, units) => {
  const { columns, unitColumns } = read(table(text)).layout;
  const entries = Object.entries(unitColumns).map(([figure, unit]) => [columns[figure], columns[unit]]);
  expect(Object.fromEntries(entries)).toEqual(units);
});

test.each([
  ["sku;name;VAT;Pack Qty;Image Position;Cat.Page;price", ["price"], []],
  ["sku;name;cost;Selling price;Min stock;Reorder level;On hand", ["Selling price"], ["On hand"]],
  ["sku;name;Einkaufspreis;Mindestbestand;Lagerbestand;VPE;Gewicht", ["Einkaufspreis"], ["Lagerbestand"]],
  ["sku;name;Prix;Prix au kg;Montant;Qté commandée;Qté", ["Prix"], ["Qté"]],
  ["sku;name;Unit price;Price per;Old price;Footprint;Qty", ["Unit price"], []],
  [
    "sku;name;trade price;retail price;stock east;stock west;weight",
    ["trade price", "retail price"],
    ["stock east", "stock west"],
  ],
  ["货号;名称;进价;售价;库存;最低库存;重量", ["售价"], ["库存"]],
  ["sku;name;cents;cost_cents;tax_cents;amount_cents;stock", ["cents"], ["stock"]],
  ["sku;name;Foo;Blip;Zed;Qux;Wug", [], []],
])("under %s the price is %j and the stock %j", (header, prices, stocks) => {
  const { layout, named } = read(table(`${header}\nA-1;Nut;2.50;12;30;4;7\nA-2;Bolt;3.75;100;45;6;9`));
  expect([named(layout.prices), named(layout.stocks)]).toEqual([prices, stocks]);
});

test.each([
  ["Pos;Item;Stock\n1;Kick stand;17\n2;Bell;4", "Item"],
  ["Material;Lote;Texto\n410377;L-01;Seringa\n410377;L-02;Seringa\n523955;L-03;Luva", "Material"],
  ["EBAT;ÜRÜN KODU\n100X200;27001000200\n100X300;27001000300", "ÜRÜN KODU"],
])("a row's number, a batch or a size is not the key of %j", (text, key) => {
  expect(read(table(text)).key).toBe(key);
});

test("a price may name its rate of tax, and a room called L2 is no unit", () => {
  const { layout, named } = read("sku,Price with 20% VAT,Margin %,Qty,Erase\nA-1,12.00,30,4,L2\nA-2,6.00,25,9,");
  expect([named(layout.prices), layout.unitColumns]).toEqual([["Price with 20% VAT"], {}]);
});

test.each([
  ["Ár", ["Ár"]],
  ["AR", []],
])("%s gives the prices %j", (name, prices) => {
  const { layout, named } = read(`sku,${name}\nA-1,1200\nA-2,650`);
  expect(named(layout.prices)).toEqual(prices);
});

test("of two columns named as codes, the key is the one that no two rows share", () => {
  const rows = Array.from({ length: 20 }, (_, at) => `14AK${100 + at},80${at < 3 ? 70 : 70 + at}P`);
  expect(read(`Reference codial,Reference\n${rows.join("\n")}`).key).toBe("Reference codial");
});

import { checkReply } from "skuproof";
import { expect, test } from "vitest";
import { doubted, shop } from "./shop.ts";

test("the counts of the results are supported, but not as a product's stock", () => {
  expect(doubted("I found 3 codes among 57 products; 1 is absent.")).toEqual([]);
  expect(doubted("I found 5 products.")).toEqual(["5"]);
  expect(doubted("We have HAM-016, but only 3.")).toEqual(["3"]);
});

test("a group's figures belong to the group, whose keys may be several", () => {
  const groups = [
    { group: "Tools", keys: ["Tools", "Acme"], count: 6, value: "300", values: ["300", "85.333333"] },
    { group: "Tools", keys: ["Tools", "Borel"], count: 2, value: "100", values: ["100", null] },
  ];
  expect(doubted("Acme: 300, 6 products averaging $85.333333. Borel: 100.", { total: 8, groups })).toEqual([]);
  expect(doubted("Acme: 2 products. Total: 400.", { total: 8, groups })).toEqual(["2", "400"]);
  expect(doubted("| Tools | Acme | 100 |\n| Tools | Borel | 300 |", { total: 8, groups })).toEqual(["100", "300"]);
});

test("the total of a query is no product's price", () => {
  const sum = {
    total: 9,
    groups: [{ group: null, count: 9, value: "840.16" }],
    doubt: { count: 1, lines: [31], total: 8, groups: [{ group: null, count: 8, value: "420.08" }] },
  };
  expect(doubted("The sum is $840.16, or $420.08 over 8 rows without line 31.", [shop, sum])).toEqual([]);
  expect(doubted("HAM-016 costs $840.16.", [shop, sum])).toEqual(["$840.16"]);
});

test("a joined row and a formula belong to their product", () => {
  const joined = [
    { table: "stock", total: 1, rows: [{ code: "A-1", line: 40, cells: { depot: "Lyon", quantity: "35" } }] },
  ];
  const rows = [
    { code: "A-1", line: 2, table: "2024", cells: { "price*stock": "87.50" }, joined },
    { code: "A-2", line: 3, cells: {} },
  ];
  const answer = { catalog: { key: "id" }, results: [{ total: 2, rows }] };
  expect(checkReply("In 2024, A-1 has 35 in Lyon, worth $87.50.", answer).claims).toMatchObject([
    { text: "2024", supported: true },
    { text: "A-1", column: "id", line: 2 },
    { text: "35", code: "A-1", column: "quantity", line: 40 },
    { text: "$87.50", column: "price*stock", line: 2 },
  ]);
  expect(doubted("A-2 has 35 in Lyon.", answer)).toEqual(["35"]);
});

test("a month's group may be spelt out, and a band reworded", () => {
  const groupsOf = (...keys) => ({ groups: keys.map((group, at) => ({ group, count: 11 + at })) });
  expect(doubted("- March 2016: 11\n- avril 2016: 11", groupsOf("2016-03", "2016-04"))).toEqual(["11"]);
  expect(doubted("- Under 30: 11\n- Over 50: 11", groupsOf("< 30", "≥ 50"))).toEqual(["11"]);
});

test("the row in which an absent code stands may be quoted", () => {
  const elsewhere = [{ code: "B-1", column: "accessory", line: 9, row: ["A-1", "Drill", "79.50"] }];
  const result = { total: 0, absent: [{ code: "B-1", near: [] }], elsewhere };
  expect(doubted('B-1 only appears in "accessory", line 9. That row is A-1, at $79.50.', result)).toEqual([]);
  expect(doubted("B-1 is $79.50, on line 8.", result)).toEqual(["$79.50", "8"]);
});

test("a suggestion's name and the caveats may be repeated", () => {
  const absent = [{ code: "B-1", near: ["B-2"], names: ["Hose 25 mm"] }];
  const result = { total: 0, absent, setAside: { count: 6, lines: [44] } };
  expect(doubted("No B-1. Did you mean B-2, the 25 mm hose? 6 rows were set aside, from line 44.", result)).toEqual([]);
  expect(doubted("B-2 costs $25.", result)).toEqual(["$25"]);
});

test("a weight or a rate is no price, but a price by weight is", () => {
  const cells = { "Weight (kg)": "1.4", vat: "20 %", reach: "35 cm", price_per_kg: "6.10", cost: "45 kr" };
  const result = { rows: [{ code: "A-1", cells }] };
  expect(doubted("A-1 is $1.40, €20 or $35.", result)).toEqual(["$1.40", "€20", "$35"]);
  expect(doubted("A-1 weighs 1.4 kg at $6.10, with 20% VAT.", result)).toEqual([]);
});

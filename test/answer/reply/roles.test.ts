import { expect, test } from "vitest";
import { openText } from "../../support/files.ts";
import { doubted, shop } from "./shop.ts";

const rowOf = async (header, cells, options?) => (await openText(`sku,${header}\nA-1,${cells}\n`)).get("A-1", options);

test.each([
  ["price", "12.50 €"],
  ["Price (EUR)", "12.50"],
  ["price,currency", "12.50,EUR"],
])("dollars are not euros, under %j", async (header, cells) => {
  const answer = await rowOf(header, cells, { columns: [header.split(",")[0]] });
  expect(doubted("A-1 is €12.50, or 12,50 EUR, or 12.50 euros, or 12.50.", answer)).toEqual([]);
  expect(doubted("A-1 is $12.50, or 12.50 dollars, or 12.50 kr.", answer)).toEqual([
    "$12.50",
    "12.50 dollars",
    "12.50 kr",
  ]);
});

test("where the file names no currency, a reply may name one, and not two", () => {
  expect(doubted("HAM-016 is £12.50. BLT-0620 is 0.18 GBP.")).toEqual([]);
  expect(doubted("HAM-016 is £12.50. BLT-0620 is 0.18 CHF.")).toEqual(["0.18 CHF"]);
});

test.each([
  ["weight", "272 g"],
  ["Weight (g)", "272"],
  ["Variant Grams", "272"],
])("a unit must not contradict the one under %j", async (header, cell) => {
  const answer = await rowOf(header, cell);
  expect(doubted("A-1 weighs 272 g, or 272 grams.", answer)).toEqual([]);
  expect(doubted("A-1 weighs 272 lb.", answer)).toEqual(["272"]);
});

test("a figure with a currency is money, and one that is in stock is the stock", async () => {
  const answer = await rowOf("price,stock,min stock,on order,abv", "18,39,10,70,13.5");
  expect(doubted("A-1 costs $18 and is 13.5%. We have 39 in stock. Another 70 are on order.", answer)).toEqual([]);
  expect(doubted("A-1 costs $39 or $13.5. Its price is 10.", answer)).toEqual(["$39", "$13.5", "10"]);
  expect(doubted("A-1: 18 in stock, 10 units left, stock: 70.", answer)).toEqual(["18", "10", "70"]);
  expect(doubted("| SKU | Price | In stock |\n|-|-|-|\n| A-1 | 39 | 18 |", answer)).toEqual(["39", "18"]);
});

test("each number of a list of prices is money", async () => {
  expect(doubted("A-1 is $0.0177, or $0.0141.", await rowOf("price", '"1-199: 0.0177, 200+: 0.0141"'))).toEqual([]);
});

test.each([
  ["SAW-190 is **in stock**.", "in stock"],
  ["SAW-190 is available.", "available"],
  ["HAM-016 est **épuisé**.", "épuisé"],
  ["HAM-016 is $12.50. It is not in stock.", "in stock"],
  ["BLT-0699 is in stock.", "in stock"],
  ["All are in stock:\n- HAM-016\n- SAW-190", "in stock"],
])("availability must agree with the stock: %j", (reply, text) => {
  expect(doubted(reply)).toEqual([text]);
});

test.each([
  "SAW-190 is out of stock. HAM-016 is in stock.",
  "SAW-190 isn't in stock, but HAM-016 is available.",
  "SAW-190 has 0 in stock, and I can't say when it will be back in stock.",
  "HAM-016: not enough in stock.",
  "| SKU | In stock |\n|-|-|\n| SAW-190 | 0 |",
  'HAM-016 is "discontinued" and **the best choice**.',
])("other words pass: %j", (reply) => {
  expect(doubted(reply, shop)).toEqual([]);
});

test.each([
  ["stock_status", "In Stock", "outofstock"],
  ["is_available", "true", "false"],
])("a stock may be told in words, under %j", async (header, yes, no) => {
  const answer = await (await openText(`sku,${header}\n3847,${yes}\n3848,${no}\n`)).get(["3847", "3848"]);
  expect(doubted("3847 is in stock. Le 3848 est en rupture.", answer)).toEqual([]);
  expect(doubted("3847 is out of stock. Le 3848 est disponible.", answer)).toEqual(["out of stock", "disponible"]);
});

test("a price by weight is not one by volume", async () => {
  const answer = await rowOf("prix", '"11,61 EUR / kg"');
  expect(doubted("A-1 : 11,61 €/kg, ou 11,61 € le kilo, ou 11,61 €.", answer)).toEqual([]);
  expect(doubted("A-1 : 11,61 EUR / L, ou €11.61 per litre.", answer)).toEqual(["11,61 EUR", "€11.61"]);
});

test("a price is not what we have or what is left, nor is another quantity the stock", async () => {
  const answer = await rowOf("price,stock,qty last year", "13,2,7");
  expect(doubted("A-1 : il en reste 2. We have 2, against 7 last year.", answer)).toEqual([]);
  expect(doubted("A-1 : il en reste 13. We have 13 of them, and 7 in stock.", answer)).toEqual(["13", "13", "7"]);
});

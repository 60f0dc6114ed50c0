import { expect, test } from "vitest";
import { doubted, shop } from "./shop.ts";

const allowed = ["We sell hammers. Returns take 30 days. Delivery is $4.99, free over $50. Gift wrap is $3."];

test.each([
  ["HAM-016 costs $30.", "$30"],
  ["HAM-016 is a bargain at $4.99.", "$4.99"],
  ["Delivery is free and the hammer costs $50.", "$50"],
  ["BLT-0699 costs $4.99.", "$4.99"],
  ["We have HAM-016. It costs $4.99.", "$4.99"],
  ["It costs $4.99.", "$4.99"],
  ["HAM-016 has 30 in stock.", "30"],
  ["We have 30 HAM-016 in stock.", "30"],
  ["| HAM-016 | $4.99 |", "$4.99"],
  ["Delivery is $30.", "$30"],
])("a figure of the developer's is no product's price or stock: %j", (reply, wrong) => {
  expect(doubted(reply, shop, { allowed, question: "How much is HAM-016?" })).toEqual([wrong]);
});

test("nor is it the price of a code that was never looked up", () => {
  expect(doubted("ZZ-999 costs $4.99.", [], { allowed, question: "ZZ-999?" })).toEqual(["$4.99"]);
});

test.each([
  "HAM-016 is $12.50 and returns take 30 days.",
  "HAM-016 is $12.50, and delivery is $4.99, free over $50.",
  "Shipping for HAM-016 is $4.99.",
  "HAM-016 can be gift wrapped for $3.",
  "HAM-016 : retour sous 30 jours, livraison à 4,99 $.",
  "HAM-016\n\n| Price | $12.50 |\n| Delivery | $4.99 |",
])("it may be repeated for what it is: %j", (reply) => {
  expect(doubted(reply, shop, { allowed, question: "And delivery?" })).toEqual([]);
});

test("a price from another tool is no price of the catalogue's", () => {
  const options = { allowed: ['{"sku":"HAM-016","price":9.5,"shipping":4.2}'] };
  expect(doubted("HAM-016 was $9.50.", shop, options)).toEqual(["$9.50"]);
  expect(doubted("BLT-0620 is $9.50. HAM-016 is $4.20.", shop, options)).toEqual(["$9.50", "$4.20"]);
});

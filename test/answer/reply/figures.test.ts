import { expect, test } from "vitest";
import { doubted } from "./shop.ts";

test.each(["12.5", "12,50 €", "€12.50", "12.50 USD", "EUR 12,5", "12,50\u00a0euros", "**12,50** €"])(
  "12.5 may be written %s",
  (price) => expect(doubted(`HAM-016: ${price}.`)).toEqual([]),
);

test.each(["1249", "$1,249.00", "1 249 €", "1\u202f249,00 €", "1.249,00 €", "CHF 1'249"])(
  "1249.00 may be written %s",
  (price) => expect(doubted(`SAW-190: ${price}.`)).toEqual([]),
);

test.each(["2022-11-21", "21/11/2022", "11/21/22", "21 novembre 2022", "Nov. 21, 2022", "2022"])(
  "a date may be written %s",
  (date) => {
    expect(doubted(`HAM-016 was added: ${date}.`)).toEqual([]);
    expect(doubted(`BLT-0620 was added: ${date}.`)).toEqual([date]);
  },
);

test.each(["$125", "$12.05", "$12,500", "-12.5", "$13", "$16", "$48", "$3"])("%s is not the price 12.5", (price) => {
  expect(doubted(`HAM-016 costs ${price}.`)).toEqual([price]);
});

test("a size is checked against the name, and is no stock", () => {
  expect(doubted("BLT-0620 is an M6×20 bolt, and HAM-016 is a 16-oz hammer.")).toEqual([]);
  expect(doubted("BLT-0620 is an M8x30 bolt.")).toEqual(["M8x30"]);
  expect(doubted("HAM-016: 16 in stock.")).toEqual(["16"]);
});

test("numbering, links and the source raise no alarm", () => {
  const reply =
    "### 7. Option 9\n8) Our 2nd pick is [HAM-016](https://shop.example/p/991).\nsource shop.csv:11 · sha256 9f1a3dec";
  expect(doubted(reply)).toEqual([]);
});

test.each(["Nov. 21st, 2022", "21 Nov", "November 2022"])("a part of another product's date is doubted: %s", (date) => {
  expect(doubted(`BLT-0620 was added: ${date}.`)).not.toEqual([]);
});

test("two numbers side by side are not one in thousands", () => {
  expect(doubted("I found 3 190 mm items.", undefined, { question: "190 mm?" })).toEqual([]);
  expect(doubted("HAM-016: 4 200 in stock")).toEqual(["4 200"]);
});

test("the first of a month may be written as in French", () => {
  const rows = [{ code: "A-1", cells: { added: "2006-03-01" } }];
  expect(doubted("A-1 : depuis le 1er mars 2006, et non le 1er mai 2006.", { rows })).toEqual(["1er mai 2006"]);
});

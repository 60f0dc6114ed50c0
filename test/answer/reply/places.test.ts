import { checkReply } from "skuproof";
import { describe, expect, test } from "vitest";
import { doubted } from "./shop.ts";

const STOCK = { "A-1": { Lyon: 35, "Le Havre": 8, Nice: 14 }, "A-2": { Lyon: 0, Nice: 26 } };
const cells = { price: "9.50" };
const depots = (code) =>
  Object.entries(STOCK[code]).map(([depot, qty], index) => ({ line: 40 + index, cells: { depot, qty: String(qty) } }));
const lookUp = {
  rows: Object.keys(STOCK).map((code) => ({ code, cells, joined: [{ table: "stock", rows: depots(code) }] })),
};
const search = {
  rows: Object.keys(STOCK).flatMap((code) => depots(code).map((row) => ({ code, cells: { ...cells, ...row.cells } }))),
};

describe.each([
  ["a look-up", lookUp],
  ["a search", search],
])("the joined rows of %s", (_, result) => {
  test.each([
    ["A-2 has 26 in Lyon.", ["26"]],
    ["A-2 has 26 in Le Havre.", ["26"]],
    ["A-1: 8 in Lyon, 35 in Le Havre and 14 in Nice.", ["8", "35"]],
    ["A-1: Lyon (14), Nice (35).", ["14", "35"]],
    ["A-1\n- Lyon: 14\n- Nice: 14", ["14"]],
    ["A-2\n| Depot | Qty |\n|--|--|\n| Lyon | 14 |\n| Nice | 26 |", ["14"]],
    ["| Code | Lyon | Nice |\n|--|--|--|\n| A-1 | 14 | 35 |\n| A-2 | 0 | 26 |", ["14", "35"]],
    ["A-1 has 57 in Lyon.", ["57"]],
    ["A-2 has 57 in stock.", ["57"]],
    ["A-1 costs $57.", ["$57"]],
  ])("keep their own figures: %j", (reply, wrong) => {
    expect(doubted(reply, result)).toEqual(wrong);
  });

  test.each([
    "A-1 is in stock (Lyon 35, Le Havre 8, Nice 14).",
    "A-1 is $9.50, with 35 in Lyon and 14 in Nice.",
    "A-2 is out of stock in Lyon.",
  ])("may be quoted: %j", (reply) => {
    expect(doubted(reply, [result, result])).toEqual([]);
  });
});

test("a store's figure cites its row, and the tool's total cites no line", () => {
  const sum = { input: { aggregate: { fn: "sum", column: "qty" } }, groups: [{ group: null, count: 3, value: "57" }] };
  const [, inNice, total] = checkReply("A-1 has 14 in Nice, and 57 in all.", [lookUp, sum]).claims;
  expect([inNice.line, total.supported, total.column, total.line]).toEqual([42, true, "qty", undefined]);
});

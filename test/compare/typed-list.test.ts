import { expect, test } from "vitest";
import { typedList } from "../../src/compare/list/typed-list.ts";

const CODES = ["HG-100", "LK-7", "SC-4x30", "SC-4", "QMA 900", "QMA", "10037", "12", "45", 'PIPE-1/2"', "B4B(LF)(SN)"];
const read = (...lines) => typedList(lines, (text) => CODES.includes(text));
const pairs = (...lines) =>
  read(...lines).lines.map((line) => (line.isUnclear ? "unclear" : [line.code, line.quantity]));

test.each([
  ["12 x HG-100", "HG-100", "12"],
  ["12x HG-100", "HG-100", "12"],
  ["12xHG-100", "HG-100", "12"],
  ["HG-100 12", "HG-100", "12"],
  ["HG-100 x12", "HG-100", "12"],
  ["HG-100 x 12", "HG-100", "12"],
  ["HG-100*3", "HG-100", "3"],
  ["2× LK-7", "LK-7", "2"],
  ["2×LK-7", "LK-7", "2"],
  ["LK-7\t2", "LK-7", "2"],
  ["LK-7,2", "LK-7", "2"],
  ["LK-7: 2 pcs", "LK-7", "2"],
  ["LK-7 - 2", "LK-7", "2"],
  ["LK-7 (2)", "LK-7", "2"],
  ["LK-7 qty: 2", "LK-7", "2"],
  ["- 2 LK-7", "LK-7", "2"],
  ["• LK-7 2", "LK-7", "2"],
  ["3. LK-7 2", "LK-7", "2"],
  ["> 2 of LK-7.", "LK-7", "2"],
  ["Please send 2 x LK-7, thanks", "LK-7", "2"],
  ["5 x HG-100 Butt hinge 100 mm", "HG-100", "5"],
  ["5 HG-100 100 mm", "HG-100", "5"],
  ["HG-100 Butt hinge x5", "HG-100", "5"],
  ["HG-100\tButt hinge 100 mm\t5", "HG-100", "5"],
  ["1 000 x HG-100", "HG-100", "1 000"],
  ["2,5 x HG-100", "HG-100", "2,5"],
  ["SC-4x30 250", "SC-4x30", "250"],
  ["QMA 900 3", "QMA 900", "3"],
  ["3 QMA 900", "QMA 900", "3"],
  ['2 x PIPE-1/2"', 'PIPE-1/2"', "2"],
  ["B4B(LF)(SN) 20", "B4B(LF)(SN)", "20"],
  ["10037 6", "10037", "6"],
  ["6 x 10037", "10037", "6"],
  ["45 x12", "45", "12"],
  ["12 x HG-999", "HG-999", "12"],
  ["SC-4x99 7", "SC-4x99", "7"],
  ["ZZ 901 3", "ZZ 901", "3"],
  ["5 door stops", "door stops", "5"],
  ["7 x 99999", "99999", "7"],
  ["99999 x7", "99999", "7"],
  ["99999 7", "99999", "7"],
  ["-2 x HG-100", "HG-100", "-2"],
  ["HG-100 -2", "HG-100", "-2"],
  ["2 boxes of HG-100", "HG-100", "2 boxes"],
  ["2 x HG-100 boxed", "HG-100", "2"],
  ["HG-100", "HG-100", ""],
  ["HG-100 hinge 100 mm", "HG-100", ""],
  ["2-3 x HG-100", "HG-100", ""],
  ["2 HG-100 3", "HG-100", ""],
  ["3 x QMA 901", "QMA", ""],
  ["3 x LK-7,5", "LK-7,5", "3"],
  ["a dozen HG-100", "HG-100", ""],
])("%s orders %s, %s times", (line, code, quantity) => {
  expect(pairs(line)).toEqual([[code, quantity]]);
});

test.each(["12 45", "12 x 99999", "2 HG-100 and 3 LK-7"])("%s is not guessed at", (line) => {
  expect(pairs(line)).toEqual(["unclear"]);
});

test("the other lines say which of two numbers is the code", () => {
  expect(pairs("10037 6", "12 45")[1]).toEqual(["12", "45"]);
  expect(pairs("6 x 10037", "12 x 45")[1]).toEqual(["45", "12"]);
  expect(pairs("6 x 10037", "12 x 99999")[1]).toEqual("unclear");
});

test("a greeting and a signature are named as skipped, and an unknown line among the others is kept", () => {
  const list = read("Hello,", "Order 1187", "", "2 x LK-7", "door stop 5", "HG-100 3", "Total 10", "Thanks");
  expect(list.lines.map(({ line, code }) => [line, code])).toEqual([
    [4, "LK-7"],
    [5, "door stop"],
    [6, "HG-100"],
  ]);
  expect(list.skipped).toEqual([1, 2, 7, 8]);
});

test("a price after @ is the list's price", () => {
  expect(read("HG-100 12 @ 3.45 €").lines).toMatchObject([{ quantity: "12", price: "3.45 €" }]);
});

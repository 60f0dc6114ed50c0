import { expect, test } from "vitest";
import { doubted } from "./shop.ts";

// Each says that the bolt costs BOLT and the hammer HAMMER.
const LAYOUTS = [
  "BLT-0620 is BOLT and HAM-016 is HAMMER.",
  "The hex bolt costs BOLT, while the claw hammer costs HAMMER.",
  "BLT-0620 is in stock. It costs BOLT. HAM-016 too. Its price is HAMMER.",
  "1. **BLT-0620**: BOLT\n2. **HAM-016**: HAMMER",
  "- BOLT – Hex bolt\n- HAMMER – Claw hammer",
  "- Hex bolt\n  - Price: BOLT\n- Claw hammer\n  - Price: HAMMER",
  "## BLT-0620\n\nPrice: BOLT\n\n## HAM-016\n\n- Prix : HAMMER",
  "| # | Price | SKU |\r\n|--|--|--|\r\n| 1 | BOLT | BLT-0620 |\r\n| 2 | HAMMER | HAM-016 |",
  '```json\n[\n  { "sku": "BLT-0620", "price": "BOLT" },\n  { "sku": "HAM-016", "price": "HAMMER" }\n]\n```',
];

test.each(LAYOUTS)("two prices pass, and fail when swapped: %j", (layout) => {
  const priced = (bolt, hammer) => layout.replace("BOLT", bolt).replace("HAMMER", hammer);
  expect(doubted(priced("$0.18", "$12.50"))).toEqual([]);
  expect(doubted(priced("$12.50", "$0.18"))).toEqual(["$12.50", "$0.18"]);
});

test.each([
  "Comptez BOLT pour le BLT-0620 et HAMMER pour le HAM-016.",
  "BLT-0620 and HAM-016 cost BOLT and HAMMER.",
  "We have the bolt and the hammer. They are BOLT and HAMMER respectively.",
  "We have the bolt and the hammer. The former is BOLT; the latter is HAMMER.",
  "Unlike HAM-016, BLT-0620 is BOLT. The hammer, unlike the bolt, is HAMMER.",
  "No match for BLT-0699 and BLT-0620 is BOLT. Or: (1) the saw, or (2) the hammer at HAMMER.",
  "At BOLT, the bolt is cheaper than the hammer (HAMMER).",
  "The M6 x 20 one is BOLT, compared with HAMMER for the 16oz one.",
  "| | BLT-0620 | HAM-016 |\n|--|--|--|\n| Price | BOLT | HAMMER |",
])("swapped prices fail in a reply that breaks the rules too: %j", (layout) => {
  expect(doubted(layout.replace("BOLT", "$12.50").replace("HAMMER", "$0.18"))).toContain("$12.50");
});

test.each([
  ["HAM-016 (Hex bolt M6x20) is a good buy.", ["Hex bolt M6x20"]],
  ["| Hex bolt M6x20 | HAM-016 | $12.50 |", ["HAM-016", "$12.50"]],
  ["Hex bolt M6x20 (BLT-0620), Claw hammer 16 oz (HAM-016)", []],
])("a code must go with the name beside it: %j", (reply, wrong) => {
  expect(doubted(reply)).toEqual(wrong);
});

test("a lead-in is about the items that it lists", () => {
  const list = "\n\n- HAM-016\n- SAW-190";
  expect(doubted(`Here are 2, from $12.50:${list}`)).toEqual([]);
  expect(doubted(`Both are 16 oz:${list}`)).toEqual(["16"]);
  expect(doubted(`From $0.18:${list}`)).toEqual(["$0.18"]);
});

test("a shortened name counts unless another name begins alike, and never takes in a figure", () => {
  const product = (code, name, price) => ({ code, cells: { name, price } });
  const rows = [
    product("A-1", "Coffee machine 2 groups", "2349"),
    product("B-1", "Oak stool low", "40"),
    product("B-2", "Oak stool high", "50"),
  ];
  expect(doubted("The coffee machine (2 349 €) is the dearest.", { rows })).toEqual([]);
  expect(doubted("A-1 is dear. The oak stool is $40.", { rows })).toEqual(["$40"]);
});

test.each([
  "BLT-0699 costs $0.18.",
  "BLT-0699 (hex bolt) costs $0.18.",
  "BLT-0699 is a hex bolt, at $0.18.",
  "BLT-0620 and BLT-0699 cost $0.18.",
  "I looked up BLT-0699. It is $0.18.",
  "BLT-0699 is unknown, but BLT-0690 is $0.18.",
  "BLT-0699, like BLT-0620, costs $0.18.",
  "BLT-0620 or BLT-0699: $0.18",
  "### BLT-0699\n- Hex bolt\n- Price: $0.18",
  "| BLT-0699 | Hex bolt | $0.18 |",
])("a code with no row has no price: %j", (reply) => {
  expect(doubted(reply)).toEqual(["$0.18"]);
});

test.each(["BLT-0621", "BLT-062", "BLT-06200", "BLT-0620A", "BLT-0620-B", "blt-0602", "ZZ99"])(
  "%s is no code of the results",
  (code) => {
    expect(doubted(`Try ${code}.`)).toEqual([code]);
  },
);

test("variants that share a name are told apart by the other cells of a row", () => {
  const shirt = (code, colour, price) => ({ code, line: 2, cells: { title: "Classic shirt", colour, price } });
  const result = {
    total: 2,
    catalog: { title: "title" },
    rows: [shirt("TS-R", "Red", "19.99"), shirt("TS-B", "Blue", "18.49")],
  };
  expect(doubted("| Classic shirt | Blue | 18.49 |", result)).toEqual([]);
  expect(doubted("| Classic shirt | Blue | 19.99 |", result)).toEqual(["19.99"]);
});

test("a word of a name in its everyday sense changes nothing", () => {
  expect(doubted("HAM-016 is what you saw online, for $12.50.")).toEqual([]);
});

test("codes of any make are found", () => {
  const codes = ["QMA 900", "F.3.028.01", "004418", "7", "TEE"];
  const result = {
    total: 5,
    rows: codes.map((code, index) => ({ code, line: 2, cells: { price: `${index + 1}.25` } })),
  };
  const reply = "qma 900: 1.25\nF.3.028.01: 2.25\n004418: 3.25\nItem 7: 4.25\nTEE: 5.25";
  expect(doubted(reply, result)).toEqual([]);
  expect(doubted(reply.replaceAll(/\d\.25/g, "1.25"), result)).toHaveLength(4);
  expect(doubted("Try 4418.", result)).toEqual(["4418"]);
});

test("a stock that is also a code is read as a stock", () => {
  const rows = [
    { code: "7150", cells: { price: "3.10", stock: "60" } },
    { code: "8200", cells: { price: "2.45", stock: "7150" } },
  ];
  expect(doubted("Item 8200 has 7150 in stock at $2.45.", { rows })).toEqual([]);
  expect(doubted("Item 7150 has 8200 in stock.", { rows })).toEqual(["8200"]);
});

test("a number in brackets after a name is its code, even beside a word for stock", () => {
  const rows = [
    { code: "1", cells: { name: "Chai tea", stock: "39" } },
    { code: "10048", cells: { name: "Rosemount", stock: "7" } },
  ];
  expect(doubted("**Chai tea** (1): in stock, 39 units. We have 7 of Rosemount (10048) in stock.", { rows })).toEqual(
    [],
  );
  expect(doubted("Chai tea: 1 in stock.", { rows })).toEqual(["1"]);
});

test("a colour or a size tells variants apart, in whichever column it stands", () => {
  const lock = (code, colour, size, stock, shade) => ({
    code,
    cells: { name: "Pop lock", colour, size, stock, shade },
  });
  const rows = [
    lock("L-1", "Cream", "M", "24", "Beige"),
    lock("L-2", "Dark Green", "L", "0", "Cream grey"),
    lock("L-3", "Blue", "S", "5", "Blue"),
  ];
  expect(doubted("Pop lock:\n- Cream: 24 in stock\n- Blue: 5 in stock", { rows })).toEqual([]);
  expect(doubted("Pop lock:\n- Dark Green: 24 in stock\n\nThe Pop lock in size L is in stock.", { rows })).toEqual([
    "24",
    "in stock",
  ]);
});

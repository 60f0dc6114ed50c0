import { expect, test } from "vitest";
import { openText } from "../../support/files.ts";
import { doubted } from "./shop.ts";

const STOOLS = "sku,name,price,vat,stock\nA-1,Oak stool,42.50,20 %,48\nA-2,Pine bench,110.00,20 %,4\n";
const options = {
  question: "I have $60 and a 15% coupon. How much for 3 A-1 and 5 A-2?",
  allowed: ["Delivery is $6.95."],
};

test.each([
  ["3 × A-1 at $42.50 is FIGURE.", "$127.50", "$172.50"],
  ["A-2 has 4, so you would be FIGURE short.", "1", "7"],
  ["The Pine bench is FIGURE more than the Oak stool.", "$67.50", "$76.50"],
  ["We hold FIGURE units in all.", "52", "25"],
  ["A-1 coûte 42,50 € HT, soit FIGURE TTC (TVA 20 %).", "51,00 €", "52,00 €"],
  ["With 15% off, A-1 is FIGURE.", "$36.13", "$48.88"],
  ["A-1 is $42.50 plus $6.95 delivery: FIGURE.", "$49.45", "$49.54"],
  ["A-1 leaves FIGURE of your $60 budget.", "$17.50", "$18.50"],
  ["A-1 is about FIGURE.", "$43", "$34"],
])("a figure that the model worked out is unsupported, even if it is right: %j", async (reply, right, wrong) => {
  const answer = await (await openText(STOOLS)).get(["A-1", "A-2"]);
  for (const figure of [right, wrong])
    expect(doubted(reply.replace("FIGURE", figure), answer, options)).toEqual([figure]);
});

test.each([
  "Your total is FIGURE.",
  "A-1 comes to $127.50. The total is FIGURE.",
  "- A-1: $127.50\n- A-2: $550.00\n\nTotal: FIGURE",
  "- A-1: $127.50\n- A-2: $550.00\n- Total: FIGURE",
  "A-1: $127.50\nA-2: $550.00\nYour order comes to FIGURE.",
  "| A-1 | $127.50 |\n| A-2 | $550.00 |\n| Total | FIGURE |",
])("an order's total is the tool's, and never the amount of a line: %j", async (reply) => {
  const order = await (await openText(STOOLS)).check(["3 x A-1", "5 x A-2"]);
  expect(doubted(reply.replace("FIGURE", "$677.50"), order)).toEqual([]);
  for (const amount of ["$127.50", "$550.00"])
    expect(doubted(reply.replace("FIGURE", amount), order)).toEqual([amount]);
});

test("an order's lines belong to their products", async () => {
  const order = await (await openText(STOOLS)).check(["3 x A-1", "5 x A-2"]);
  const lines = "### A-1\n- Total: $127.50\n\n5 × Pine bench is $550.00, but only 4 are in stock.";
  expect(doubted(lines, order)).toEqual([]);
  expect(doubted("A-1 is $550.00 and A-2 is $677.50. A-2 has 5 in stock.", order)).toEqual(["$550.00", "$677.50", "5"]);
});

test("a formula's figure is supported under the name that the model gave it", async () => {
  const answer = await (await openText(STOOLS)).get("A-1", { columns: ["price", "round(price*1.2,2) as [gross]"] });
  expect(doubted("A-1 is $42.50, or $51.00 with VAT.", answer)).toEqual([]);
});

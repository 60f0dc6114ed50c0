import { lookUp, reply, search, together } from "skuproof/testing";
import { describe, expect, test } from "vitest";
import { workbook, writeFile } from "../support/files.ts";
import { FINAL } from "../support/model.ts";
import { player } from "./play.ts";

const PARTS = `sku,name,family,price,weight,replaces
HG-100,hinge,doors,3.45,120 g,OLD-7
HG-200,long hinge,doors,5.00,2 lb,
LK-300,lock,locks,12.50,300 g,
`;
const STOCK = "sku,store,quantity\nHG-100,Lille,4\nHG-100,Nice,5\nLK-300,Nice,6\n";
const parts = () => writeFile("parts.csv", PARTS);
const asking = (question, ...script) => player(parts())(question, ...script);

describe("unanswered", () => {
  test("alone, it runs nothing, and names the user's words and the file's columns", async () => {
    const answer = await asking(
      "Quel est le Délai de livraison ?",
      search({ unanswered: "delai de livraison", ...FINAL }),
    );
    expect(answer).toMatchObject({ verdict: "unproven", unproven: "unanswered", results: [], usage: { requests: 1 } });
    expect(answer.text).toContain('Not answered: "Délai de livraison".');
    expect(answer.text).toContain("columns: sku, name, family, price, weight, replaces.");
    expect(answer.text).not.toContain("Rephrase");
  });

  test("beside a call, the rows are still shown", async () => {
    const answer = await asking("Price and colour of HG-100?", lookUp("HG-100", { unanswered: "colour", ...FINAL }));
    expect([answer.unproven, answer.results[0].input, answer.text]).toEqual([
      "unanswered",
      { sku: "HG-100" },
      expect.stringMatching(/3\.45[\s\S]*Not answered: "colour"/),
    ]);
  });

  test.each([
    ["it is free", []],
    ["red is HG-100", []],
    ["re", []],
    ["?", []],
    ["red, INVENTED, in stock", ["red", "in stock"]],
  ])("of %j, only what stands in the question is kept", async (unanswered, words) => {
    const answer = await asking("Is HG-100 red and in stock?", search({ unanswered, ...FINAL }));
    expect([answer.unproven, answer.unanswered.words]).toEqual(["unanswered", words]);
  });

  test("a blank one is not given", async () => {
    expect((await asking("HG-100?", lookUp("HG-100", { unanswered: " ", ...FINAL }))).verdict).toBe("found");
  });
});

test("an invalid call beside a valid one leaves the answer unproven until it is mended", async () => {
  const both = together(search({ sort: { column: "cost" }, ...FINAL }), lookUp("HG-100", FINAL));
  const mend = search({ sort: { column: "price" }, ...FINAL });
  expect((await asking("The cheapest, and HG-100?", both, reply("Done."))).unproven).toBe("bad-call");
  expect((await asking("The cheapest, and HG-100?", both, mend)).verdict).toBe("found");
});

test("only a query that another followed is a step, whether or not the model says final", async () => {
  const last = together(search({ words: "lock" }), search({ words: "long" }));
  const { results } = await asking("Locks and long things?", search({ words: "bolt", ...FINAL }), last, reply(""));
  expect(results.map(({ step }) => step)).toEqual([true, undefined, undefined]);
});

test.each([
  ["Prices with VAT?", search({ columns: ["price*1.2"] }), ["1.2"]],
  ["Prices with 20% off?", search({ columns: ["price*(1-20/100)"] }), undefined],
  ["Prices with 20% off?", search({ columns: ["price-price*0.2"] }), undefined],
  ["Prices with 20% off?", search({ aggregate: { fn: "sum", column: "price*0.8" } }), ["0.8"]],
  ["Prix fois 1,25 pour 2 500 pièces ?", search({ sort: { column: "price*1.25*2500" } }), undefined],
  ["Which are dear?", search({ where: [{ column: "price", op: ">", value: { column: "price/3" } }] }), ["3"]],
  ["Price of a few HG-200?", lookUp("HG-200", { quantities: 200 }), ["200"]],
  ["12x HG-100 and LK-300 x3, twice?", lookUp(["HG-100", "LK-300"], { quantities: [12, "3"], times: 7 }), ["7"]],
  ["HG-100,12\nLK-300,4", lookUp(["HG-100", "LK-300"], { quantities: [12, 4] }), undefined],
])("asked %j, the numbers that the model supplies are marked", async (question, call, own) => {
  const { ownNumbers, text, unproven } = await asking(question, call, reply(""));
  expect(unproven).toBeUndefined();
  expect([ownNumbers, /own number, not in your question: (.*)\./.exec(text)?.[1]]).toEqual([own, own?.join()]);
});

describe("what reaches the model", () => {
  test.each([
    ["joined rows", lookUp("HG-100"), 3, 0],
    ["the lines and total of a check", lookUp("HG-100", { quantities: 1, per: "price" }), 1, 1],
    ["groups", search({ groupBy: "family" }), 0, 2],
    ["units that were mixed", search({ sort: { column: "weight" }, limit: 1 }), 1, 2],
    ["units in a refusal", search({ where: [{ column: "weight", op: ">", value: "3 m" }] }), 0, 2],
  ])("%s are counted", async (_, call, rowsSent, valuesSent) => {
    const { usage } = await player([parts(), writeFile("stock.csv", STOCK)])("HG-100?", call, reply(""));
    expect(usage).toMatchObject({ rowsSent, valuesSent });
  });

  test("a final call gives it no cell, place or suggestion, although the turn goes on", async () => {
    const finals = together(
      lookUp(["HG-100", "HG-101", "OLD-7"], FINAL),
      lookUp("HG-100", { quantities: 10, ...FINAL }),
      search({ where: [{ column: "sku", op: "=", value: "HG-101" }], ...FINAL }),
      search({ groupBy: "family", ...FINAL }),
      search({ where: [{ column: "price", op: "<", value: 0 }] }),
    );
    const { received, usage } = await asking("10 HG-100, HG-101, OLD-7?", finals, reply(""));
    expect([received.length, usage.rowsSent, usage.valuesSent]).toEqual([5, 0, 0]);
    expect(JSON.stringify(received)).not.toMatch(/hinge|doors|3\.45|34\.5|HG-200|HG-100|replaces/);
  });

  test("a final call that comes back for a wrong value brings the near values and no row", async () => {
    const call = search({ where: [{ column: "family", op: "=", value: ["dors", "lock"] }], ...FINAL });
    const { received, usage } = await asking("Doors and locks?", call, reply(""));
    expect([received[0].text, usage.rowsSent]).toEqual([expect.stringContaining('"locks"'), 0]);
    expect(received[0].text).not.toContain("hinge");
  });

  test("a synonym that no row has costs no request, when another matched", async () => {
    const call = search({ where: [{ column: "family", op: "=", value: ["doors", "gates"] }], ...FINAL });
    const { usage, text } = await asking("Doors or gates?", call, reply(""));
    expect([usage.requests, text]).toEqual([1, expect.stringContaining('never holds "gates".\n')]);
  });

  test("a step does not name a column that the workbook hides", async () => {
    const rows = [
      ["sku", "name", "secret"],
      ["A-1", "nut", "OLD-7"],
      ["A-2", "pin", ""],
    ];
    const adjust = (book) => Object.assign(book.Sheets.Parts, { "!cols": [{}, {}, { hidden: true }] });
    const play = player(writeFile("parts.xlsx", workbook({ Parts: rows }, { adjust })));
    const { received } = await play("A-1 and OLD-7?", lookUp(["A-1", "OLD-7"]), reply(""));
    expect([received[0].text.includes("nut"), received[0].text.includes("secret")]).toEqual([true, false]);
  });
});

describe("no half answer", () => {
  test("a figure that was worked out on the way is printed", async () => {
    const { text } = await asking(
      "Sum of the prices, and the dearest?",
      search({ aggregate: { fn: "sum", column: "price" } }),
      search({ sort: { column: "price", desc: true }, limit: 1, ...FINAL }),
    );
    expect(text).toMatch(/sum of price: 20\.95.*LK-300/s);
  });

  test("an order's total says which code it lacks, and marks a slipped zero", async () => {
    const call = lookUp("HG-100", { quantities: [100], per: "price", ...FINAL });
    const { text, ownNumbers } = await asking("Price for 10 HG-100 and 3 LK-300?", call);
    expect([text, ownNumbers]).toEqual([expect.stringMatching(/Not in the total above:\nSKU LK-300/), ["100"]]);
  });

  test.each(["Compare HG-100/LK-300", "2xHG-100 and 3×LK-300"])("the codes of %j are typed", async (question) => {
    const { verdict, results } = await asking(question, lookUp(["HG-100", "LK-300"], FINAL));
    expect([verdict, results.length]).toEqual(["found", 1]);
  });
});

import { lookUp, reply, search } from "skuproof/testing";
import { describe, expect, test } from "vitest";
import { PART_TESTS } from "../../../src/query/names.ts";
import { writeFile } from "../../support/files.ts";
import { FINAL } from "../../support/model.ts";
import { player } from "../play.ts";

const CODES = [
  "NORD-1",
  "NORD-17",
  "NORD-18",
  "A.2.025",
  "A.2.025.60",
  "Bar Tape",
  "Bar Tape - Black",
  "RS-10m",
  "RS-10M",
  "4229",
  "4006381333931",
  "joint",
];
const parts = () => writeFile("parts.csv", `sku,name\n${CODES.map((code, at) => `${code},label${at}\n`).join("")}`);
const asking = (question, ...script) => player(parts(), { lang: "fr" })(question, ...script);
const where = (column, op, value, rest = {}) => search({ where: [{ column, op, value }], ...rest, ...FINAL });

test.each([
  ["Statut de NORD-71 ?", lookUp("NORD-17", FINAL)],
  ["Statut de NORD-71 ?", lookUp(["NORD-71", "NORD-17"], FINAL)],
  ["Statut de NORD-71 ?", search({ where: [{ column: "sku", op: "=", value: "NORD-17" }], ...FINAL })],
  ["Statut de NORD-71 ?", search({ words: "NORD-17", ...FINAL })],
  ["Statut de NORD-71 ?", where("sku", "=", ["NORD-71", "NORD-17"])],
  ["Statut de NORD-71 ?", where("sku", "~", "NORD-17")],
  ["Statut de NORD-71 ?", search({ any: [{ column: "sku", op: "=", value: "NORD-17" }], ...FINAL })],
  ["Tout sauf NORD-71 ?", where("sku", "!=", "NORD-17")],
  ["Prix de 3 NORD-71 ?", lookUp("NORD-17", { quantities: 3, ...FINAL })],
  ["Valeur de RS-19m ?", search({ words: "RS-1", ...FINAL })],
  ["Statut de NORD-17 ?", lookUp("NORD-1", FINAL)],
  ["Prix de A.2.025.60.", lookUp("A.2.025", FINAL)],
  ["Prix de Bar Tape - Black ?", lookUp("Bar Tape", FINAL)],
  ["Valeur de RS-10m ?", lookUp("RS-10M", FINAL)],
  ["Prix de 004229 ?", lookUp("4229", FINAL)],
])("asked %j, a call for another code is refused", async (question, call) => {
  const { verdict, unproven, text, received } = await asking(question, call, reply("label1"));
  expect([verdict, unproven, received[0].isError]).toEqual(["unproven", "untyped-code", true]);
  expect(text + received[0].text).not.toMatch(/label\d|appel mcp/);
});

test.each([
  ['Et ("NORD-17"), alors ?', "NORD-17"],
  ["statut de nord–17?", "NORD-17"],
  ["Et le 4 006381 333931 ?", "4006381333931"],
  ["NORD-17;12", "NORD-17"],
  ["prix du sku:NORD-17", "NORD-17"],
  ["Le prix d'A.2.025.", "A.2.025"],
  ["What is Bar Tape - Black's price?", "Bar Tape - Black"],
])("in %j, %s is typed", async (question, code) => {
  const { verdict, results } = await asking(question, lookUp(code, FINAL));
  expect([verdict, results.flatMap(({ rows }) => rows.map((row) => row.code))]).toEqual(["found", [code]]);
});

test("a suggestion does not count as typed, and the absent code stays in the answer", async () => {
  const { verdict, text } = await asking("NORD-71 ?", lookUp("NORD-71"), lookUp("NORD-17"), reply("ok"));
  expect([verdict, text]).toEqual(["unproven", expect.stringContaining("SKU absent du catalogue : NORD-71")]);
  expect(text).not.toContain("SKU NORD-17");
});

test.each([
  ["NORD-17 et NORD-18 ?", "found", "SKU NORD-18 : name label2."],
  ["NORD-17,NORD-71 ?", "absent", "SKU absent du catalogue : NORD-71"],
  ["NORD-17 et Bar Tape - Black ?", "found", "SKU Bar Tape - Black : name label6."],
])("asked %j, the code that the model skips is in the answer too", async (question, verdict, line) => {
  const answer = await asking(question, lookUp("NORD-17", FINAL));
  expect([answer.verdict, answer.text, answer.usage.requests]).toEqual([verdict, expect.stringContaining(line), 1]);
  expect(answer.text).toContain("name label1.");
});

test("a bare number, a plain word or a measure is not looked up unasked", async () => {
  const { results } = await asking(
    "Le joint NORD-17 en M6 DIN-933 tient-il 4229 cycles à 5kg ?",
    lookUp("NORD-17", FINAL),
  );
  expect(results).toHaveLength(1);
});

test("a search that only finds longer codes does not hide that the code is absent", async () => {
  const { verdict, text } = await asking("Prix de RS-1 ?", search({ words: "RS-1", ...FINAL }));
  expect([verdict, text]).toEqual(["absent", expect.stringContaining("SKU absent du catalogue : RS-1")]);
});

describe("under a total", () => {
  const STOCK = "sku,name,stock\nNORD-1,seal,1\nNORD-17,nut,20\nNORD-18,bolt,300\nSUD-21,pin,4000\nSUD-22,cap,50000\n";
  const TOTAL = { aggregate: { fn: "sum", column: "stock" } };
  const asking = (question, ...script) => player(writeFile("stock.csv", STOCK))(question, ...script);
  const byWords = (words) => search({ words, ...TOTAL, ...FINAL });

  test.each([byWords("NORD-1"), ...Object.keys(PART_TESTS).map((op) => where("sku", op, "NORD-1", TOTAL))])(
    "longer codes are not added in",
    async (call) => {
      const mended = await asking("Total stock of NORD-1?", call, where("sku", "=", "NORD-1", TOTAL));
      expect([mended.verdict, mended.results.map(({ groups }) => groups[0].value)]).toEqual(["found", ["1"]]);
      const stubborn = await asking("Total stock of NORD-1?", call);
      expect([stubborn.verdict, stubborn.results, stubborn.usage.requests]).toEqual(["unproven", [], 2]);
    },
  );

  test.each([
    ["Total stock of NORD-17?", byWords("NORD-17"), "20"],
    ["Total stock of NORD-1*?", byWords("NORD-1"), "321"],
    ["Total stock of the codes that start with SUD-2?", where("sku", "~", "SUD-2", TOTAL), "54000"],
  ])("%j is answered at once", async (question, call, total) => {
    const { verdict, results, usage } = await asking(question, call);
    expect([verdict, results.map(({ groups }) => groups[0].value), usage.requests]).toEqual(["found", [total], 1]);
  });

  test.each([
    ["Total stock of SUD-2?", byWords("SUD-2")],
    ["Total stock of SUD-2?", where("sku", "=", "SUD-2", TOTAL)],
    ["Total stock of NORD-17 and SUD-2?", where("sku", "=", ["NORD-17", "SUD-2"], TOTAL)],
    ["Total stock of NORD-17 and SUD-2?", where("sku", "=", "NORD-17", TOTAL)],
  ])("asked %j, the absent code is reported", async (question, call) => {
    const { verdict, text, usage } = await asking(question, call);
    expect([verdict, text, usage.requests]).toEqual(["absent", expect.stringContaining("catalogue: SUD-2\n"), 1]);
    expect(text).not.toContain("54000");
  });
});

describe("where the codes are all digits", () => {
  const DIGITS = "sku,name,price\n4229,seal 500g,1.10\n4292,nut,2.20\n4300,bolt,3.30\n1000,pin,4.40\n500,cap,5.50\n";
  const asking = (question, ...script) => player(writeFile("digits.csv", DIGITS))(question, ...script);
  const range = [">=", "<="].map((op) => ({ column: "sku", op, value: 4292 }));

  test.each([search({ words: "4292", ...FINAL }), search({ words: "nut 4292" }), search({ where: range, ...FINAL })])(
    "a miscopied number gives no row",
    async (call) => {
      const { verdict, results } = await asking("Price of 4229?", call, reply("2.20"));
      expect([verdict, results]).toEqual(["unproven", []]);
    },
  );

  test.each([
    ["Price of 4229 and 4292?", lookUp("4229", FINAL), ["4292"]],
    ["Price of 4229, 4300 and 4999?", lookUp("4229", FINAL), ["4300", "4999"]],
    ["Price of 4229,4292?", lookUp("4229", FINAL), ["4292"]],
    ["Do we have 1000 of 4229?", lookUp("4229", FINAL), []],
    ["Price of 4292 x 4229?", lookUp("4229", { quantities: 4292, ...FINAL }), []],
    ["Which seals weigh 500g, since 2023?", search({ words: "seal 500", ...FINAL }), []],
  ])("asked %j, only skipped codes are looked up", async (question, call, added) => {
    const { results, unproven } = await asking(question, call);
    expect([unproven, results.flatMap((result) => (result.added ? result.input.sku : []))]).toEqual([undefined, added]);
  });
});

test("a joined table's column of product codes is under the rule too", async () => {
  const stock = writeFile("stock.csv", "part,store,quantity\nNORD-17,Lille,4\nNORD-17,Nice,5\nNORD-18,Nice,6\n");
  const play = player([parts(), stock]);
  const total = (code) => where("stock.part", "=", code, { aggregate: { fn: "sum", column: "stock.quantity" } });
  expect((await play("Stock of NORD-17?", total("NORD-18"))).unproven).toBe("untyped-code");
  expect((await play("Stock of NORD-17?", total("NORD-17"))).results[0].groups[0].value).toBe("9");
});

test("the places on a board in a pasted list are not codes", async () => {
  const play = player(writeFile("parts.csv", "code,name\nC25792,resistor\nC14663,capacitor\nC3,fuse\nC104,diode\n"));
  const list = "Check these:\nR1,R2 C25792\nC3 C14663\nR104 C99999";
  const { results } = await play(list, lookUp(["C25792", "C14663"], FINAL));
  expect(results.map(({ input }) => input.sku)).toEqual([["C25792", "C14663"], "C99999"]);
});

test.each([
  [["yes, that one"], "found"],
  [["And ZED-9?"], "unproven"],
  [["thanks", "yes, that one"], "unproven"],
])("after a lone suggestion, %j leaves its look-up %s", async (questions, expected) => {
  const play = player(writeFile("parts.csv", "sku,name\nNORD-17,seal\nQUAI-555,nut\n"), { remembers: true });
  expect((await play("NORD-71?", lookUp("NORD-71", FINAL))).results[0].absent[0].near).toEqual(["NORD-17"]);
  for (const question of questions.slice(0, -1)) await play(question, reply(""));
  const { verdict, usage } = await play(questions.at(-1), lookUp("NORD-17", FINAL));
  expect([verdict, usage.valuesSent]).toEqual([expected, expected === "found" ? 1 : 0]);
});

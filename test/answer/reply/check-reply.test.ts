import fc from "fast-check";
import { checkReply } from "skuproof";
import { describe, expect, test } from "vitest";
import { LIMITS } from "../../../src/limits.ts";
import { openText } from "../../support/files.ts";
import { times } from "../../support/scale.ts";
import { doubted, shop } from "./shop.ts";

test("each claim has its place in the reply and its cell", () => {
  expect(checkReply("HAM-016 coûte 12,50 € et est **en stock**.", shop)).toEqual({
    verdict: "supported",
    claims: [
      { text: "HAM-016", start: 0, end: 7, supported: true, code: "HAM-016", column: "sku", line: 11 },
      { text: "12,50 €", start: 14, end: 21, supported: true, code: "HAM-016", column: "price", line: 11 },
      { text: "en stock", start: 31, end: 39, supported: true, code: "HAM-016" },
    ],
  });
});

test("a wrong price and an invented code are named", () => {
  const { verdict, claims } = checkReply("BLT-0620 is $0.12, or try BLT-0777", shop);
  expect(verdict).toBe("unsupported");
  expect(claims.filter(({ supported }) => !supported)).toMatchObject([
    { text: "$0.12", code: "BLT-0620" },
    { text: "BLT-0777" },
  ]);
});

test("with no result, a greeting passes and a price does not", () => {
  expect(checkReply("Hello! How can I help?", [])).toEqual({ verdict: "supported", claims: [] });
  expect(doubted("HAM-016 is $12.50.", [])).toEqual(["HAM-016", "$12.50"]);
});

describe("what the results do not hold", () => {
  test("a quantity, a limit and a code of the question may be repeated", () => {
    const question = "I need 30 HAM-016 under $20, or else KIT-77";
    expect(doubted("You can have 30 of HAM-016, under $20 each. I did not check KIT-77.", shop, { question })).toEqual(
      [],
    );
  });

  test("the question proves neither a price nor a stock", () => {
    expect(doubted("Yes, HAM-016 is $9.60.", shop, { question: "Is HAM-016 $9.60?" })).toEqual(["$9.60"]);
    expect(doubted("HAM-016 is $12.50, not $9.60.", shop, { question: "Is HAM-016 $9.60?" })).toEqual([]);
    expect(doubted("HAM-016 has 500 in stock.", shop, { question: "500 HAM-016?" })).toEqual(["500"]);
    expect(
      doubted("KIT-77 and KIT-78 are $12.50.", { ...shop, absent: [{ code: "KIT-78" }] }, { question: "KIT-77?" }),
    ).toEqual(["$12.50"]);
  });

  test("a filter's bound may be repeated", () => {
    const input = { where: [{ column: "price", op: "<", value: 0.4 }] };
    expect(doubted("BLT-0620 is under $0.40.", { ...shop, input })).toEqual([]);
    expect(doubted("BLT-0620 is under $0.40.")).toEqual(["$0.40"]);
  });

  test("the values of the developer's own texts are allowed", () => {
    const reply = 'HAM-016 is $12.50, plus $4.99 for "Express" delivery on 3 May 2027 (order CMD-881).';
    const allowed = ["Express delivery costs 4,99 $.", '{"order":"CMD-881","eta":"2027-05-03"}'];
    expect(doubted(reply, shop, { allowed })).toEqual([]);
    expect(doubted(reply)).toEqual(["$4.99", "3 May 2027", "CMD-881"]);
  });
});

describe("bad input", () => {
  const refusal = (...given) => {
    try {
      return checkReply(...given);
    } catch ({ code, message }) {
      return { code, message };
    }
  };

  test("a reply is refused past 1 MB, counted in bytes", () => {
    expect(refusal("é".repeat(LIMITS.replyBytes / 2), shop).verdict).toBe("supported");
    expect(refusal(`${"é".repeat(LIMITS.replyBytes / 2)}.`, shop)).toEqual({
      code: "limit",
      message: "The reply is over the limit of 1 MB. Check it in parts.",
    });
  });

  test("what is not text, or not a result, is refused with its place", () => {
    expect(refusal(undefined, shop)).toEqual({ code: "usage", message: "The reply must be a string." });
    expect(refusal("", shop, { allowed: "one text" })).toEqual({
      code: "usage",
      message: "question must be a string, and allowed a list of strings.",
    });
    expect(refusal("", { error: "no" })).toEqual({ code: "usage", message: expect.stringContaining("(at 0)") });
    expect(refusal("", [shop, { results: [{ rows: 3 }] }]).message).toContain("(at 1.results.0.rows)");
  });

  test("any text gets a verdict, and its claims are slices of it", () => {
    const pieces = fc.constantFrom(
      ...'HAM-016 BLT-0699 hammer 12,50 1 . .5 € $ ** " « » | - # x and le May % 2023-02-14 🙂'.split(" "),
      " ",
      "\n",
      "\r\n",
    );
    const reply = fc.array(fc.oneof(pieces, pieces, fc.string({ unit: "binary", maxLength: 3 })), {
      maxLength: 40,
      size: "max",
    });
    const holds = (parts) => {
      const text = parts.join("");
      return checkReply(text, shop, { question: text }).claims.every(
        (claim) => claim.text !== "" && text.slice(claim.start, claim.end) === claim.text,
      );
    };
    fc.assert(fc.property(reply, holds), { seed: 1, numRuns: times(600, 6000) });
  });

  test("a result with any one field replaced gets a verdict or a refusal", () => {
    const field = fc.constantFrom("input", "rows", "groups", "absent", "catalog", "lines", "doubt", "amount", "total");
    const isClear = (name, value) => {
      const { verdict, message } = refusal("HAM-016 is $3.10, 7% more, of 9 in total.", { ...shop, [name]: value });
      return verdict === "unsupported" || message.startsWith("answers is not an answer");
    };
    fc.assert(fc.property(field, fc.anything({ withNullPrototype: true }), isClear), { seed: 1, numRuns: 500 });
  });

  test.each(["1", "1,", "a-", "x1", "*", '"', "|", " ", "\n", "HAM-016 and "])(
    "30 kB of %j is checked to its end",
    (unit) => {
      expect(doubted(`${unit.repeat(30_000 / unit.length)}\nHAM-016 is $7.77`).at(-1)).toBe("$7.77");
    },
  );
});

test.each([
  ["Yes, it is in stock.", "supported"],
  ["The hammer is in stock.", "supported"],
  ["Sorry, it is out of stock.", "unsupported"],
  ["Non, il est en rupture.", "unsupported"],
])("with one product in the results, %j is %s", async (reply, expected) => {
  const answer = await (await openText("sku,name,stock\nHAM-016,Claw hammer,48\n")).get("HAM-016");
  expect(checkReply(reply, answer).verdict).toBe(expected);
});

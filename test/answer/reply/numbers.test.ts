import { checkReply } from "skuproof";
import { describe, expect, test } from "vitest";
import { openText } from "../../support/files.ts";

const PARTS = [
  "sku,name,price,stock,discount,cct,resistance",
  "LMP-1,Lamp 1080p,12.00,48,15,4000,10k",
  "NUT-2,Nut,0.18,12000,5,2700,4.7k",
].join("\n");

async function getVerdict(reply, catalogText = PARTS) {
  return checkReply(reply, await (await openText(catalogText)).search({})).verdict;
}

describe("a suffix is part of a number", () => {
  test.each([
    "LMP-1 costs $12k.",
    "LMP-1 costs $12m.",
    "LMP-1 costs 12 k€.",
    "LMP-1 costs 12 million dollars.",
    "LMP-1 coûte 12 millions d'euros.",
    "LMP-1 costs $12.00 thousand.",
    "LMP-1 has 48k in stock.",
    "LMP-1 has 48 thousand in stock.",
    "LMP-1: 48万",
    "LMP-1 costs 12 cents.",
    "LMP-1 costs 12¢.",
    "LMP-1 costs **12** cents.",
    "LMP-1 costs **$12** million.",
    "LMP-1 costs 12 euro cents.",
    "LMP-1 is a 12-cent lamp.",
    "LMP-1 has 48 dozen in stock.",
    "LMP-1 is ٤٨٪ off.",
    "LMP-1 costs 12p.",
    "NUT-2 costs 0.18 cents.",
    "LMP-1 is 12% off.",
    "LMP-1 is 48 per cent off.",
  ])("%s is unsupported", async (reply) => {
    expect(await getVerdict(reply)).toBe("unsupported");
  });

  test.each([
    "NUT-2 has 12k in stock.",
    "NUT-2 has 12 thousand in stock.",
    "NUT-2 costs 18 cents.",
    "NUT-2 costs 18¢.",
    "NUT-2 costs **18** cents.",
    "LMP-1 is 15% off.",
    "NUT-2 is 4.7 kΩ.",
    "LMP-1 is 4000K, 1080p and 10k.",
  ])("%s is supported", async (reply) => {
    expect(await getVerdict(reply)).toBe("supported");
  });

  test.each([
    ["1800 cents", "supported"],
    ["$18.00", "supported"],
    ["$1800", "unsupported"],
    ["18 cents", "unsupported"],
  ])("in a column of cents, %s is %s", async (price, expected) => {
    expect(await getVerdict(`A-1 costs ${price}.`, "sku,price_cents\nA-1,1800\n")).toBe(expected);
  });
});

describe("non-ASCII digits are read", () => {
  test.each([
    ["４８", "supported"],
    ["٤٨", "supported"],
    ["𝟒𝟖", "supported"],
    ["４９", "unsupported"],
    ["४९", "unsupported"],
    ["48０", "unsupported"],
  ])("a stock of %s is %s", async (stock, expected) => {
    expect(await getVerdict(`LMP-1 has ${stock} in stock.`)).toBe(expected);
  });

  test("a claim keeps its text and its offsets", async () => {
    const { claims } = checkReply("LMP-1: $１２．００", await (await openText(PARTS)).get("LMP-1"));
    expect(claims[1]).toMatchObject({ text: "$１２．００", start: 7, end: 13, supported: true });
  });
});

test.each(["| 1 ", "in stock "])("a reply that repeats %j over 20,000 times is refused", (text) => {
  expect(() => checkReply(text.repeat(20_001), [])).toThrow(expect.objectContaining({ code: "limit" }));
});

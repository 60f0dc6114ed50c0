import { verify } from "skuproof";
import { describe, expect, test } from "vitest";
import { LIMITS } from "../../src/limits.ts";
import { skuproof } from "../support/cli.ts";
import { openFiles, openText, writeFile } from "../support/files.ts";

const checkList = async (catalogText, list, options?) => (await openText(catalogText)).check(list, options);
const getProblems = ({ lines }) => lines.map(({ problems }) => problems);

describe("a price of zero or less", () => {
  const CATALOG = "sku,name,price,weight\nA-1,Bolt,0.00,0\nA-2,Nut,-1,2\nA-3,Pin,2.00,3\n";

  test("is unpriced", async () => {
    const answer = await checkList(CATALOG, ["1 x A-1", "1 x A-2", "2 x A-3"]);
    expect([answer.amount, getProblems(answer)]).toEqual(["4.00", [["unpriced"], ["unpriced"], []]]);
  });

  test("leaves no total when no line is priced", async () => {
    const { amount, results } = await checkList(CATALOG, ["1 x A-1"]);
    expect([amount, results[0].check.per]).toEqual([undefined, "price"]);
  });

  test.each(["price*1", "weight"])("counts in %s", async (price) => {
    expect(getProblems(await checkList(CATALOG, ["1 x A-1"], { price }))).toEqual([[]]);
  });
});

describe("the supplier's terms", () => {
  test.each([
    ["a break written 100+", "sku,Min Qty,price\nA-1,1+,0.50\nA-1,100+,0.20\nA-2,1+,3.00", "20.00"],
    ["a price unit written per 100", "sku,price,Price per\nA-1,20.00,per 100\nA-2,3.00,each", "20.00"],
    ["a price unit in the price's name", "sku,Price per 50\nA-1,10.00\nA-2,3.00", "20.00"],
    ["a price per C", "sku,Price/C\nA-1,20.00\nA-2,3.00", "20.00"],
    ["a price per dozen", "sku,Price per dozen\nA-1,2.40\nA-2,3.00", "20.00"],
    ["a pricing unit", "sku,price,Pricing unit\nA-1,20.00,100\nA-2,3.00,1", "20.00"],
    ["a price unit with a thousands separator", 'sku,"Price per 1,000"\nA-1,200.00\nA-2,3.00', "20.00"],
  ])("%s is applied", async (_, catalogText, expected) => {
    const answer = await checkList(catalogText, ["100 x A-1"]);
    expect([Number(answer.amount), getProblems(answer)]).toEqual([Number(expected), [[]]]);
  });

  test.each([
    ["an unparsable break", "sku,Min Qty,price\nA-1,1,0.50\nA-1,a pallet,0.20\nA-2,1,3.00"],
    ["an unparsable price unit", "sku,price,Price per\nA-1,20.00,M\nA-2,3.00,1"],
    ["an ambiguous Price UOM", "sku,price,Price UOM\nA-1,20.00,M\nA-2,3.00,E"],
    ["a unit of sale written C", "sku,price,UOM\nA-1,20.00,C\nA-2,3.00,EA"],
    ["an unparsable multiple", "sku,price,Order multiple\nA-1,20.00,see note\nA-2,3.00,1"],
    ["a quantity above the last maximum", "sku,Min Qty,Max Qty,price\nA-1,1,9,0.50\nA-1,10,99,0.40\nA-2,1,9,3.00"],
  ])("%s is the problem terms, outside the total", async (_, catalogText) => {
    const answer = await checkList(catalogText, ["100 x A-1", "1 x A-2"]);
    expect([answer.amount, getProblems(answer)]).toEqual(["3.00", [["terms"], []]]);
    expect((await verify(JSON.parse(JSON.stringify(answer)))).verdict).toBe("found");
  });

  test.each([
    ["[Price per 100]*0.9", 22.5],
    ["[Price per 100]*(1-10/100)", 22.5],
    ["[Price per 100]/100", 25],
    ["[Price per 100]*0.01", 25],
  ])("the formula %s is divided by its price unit once", async (price, expected) => {
    expect(Number((await checkList("sku,Price per 100\nA-1,12.50", ["200 x A-1"], { price })).amount)).toBe(expected);
  });

  test.each(["supplier", "store", "customer group"])("rows that differ in %s are not breaks", async (column) => {
    const answer = await checkList(`sku,${column},MOQ,price\nA-1,North,1,0.50\nA-1,South,50,0.20`, ["100 x A-1"]);
    expect([answer.amount, getProblems(answer)]).toEqual([undefined, [["several"]]]);
  });
});

describe("the price column", () => {
  test.each(["cost", "Buy price", "Supplier price"])(
    "%s beside an unrecognized number asks for --price",
    async (name) => {
      const catalogText = `sku,${name},shelf tag\nA-1,1.10,2.50\nA-2,1.20,2.75`;
      await expect(checkList(catalogText, ["1 x A-1"])).rejects.toThrow("--price");
    },
  );

  test.each([
    ["a qualifier in brackets", "sku,cost,Price [Corner Store]\nA-1,1.10,2.50"],
    ["a surcharge beside it", "sku,price surcharge,price\nA-1,1.10,2.50"],
  ])("is found with %s", async (_, catalogText) => {
    expect((await checkList(catalogText, ["2 x A-1"])).amount).toBe("5.00");
  });

  test("a total in cents says so, unless a formula converts it", async () => {
    const catalog = await openText("sku,price_cents\nA-1,250");
    expect(await catalog.check(["2 x A-1"])).toMatchObject({ amount: "500", unit: "cents" });
    const { amount, unit } = await catalog.check(["2 x A-1"], { price: "price_cents/100" });
    expect([Number(amount), unit]).toEqual([5, undefined]);
  });
});

describe("the stock", () => {
  const SALES = "sku,date,quantity\nA-1,2024-03-01,40\nA-1,2024-03-02,70\nA-2,2024-03-02,1\n";

  test("is not a joined table's dated quantity", async () => {
    const catalog = await openFiles({ "parts.csv": "sku,price\nA-1,1.00\nA-2,2.00\n", "log.csv": SALES });
    const answer = await catalog.check(["5 x A-2"]);
    expect([getProblems(answer), answer.text]).toEqual([[[]], expect.stringMatching(/not checked.*--stock/s)]);
  });

  test("is the first table's", async () => {
    const catalog = await openFiles({ "parts.csv": "sku,price,qty\nA-1,1.00,3\nA-2,2.00,9\n", "log.csv": SALES });
    expect((await catalog.check(["5 x A-1"])).lines).toMatchObject([{ stock: "3", problems: ["short"] }]);
  });

  test("is given for each stacked table where only their sum covers a line", async () => {
    const catalog = await openFiles({
      "north.csv": "sku,price,stock\nA-1,1.00,3\nA-2,2.00,9\n",
      "south.csv": "sku,price,stock\nA-1,1.00,4\nA-2,2.00,9\n",
    });
    const { lines } = await catalog.check(["5 x A-1", "5 x A-2"]);
    expect(lines.map(({ stockByTable }) => stockByTable)).toEqual([
      [
        { table: "north", stock: "3" },
        { table: "south", stock: "4" },
      ],
      undefined,
    ]);
  });

  test("is exported only for short lines, unless --columns names it", async () => {
    const path = writeFile("parts.csv", "sku,price,stock\nA-1,1.00,3\nA-2,2.00,987\n");
    const args = ["check", "5 x A-1", "5 x A-2", "--csv", "-c", path];
    const { stdout } = await skuproof(args);
    expect([stdout.includes("3 in stock"), stdout.includes("987")]).toEqual([true, false]);
    expect((await skuproof([...args, "--columns", "stock"])).stdout).toContain("987");
  });
});

describe("a line of the list", () => {
  test("a name that several products have, in any letter case, is several", async () => {
    const fillers = Array.from({ length: 30 }, (_, index) => `B-${index},Part ${index},1.00`);
    const catalog = await openText(["sku,name,price", "A-1,Sea Salt,1.00", "A-2,SEA SALT,4.00", ...fillers].join("\n"));
    expect(getProblems(await catalog.check([{ code: "Sea Salt", quantity: 1 }]))).toEqual([["several"]]);
    expect((await catalog.get("Sea Salt")).results[0].rows.map(({ code }) => code)).toEqual(["A-1", "A-2"]);
  });

  test.each([
    ["410007 sea salt x 10", "410007", "10"],
    ["12 x 38", "38", "12"],
  ])("%s is code %s, quantity %s", async (line, code, quantity) => {
    const catalogText = "sku,name,price\n410007,Sea salt,2.00\n10,Rice,1.00\n12,Oats,1.00\n38,Tea,3.00";
    expect((await checkList(catalogText, [line])).lines).toMatchObject([{ code, quantity }]);
  });

  test.each([
    [["410007 x 10"], [["unclear"]], undefined],
    [["410007 x3", "410007 x 10"], [[], []], "26.00"],
    [["410007 x3", "410008 x 10"], [[], ["absent"]], "6.00"],
    [["20000 x 10"], [[]], "20000.00"],
  ])("a long number before x may be the code: %j", async (list, expectedProblems, expectedAmount) => {
    const answer = await checkList("sku,name,price\n410007,Sea salt,2.00\n10,Rice,1.00", list);
    expect([getProblems(answer), answer.amount]).toEqual([expectedProblems, expectedAmount]);
  });

  test("typed pieces are not counted as boxes", async () => {
    const answer = await checkList("sku,price,Unit\nA-1,12.50,box\nA-2,1.00,pcs", [
      "200 pcs A-1",
      "2 x A-1",
      "A-2 5 pcs",
    ]);
    expect([getProblems(answer), answer.amount]).toEqual([[["quantity"], [], []], "30.00"]);
  });

  test("grams are not counted as pieces where the catalogue has no unit", async () => {
    const answer = await checkList("sku,price\nA-1,1.00\nA-2,3.00", "Item,Qty,Unit\nA-1,3,pcs\nA-2,500,g\n");
    expect(getProblems(answer)).toEqual([[], ["quantity"]]);
  });

  test.each([
    ["DNP", "DNP: x"],
    ["Colour", undefined],
  ])("a flag under %s gives the mark %s", async (column, expected) => {
    const list = `sku,qty,${column}\nA-1,1,\nA-2,2,x\nA-3,3,\nA-4,4,\n`;
    const { lines } = await checkList("sku,price\nA-1,1\nA-2,1\nA-3,1\nA-4,1", list);
    expect(lines[1].mark).toBe(expected);
  });
});

test.each([
  ["24.00", {}, "found"],
  ["42.00", {}, "absent"],
  ["42.00", { list: { price: "" } }, "found"],
])("a UBL invoice of 20.00 plus 4.00 of tax, payable %s, with %j is %s", async (payable, options, expected) => {
  const invoice = `<Invoice><TaxTotal><TaxAmount>4.00</TaxAmount></TaxTotal>
    <LegalMonetaryTotal><PayableAmount>${payable}</PayableAmount></LegalMonetaryTotal>
    <InvoiceLine><ID>1</ID><InvoicedQuantity>10</InvoicedQuantity><LineExtensionAmount>20.00</LineExtensionAmount>
    <Item><SellersItemIdentification><ID>A-1</ID></SellersItemIdentification></Item>
    <Price><PriceAmount>2.00</PriceAmount></Price></InvoiceLine></Invoice>\n`;
  expect((await checkList("sku,price\nA-1,2.00\nA-2,3.00", invoice, options)).verdict).toBe(expected);
});

test.each([
  ["typed lines", Array(LIMITS.listLines + 1).fill("1 x A-1")],
  ["a table", `sku,qty\n${"A-1,1\n".repeat(LIMITS.listLines + 100)}`],
])("a list of too many lines is refused: %s", async (_, list) => {
  await expect(checkList("sku,price\nA-1,2.00", list)).rejects.toMatchObject({ code: "limit" });
});

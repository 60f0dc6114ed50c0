import Big from "big.js";
import fc from "fast-check";
import { verify } from "skuproof";
import { callTool } from "skuproof/testing";
import { describe, expect, test } from "vitest";
import { skuproof } from "../support/cli.ts";
import { open, openText, workbook, writeFile } from "../support/files.ts";
import { serve } from "../support/mcp.ts";
import { askScripted, FINAL } from "../support/model.ts";
import { times } from "../support/scale.ts";

const SHOP = "sku,name,price,stock\nA-1,Bolt,0.20,100\nB-2,Nut,0.10,50\n";
const field = ({ lines }, name) => lines.map((line) => line[name]);
const check = async (catalog, list, options?) => (await openText(catalog)).check(list, options);

test("any order is priced as a plain reference prices it, over breaks, prices per N, minimums and times", async () => {
  const product = fc.record({
    breaks: fc.uniqueArray(fc.tuple(fc.constantFrom(1, 5, 10, 50, 250), fc.integer({ min: 1, max: 99_999 })), {
      minLength: 1,
      selector: ([from]) => from,
    }),
    per: fc.constantFrom(1, 10, 100, 1000),
    multiple: fc.constantFrom(1, 1, 5, 20),
    stock: fc.integer({ min: 0, max: 900 }),
  });
  const order = fc.array(fc.tuple(fc.nat(3), fc.integer({ min: 1, max: 120 })), { minLength: 1, maxLength: 12 });
  const seen = new Set();
  const property = fc.asyncProperty(
    fc.array(product, { minLength: 4, maxLength: 4 }),
    order,
    fc.integer({ min: 1, max: 6 }),
    async (products, lines, times) => {
      const rows = products.flatMap(({ breaks, per, multiple, stock }, at) =>
        breaks.map(
          ([from, cents]) => `P-${at},Part ${at},${from},${(cents / 100).toFixed(2)},${per},${multiple},${stock}`,
        ),
      );
      const expected = lines.map(([at, count]) => {
        const [{ breaks, per, multiple, stock }, quantity] = [products[at], count * times];
        const sorted = breaks.toSorted(([a], [b]) => a - b);
        const [from, cents] = sorted.findLast(([least]) => least <= quantity) ?? sorted[0];
        const needed = lines.reduce((sum, [other, more]) => sum + (other === at ? more * times : 0), 0);
        const problems = [(quantity < from || quantity % multiple > 0) && "minimum", needed > stock && "short"].filter(
          Boolean,
        );
        seen.add(problems.join());
        return [new Big(cents).times(quantity).div(100 * per), problems];
      });
      const catalog = ["sku,name,Min qty,Price,Price per,Order multiple,Stock", ...rows].join("\n");
      const answer = await check(
        catalog,
        lines.map(([at, count]) => `${count} x P-${at}`),
        { times },
      );
      expect(answer.lines.map(({ amount, problems }) => [new Big(amount), problems])).toEqual(expected);
      expect(new Big(answer.amount)).toEqual(expected.reduce((sum, [amount]) => sum.plus(amount), new Big(0)));
    },
  );
  await fc.assert(property, { seed: 20, numRuns: times(50, 500) });
  expect(seen.size).toBe(4);
});

describe("the catalogue", () => {
  test.each(["VAT", "Image Position", "Pack Qty", "Cat.Page", "Min stock", "Zed"])(
    "has no stock in %s",
    async (name) => {
      const answer = await check(`sku,name,${name},price\nA-1,Bolt,2,0.20\nB-2,Nut,5,0.10\n`, ["200 x A-1"]);
      expect([answer.amount, answer.verdict, answer.results[0].check.stock]).toEqual(["40.00", "found", undefined]);
    },
  );

  test("gives its price before its cost", async () => {
    expect((await check("sku,cost,price\nA-1,1.00,2.00\nB-2,1.50,3.00\n", ["3 x A-1"])).amount).toBe("6.00");
  });

  test.each([
    ["sku,Preis,Preiseinheit\nA-1,2.40,100\nB-2,3,1\n", {}],
    ["sku,Price per 100\nA-1,2.40\nB-2,3\n", {}],
    ["sku,Price,Price per\nA-1,2.40,100\nB-2,3,1\n", { price: "Price/[Price per]" }],
  ])("divides a price per 100 once (%#)", async (catalog, options) => {
    expect(Number((await check(catalog, ["500 x A-1"], options)).amount)).toBe(12);
  });

  test("prices packs only when packs are ordered, or the price is divided", async () => {
    const packs = "sku,name,Pack quantity,Pack price\nA-1,Magnet,20,5.00\nB-2,Supply,1,9.00\n";
    const answer = await check(packs, ["60 x A-1", "3 packs A-1", "2 x B-2"]);
    expect([field(answer, "problems"), answer.amount]).toEqual([[["quantity"], [], []], "33.00"]);
    expect((await check(packs, ["60 x A-1"], { price: "[Pack price]/[Pack quantity]" })).amount).toBe("15.00");
  });

  test("is limited by where, in its own rows and in joined ones", async () => {
    const catalog = await open([
      writeFile("products.csv", "sku,list,price\nA-1,old,1.00\nA-1,new,2.00\nB-2,old,5.00\nC-3,new,1.00\n"),
      writeFile("stores.csv", "sku,open,quantity\nA-1,yes,3\nA-1,no,40\nC-3,no,9\n"),
    ]);
    const where = [
      { column: "list", op: "=", value: "new" },
      { column: "open", op: "=", value: "yes" },
    ];
    const answer = await catalog.check(["4 x A-1", "1 x B-2", "1 x C-3"], { where, columns: ["list"] });
    expect(answer.lines).toMatchObject([
      { amount: "8.00", stock: "3", problems: ["short"], cells: { list: "new" } },
      { problems: ["absent"] },
      { amount: "1.00", stock: "0", problems: ["short"] },
    ]);
    expect(await verify(answer)).toMatchObject({ verdict: "found" });
  });

  test("in two stacked lists gives a total for each, and the gap over the lines that both price", async () => {
    const catalog = await open([
      writeFile("north.csv", SHOP),
      writeFile("south.csv", "sku,name,price,stock\nA-1,Bolt,0.25,9\n"),
    ]);
    const { results, text } = await catalog.check(["100 x A-1", "10 x B-2"]);
    expect(results[0]).toMatchObject({
      tables: [
        { table: "north", amount: "21.00" },
        { table: "south", amount: "25.00", leftOut: [2] },
      ],
      gap: "5.00",
    });
    expect(text).toContain("Total on south: 25.00\nNot in the total: line 2.");
  });
});

describe("the list", () => {
  test.each(["Nombre", "Q.tà", "Stückzahl", "Pieces needed"])("has its quantities in %s", async (name) => {
    expect((await check(SHOP, `Ref;Page;${name}\nA-1;510;2\nB-2;47;3\n`)).amount).toBe("0.70");
  });

  test("counts designators, and takes no value for a quantity", async () => {
    const answer = await check(SHOP, 'Value,Designator,Part\n510,"R1, R2, R5-R7",A-1\n47,R9,B-2\n');
    expect(field(answer, "quantity")).toEqual(["5", "1"]);
  });

  test.each(["Level,Part,Qty\n1,A-1,4\n2,B-2,2\n", "Pos,Part,Qty\n1,A-1,4\n2,A-1,1\n2.1,B-2,2\n"])(
    "is refused when it has levels (%#)",
    async (list) => {
      await expect(check(SHOP, list)).rejects.toThrow("several levels");
    },
  );

  const numbered = `id,name,price\n${Array.from({ length: 60 }, (_, at) => `${at + 1},Part ${at},${at + 2}`).join("\n")}`;

  test("50 x 1 is 50 of product 1", async () => {
    expect((await check(numbered, ["50 x 1"])).lines).toMatchObject([{ code: "1", amount: "100", problems: [] }]);
    expect(field(await check(numbered, ["50 x 1", "3 x 7", "12 45"]), "code")).toEqual(["1", "7", "45"]);
  });

  test("50 x 1 is unclear where the other lines put the code first", async () => {
    const answer = await check(numbered, ["34 x2", "50 x 1"]);
    expect([answer.amount, field(answer, "problems")]).toEqual(["70", [[], ["unclear"]]]);
  });

  test("shows each typed line that is set aside, and doubts one that may be an order", async () => {
    const answer = await check(SHOP, "Hi,\n12 x A-1\nand also two claw hammers\nThanks\n");
    expect([answer.verdict, field(answer, "problems")]).toEqual(["absent", [[], ["unclear"]]]);
    for (const text of ['line 1: "Hi,"', "two claw hammers", 'line 4: "Thanks"']) expect(answer.text).toContain(text);
  });

  test("has no overcharge explained by a column that is no discount or tax", async () => {
    const answer = await check(SHOP, "Ref,Qty,Price,Weight,Total\nA-1,10,0.20,3,5.00\n");
    expect([field(answer, "problems"), answer.difference]).toEqual([[["amount"]], "3.00"]);
  });

  const ubl = (line) =>
    `<Invoice><cbc:ID>7</cbc:ID><cac:TaxTotal>${"<cac:TaxSubtotal><cbc:TaxAmount>1</cbc:TaxAmount></cac:TaxSubtotal>".repeat(3)}</cac:TaxTotal>${line}</Invoice>`;
  const ublLine = (code, quantity, price, total) =>
    `<cac:InvoiceLine><cbc:ID>1</cbc:ID><cbc:InvoicedQuantity unitCode="C62">${quantity}</cbc:InvoicedQuantity><cbc:LineExtensionAmount currencyID="EUR">${total}</cbc:LineExtensionAmount><cac:Item><cbc:Name>x</cbc:Name><cac:SellersItemIdentification><cbc:ID>${code}</cbc:ID></cac:SellersItemIdentification></cac:Item><cac:Price><cbc:PriceAmount currencyID="EUR">${price}</cbc:PriceAmount><cbc:BaseQuantity>10</cbc:BaseQuantity></cac:Price></cac:InvoiceLine>`;
  const cii = (line) =>
    `<rsm:CrossIndustryInvoice><rsm:SupplyChainTradeTransaction>${line}</rsm:SupplyChainTradeTransaction></rsm:CrossIndustryInvoice>`;
  const ciiLine = (code, quantity, price, total) =>
    `<ram:IncludedSupplyChainTradeLineItem><ram:AssociatedDocumentLineDocument><ram:LineID>1</ram:LineID></ram:AssociatedDocumentLineDocument><ram:SpecifiedTradeProduct><ram:SellerAssignedID>${code}</ram:SellerAssignedID><ram:Name>x</ram:Name></ram:SpecifiedTradeProduct><ram:SpecifiedLineTradeAgreement><ram:GrossPriceProductTradePrice><ram:ChargeAmount>9.99</ram:ChargeAmount></ram:GrossPriceProductTradePrice><ram:NetPriceProductTradePrice><ram:ChargeAmount>${price / 10}</ram:ChargeAmount></ram:NetPriceProductTradePrice></ram:SpecifiedLineTradeAgreement><ram:SpecifiedLineTradeDelivery><ram:BilledQuantity unitCode="H87">${quantity}</ram:BilledQuantity></ram:SpecifiedLineTradeDelivery><ram:SpecifiedLineTradeSettlement><ram:ApplicableTradeTax><ram:RateApplicablePercent>19</ram:RateApplicablePercent></ram:ApplicableTradeTax><ram:SpecifiedTradeSettlementLineMonetarySummation><ram:LineTotalAmount>${total}</ram:LineTotalAmount></ram:SpecifiedTradeSettlementLineMonetarySummation></ram:SpecifiedLineTradeSettlement></ram:IncludedSupplyChainTradeLineItem>`;

  test.each([
    ["UBL", ubl, ublLine],
    ["CII", cii, ciiLine],
  ])("may be an invoice in %s, of one line or more", async (_, invoice, line) => {
    const [right, dear] = [line("A-1", 20, "2.00", "4.00"), line("B-2", 10, "1.50", "1.50")];
    const [one, two] = [await check(SHOP, `${invoice(right)}\n`), await check(SHOP, `${invoice(right + dear)}\n`)];
    expect([one.amount, one.verdict]).toEqual(["4.00", "found"]);
    expect([two.amount, two.difference, field(two, "problems")]).toEqual(["5.00", "0.50", [[], ["price"]]]);
  });
});

describe("a model", () => {
  test("is answered although a line is short", async () => {
    const call = callTool("mcp__catalog__chercher_reference", { sku: ["A-1"], quantities: [500], ...FINAL });
    const answer = await askScripted("How much for 500 A-1?", [call], { path: writeFile("shop.csv", SHOP) });
    expect(answer).toMatchObject({ verdict: "found", amount: "100.00", lines: [{ problems: ["short"] }] });
  });

  test("cannot make a column the stock, and is asked about the price in its own terms", async () => {
    const path = writeFile("shop.csv", "sku,trade price,retail price,VAT\nA-1,1.00,2.00,20\nB-2,2.00,3.00,5\n");
    const { lookUp } = await serve(path);
    const priced = await lookUp(["A-1"], { quantities: [50], per: "trade price", stock: "VAT" });
    expect(priced.structuredContent.lines).toMatchObject([{ amount: "50.00", problems: [] }]);
    const [toModel, toPerson] = [
      (await lookUp(["A-1"], { quantities: [50] })).content[0].text,
      (await skuproof(["check", "50 x A-1", "-c", path])).stderr,
    ];
    expect([toModel, toPerson].map((text) => /with (\S+)\./.exec(text)[1])).toEqual(["per", "--price"]);
  });
});

describe("as suppliers and customers write it", () => {
  const outcome = ({ amount, lines, results }) => [
    amount,
    lines.flatMap(({ problems }) => problems),
    results[0].input.list.wrongTotal?.written,
  ];
  const INVOICE = "Item,Qty,Unit price,Amount\nA-1,10,0.20,2.00\nB-2,5,0.10,0.50\n";

  test.each([
    ["Item,Qty,Unit price,Line total\nA-1,10,0.20,9.00\n", ["2.00", ["amount"], undefined]],
    [`${INVOICE}Subtotal,,,2.50\nVAT,,,0.50\nTotal,,,3.00\n`, ["2.50", [], undefined]],
    [`${INVOICE},,Subtotal,2.50\n,,VAT 20%,0.50\n,,Amount due,3.90\n`, ["2.50", [], "3.90"]],
    ["Codice;Q.tà;Prezzo;Sconto;Importo\nA-1;100;0,20;10+5;17,10\n", ["20.00", [], undefined]],
    ["Item,Qty,Price,Discount %,Amount\nA-1,10,0.20,10,2.00\nB-2,10,0.10,10,0.90\n", ["3.00", ["amount"], undefined]],
    ["orderID,SKU,Qty,Unit price\n10250,A-1,10,0.20\n10250,B-2,5,0.10\n", ["2.50", [], undefined]],
    ["Part,Value,Qty\nA-1,100,10\nB-2,470,5\n", ["2.50", [], undefined]],
    ["SKU,On hand,Reorder\nA-1,2,10\nB-2,1,5\n", ["2.50", [], undefined]],
    ["SKU,Qty,Unit\nA-1,3,dozen\nB-2,2,box of 100\nB-2,5,ea\n", ["0.50", ["quantity", "quantity"], undefined]],
    ["Designator,Part\nC10..C12,A-1\n", ["0.60", [], undefined]],
    ["8 x A-1\n\n-----Original Message-----\n5 x A-1\n", ["1.60", ["quoted"], undefined]],
  ])("the list %j", async (list, expected) => {
    expect(outcome(await check(SHOP, list))).toEqual(expected);
  });

  test.each([
    "Part,Price,UOM\nS-1,10.00,per 100\nS-2,4.00,per 100\n",
    "Réf;Prix au cent\nS-1;10,00\n",
    "Réf;Prix HT les 100\nS-1;10,00\n",
    "Artikel;Preis je 100 Stk.\nS-1;10,00\n",
    "Código;Precio millar\nS-1;100,00\n",
    "Réf;À partir de;Prix\nS-1;1;0,15\nS-1;1000;0,10\n",
    "Artikel;Naam;Vanaf aantal;Prijs\nS-2;Moer;1;0,05\nS-1;Schroef;1;0,15\n;;1000;0,10\n",
  ])("1,200 cost 120 in %j", async (catalog) => {
    expect(Number((await check(catalog, ["1200 x S-1"])).amount)).toBe(120);
  });

  test.each([
    [SHOP, "SKU,Cases,Units per case\nA-1,2,100\nB-2,3,50\n", "--quantity"],
    [SHOP, "Parent,Component,Qty per\nKIT,A-1,2\nA-1,B-2,4\n", "several levels"],
    ["Artikel;Preis;Staffelmenge 1;Staffelpreis 1\nA-1;0,15;100;0,12\n", "200 x A-1\n", "--price"],
  ])("against %j, %j is refused", async (catalog, list, message) => {
    await expect(check(catalog, list)).rejects.toThrow(message);
  });

  test("boxes are not priced as pieces", async () => {
    const packs = "SKU,Pack qty,Pack price\nA-1,100,10.00\n";
    const answer = await check(packs, "SKU,Qty,Unit\nA-1,3,box\n", { price: "[Pack price]/[Pack qty]" });
    expect(field(answer, "problems")).toEqual([["quantity"]]);
  });

  test("a list's other sheet is named", async () => {
    const day = (code) => [
      ["SKU", "Qty"],
      [code, 2],
    ];
    const { text } = await check(SHOP, writeFile("week.xlsx", workbook({ Monday: day("A-1"), Tuesday: day("B-2") })));
    expect(text).toContain('Not checked: "Tuesday"');
  });

  test("a receipt whose difference was edited no longer holds", async () => {
    const answer = await check(SHOP, "Item,Qty,Price\nA-1,10,0.25\n");
    const edited = JSON.parse(JSON.stringify(answer).replaceAll("0.50", "0.10"));
    expect([answer.difference, (await verify(edited)).verdict]).toEqual(["0.50", "changed"]);
  });
});

test("a minimum is told as the figure that it is, since it may be a level of stock", async () => {
  const { text } = await check("sku,name,price,stock,Min Qty\nA-1,Bolt,2,100,20\n", ["5 x A-1"]);
  expect(text).toMatch(/10 +the minimum is 20\n.*minimums from "Min Qty"/s);
});

test("a catalogue with no price says so, and one with stocks in two units has no shortage", async () => {
  const answer = await check("sku,name,stock\nA-1,Rope,1 kg\nA-1,Rope,2 m\n", ["9 x A-1"]);
  expect([field(answer, "problems"), field(answer, "stock")]).toEqual([[["unpriced"]], [undefined]]);
  expect(answer.text).toContain("No column is named as a price.");
});

test("a misspelt file is not only told to be an empty list", async () => {
  expect((await skuproof(["check", "order.cvs"])).stderr).toContain("or name a file that exists");
});

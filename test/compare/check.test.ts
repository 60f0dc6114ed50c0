import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openCatalog, verify } from "skuproof";
import { callTool } from "skuproof/testing";
import { describe, expect, test } from "vitest";
import { skuproof, skuproofJson } from "../support/cli.ts";
import { ROOT, workbook, writeFile } from "../support/files.ts";
import { serve } from "../support/mcp.ts";
import { askScripted, FINAL } from "../support/model.ts";

const SHOP = `sku,name,mpn,price,weight,stock
HG-100,Butt hinge,BH100SS,3.45,0.2,40
LK-7,Mortice lock,ML7X22,21.90,0.75,3
SC-4,Wood screw,WS430ZN,0.035,0.002,5000
HD-2,Door handle,DH2CHR,on request,0.4,12
`;
const shop = () => writeFile("shop.csv", SHOP);

async function check(list, options, files = shop()) {
  const catalog = await openCatalog(files, { lang: "en" });
  return catalog.check(list, options).finally(() => catalog.close());
}
const checkFile = (content, options, files) => check(writeFile("order.csv", content), options, files);
const field = ({ lines }, name) => lines.map((line) => line[name]);

describe("the lines and the total", () => {
  test("every line stays, in order, and the total is exact", async () => {
    const answer = await check(["2 x LK-7", "HG-10 6", "SC-4 333", "ML7X22 2", "HD-2 1"]);
    expect(field(answer, "problems")).toEqual([["short"], ["absent"], [], ["short"], ["unpriced"]]);
    expect(field(answer, "amount")).toEqual(["43.80", undefined, "11.655", "43.80", undefined]);
    expect(answer).toMatchObject({ amount: "99.255", verdict: "absent" });
    expect(answer.text).toContain("not in the catalogue (similar: HG-100)");
    expect(answer.text).toContain("Not in the total: lines 2, 5.");
  });

  test("a quantity that is blank, negative, a word, ambiguous or in another unit is a problem on its line", async () => {
    const answer = await checkFile(
      "sku;qty\nSC-4;\nSC-4;-2\nSC-4;some\nSC-4;1,250\nSC-4;2 boxes\nSC-4;10 pcs\nSC-4;0\n",
    );
    expect(field(answer, "problems").map(String)).toEqual([...Array(5).fill("quantity"), "", ""]);
    expect(answer.amount).toBe("0.35");
  });

  test("the list's own prices settle 1.000", async () => {
    expect((await checkFile("sku;qty;price\nSC-4;1.000;0,035\n")).lines).toMatchObject([
      { quantity: "1000", problems: [] },
    ]);
  });

  test("grams are not priced as kilograms", async () => {
    const grocer = writeFile("grocer.csv", "sku,name,unit,price\nFL-1,Flour,kg,1.20\nEG-6,Eggs,box,2.10\n");
    const answer = await checkFile("sku,qty,unit\nFL-1,500,g\nFL-1,2.5,KG\nEG-6,2,boxes\n", {}, grocer);
    expect(field(answer, "amount")).toEqual([undefined, "3.00", "4.20"]);
  });

  test("rows of one code share their stock, and must agree on the price", async () => {
    const stores = writeFile(
      "stores.csv",
      "sku,store,price,stock\nA-1,N,2.00,3\nA-1,S,2.0,4\nB-2,N,1.00,9\nB-2,S,1.10,9\n",
    );
    expect((await check(["7 x A-1", "1 x B-2"], {}, stores)).lines).toMatchObject([
      { amount: "14.00", stock: "7", problems: [] },
      { prices: ["1.00", "1.10"], problems: ["several"] },
    ]);
  });

  test("stock in a joined table is added over its rows, and the price can be a formula", async () => {
    const files = [
      writeFile("products.csv", "sku,name,price\nA-1,Nut,2.00\nB-2,Bolt,3.00\nC-3,Pin,1.00\n"),
      writeFile("stock.csv", "sku,store,quantity\nA-1,N,3\nA-1,S,4\nB-2,N,1\n"),
    ];
    const answer = await check(["A-1 1", "B-2 1", "C-3 1"], { price: "price*1.2", times: 5 }, files);
    expect(field(answer, "stock")).toEqual(["7", "1", undefined]);
    expect(field(answer, "problems")).toEqual([[], ["short"], []]);
    expect(answer.amount).toBe("36.00");
    expect(answer.text).toContain("stock not known");
  });

  test("currencies are totalled apart, and a price in another is not compared", async () => {
    const mixed = writeFile("mixed.csv", "sku,price,currency\nA-1,2.00,EUR\nB-2,3.00,USD\nC-3,1.00,EUR\n");
    const answer = await checkFile("sku,qty,price ($)\nA-1,1,2.00\nB-2,2,3.00\n", {}, mixed);
    expect(field(answer, "problems")).toEqual([["currency"], []]);
    expect(answer.amount).toBeUndefined();
    expect(answer.amounts).toEqual([
      { amount: "2.00", unit: "EUR" },
      { amount: "6.00", unit: "USD" },
    ]);
  });

  test("a damaged row, in the catalogue or in the list, fails only its line", async () => {
    const damaged = writeFile("shop.csv", SHOP.replace("Mortice lock", "Mortice, lock"));
    const answer = await checkFile("sku,qty\nLK-7,1\nHG-100,2\nSC-4,1,5\nSC-4,100\n", {}, damaged);
    expect(field(answer, "problems")).toEqual([["damaged"], [], ["unclear"], []]);
    expect(answer.amount).toBe("10.40");
  });

  test("a code that stands in another column is said to", async () => {
    const parts = writeFile("parts.csv", "sku,replaces,price\nA-1,A-0,2.00\nA-2,,3.00\nA-3,,3.00\n");
    expect((await check(["A-0 1"], {}, parts)).text).toContain('It appears in "replaces", line 2 (A-1 · 2.00).');
  });

  test("a hidden column is neither offered nor shown", async () => {
    const catalog = await openCatalog(writeFile("costs.csv", "sku,price,cost\nA-1,2.00,1.37\nB-2,3.00,1.91\n"), {
      hide: ["cost"],
    });
    const answer = await catalog.check(["A-1 2"]).finally(() => catalog.close());
    expect(answer.amount).toBe("4.00");
    expect(JSON.stringify(answer)).not.toContain("1.37");
  });

  test("two prices or two stocks are asked about", async () => {
    const two = writeFile(
      "two.csv",
      "sku,trade price,retail price,stock east,stock west\nA-1,1.00,2.00,1,9\nB-2,2.00,3.00,4,5\n",
    );
    await expect(check(["A-1 2"], {}, two)).rejects.toThrow('"trade price", "retail price". Choose one with --price');
    await expect(check(["A-1 2"], { price: "trade price" }, two)).rejects.toThrow("--stock");
    const answer = await check(["A-1 10"], { price: "trade price", stock: "[stock east]+[stock west]" }, two);
    expect(answer.lines).toMatchObject([{ amount: "10.00", stock: "10", problems: [] }]);
  });
});

describe("reading the list", () => {
  test.each([
    [
      "titles and totals",
      "Order 12;;\nDate:;2024-01-05;\n\nItem;Text;Qty\nHG-100;a;2\nLocks;;\nLK-7;b;1\nTotal;;3\nVAT;;20%\n",
    ],
    ["no header", "HG-100,2\nLK-7,1\n"],
    ["the quantity first", "2\tHG-100\n1\tLK-7\n"],
    ["makers' numbers beside other codes", "Designator,Footprint,Part,Qnty\nR1,F-0402,BH100SS,2\nR2,F-0603,ML7X22,1\n"],
    ["names in another language", "Poz;Indeks;Ilość\n1;HG-100;2\n2;LK-7;1\n"],
    ["a total for each line", "Ref;Qté;Prix;Montant HT\nHG-100;2;3,45;6,90\nLK-7;1;21,90;21,90\n;;;28,80\n"],
    ["JSON", '[{"sku":"HG-100","quantity":2},{"sku":"LK-7","quantity":1}]'],
    ["XML", "<order><line><sku>HG-100</sku><qty>2</qty></line><line><sku>LK-7</sku><qty>1</qty></line></order>"],
    ["a workbook", workbook({ Order: [["Order"], [], ["Ref", "Qty"], ["HG-100", 2], ["LK-7", 1]] })],
    ["an email", "Hello Sam,\n\nplease send, by Friday:\n- 2 x HG-100, the steel ones\n- LK-7 1\n\nThanks, Jo\n"],
    ["typed lines with commas", "2 x HG-100, steel\n1 x LK-7, brass\n"],
    ["a Markdown table", "| Ref | Qty |\n| --- | --- |\n| HG-100 | 2 |\n| LK-7 | 1 |\n"],
  ])("%s", async (_, content) => {
    const answer = await checkFile(content);
    expect([answer.amount, field(answer, "problems")]).toEqual(["28.80", [[], []]]);
  });

  test("an absent first line is no header, and a line with no code is kept", async () => {
    expect(field(await checkFile("ZZ-9,5\nHG-100,2\n"), "problems")).toEqual([["absent"], []]);
    expect(field(await checkFile("sku,name,qty\nHG-100,a,2\n,glue,4\n"), "problems")).toEqual([[], ["absent"]]);
  });

  test("where products are numbered from 1, the names say which numbers are codes", async () => {
    const numbered = writeFile("numbered.csv", "product id,name,price\n1,Tea,2.00\n2,Jam,3.00\n3,Oil,5.00\n");
    expect((await checkFile("line,product id,qty\n1,3,2\n2,1,3\n", {}, numbered)).amount).toBe("16.00");
  });

  test("a list's own row numbers are not taken for codes", async () => {
    const numbered = writeFile(
      "numbered.csv",
      "id,name,ean,price\n1,Tea,,2.00\n2,Jam,,3.00\n3,Oil,,5.00\n4,Ham,,7.00\n",
    );
    const amountOf = async (content) => (await checkFile(content, {}, numbered)).amount;
    expect(await amountOf("id,product_id,qty\n1,4,2\n2,4,1\n3,2,1\n")).toBe("24.00");
    expect(await amountOf("id,product_id,qty\n3,1,2\n4,2,1\n")).toBe("7.00");
    expect(await amountOf("id,qty\n1,2\n2,1\n")).toBe("7.00");
    expect(await amountOf("id,towar,qty\n1,4,2\n2,4,1\n")).toBe("21.00");
    await expect(amountOf("item no,product id,qty\n1,4,2\n2,4,1\n")).rejects.toThrow("--key list=COLUMN");
    await expect(amountOf("id,sku,qty\n1,ZZ-8,2\n2,ZZ-9,1\n")).rejects.toThrow("--key list=COLUMN");
    expect((await check([{ code: 4, quantity: 2 }], {}, numbered)).amount).toBe("14.00");
  });

  test("a column of dashes is no column of codes, even where the catalogue has a dash", async () => {
    const dashed = writeFile("shop.csv", SHOP.replace("DH2CHR", "-"));
    expect(field(await checkFile("sku,qty,status\nZZ-1,2,-\nZZ-2,1,-\n", {}, dashed), "code")).toEqual([
      "ZZ-1",
      "ZZ-2",
    ]);
  });

  test("a line is kept under a subtotal, and with the word total in its name", async () => {
    const answer = await checkFile("Code;Text;Qty\n;Subtotal;\nGLUE;Total care;1\nLK-7;a;1\nTAPE;b;two\n;;2\n");
    expect(field(answer, "code")).toEqual(["GLUE", "LK-7", "TAPE"]);
  });

  test("what cannot be told is asked for", async () => {
    await expect(checkFile("what,qty\nhinges,2\nlocks,1\n")).rejects.toThrow("--key list=COLUMN");
    const twice = "sku,qty ordered,qty shipped\nHG-100,5,2\n";
    await expect(checkFile(twice)).rejects.toThrow("--quantity");
    expect((await checkFile(twice, { list: { quantity: "qty shipped" } })).amount).toBe("6.90");
    await expect(checkFile("")).rejects.toThrow(/list/);
    await expect(check(ROOT)).rejects.toMatchObject({ code: "unreadable" });
    await expect(check("no-such-order.csv")).rejects.toThrow("Unreadable list: no-such-order.csv");
  });

  test("a text of several lines, and lines taken apart", async () => {
    expect((await check("sku,qty\nHG-100,2\n")).amount).toBe("6.90");
    expect(field(await check([{ code: "HG-100", quantity: 1.125, price: 3.5 }]), "problems")).toEqual([["price"]]);
    await expect(check([12])).rejects.toMatchObject({ code: "usage" });
  });
});

describe("words around a typed code", () => {
  test("a sentence is a problem, a description is shown, and the product's own words are neither", async () => {
    const lines = [
      "Nie wysyłać 1 x LK-7",
      "2 x HG-100 hinges, brass",
      "Ref HG-100 x 2, butt hinges",
      "100 x SC-4 annulé",
    ];
    const answer = await check(lines);
    expect(field(answer, "problems")).toEqual([["words"], [], [], []]);
    expect(field(answer, "words")).toEqual(["Nie wysyłać", "hinges, brass", undefined, "annulé"]);
    expect(answer.text).toContain('not understood: "annulé"');
    expect(answer.text).toContain("Total: 39.20\nCounted despite words that were not understood: lines 1, 2, 4.");
    expect(answer.text).toContain("Total without them: 6.90");
    expect(await verify(answer)).toMatchObject({ verdict: "found" });
  });

  test("a quoted line is left out of a reply, and takes no stock", async () => {
    const reply = await check("1 x LK-7\n> 3 x LK-7\n> > 2 x HG-100\n");
    expect([reply.amount, field(reply, "problems")]).toEqual(["21.90", [[], ["quoted"], ["quoted"]]]);
    const forwarded = await check("See below\n> 2 x HG-100\n");
    expect([forwarded.amount, field(forwarded, "problems")]).toEqual(["6.90", [["words"]]]);
  });

  test("a word of the product's name is no unit, unless it measures or fills a pack", async () => {
    const tools = writeFile(
      "tools.csv",
      "sku,name,price\nT-1,Kreuzschraubendreher kurz,5.00\nT-2,Box of 100 screws,3.00\nT-3,Cable 100 m,9.00\nT-4,Claw hammer,7.00\n",
    );
    const lines = ["2 Kreuzschraubendreher T-1", "2 claw hammers T-4", "T-4 3 hammers", "2 boxes T-2"];
    const answer = await check([...lines, "200 screws T-2", "5 m T-3", "2 crates T-4"], {}, tools);
    expect(field(answer, "amount")).toEqual(["10.00", "14.00", "21.00", "6.00", undefined, undefined, undefined]);
    expect(field(answer, "problems").slice(0, 4).flat()).toEqual([]);
  });
});

describe("an invoice's own arithmetic", () => {
  const PLAIN = "Ref;Qty;Price;Total\nHG-100;2;3,45;6,90\nLK-7;1;21,90;21,90\n";

  test.each([
    ["rounding", "Ref;Qty;Price;Total\nSC-4;333;0,035;11,66\nSC-4;333;0,035;11,66\nTotal;;;23,31\n"],
    ["a discount", "Ref;Qty;Price;Rabat;Total\nHG-100;2;3,45;10%;6,21\nLK-7;1;21,90;;21,90\nTotal;;;;28,11\n"],
    ["a discount and a tax", "Ref;Qty;Price;Off;VAT;Total\nHG-100;2;3,45;10;20;7,45\nLK-7;1;21,90;0;5;23,00\n"],
    ["net, tax and gross", "Ref;Qty;Net amount;Tax amount;Total\nHG-100;2;6,90;1,38;8,28\nTotal;;6,90;1,38;8,28\n"],
    ["a footer", `${PLAIN}Subtotal;;;28,80\nCarriage;;;5,00\nTotal VAT;;;6,76\nTotal;;;40,56\n`],
    ["a rate in the footer", `${PLAIN}Discount 10%;;;\nTotal;;;25,92\n`],
    ["sections", `${PLAIN}Subtotal;;;28,80\nLK-7;2;21,90;43,80\nSubtotal;;;43,80\nTotal;;;72,60\n`],
    ["a sum of each column", "Ref;Qty;Price\nHG-100;2;3,45\nLK-7;1;21,90\nTotal;3;25,35\n"],
  ])("is right with %s", async (_, content) => {
    expect(await checkFile(content)).toMatchObject({ verdict: "found" });
  });

  test.each([
    ["a unit price", "Ref;Qty;Price;Total\nHG-100;2;3,45;69,00\nLK-7;1;21,90;21,90\n"],
    ["no unit price", "Ref;Qty;Amount\nHG-100;2;69,00\nLK-7;1;21,90\n"],
    ["a discount that is not its cause", "Ref;Qty;Price;Off;Total\nHG-100;2;3,45;5;69,00\nLK-7;1;21,90;10;19,71\n"],
    ["typed lines", "2 x HG-100 @ 3,45 = 69,00\n1 x LK-7 @ 21,90 = 21,90\n"],
  ])("a wrong line total is found, with %s", async (_, content) => {
    expect((await checkFile(content, { times: 2 })).lines).toMatchObject([
      { problems: ["amount"], listAmount: "69,00" },
      { problems: [] },
    ]);
  });

  test.each([
    [`${PLAIN}Total;;;38,80\n`, 4],
    [`${PLAIN}Subtotal;;;28,80\nVAT;;;5,76\nTotal;;;38,80\n`, 6],
    ["Ref;Qty;Price\nHG-100;2;3,45\nLK-7;1;21,90\nTotal;;38,80\n", 4],
  ])("a total that is not the sum of the lines is a problem (%#)", async (content, line) => {
    const answer = await checkFile(content);
    expect(answer.verdict).toBe("absent");
    expect(answer.text).toContain(`own total is 38,80 (line ${line}), but its lines add up to 28.80.`);
    expect(await verify(answer)).toMatchObject({ verdict: "found" });
  });
});

describe("a do-not-fit flag", () => {
  const checkBom = (column, usual, flagged) =>
    checkFile(`Pos,sku,qty,${column}\nR1,HG-100,2,${usual}\nU1,LK-7,1,${flagged}\nR2,SC-4,100,${usual}\n`);

  test.each([
    ["DNP", "", "x"],
    ["Do not populate", "no", "yes"],
    ["Bestückt", "ja", "nein"],
    ["Populate", "1", "0"],
    ["Fit", "Fitted", "Not fitted"],
  ])("is read from %s, where %j is fitted and %j is not", async (column, usual, flagged) => {
    const answer = await checkBom(column, usual, flagged);
    expect(field(answer, "mark")).toEqual([undefined, `${column}: ${flagged}`, undefined]);
    expect(answer.text).toContain(`not fitted in "${column}": line 3. Total without it: 10.40`);
  });

  test.each(["Supplier", "Checked", "Bestückt"])("is not inferred from a sparse column called %s", async (column) => {
    expect(field(await checkBom(column, "", "x"), "mark")).toEqual([undefined, undefined, undefined]);
  });
});

describe("the command", () => {
  test("takes typed lines or standard input, and exits 1 on a problem", async () => {
    expect(await skuproofJson(["check", "12 x HG-100", "LK-7 1", "-c", shop()])).toMatchObject({
      exit: 0,
      answer: { amount: "63.30" },
    });
    const piped = await skuproof(["check", "-", "-c", shop(), "--times", "2", "--lang", "fr"], { input: "2× LK-7\n" });
    expect(piped).toMatchObject({
      exit: 1,
      stdout: expect.stringContaining("stock insuffisant : 3 pour un besoin de 4"),
    });
  });

  test("--csv has a row for each row under the list's header", async () => {
    const order = writeFile("order.csv", 'sku,note,qty\nHG-100,"two\nlines",2\nLocks,,\n\nLK-7,,1\n');
    const { stdout, stderr } = await skuproof(["check", order, "-c", shop(), "--csv"]);
    expect(stdout.split("\n").map((row) => row.split(",")[1])).toEqual(["code", "HG-100", "", "", "LK-7", undefined]);
    expect(stderr).toContain("Total: 28.80");
  });

  test("--key names the catalogue's column, and --key list= the list's", async () => {
    const order = writeFile("order.csv", "old,new,qty\nHG-100,LK-7,1\n");
    const { answer } = await skuproofJson(["check", order, "-c", shop(), "--key", "sku", "--key", "list=new"]);
    expect(answer.amount).toBe("21.90");
  });
});

describe("the receipt", () => {
  test("holds without the list, and shows a new price or an edit", async () => {
    const [path, order] = [shop(), writeFile("order.csv", "sku,qty\nHG-100,2\n,3\nZZ-9,1\n")];
    const { answer } = await skuproofJson(["check", order, "-c", path]);
    rmSync(order);
    expect(await verify(answer)).toMatchObject({ verdict: "found" });
    expect((await verify({ ...answer, amount: "1.00" })).differences).toEqual([{ kind: "edited", was: "amount" }]);
    writeFileSync(path, SHOP.replace("3.45", "3.50"));
    expect((await verify(answer)).differences).toContainEqual({
      kind: "cell",
      code: "HG-100",
      column: "price",
      was: "3.45",
      now: "3.50",
    });
  });

  // These files are never regenerated.
  test.each(["check", "several-files"])("%s.json, as stored, still holds", async (name) => {
    const path = join(ROOT, `test/fixtures/receipts-1/${name}.json`);
    expect(JSON.parse(readFileSync(path, "utf8"))).toMatchObject({ version: 1, writer: "0.2.0" });
    expect(await verify(path)).toMatchObject({ verdict: "found", sameFile: true });
  });
});

test("an MCP client prices and weighs an order with quantities", async () => {
  const { client, lookUp } = await serve(shop());
  expect(JSON.stringify((await client.listTools()).tools[0].inputSchema)).not.toContain('"list"');
  const priced = await lookUp(["HG-100", "LK-7"], { quantities: [12, 4] });
  expect(priced.structuredContent).toMatchObject({
    amount: "129.00",
    lines: [{ problems: [] }, { problems: ["short"] }],
  });
  const weighed = await lookUp(["HG-100", "LK-7"], { quantities: [12, 2], per: "weight" });
  expect(weighed.content[0].text).toContain("Total: 3.90\n");
  const long = await lookUp(Array(1000).fill("SC-4"), { quantities: Array(1000).fill(1) });
  expect(long.content[0].text).toMatch(/of 1000 lines shown.*\nTotal: 35\.00/);
  expect(await lookUp(["HG-100", "LK-7"], { quantities: [12] })).toMatchObject({ isError: true });
});

test("ask prices an order, and its receipt holds", async () => {
  const call = callTool("mcp__catalog__chercher_reference", { sku: ["HG-100", "LK-7"], quantities: [12, 2], ...FINAL });
  const { requests: _, ...answer } = await askScripted("How much for 12 HG-100 and 2 LK-7?", [call], { path: shop() });
  expect(answer).toMatchObject({ verdict: "found", amount: "85.20" });
  expect(await verify(answer)).toMatchObject({ verdict: "found" });
});

import { readFileSync } from "node:fs";
import { verify } from "skuproof";
import { search } from "skuproof/testing";
import { describe, expect, test } from "vitest";
import { skuproof } from "../support/cli.ts";
import { newFolder, open, openText, resultOf, workbook, writeFile } from "../support/files.ts";
import { serve } from "../support/mcp.ts";
import { askScripted, FINAL } from "../support/model.ts";

const SHOP = "sku,name,price,stock\nA-1,Hammer,10,48\nB-2,Saw,20,5\nC-3,Awl,3,0\n";
const COUNTED = "sku,place,counted\nA-1,Shop,8\nA-1,Back,40\nB-2,Back,3\n";
const HOURS = "day,closes\nMonday,late\nTuesday,early\n";

function filesOf(texts) {
  const folder = newFolder();
  return Object.entries(texts).map(([name, text]) => writeFile(`${name}.csv`, text, folder));
}
const sumOf = async (catalog, column, rest?) =>
  (await resultOf(catalog.search({ aggregate: { fn: "sum", column }, ...rest }))).groups[0];
const codesOf = async (catalog, query) => (await resultOf(catalog.search(query))).rows.map(({ code }) => code);

describe("a formula", () => {
  test.each([
    ["round(price/8,2)", "1.25"],
    ["round(-price/4)", "-3"],
    ["round(price*1,25;1)", "12.5"],
    ["round(stock,-1)", "50"],
    ["price/3*3", "10"],
    ["stock/sum(stock)*100", "90.566038"],
  ])("%s is %s", async (formula, value) => {
    const { rows } = await resultOf((await openText(SHOP)).get("A-1", { columns: [`${formula} as [x]`] }));
    expect(rows[0].cells).toEqual({ x: value });
  });

  test.each([
    ["sqrt(price)", "round(x,2), len(x), year(d)"],
    ["year(price)", "a column of dates"],
    ["band(price,50,30)", "in rising order"],
    ["band(price,5)*2", "does not hold numbers"],
    ["max(price,stock)", "one column or formula"],
    ["price*0.5 as [stock]", "has that name"],
  ])("%s is refused", async (formula, message) => {
    await expect((await openText(SHOP)).search({ columns: [formula] })).rejects.toThrow(message);
  });

  test("keeps its unit when it is sorted", async () => {
    const catalog = await openText("sku,weight,stock\nA-1,2 kg,1\nA-2,900 g,1\nA-3,1 kg,1\n");
    expect(await codesOf(catalog, { sort: { column: "weight*stock", desc: true } })).toEqual(["A-1", "A-3", "A-2"]);
  });

  test("has no average of euros and yen", async () => {
    const catalog = await openText("sku,price,currency\nA-1,9,EUR\nA-2,900,JPY\nA-3,1,EUR\n");
    expect(await codesOf(catalog, { where: [{ column: "price", op: ">", value: "avg(price)" }] })).toEqual([]);
    expect(await codesOf(catalog, { where: [{ column: "price", op: ">", value: "avg(price by currency)" }] })).toEqual([
      "A-1",
    ]);
  });

  test("takes an average rate as a fraction too", async () => {
    const catalog = await openText("sku,price,discount\nA-1,100,10%\nA-2,100,30%\n");
    expect((await sumOf(catalog, "price*(1-avg(discount))")).value).toBe("160");
  });

  test("reads 10% and 0.1 alike, in stacked files", async () => {
    const files = filesOf({ one: "sku,price,discount\nA-1,100,10%\n", two: "sku,price,discount\nB-1,100,0.1\n" });
    expect(Number((await sumOf(await open(files), "price*(1-discount)")).value)).toBe(180);
  });
});

describe("a stocktake", () => {
  test("is refused by the row, and right by the product", async () => {
    const catalog = await open(filesOf({ shop: SHOP, counted: COUNTED }));
    await expect(sumOf(catalog, "(counted-stock)*price")).rejects.toThrow("sum([counted] by [sku])");
    expect((await sumOf(catalog, "(sum(counted by sku)-stock)*price")).value).toBe("-40");
  });

  test("lists a product once, though a filter names its rows", async () => {
    const catalog = await open(filesOf({ shop: SHOP, counted: COUNTED }));
    const query = {
      where: [{ column: "counted", op: "!=", value: "" }],
      sort: { column: "stock-sum(counted by sku)" },
    };
    expect(await codesOf(catalog, query)).toEqual(["A-1", "B-2"]);
  });

  test("in one file, a code's total is added once", async () => {
    const catalog = await openText("sku,place,counted,price\nA-1,Shop,8,10\nA-1,Back,40,10\nB-2,Back,3,20\n");
    expect((await sumOf(catalog, "sum(counted by sku)*price")).value).toBe("540");
  });

  test("a share of a product's total is of every product's", async () => {
    const catalog = await open(filesOf({ shop: SHOP, counted: COUNTED }));
    const where = [{ column: "name", op: "=", value: "Saw" }];
    expect((await sumOf(catalog, "sum(counted by sku)", { where, share: true })).share).toBe("5.88");
  });
});

describe("stacked tables with a code on several rows", () => {
  const sales = () =>
    open(
      filesOf({
        may: "sku,town,sold\nA-1,Lyon,2\nA-1,Nice,3\nB-2,Lyon,1\n",
        june: "sku,town,sold\nA-1,Lyon,9\nB-2,Nice,4\nB-2,Lyon,4\n",
      }),
      { key: "sku" },
    );

  test("are not paired cell by cell", async () => {
    await expect(sumOf(await sales(), "[june.sold]-[may.sold]")).rejects.toThrow(/"B-2".*by \[sku\]/);
  });

  test("still show which codes one of them lacks", async () => {
    expect(await codesOf(await sales(), { where: [{ column: "may.sku", op: "!=", value: "" }] })).toEqual([
      "A-1",
      "B-2",
    ]);
  });

  test("are paired by each code's total", async () => {
    const change = "sum([june.sold] by sku)-sum([may.sold] by sku) as [change]";
    const { rows } = await resultOf((await sales()).search({ columns: [change] }));
    expect(rows.map(({ code, cells }) => [code, cells.change])).toEqual([
      ["A-1", "4"],
      ["B-2", "7"],
    ]);
    await expect(
      (await sales()).search({ columns: [change], where: [{ column: "town", op: "=", value: "Nice" }] }),
    ).rejects.toThrow("several rows");
  });
});

test("joined tables that are stacked are paired too", async () => {
  const catalog = await open(
    filesOf({ shop: SHOP, may: "sku,left\nA-1,5\nB-2,1\n", june: "sku,left\nA-1,2\nB-2,3\n" }),
  );
  expect((await sumOf(catalog, "([june.left]-[may.left])*price")).value).toBe("10");
  expect((await sumOf(catalog, "[may+june.left]")).value).toBe("11");
});

test("ties among many groups do not depend on the order of the rows", async () => {
  const rows = Array.from({ length: 21_000 }, (_, at) => `P-${at},group ${at}`);
  for (const ordered of [rows, rows.toReversed()]) {
    const { groups } = await resultOf(
      (await openText(`sku,family\n${ordered.join("\n")}`)).search({ groupBy: "family", limit: 2 }),
    );
    expect(groups.map(({ group }) => group)).toEqual(["group 0", "group 1"]);
  }
});

test("a part of a code is found whatever its punctuation, and NULL is a blank", async () => {
  const catalog = await openText("sku,name,note\nF.3.028.01,Filter,NULL\nF.3.029.01,Filter,old\n");
  expect(await codesOf(catalog, { where: [{ column: "sku", op: "~", value: "3 028" }] })).toEqual(["F.3.028.01"]);
  expect(await codesOf(catalog, { where: [{ column: "note", op: "=", value: "" }] })).toEqual(["F.3.028.01"]);
});

test("a column of two letters is no formula's name, and a chosen blank is shown", async () => {
  const catalog = await openText("sku,UF,buyer\nA-1,PI,\nA-2,KG,Lee\n");
  const { text } = await catalog.search({
    where: [{ column: "UF", op: "=", value: "PI" }],
    columns: ["sku", "UF", "buyer"],
  });
  expect(text).toContain("SKU A-1: UF PI, buyer (blank).");
});

test("an overview is of the rows that the query keeps", async () => {
  const query = { describe: true, where: [{ column: "stock", op: ">", value: 0 }], columns: ["name", "price"] };
  expect((await resultOf((await openText(SHOP)).search(query))).overview).toEqual([
    {
      name: "name",
      type: "text",
      blank: 0,
      different: 2,
      commonest: [
        { value: "Hammer", count: 1 },
        { value: "Saw", count: 1 },
      ],
    },
    { name: "price", type: "number", blank: 0, ranges: [{ min: "10", max: "20" }] },
  ]);
});

describe("another table", () => {
  const book = () =>
    writeFile(
      "book.xlsx",
      workbook({
        Products: [
          ["sku", "price"],
          ["A-1", 10],
          ["A-2", 4],
        ],
        Spares: [
          ["part", "price", "cost"],
          ["S-1", 7, 5],
          ["S-2", 1, 1],
        ],
      }),
    );

  test("is asked by its name, and its source is given", async () => {
    const answer = await (await open(book())).get("S-1", { table: "spares" });
    expect(answer.text).toMatch(/^SKU S-1: price 7.*\nsource .*book\.xlsx\[Spares\]:2 /);
    expect((await verify(answer)).verdict).toBe("found");
  });

  test("stays closed when a sheet was chosen", async () => {
    await expect((await open(book(), { sheet: "Products" })).search({ table: "Spares" })).rejects.toThrow(
      "No table is named",
    );
  });

  test("is told to an MCP client, which can ask it", async () => {
    const { client, query } = await serve(book());
    expect(JSON.stringify(await client.listTools())).toContain("Spares");
    expect(
      (await query({ table: "Spares", aggregate: [{ fn: "sum", column: "price" }] })).structuredContent.groups[0].value,
    ).toBe("8");
  });

  test("that stands apart stops no question", async () => {
    const catalog = await open(filesOf({ shop: SHOP, hours: HOURS }));
    expect(await resultOf(catalog.search({ words: "saw" }))).toMatchObject({ total: 1, apart: ["hours"] });
    expect(await codesOf(catalog, { table: "hours", words: "late" })).toEqual(["Monday"]);
  });
});

describe("in every interface", () => {
  const QUERIES = [
    { where: [{ column: "price", op: ">", value: "avg(price)" }], columns: ["round(price*1.2,2) as [with VAT]"] },
    { aggregate: { fn: "sum", column: "stock" }, groupBy: "band(price,5,15)", share: true },
    { sort: { column: "[april.price]-[march.price]", desc: true }, limit: 1, limitPer: "name" },
    { table: "april", aggregate: { fn: "count" } },
    { describe: true },
  ];
  const APRIL = SHOP.replace(",10,", ",12,");

  test.each(QUERIES)("the receipt of %j holds, until a price changes", async (query) => {
    const files = filesOf({ march: SHOP, april: APRIL });
    const answer = await (await open(files)).search(query);
    expect((await verify(answer)).verdict).toBe("found");
    const changed = filesOf({ march: SHOP, april: `${APRIL.replace(",20,", ",1,")}D-4,Saw,99,1\n` });
    expect((await verify(answer, { catalog: changed })).verdict).toBe("changed");
  });

  test("the decimals of round are not the model's own number, but a band's bounds are", async () => {
    const call = search({ columns: ["round(prix/stock,3)", "band(prix,25)"], ...FINAL });
    expect((await askScripted("Price per unit of stock?", [call])).ownNumbers).toEqual(["25"]);
  });

  test("a count of none is 0", async () => {
    const { stdout, exit } = await skuproof(["search", "--count", "--where", "prix<0"]);
    expect([stdout, exit]).toEqual([expect.stringContaining("count: 0\n"), 1]);
  });
});

describe("as an analyst asks", () => {
  const lists = () =>
    filesOf({ march: SHOP, april: "sku,name,price,stock\nA-1,Hammer,12,48\nB-2,Saw,20,5\nD-4,Pin,1,9\n" });

  test("count() beside a joined column counts its rows", async () => {
    const catalog = await open(filesOf({ shop: SHOP, counted: COUNTED }));
    const { rows } = await resultOf(catalog.get("A-1", { columns: ["sum(counted by sku)/count(by sku) as [each]"] }));
    expect(rows[0].cells.each).toBe("24");
  });

  test("a product that is new or gone has not changed", async () => {
    const catalog = await open(lists());
    const changed = (column) =>
      codesOf(catalog, { where: [{ column: `april.${column}`, op: "!=", value: `[march.${column}]` }] });
    expect([await changed("price"), await changed("name")]).toEqual([["A-1"], []]);
  });

  test("a receipt holds when its files are renamed", async () => {
    const files = lists();
    const answer = await (await open(files)).search({ sort: { column: "[april.price]-[march.price]" } });
    const renamed = files.map((file, at) => writeFile(`list-${at}.csv`, readFileSync(file)));
    expect((await verify(answer, { catalog: renamed })).verdict).toBe("found");
  });

  test("a table that is asked alone has only its own rows", async () => {
    const catalog = await open(filesOf({ shop: SHOP, counted: COUNTED }));
    expect(await codesOf(catalog, { table: "counted", columns: ["name"] })).toEqual(["A-1", "A-1", "B-2"]);
  });

  test("two formulas cannot share a name", async () => {
    await expect((await openText(SHOP)).search({ columns: ["price*2 as [x]", "price*3 as [x]"] })).rejects.toThrow(
      "another formula",
    );
  });

  test("a date is in its year", async () => {
    const catalog = await openText("sku,added\nA-1,2024-12-31\nA-2,2025-01-01\n");
    expect(await codesOf(catalog, { where: [{ column: "added", op: "=", value: 2024 }] })).toEqual(["A-1"]);
  });
});

test("a figure of other rows says which of them are damaged or in doubt", async () => {
  const counted = `${COUNTED}B-2,Shop,1,1\nB-2,Yard,2\n,,53\nA-1,Yard,1\n,Yard,7\n`;
  const query = { where: [{ column: "sum(counted by sku)", op: ">", value: 0 }] };
  expect((await resultOf((await open(filesOf({ shop: SHOP, counted }))).search(query))).damaged).toMatchObject({
    lines: [5],
    table: "counted",
  });
  const catalog = await openText("sku,name,stock\nA-1,Nut,10\nA-2,Pin,10\n,Kit,20\nA-3,Saw,1\n");
  expect(await resultOf(catalog.search({ where: [{ column: "stock", op: "<", value: "avg(stock)" }] }))).toMatchObject({
    total: 3,
    doubt: { lines: [4] },
  });
});

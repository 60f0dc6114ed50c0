import { ask } from "skuproof";
import { search } from "skuproof/testing";
import { expect, test } from "vitest";
import { open, openText, workbook, writeFile } from "../support/files.ts";
import { scripted } from "../support/model.ts";

const linesOf = async (answer) => (await answer).text.split("\n").filter((line) => !/^(Query|source)/.test(line));
const BRANDS = "sku,name,brand,price,stock\nA-1,Cap,Nike,5,1\nA-2,Bag,NIKE,,2\nA-3,Hat,Puma,7,3\n";
const SHOP = `Handle,Title,Body (HTML),Option1 Value,Variant SKU,Variant Price,Image Src
cap,Cap,"<p>Warm</p>
<p>${"and soft ".repeat(40)}</p>",Red,CAP-R,5,https://example.com/1.jpg
cap,,,Blue,CAP-B,6,
cap,,,,,,https://example.com/2.jpg
`;

test("groups are counted, merged spellings are named, and each figure says what it left out", async () => {
  const aggregate = [
    { fn: "sum", column: "price" },
    { fn: "sum", column: "stock" },
  ];
  expect(await linesOf((await openText(BRANDS)).search({ groupBy: "brand", aggregate }))).toEqual([
    "  brand  sum of price  sum of stock  rows  rows with no price",
    "  Puma              7             3     1",
    "  Nike              5             3     2                   1",
    "2 groups, from 3 rows.",
    '1 group joins several spellings: "Nike" / "NIKE".',
  ]);
});

test("a join says nothing of rows that all have a partner, and gives each table's line its own column", async () => {
  const stock = writeFile("depots.csv", "sku,depot,quantity\nA-3,Lyon,4\nA-2,Nice,5\nA-1,Nice,0\n");
  const catalog = await open([writeFile("parts.csv", BRANDS), stock]);
  expect(
    await linesOf(
      catalog.search({ where: [{ column: "quantity", op: ">", value: 0 }], columns: ["name", "quantity"] }),
    ),
  ).toEqual([
    "line  line in depots  sku  name  quantity",
    "   3               3  A-2  Bag          5",
    "   4               2  A-3  Hat          4",
    "2 rows.",
    "Joined on depots.sku=sku.",
  ]);
});

test("picture rows are called so, with the spreadsheet's row where cells hold line breaks", async () => {
  const catalog = await openText(SHOP);
  expect(await linesOf(catalog.search({ aggregate: { fn: "count" } }))).toEqual([
    "count: 2",
    "1 row set aside: further pictures of a product (line 5; in a spreadsheet, 4).",
  ]);
  expect(await linesOf(catalog.search({ columns: ["Title"] }))).toEqual([
    "line  spreadsheet row  Variant SKU  Title",
    "   2                2  CAP-R        Cap",
    "   4                3  CAP-B        Cap",
    "Rows of one product share its Title, which the file writes once.",
    "2 rows.",
  ]);
  expect((await catalog.get("CAP-B")).text).toContain("In a spreadsheet, that is row 3: some cells hold line breaks.");
});

test("a look-up cuts a long HTML cell and says how to get it whole, which the JSON has too", async () => {
  const catalog = await openText(SHOP);
  const { text, results } = await catalog.get("CAP-R");
  expect(text).toMatch(/Body \(HTML\) +Warm and soft .{185}…\n/);
  expect(text).toContain('"Body (HTML)": cut, and shown without HTML. Name a column in --columns to get it whole.');
  expect(results[0].rows[0].cells["Body (HTML)"]).toMatch(/soft <\/p>$/);
  expect((await catalog.get("CAP-R", { columns: ["Body (HTML)"] })).text).toContain("soft </p>");
});

test("a chosen figure keeps the currency that another column gives it", async () => {
  const catalog = await openText("sku,price,currency\nA-1,1.50,EUR\nA-2,900,JPY\n");
  expect(await linesOf(catalog.get("A-2", { columns: ["price"] }))).toEqual(["SKU A-2: price 900 JPY."]);
});

test("only the first of many unread sheets are named", async () => {
  const sheets = Array.from({ length: 50 }, (_, at) => [
    `Week ${at}`,
    [
      ["sku", "stock"],
      ["A-1", 1],
      ["A-2", 2],
    ],
  ]);
  const catalog = await open(writeFile("weeks.xlsx", workbook(Object.fromEntries(sheets))));
  expect(await linesOf(catalog.search({ aggregate: { fn: "count" } }))).toEqual([
    "count: 2",
    'Also in the file, and not searched: "Week 1", "Week 2", "Week 3" and 46 more. See --sheet.',
  ]);
});

test("an argument that had no effect is told to whoever gave it, and not to whoever asked in words", async () => {
  const [catalog, query] = [await openText(BRANDS), { aggregate: { fn: "count" }, columns: ["name"] }];
  const { env } = await scripted([search({ ...query, final: true })]);
  expect((await catalog.search(query)).text).toContain("Unused: --columns");
  expect((await ask("How many?", { catalog, env })).text).not.toContain("Unused");
});

test("a total that another figure's units have split does not pass for the whole", async () => {
  const catalog = await openText("sku,name,price,stock\nA-1,Rope,2,10 m\nA-2,Sand,3,4 kg\n");
  const aggregate = [
    { fn: "sum", column: "price" },
    { fn: "sum", column: "stock" },
  ];
  expect(await linesOf(catalog.search({ aggregate }))).toEqual([
    "  sum of price  sum of stock  rows",
    "             3          4 kg     1",
    "             2          10 m     1",
    "Each row covers one unit. Ask for a figure alone to have its whole total.",
    "2 rows.",
  ]);
});

test("rows with no partner in a join are not counted as products", async () => {
  const stock = writeFile("stock.csv", "sku,batch,stock\nA-1,L1,3\nA-2,L1,4\nA-2,L2,5\nA-2,L3,6\nA-3,L1,7\n");
  const catalog = await open([stock, writeFile("count.csv", "sku,counted\nA-1,3\nA-3,7\n")]);
  expect((await catalog.search({ aggregate: { fn: "sum", column: "counted" } })).text).toContain(
    "3 rows with no match in count.",
  );
});

test("a group that has a row in doubt is also given without it", async () => {
  const catalog = await openText("sku,name,bin,stock\nA-1,Nut,X,10\nA-2,Bolt,X,10\n,Driver set,X,20\nA-4,Saw,Y,5\n");
  const { text } = await catalog.search({ groupBy: "bin", aggregate: { fn: "sum", column: "stock" } });
  expect(text).toMatch(/X +40 +3\n +Y +5 +1\n.*: X 20\.\n/s);
});

test("of stacked tables, only a word that none has is told as unknown", async () => {
  const catalog = await open([writeFile("a.csv", BRANDS), writeFile("b.csv", BRANDS.replaceAll("Hat", "Sock"))]);
  expect((await catalog.search({ words: "sock zebra" })).text.match(/No row has.*/g)).toEqual([
    'No row has the word "zebra".',
  ]);
});

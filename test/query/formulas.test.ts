import { expect, test } from "vitest";
import { skuproof, skuproofJson } from "../support/cli.ts";
import { codesOf, openText, resultOf, writeFile } from "../support/files.ts";

const PARTS = `sku,name,supplier,price,unit cost,stock,reorder level
A-1,Nut,North,0.10,0.04,300,500
A-2,Bolt [zinc],North,0.25,0.20,40,10
A-3,Saw,South,19.90,12.00,0,2
A-4,Lathe,East,on request,,1,
`;
const run = async (...args) => (await skuproof([...args, "-c", writeFile("parts.csv", PARTS)])).stdout;
const sum = (catalog, column) => resultOf(catalog.search({ aggregate: { fn: "sum", column } }));

test.each([
  [["search", "--sum", "price*stock"], "sum of price*stock: 40.00 (over 3 of 4 rows; 1 blank"],
  [["get", "A-3", "--columns", "(price-[unit cost])/price"], "SKU A-3: name Saw, (price-[unit cost])/price 0.396985."],
  [
    ["search", "--where", "stock<[reorder level]", "--count"],
    'count: 2\n1 row left out, where "stock < reorder level"',
  ],
  [["search", "--where", "price>[unit cost]*2", "--columns", "name"], "SKU A-1: name Nut."],
  [["search", "--where", "name~[zinc]", "--columns", "stock"], "SKU A-2: name Bolt [zinc], stock 40."],
  [["search", "--any", "supplier=South", "--any", "stock>100", "--where", "name!~saw", "--count"], "count: 1"],
  [
    ["search", "--distinct", "supplier", "--max", "price"],
    "different values of supplier: 3 (4 rows)\nmaximum of price: 19.90",
  ],
  [["search", "--group-by", "supplier", "--having", ">1"], "  North         2\n1 group, from 2 rows."],
  [["search", "--min", "price", "--columns", "name"], "Unused: --columns has no effect on this query."],
  [
    ["search", "--any", "supplier=North", "--any", "supplier=Sooth"],
    'Column "supplier" never holds "Sooth". Nearest: "South"',
  ],
  [
    ["search", "--query", '{"where":[{"column":"sku","op":"=","value":["A-1","A-3"]}],"aggregate":{"fn":"count"}}'],
    "count: 2",
  ],
])("%j says %j", async (args, text) => {
  expect(await run(...args)).toContain(text);
});

test("several figures and keys come in the order asked, in JSON and in CSV", async () => {
  const args = [
    "search",
    "--max",
    "price",
    "--count",
    "--group-by",
    "supplier",
    "--group-by",
    "stock",
    "--limit",
    "1",
    "-c",
    writeFile("parts.csv", PARTS),
  ];
  expect((await skuproofJson(args)).answer.results[0].groups).toMatchObject([
    { group: "South", keys: ["South", "0"], value: "19.90", values: ["19.9", "1"] },
  ]);
  expect((await skuproof([...args, "--csv"])).stdout.split("\n")[1]).toBe("South,0,19.90,1,1");
});

test("a product too long for a double is exact", async () => {
  const catalog = await openText("sku,price,stock\nA-1,123456789.12345,987654321\nA-2,0.00001,3\n");
  expect((await sum(catalog, "price*stock")).groups[0].value).toBe("121932631234561194.92748");
});

test("stock in kilograms and in pieces has one value, for each currency", async () => {
  const catalog = await openText("sku,price,currency,stock,unit\nA-1,2,USD,10,kg\nA-2,3,USD,1,pcs\nA-3,100,JPY,2,kg\n");
  expect((await sum(catalog, "price*stock")).groups).toMatchObject([
    { value: "200", unit: "JPY" },
    { value: "23", unit: "USD" },
  ]);
});

test("dollars are not taken from euros", async () => {
  const catalog = await openText("sku,price,cost\nA-1,10 €,4 €\nA-2,10 €,$4\nA-3,8 €,1 €\n");
  expect((await sum(catalog, "price-cost")).groups).toMatchObject([{ value: "13", unit: "€", skipped: 1 }]);
});

test("a parent's figure is added once, and not added to each variant's", async () => {
  const json = '[{"title":"Tee","price":5,"variants":[{"sku":"T-S","qty":2},{"sku":"T-M","qty":3}]}]';
  const catalog = await openText(json, {}, "shop.json");
  expect([
    (await sum(catalog, "price")).groups[0].value,
    (await sum(catalog, "price*variants.qty")).groups[0].value,
  ]).toEqual(["5", "25"]);
  await expect(sum(catalog, "price+variants.qty")).rejects.toThrow("without counting a cell twice");
});

test("rows are sorted by a formula, those with no value last", async () => {
  expect(await codesOf((await openText(PARTS)).search({ sort: { column: "price*stock" } }))).toEqual([
    "A-3",
    "A-2",
    "A-1",
    "A-4",
  ]);
});

test.each([
  ["price*(1-discount)", "90"],
  ["price*(1-discount/100)", "90"],
  ["price*(100-discount)/100", "90"],
  ["price-price*discount", "90"],
  ["price/100*discount", "10"],
  ["price*discount*0.01", "10"],
  ["price*(discount+vat)/100", "15.5"],
  ["price*(1-discount)*(1+vat)", "94.95"],
  ["(price*(1-discount)-cost)/price*100", "30"],
  ["1+vat", "1.055"],
  ["discount+vat", "15.5"],
])("with 10%% and 5.5%% in cells, %s is %s", async (formula, value) => {
  const catalog = await openText("sku,price,cost,discount,vat\nA-1,100,60,10%,5.5%\nA-2,0,0,0,5.5%\n");
  const where = [{ column: "sku", op: "=", value: "A-1" }];
  const { groups } = await resultOf(catalog.search({ where, aggregate: { fn: "sum", column: formula } }));
  expect(Number(groups[0].value)).toBe(Number(value));
});

test.each([
  [["search", "--where", "(price-[unit cost])/price>40%", "--columns", "name"], "SKU A-1: name Nut."],
  [["search", "--where", "(price-[unit cost])/price*100>40%", "--columns", "name"], "SKU A-1: name Nut."],
  [["get", "A-3", "--columns", "price*1,2,stock"], "price*1.2 23.88, stock 0."],
  [["search", "--sum", "price", "--group-by", "supplier", "--having", "<1"], '1 row left out, where "price" is blank'],
])("%j says %j", async (args, text) => {
  expect(await run(...args)).toContain(text);
});

test.each([
  ["sku,price (EUR),cost (USD)\nA-1,10,5\n", "[price (EUR)]-[cost (USD)]"],
  ["sku,price,cost\nA-1,10 €,$5\n", "price-cost"],
])("two currencies are not subtracted: %j", async (text, formula) => {
  await expect(sum(await openText(text), formula)).rejects.toThrow("are in different currencies");
});

const MEASURED = `sku,name,pressure,power,weight
A-1,Fan,500 Pa,500 W,900 g
A-2,Pump,2 kPa,2 MW,2 kg
A-3,Blower,9000 Pa,800 W,1000 g
`;
test.each([
  ["--group-by name --max weight --limit 1", /Pump +2 kg/],
  ["--group-by name --sum weight --having >950g", /Pump +2 kg.*\n +Blower +1000 g.*\n2 groups/],
  ["--group-by name --sum weight --having >5", /Column "weight" mixes units/],
  ["--where pressure>1.5kPa --count", /count: 2\nsource/],
  ["--where power>600W --count", /count: 1\n1 row left out/],
])("with metric prefixes, %s", async (options, expected) => {
  const { stdout } = await skuproof(["search", ...options.split(" "), "-c", writeFile("parts.csv", MEASURED)]);
  expect(stdout).toMatch(expected);
});

test('"handling qty" is not the stock on hand', async () => {
  const catalog = await openText("sku,price,handling qty,on hand\nA-1,2.00,1,50\n");
  expect((await catalog.check(["5 x A-1"])).lines).toMatchObject([{ stock: "50", problems: [] }]);
});

test("a weight is per unit of sale, whatever that unit", async () => {
  const catalog = await openText("sku,qty,uom,weight (kg)\nA-1,10,m,2\nA-2,5,kg,5\nA-3,100,pcs,1\n");
  expect((await sum(catalog, "qty*[weight (kg)]")).groups).toMatchObject([{ value: "145", count: 3 }]);
});

test.each([
  ["pcs", "ea", ["5"]],
  ["Stk", "Stück", ["5"]],
  ["szt", "kpl", ["2", "3"]],
  ["个", "件", ["2", "3"]],
])("stocks in %s and in %s add up to %j", async (first, second, totals) => {
  const catalog = await openText(`sku,name,stock,unit\nA-1,Bolt,2,${first}\nA-2,Nut,3,${second}\n`);
  expect((await sum(catalog, "stock")).groups.map(({ value }) => value).sort()).toEqual(totals);
});

test("a column of units governs the quantities, and no volume, rate or identifier", async () => {
  const rows = ["A-1,Plank,2,0.5,10,3,7,KG", "A-2,Board,3,0.25,20,4,8,PCS", "A-3,Beam,4,1,30,5,9,Kｇ"];
  const catalog = await openText(["sku,name,stock,Vol,TX,Réservé client,ID_TARIF,QUANTITY_TYPE", ...rows].join("\n"));
  const totalsOf = async (column) => (await sum(catalog, column)).groups.map(({ value }) => value);
  expect(await Promise.all(["stock", "Réservé client", "Vol", "TX", "ID_TARIF"].map(totalsOf))).toEqual([
    ["6", "3"],
    ["8", "4"],
    ["1.75"],
    ["60"],
    ["24"],
  ]);
});

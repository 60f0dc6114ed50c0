import { expect, test } from "vitest";
import { skuproof, skuproofJson } from "../support/cli.ts";
import { open, openText, resultOf, workbook, writeFile } from "../support/files.ts";

const sumsOf = async (catalog, column) =>
  (await resultOf(catalog.search({ aggregate: { fn: "sum", column } }))).groups.map(({ value, unit }) =>
    `${value} ${unit ?? ""}`.trim(),
  );

test("a look-up falls back on the name and on other columns whose cells differ, and says which", async () => {
  const catalog = await openText("sku,name,maker's mark,price\nA-1,Kick stand,Old Tom,9\nA-2,Bell,Small Ben,4\n");
  const { rows, absent } = await resultOf(catalog.get(["kick stand", "small ben", "9"]));
  expect(rows.map(({ code, matched }) => [code, matched])).toEqual([
    ["A-1", "name"],
    ["A-2", "maker's mark"],
  ]);
  expect(absent).toMatchObject([{ code: "9" }]);
});

test("a slash between spaces lists codes", async () => {
  const catalog = await openText("ref,name,oem\nF-1,Oil filter,7700274177 / 7700107905\nF-2,Air filter,8200431051\n");
  expect((await resultOf(catalog.get("7700107905"))).rows).toMatchObject([{ code: "F-1", matched: "oem" }]);
});

test("a single suggestion has its name and its price", async () => {
  const { text } = await (await openText("sku,name,price\nHG-100,Hinge,3.45\nLK-7,Lock,21.90\n")).get("HG-10");
  expect(text).toContain("HG-100 (Hinge · 3.45)");
});

test("currencies that start far down a file are not added together", async () => {
  const rows = Array.from({ length: 30_000 }, (_, at) => `P-${at},1,\n`).join("");
  const catalog = await openText(`sku,price,currency\n${rows}A-1,5,USD\nA-2,700,JPY\n`);
  expect(await sumsOf(catalog, "price")).toEqual(["30000", "700 JPY", "5 USD"]);
});

test("a unit is the same in any case, except for milli and mega", async () => {
  const catalog = await openText("sku,stock,unit,value\nA-1,1,Set,1mΩ\nA-2,2,SET,1MΩ\nA-3,4,Set,2mΩ\n");
  expect([await sumsOf(catalog, "stock"), (await sumsOf(catalog, "value")).sort()]).toEqual([
    ["7 Set"],
    ["1 MΩ", "3 mΩ"],
  ]);
});

test("a letter typed for a zero makes a remark, and no unit", async () => {
  const catalog = await openText("name,price\nRice,24\nMango,15o\nSalt,18\nSugar,55\nOil,3\n");
  expect(await sumsOf(catalog, "price")).toEqual(["100"]);
});

test("the other columns settle a decimal mark, but a workbook's true numbers do not", async () => {
  expect(await sumsOf(await openText('sku,price,stock\nA-1,0.18,"4,200"\nA-2,0.07,900\n'), "stock")).toEqual(["5100"]);
  const book = workbook({
    Parts: [
      ["sku", "price", "stock"],
      ["A-1", 0.18, "4.200"],
      ["A-2", 0.07, 2.5],
    ],
  });
  await expect(sumsOf(await open(writeFile("parts.xlsx", book)), "stock")).rejects.toThrow("--decimal");
});

test("a query on a sparse first column says how many rows are blank, and --fill fills it down", async () => {
  const path = writeFile("parts.csv", "family,sku,stock\nTools,A-1,11\n,A-2,12\nNails,B-1,6\n,B-2,4\n");
  const ask = (...flags) => skuproofJson(["search", "--where", "family=Tools", "--sum", "stock", "-c", path, ...flags]);
  const [asItIs, filled] = [(await ask()).answer, (await ask("--fill", "family")).answer];
  expect(asItIs.results[0]).toMatchObject({ groups: [{ value: "11" }], unfilled: { column: "family", count: 2 } });
  expect([filled.results[0].groups[0].value, filled.results[0].unfilled]).toEqual(["23", undefined]);
  expect(filled.catalog.options).toEqual({ fill: ["family"] });
});

test("a code that begins with a dash is not read as options", async () => {
  const path = writeFile("parts.json", '{"-Nq4VTz":{"name":"Nut"},"-Nq5hAa":{"name":"Bolt"}}');
  expect(await skuproof(["get", "-Nq4VTz", "-c", path])).toMatchObject({
    exit: 2,
    stdout: "",
    stderr: expect.stringContaining("after --"),
  });
  expect((await skuproof(["get", "-c", path, "--", "-Nq4VTz"])).stdout).toContain("Nut");
});

test.each([
  ["parts.csv", "sku,name,cost,price,Cost\nA-1,Nut,7.71,9.90,7.72\nA-2,Pin,7.73,9.90,7.74\n"],
  ["parts.csv", "sku,name,weight,cost,price\nA-1,Nut,1.5,7.71,9.90\nA-2,Pin,7.72,9.90\nA-3,Cap,1.5,7.73,9.90\n"],
  ["parts.csv", "sku,name,Cost,,price\n,,net,gross,\nA-1,Nut,7.71,7.72,9.90\nA-2,Pin,7.73,7.74,9.90\n"],
  ["parts.json", '[{"sku":"A-1","price":9.90,"cost":7.71,"variants":[{"sku":"A-1-S","cost":{"net":7.72}}]}]'],
  ["parts.json", '[{"sku":"A-1","price":9.90,"extra":[{"name":"Cost","value":7.71}]}]'],
  ["parts.xml", '<a><item><sku>A-1</sku><price>9.90</price><g:cost net="7.72">7.71</g:cost></item></a>'],
])("hiding the cost in %s hides all of it (%#)", async (name, content) => {
  const answer = await (await openText(content, { hide: ["cost"] }, name)).search({});
  expect([answer.text.includes("9.90"), /7\.7\d/.test(JSON.stringify(answer))]).toEqual([true, false]);
});

test("hiding a column damages no sound row", async () => {
  const content =
    "sku,name,price,cost,model\nA-1,Shirt,19.90,8.00,Oxford\nTools\nA-2,Polo,24.90,9.00,Slim\nA-3,Jeans,POA,30.00,501\n";
  expect(await resultOf((await openText(content, { hide: ["cost"] })).search({}))).toMatchObject({ total: 3 });
});

test("a code of digits that a note mentions is not called absent", async () => {
  const catalog = await openText("sku,name,note\n2001,Hammer,replaces 2000\n2002,Pliers,\n");
  expect((await resultOf(catalog.get("2000"))).elsewhere).toMatchObject([{ column: "note", line: 2 }]);
});

import { describe, expect, test } from "vitest";
import { open, openText, resultOf, workbook, writeFile } from "../support/files.ts";

const listColumns = async (catalog) => (await catalog.inspect()).columns.map(({ name }) => name);

describe("hide", () => {
  const PARTS = "sku,price,Unit Cost,cost 2024,margin\nA-1,2.00,1.00,0.90,0.50\n";

  test("takes * as a wildcard", async () => {
    expect(await listColumns(await openText(PARTS, { hide: ["*cost*"] }))).toEqual(["sku", "price", "margin"]);
  });

  test("of one file adds to the shared list", async () => {
    const catalog = await open([{ path: writeFile("parts.csv", PARTS), hide: ["margin"] }], { hide: ["*cost*"] });
    expect(await listColumns(catalog)).toEqual(["sku", "price"]);
  });

  test("refuses an empty name", async () => {
    await expect(openText(PARTS, { hide: [""] })).rejects.toMatchObject({ code: "usage" });
  });

  test.each([
    ["one mistyped cell", "A-1,Kettle,steel,39.90,17.31"],
    ["a decimal comma that splits a cell", "A-1,Kettle,39,90,17.31"],
  ])("damages a row with %s, where rows differ in width", async (_, row) => {
    const otherRows = ["A-2,Lamp,12.00,6.66,4", "A-3,Mop,8.00,3.00,5", "A-4,Pan,9.00,4.00", "A-5,Pot,7.00,2.00,6"];
    const catalog = await openText(["sku,name,price,cost,stock", row, ...otherRows].join("\n"), { hide: ["cost"] });
    const result = await resultOf(catalog.search({}));
    expect([result.damaged.lines.includes(2), JSON.stringify(result).includes("17.31")]).toEqual([true, false]);
  });
});

test("a row with two odd cells is intact where all rows have the same width", async () => {
  const rows = [1, 2, 3, 4].map((index) => `AB-${index},Acme,,Bosch,,7.7${index}`);
  const catalogText = ["sku,supplier,machine,brand,model,cost", ...rows, "460020,Acme,,3475,,7.75"].join("\n");
  expect((await resultOf((await openText(catalogText, { hide: ["cost"] })).search({}))).total).toBe(5);
});

describe.each([
  ["a blank row", ",,,,"],
  ["a heading", "Services,,,,"],
])("a second table under %s", (_, separatorRow) => {
  const catalogText = [
    "SKU,Name,Brand,Price,Stock",
    "AB-100,Oak shelf,Acme,19.90,12",
    "AB-101,Pine shelf,Acme,14.50,3",
    separatorRow,
    "Code,Service,Crew,Labour cost,Rate",
    "SV-100,Fitting,north,31.50,45",
    "SV-101,Delivery,south,17.25,25",
  ].join("\n");

  test("is not read under the first header", async () => {
    const catalog = await openText(catalogText);
    const { groups } = await resultOf(catalog.search({ aggregate: { fn: "sum", column: "Stock" } }));
    expect([groups[0].value, (await catalog.check(["2 x SV-100"])).amount]).toEqual(["15", undefined]);
  });

  test.each(["Labour cost", "*cost*"])("loses the column that only it has, under hide %s", async (pattern) => {
    const { text } = await (await openText(catalogText, { hide: [pattern] })).get("SV-100");
    expect([text.includes("Fitting"), text.includes("31.50")]).toEqual([true, false]);
  });
});

test("hide takes a column that only another sheet has, and the receipt records it", async () => {
  const sheets = {
    Products: [
      ["sku", "price"],
      ["A-1", 2],
    ],
    Buying: [
      ["sku", "purchase price"],
      ["B-1", 7.77],
    ],
  };
  const answer = await (await open(writeFile("parts.xlsx", workbook(sheets)), { hide: ["purchase price"] })).get("B-1");
  expect([JSON.stringify(answer).includes("7.77"), answer.catalog.options.hide]).toEqual([false, ["purchase price"]]);
});

test("a column that the workbook hides is not suggested", async () => {
  const adjust = (book) => {
    book.Sheets.Parts["!cols"] = [{}, {}, { hidden: true }];
  };
  const bytes = workbook(
    {
      Parts: [
        ["sku", "price", "Cost"],
        ["A-1", 2, 1],
      ],
    },
    { adjust },
  );
  const error = await (await open(writeFile("parts.xlsx", bytes))).get("A-1", { columns: ["unit cost"] }).catch(String);
  expect([error.includes('"price"'), error.includes('"Cost"')]).toEqual([true, false]);
});

describe("a sheet", () => {
  const createSheet = (code) => [
    ["sku", "price"],
    [code, 1.5],
  ];
  function writeWorkbook(hiddenStates) {
    const sheets = { Parts: createSheet("A-1"), Other: createSheet("B-1"), Costs: createSheet("C-1") };
    const adjust = (book) => {
      book.Workbook = { Sheets: hiddenStates.map((state) => ({ Hidden: state })) };
    };
    return writeFile("parts.xlsx", workbook(sheets, { adjust }));
  }

  test("that is hidden gives the same message for its codes as for any absent one", async () => {
    const catalog = await open(writeWorkbook([0, 0, 1]));
    const [hidden, absent] = [await catalog.get("C-1"), await catalog.get("D-1")];
    expect(hidden.text).toMatch(/not in the visible sheets.*--sheet/);
    expect(hidden.text.replace("C-1", "D-1")).toBe(absent.text);
  });

  test("that --sheet names is the only one that is searched", async () => {
    const { results, text } = await (await open(writeWorkbook([0, 0, 1]), { sheet: "Costs" })).get(["C-1", "B-1"]);
    expect([results[0].total, results[0].elsewhere, text.includes("Other")]).toEqual([1, undefined, false]);
  });

  test("is not chosen when all are hidden", async () => {
    await expect(open(writeWorkbook([1, 1, 1]))).rejects.toThrow("--sheet");
  });
});

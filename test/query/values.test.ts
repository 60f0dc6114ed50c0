import { describe, expect, test } from "vitest";
import { codesOf, openText, resultOf } from "../support/files.ts";

const column = (cells, options, name = "price") =>
  openText(`sku\t${name}\n${cells.map((cell, at) => `A-${at + 1}\t${cell}\n`).join("")}`, options);
const figures = async (catalog, fn = "sum", name = "price") =>
  (await resultOf(catalog.search({ aggregate: { fn, column: name } }))).groups;
const where = (catalog, op, value, name = "price") => catalog.search({ where: [{ column: name, op, value }] });

describe("numbers", () => {
  test.each([
    [["0.1", "0.2"], "0.3"],
    [["1 234,50 €", "2\u202f000 €", "0,5 EUR", "0"], "3235.00"],
    [["$1,234.50", "$1,000", "-$4.50"], "2230.00"],
    [["1.234,5", "1.000", "2,125"], "2236.625"],
    [["1'234.50", "12.-", "(6.50)", "40-"], "1200.00"],
    [["1,234,567", "1,000"], "1235567"],
    [["0,250", "1,250"], "1.500"],
    [["1.5e3", "2.5E-1", "１２"], "1512.25"],
    [["0.16699999999999998", "0.1"], "0.26699999999999998"],
    [["9007199254740993", "9007199254740993"], "18014398509481986"],
  ])("%j add up to exactly %s", async (cells, value) => {
    expect(await figures(await column(cells))).toMatchObject([{ value, skipped: 0 }]);
  });

  test("a cell of several numbers is left out of a figure, and is not called blank", async () => {
    const records = [[3, 40], [6], [], [2]].map((stock, at) => JSON.stringify({ sku: `A-${at}`, stock }));
    const catalog = await openText(records.join("\n"));
    const aggregate = { fn: "sum", column: "stock" };
    expect(await resultOf(catalog.search({ aggregate }))).toMatchObject({
      groups: [{ value: "8", skipped: 2 }],
      severalValues: [{ column: "stock", count: 1, lines: [1] }],
    });
    const ofOne = await resultOf(catalog.search({ aggregate, where: [{ column: "sku", op: "=", value: "A-1" }] }));
    expect(ofOne.severalValues).toBeUndefined();
  });

  test("the convention is settled by the whole column, down to its last cell", async () => {
    expect(await figures(await column([...Array(6000).fill("1,000"), "0,5"]))).toMatchObject([{ value: "6000.500" }]);
  });

  test("an ambiguous column fails arithmetic, names --decimal, and still answers look-ups", async () => {
    const catalog = await column(["1,250", "2,500"]);
    await expect(figures(catalog)).rejects.toMatchObject({
      code: "ambiguous",
      message: expect.stringMatching(/"1,250" \(line 2\).*--decimal/),
    });
    await expect(where(catalog, ">", 2)).rejects.toMatchObject({ code: "ambiguous" });
    expect((await catalog.get("A-1")).verdict).toBe("found");
    expect(await figures(await column(["1,250", "2,500"], { decimal: "," }))).toMatchObject([{ value: "3.750" }]);
    expect(await figures(await column(["1,250", "2,500"], { decimal: "." }))).toMatchObject([{ value: "3750" }]);
  });

  test("a blank or a text is not zero, and is counted", async () => {
    const catalog = await column(["4", "", "on request", "on request", "on request", "2"]);
    expect(await figures(catalog, "avg")).toEqual([{ group: null, count: 6, value: "3", skipped: 4 }]);
    expect(await resultOf(where(catalog, "<", 3))).toMatchObject({
      total: 1,
      leftOut: [{ column: "price", count: 4 }],
    });
    expect(await codesOf(where(catalog, "=", ""))).toEqual(["A-2"]);
    expect(await codesOf(where(catalog, "=", "On Request"))).toEqual(["A-3", "A-4", "A-5"]);
    expect(await codesOf(catalog.search({ sort: { column: "price", desc: true } }))).toEqual([
      "A-1",
      "A-6",
      "A-3",
      "A-4",
      "A-5",
      "A-2",
    ]);
  });

  test("zero-padded sizes are labels", async () => {
    const catalog = await column(["0402", "402", "0603", "1206"], {}, "package");
    expect(await codesOf(where(catalog, "=", "0402", "package"))).toEqual(["A-1"]);
  });

  test("a filter value that can be read in two ways is refused", async () => {
    await expect(where(await column(["1,5", "2000"]), ">", "1.250")).rejects.toThrow("can be read in two ways");
    expect(await codesOf(where(await column(["1,5", "2000"]), ">", "1,750"))).toEqual(["A-2"]);
  });
});

describe("units", () => {
  test("amounts in different units are given apart", async () => {
    const catalog = await column(["10 €", "$5", "2 €"]);
    expect(await figures(catalog)).toMatchObject([
      { value: "12", unit: "€", count: 2 },
      { value: "5", unit: "$", count: 1 },
    ]);
    expect(await resultOf(where(catalog, ">", "3 €"))).toMatchObject({ total: 1, leftOut: [{ count: 1 }] });
    expect((await where(catalog, ">", 3)).text).toContain("mixes units (€, $)");
    await expect(where(catalog, ">", "3 £")).rejects.toThrow("units are not converted");
  });

  test("a bare number does not take the unit of another cell", async () => {
    const catalog = await column(["1.5", "500 g", "2"], {}, "weight");
    expect(await figures(catalog, "sum", "weight")).toEqual([
      { group: null, count: 1, value: "500.0", unit: "g", skipped: 0 },
      { group: null, count: 2, value: "3.5", skipped: 0 },
    ]);
    await expect(where(await column(["1.5", "2"], {}, "weight_kg"), ">", "500 g", "weight_kg")).rejects.toThrow(
      "are bare",
    );
  });

  test("metric prefixes compare and sort by size, and are totalled apart", async () => {
    const catalog = await column(["2200nF", "1uF", "47µF", "680nF"], {}, "value");
    expect(await codesOf(where(catalog, ">", "1uF", "value"))).toEqual(["A-1", "A-3"]);
    expect(await codesOf(where(catalog, "=", "2.2µF", "value"))).toEqual(["A-1"]);
    expect(await codesOf(catalog.search({ sort: { column: "value" } }))).toEqual(["A-4", "A-2", "A-1", "A-3"]);
    expect((await figures(catalog, "sum", "value"))[0]).toMatchObject({ value: "2880", unit: "nF" });
  });

  test("KG is kg, and a bare number equals only a bare number", async () => {
    expect(await figures(await column(["2 kg", "5 KG"]))).toMatchObject([{ value: "7", unit: "kg" }]);
    expect(await codesOf(where(await column(["2XL", "2", "2T"], {}, "size"), "=", 2, "size"))).toEqual(["A-2"]);
  });

  test("a currency column splits prices, and not quantities", async () => {
    const catalog = await openText("sku,price,currency,stock\nA-1,10,USD,1\nA-2,900,JPY,2\nA-3,5,USD,3\n");
    expect(await figures(catalog)).toMatchObject([
      { value: "900", unit: "JPY" },
      { value: "15", unit: "USD" },
    ]);
    expect(await figures(catalog, "sum", "stock")).toEqual([{ group: null, count: 3, value: "6", skipped: 0 }]);
  });

  test("a unit column splits quantities, and not prices", async () => {
    const catalog = await openText("sku,stock,unit,price\nA-1,10,kg,1\nA-2,3,m,2\n");
    expect(await figures(catalog, "sum", "stock")).toMatchObject([
      { value: "10", unit: "kg" },
      { value: "3", unit: "m" },
    ]);
    expect(await figures(catalog)).toMatchObject([{ value: "3" }]);
  });
});

describe("dates", () => {
  test.each([
    [["2024-03-15", "2023-12-01T08:30:00Z", "2024/04/02"]],
    [["15/03/2024", "01/12/2023 08:30", "02/04/2024"]],
    [["3/15/24", "12/1/23 8:30 AM", "4/2/24"]],
    [["15.03.2024", "01.12.2023", "02.04.2024"]],
    [["15 mars 2024", "1er déc. 2023", "Apr 2, 2024"]],
  ])("%j sort and compare by value", async (cells) => {
    const catalog = await column(cells, {}, "added");
    expect(await codesOf(catalog.search({ sort: { column: "added" } }))).toEqual(["A-2", "A-1", "A-3"]);
    expect(await codesOf(where(catalog, "<=", "2023-12-01", "added"))).toEqual(["A-2"]);
    expect(await figures(catalog, "max", "added")).toMatchObject([{ value: "2024-04-02" }]);
  });

  test("when no date tells day from month, comparisons name --dates", async () => {
    const cells = ["03/04/2024", "04/03/2024"];
    await expect(where(await column(cells, {}, "added"), "<", "2024-04-01", "added")).rejects.toThrow("--dates dmy");
    expect(await codesOf(where(await column(cells, { dates: "mdy" }, "added"), "<", "2024-04-01", "added"))).toEqual([
      "A-1",
    ]);
  });
});

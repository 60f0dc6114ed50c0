import { describe, expect, test } from "vitest";
import { skuproof } from "../support/cli.ts";
import { codesOf, openFiles, openText, resultOf, writeFile } from "../support/files.ts";

const createSumQuery = (column) => ({ aggregate: { fn: "sum", column } });

describe("a blank cell", () => {
  const CATALOG = "sku,counted,stock\nA-1,3,3\nA-2,4,5\nA-3,,5\n";

  test("is unknown to != between columns, and differs from a literal", async () => {
    const catalog = await openText(CATALOG);
    const findDiffering = (value) => codesOf(catalog.search({ where: [{ column: "counted", op: "!=", value }] }));
    for (const column of ["[stock]", "stock"]) expect(await findDiffering(column)).toEqual(["A-2"]);
    expect(await findDiffering(3)).toEqual(["A-2", "A-3"]);
  });

  test("is counted in the first line of a total", async () => {
    expect((await (await openText(CATALOG)).search(createSumQuery("counted"))).text).toContain("7 (over 2 of 3 rows");
  });
});

describe("over joined tables", () => {
  const COUNTS = "sku,counted,price\nA-1,4,9.00\nA-2,1,9.00\n";

  test("a sum of terms from both is also given with missing terms as zero", async () => {
    const catalog = await openFiles({
      "parts.csv": "sku,name,stock\nA-1,a,5\nA-2,b,3\nA-3,c,7\n",
      "counts.csv": COUNTS,
    });
    const { groups, missingAsZero } = await resultOf(catalog.search(createSumQuery("stock-counted")));
    expect([groups[0].value, missingAsZero.groups[0].value]).toEqual(["3", "10"]);
  });

  test("a bare name that both have names the column that was not used", async () => {
    const catalog = await openFiles({ "parts.csv": "sku,name,price\nA-1,a,1.00\nA-2,b,2.00\n", "counts.csv": COUNTS });
    expect((await catalog.search(createSumQuery("price"))).text).toMatch(/3\.00.*counts\.price/s);
  });

  test("a subtotal is not compared with a column that has several rows for the product", async () => {
    const batches = "sku,batch,stock\nA-1,x,1\nA-1,y,3\nA-2,x,2\n";
    const catalog = await openFiles({ "batches.csv": batches, "counts.csv": COUNTS });
    const compareWith = (value) => catalog.search({ where: [{ column: "sum(counted by sku)", op: "!=", value }] });
    await expect(compareWith("[stock]")).rejects.toThrow("sum(stock by sku)");
    expect(await codesOf(compareWith("sum(stock by sku)"))).toEqual(["A-2"]);
  });
});

test("a comparison among search words is a usage error that names --where", async () => {
  const path = writeFile("parts.csv", "sku,name\nA-1,Capacitor 25V\nA-2,Capacitor 50V\n");
  expect(await skuproof(["search", "capacitor", ">=25V", "-c", path])).toMatchObject({
    exit: 2,
    stderr: expect.stringContaining("--where"),
  });
});

test("a column called Sold as pack is not read as an alias", async () => {
  const path = writeFile("parts.csv", "sku,Sold,Sold as pack,pack\nA-1,9,9,1\nA-2,1,1,9\n");
  const { stdout } = await skuproof(["search", "--columns", "Sold as pack", "--where", "pack>5", "-c", path]);
  expect([stdout.includes("A-1"), stdout.includes("A-2")]).toEqual([false, true]);
});

describe("a unit", () => {
  test.each([
    ["labels that look like units", "sku,bin,stock\nA-1,M-1,2\nA-2,M2,3\nA-3,M3,4"],
    ["an unnamed unit column after another number", "sku,stock,content,u1\nA-1,2,500,g\nA-2,3,1,kg\nA-3,4,2,l"],
  ])("is not taken from %s", async (_, catalogText) => {
    expect((await resultOf((await openText(catalogText)).search(createSumQuery("stock")))).groups).toMatchObject([
      { value: "9" },
    ]);
  });

  test("is not printed when it is derived", async () => {
    const { text } = await (await openText("sku,price,area\nA-1,6 €,2 m²\nA-2,9 €,3 m²")).search(
      createSumQuery("price/area"),
    );
    expect(text).toMatch(/: 6(\.0+)? \(2 rows\)/);
  });
});

test("timestamps with offsets are ordered by instant", async () => {
  const catalog = await openText("sku,updated\nA-1,2024-03-01T08:00:00-05:00\nA-2,2024-03-01T10:00:00+01:00\n");
  expect(await codesOf(catalog.search({ sort: { column: "updated" } }))).toEqual(["A-2", "A-1"]);
  const { groups } = await resultOf(catalog.search({ aggregate: { fn: "max", column: "updated" } }));
  expect(groups[0].value).toContain("08:00");
  const where = [{ column: "updated", op: ">", value: "2024-03-01T09:30:00Z" }];
  expect(await codesOf(catalog.search({ where }))).toEqual(["A-1"]);
});

test("a stray quote damages its own row only", async () => {
  const rows = ["sku,name,price", 'A-1,"Pipe 2,1.00', "A-2,Nut,2.00", "A-3,Pin,3.00", 'A-4,"Bolt, long",4.00'];
  const { groups, damaged } = await resultOf((await openText(rows.join("\n"))).search(createSumQuery("price")));
  expect([groups[0].value, damaged.lines]).toEqual(["9.00", [2]]);
});

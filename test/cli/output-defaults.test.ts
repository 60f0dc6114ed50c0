import { chmodSync, mkdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import * as XLSX from "@e965/xlsx";
import { describe, expect, test } from "vitest";
import { skuproof } from "../support/cli.ts";
import { newFolder, writeFile } from "../support/files.ts";

const PARTS = "sku,name,price\nA-1,Nut,0.50\n";

describe.skipIf(process.platform === "win32")("--output", () => {
  function createDirectory() {
    const cwd = newFolder();
    const catalogPath = writeFile("data/parts.csv", PARTS, cwd);
    const exportTo = (path) => skuproof(["search", "--output", path, "-c", catalogPath], { cwd });
    return { cwd, catalogPath, exportTo };
  }

  test("does not overwrite the catalogue through a link and ..", async () => {
    const { cwd, catalogPath, exportTo } = createDirectory();
    mkdirSync(join(cwd, "data/exports"));
    symlinkSync(join(cwd, "data/exports"), join(cwd, "link"));
    expect([(await exportTo("link/../parts.csv")).exit, readFileSync(catalogPath, "utf8")]).toEqual([2, PARTS]);
  });

  test("keeps the mode of the file that it replaces", async () => {
    const { cwd, exportTo } = createDirectory();
    const path = writeFile("out.csv", "old", cwd);
    chmodSync(path, 0o600);
    expect([(await exportTo(path)).exit, statSync(path).mode & 0o777]).toEqual([0, 0o600]);
  });

  test("refuses a read-only file", async () => {
    const { cwd, exportTo } = createDirectory();
    const path = writeFile("out.csv", "old", cwd);
    chmodSync(path, 0o444);
    expect([(await exportTo(path)).exit, readFileSync(path, "utf8")]).toEqual([2, "old"]);
  });
});

describe("a CSV export", () => {
  test.each([
    ["sku;price\nA-1;1,50", [], 'A-1,"1,50","3,00"'],
    ["sku;price\nA-1;1.50", [], "A-1,1.50,3.00"],
    ["sku;price\nA-1;1.50", ["--separator", ";", "--lang", "fr"], 'A-1;"1,50";"3,00"'],
    ["sku;price\nA-1;1.50", ["--separator", ";", "--lang", "fr", "--decimal", "."], "A-1;1.50;3.00"],
  ])("of %j with %j has one decimal separator", async (catalogText, flags, expected) => {
    const path = writeFile("parts.csv", catalogText);
    const { stdout } = await skuproof(["search", "--columns", "price,price*2", "--csv", "-c", path, ...flags]);
    expect(stdout.trim().split(/\r?\n/)[1]).toBe(expected);
  });

  test("of a diff gives a price unit that has changed", async () => {
    const paths = ["A-1,12.00,100", "A-1,0.15,1"].map((row) => writeFile("parts.csv", `sku,price,Price per\n${row}`));
    const { stdout } = await skuproof(["diff", ...paths, "--columns", "price", "--csv"]);
    expect(stdout).toContain("price,12.00 / 100,0.15,,25.0");
  });

  test("warns that a value which rows share is counted once", async () => {
    const products = [{ name: "Tee", stock: 7, variants: [{ sku: "T-1" }, { sku: "T-2" }] }];
    const path = writeFile("parts.json", JSON.stringify(products));
    expect((await skuproof(["search", "--csv", "-c", path])).stderr).toMatch(/stock.*counted once/);
  });
});

describe("a workbook", () => {
  test("has a number of more than 15 significant digits as text", async () => {
    const [path, outputPath] = [
      writeFile("parts.csv", "sku,price\nA-1,99999999999999.99\nA-2,1.50"),
      join(newFolder(), "out.xlsx"),
    ];
    await skuproof(["search", "--output", outputPath, "-c", path]);
    const [{ B2, B3 }] = Object.values(XLSX.read(readFileSync(outputPath)).Sheets);
    expect([B2.v, B3.v]).toEqual(["99999999999999.99", 1.5]);
  });

  test("is refused past its limit in bytes", async () => {
    const rows = Array.from({ length: 1800 }, (_, index) => `A-${index},${"long text ".repeat(3000)}`);
    const path = writeFile("parts.csv", ["sku,description", ...rows].join("\n"));
    expect(await skuproof(["search", "--output", join(newFolder(), "out.xlsx"), "-c", path])).toMatchObject({
      exit: 2,
      stderr: expect.stringContaining("50 MB"),
    });
  });
});

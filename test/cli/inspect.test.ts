import { expect, test } from "vitest";
import { skuproof } from "../support/cli.ts";
import { newFolder, workbook, writeFile } from "../support/files.ts";

test("inspect says how the file was read and what to mend, by line", async () => {
  const cwd = newFolder();
  const rows = [
    "A-1;Nut;5,41E+12;1,50 €;15/03/2024",
    "A-1;Nut bis;;2 €;",
    ";Loose;;ask;",
    "A-4;Bolt;hex;;3;",
    "Total;;;3,50 €;",
  ];
  writeFile("tarif.csv", ["Tarif 2026", "ref;name;ean;price;added", ...rows].join("\n"), cwd);
  const { stdout, exit } = await skuproof(["inspect", "-c", "tarif.csv"], { cwd });
  expect(stdout.split("\n").slice(1)).toEqual([
    '  read as          CSV, utf-8, separator ";", header on line 2',
    "  size             4 rows, 5 columns",
    "  code column      ref",
    "  other codes      ean",
    "  name             name",
    "  price            price",
    "  stock            no column recognised",
    "  decimal comma    price",
    "  day/month dates  added",
    "  not products     headings or notes (line 1), totals (line 7)",
    "",
    "  column  type    blank  holds",
    "  ref     code        1",
    "  name    text           3 values: Loose (1), Nut (1), Nut bis (1)",
    "  ean     code        2",
    "  price   number         1.50 … 2.00 €",
    "  added   date        2  2024-03-15 … 2024-03-15",
    "",
    "To check in the file, worst first:",
    "  - 1 damaged row, left out of searches (line 6). Look for a stray quote or separator; with --hide, for missing or moved cells too.",
    '  - 1 code in "ean" destroyed by a spreadsheet: "5,41E+12" (line 3). The digits are lost: export again from the source, with that column as text.',
    '  - 1 repeated code in "ref": "A-1" (lines 3, 4). Keep one row, or give each its own code.',
    '  - 1 cell in "price" with no plain number, left out of sums: "ask" (line 5).',
    '  - 1 row with no code in "ref": "Loose" (line 5).',
    "",
  ]);
  expect(exit).toBe(0);
});

test("the findings are in French too", async () => {
  const path = writeFile(
    "stock.csv",
    "sku,name,brand,price,stock\nA-1,Cap,Nike,,-2\nA-2,Bag,NIKE,5,-1\nA-3,Hat,Puma,6,3\n",
  );
  const { stdout } = await skuproof(["inspect", "-c", path, "--lang", "fr"]);
  expect(stdout.split("\n").slice(-5, -1)).toEqual([
    "À vérifier dans le fichier, le plus grave d'abord :",
    '  - 2 stocks négatifs dans "stock", par exemple "-2" (lignes 2, 3).',
    '  - 1 ligne sans prix : "Cap" (ligne 2).',
    '  - 1 valeur écrite de plusieurs façons dans "brand" : "Nike" (ligne 2) / "NIKE" (ligne 3).',
  ]);
});

test("long lists are cut, and one fault in many columns does not hide the next", async () => {
  const stocks = ["Stock Lyon", "Stock Nice", "Stock Metz", "Stock Caen", "Stock Pau"];
  const products = [
    ["sku", "name", "price", ...stocks],
    ["A-1", "Nut", 0, -1, -1, -1, -1, -1],
    ["A-2", "Bolt", 2, 3, 3, 3, 3, 3],
  ];
  const notes = Array.from({ length: 50 }, (_, at) => [
    `N${at}`,
    [
      ["sku", "colour"],
      ["B-1", "red"],
      ["B-2", "blue"],
    ],
  ]);
  const path = writeFile("book.xlsx", workbook({ Products: products, ...Object.fromEntries(notes) }));
  const { stdout } = await skuproof(["inspect", "-c", path]);
  expect(stdout).toMatch(/not read +N0, N1, N2, N3, N4, N5 and 44 more \(choose with --sheet\)\n/);
  expect(stdout.split("\n").slice(-4, -1)).toEqual([
    '  - 1 negative stock in "Stock Metz": "-1" (line 2).',
    '  - 1 row with a price of 0: "Nut" (line 2).',
    "  and 2 more: --json lists them all.",
  ]);
});

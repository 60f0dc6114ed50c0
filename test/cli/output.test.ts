import { linkSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import * as XLSX from "@e965/xlsx";
import { describe, expect, test, vi } from "vitest";
import { CLI, skuproof, start } from "../support/cli.ts";
import { newFolder, partsCsv, workbook, writeFile } from "../support/files.ts";

const PARTS = `sku;nom;famille;prix;poids;remise;date;stock;ean
00123;=Lime;Outils;24,2;1,5 kg;10%;25/12/2023;4;4006381333931
00124;Râpe _x0041_;Outils;1 250,00;POA;12,5%;03/04/2024;1;
`;

function folderWith(files = {}) {
  const cwd = newFolder();
  for (const [name, content] of Object.entries({ "parts.csv": PARTS, ...files })) writeFile(name, content, cwd);
  const run = (...args) =>
    skuproof(
      args.flatMap((arg) => arg.split(" ")),
      { cwd },
    );
  return { cwd, run, read: (name) => readFileSync(join(cwd, name)) };
}

async function workbookOf(command, files) {
  const { run, read } = folderWith(files);
  const ended = await run(command, "--output out.xlsx");
  const book = XLSX.read(read("out.xlsx"), { cellNF: true, cellStyles: true, bookFiles: true });
  const [table, notes] = book.SheetNames.map((name) => book.Sheets[name]);
  const rowsOf = (sheet) => XLSX.utils.sheet_to_json(sheet, { header: 1, defval: "" });
  const part = (path) => Buffer.from(book.files[path].content).toString();
  return { ...ended, table, rows: rowsOf(table), notes: rowsOf(notes).flat(), part };
}

describe("a workbook", () => {
  test("has codes as text, numbers as numbers with their formats, and no formula", async () => {
    const { table, rows, part } = await workbookOf("search -c parts.csv");
    expect(rows.map((row) => row.with(6, ""))).toEqual([
      ["sku", "nom", "famille", "prix", "poids", "remise", "", "stock", "ean"],
      ["00123", "=Lime", "Outils", 24.2, 1.5, 0.1, "", 4, "4006381333931"],
      ["00124", "Râpe _x0041_", "Outils", 1250, "POA", 0.125, "", 1, ""],
    ]);
    expect(["D3", "E2", "F3", "G3"].map((cell) => table[cell].w)).toEqual([
      "1,250.00",
      "1.5 kg",
      "12.5%",
      "2024-04-03",
    ]);
    expect(part("xl/worksheets/sheet1.xml")).not.toContain("<f>");
  });

  test("has a bold, frozen header and fitted widths", async () => {
    const { table, part } = await workbookOf("get 00124 -c parts.csv");
    const sheet = part("xl/worksheets/sheet1.xml");
    const formats = /<cellXfs.*<\/cellXfs>/.exec(part("xl/styles.xml"))[0].match(/<xf [^>]*/g);
    const fonts = part("xl/styles.xml").match(/<font>.*?<\/font>/g);
    const fontOf = (cell) =>
      fonts[/fontId="(\d)"/.exec(formats[new RegExp(`r="${cell}" s="(\\d+)"`).exec(sheet)[1]])[1]];
    expect(["A1", "D1", "A2"].map((cell) => fontOf(cell).includes("<b/>"))).toEqual([true, true, false]);
    expect(sheet).toContain('<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>');
    expect(table["!cols"].slice(0, 2).map(({ wch }) => wch)).toEqual([9, 16]);
  });

  test("has the query, the caveats and the source on its second sheet, and the terminal has them too", async () => {
    const { rows, notes, stdout, exit } = await workbookOf("get 00123 00999 -c parts.csv --columns prix*1.2");
    expect(rows).toEqual([
      ["sku", "prix*1.2"],
      ["00123", 29.04],
    ]);
    expect(notes).toEqual(["SKU not in the catalogue: 00999", expect.stringMatching(/^source parts\.csv:2 · sha256/)]);
    expect([stdout, exit]).toEqual([`${notes.join("\n")}\nWritten to out.xlsx\n`, 1]);
  });

  test("of a look-up types each joined column as its own table does", async () => {
    const files = { "depots.csv": "sku,depot,prix,qty [pcs]\n00123,Lyon,1.5,4\n00123,Nice,2.25,6\n" };
    const { rows } = await workbookOf(
      "get 00123 -c parts.csv -c depots.csv --columns prix,depots.prix,depots.prix*2",
      files,
    );
    expect(rows.slice(1)).toEqual([
      ["00123", 24.2, 1.5, 3],
      ["00123", "", 2.25, 4.5],
    ]);
    expect((await workbookOf("get 00123 -c parts.csv -c depots.csv", files)).rows[2].slice(-3)).toEqual([
      "Nice",
      2.25,
      6,
    ]);
  });

  test("of groups has their shares as percentages", async () => {
    const { rows, table, notes } = await workbookOf("search -c parts.csv --group-by nom --sum prix*stock --share");
    expect(rows).toEqual([
      ["nom", "sum prix*stock", "rows", "share"],
      ["Râpe _x0041_", 1250, 1, 0.9281],
      ["=Lime", 96.8, 1, 0.0719],
    ]);
    expect([table.B2.w, table.D2.w, notes[0]]).toEqual([
      "1,250.00",
      "92.81%",
      expect.stringMatching(/^Query: sum of prix\*stock/),
    ]);
  });

  test("of an order has its lines, with the list's price and each problem in words, and its total beside the source", async () => {
    const { rows, notes } = await workbookOf("check order.csv -c parts.csv", {
      "order.csv": "ref;qty;price\n00123;5;24,2\n",
    });
    expect(rows).toEqual([
      ["line", "code", "name", "quantity", "price", "amount", "stock", "list price", "remark"],
      [2, "00123", "=Lime", 5, 24.2, 121, 4, 24.2, "short: 5 needed, 4 in stock"],
    ]);
    expect(notes[0]).toBe("Total: 121.00");
  });

  test("of a diff has names and percentages, and can keep the rises alone", async () => {
    const files = {
      "a.csv": "sku,name,price\n01,Nut,2.00\n02,Pin,5.00\n03,Cap,1\n",
      "b.csv": 'sku,name,price\n01,Nut,"2,50"\n02,Pin,"4,00"\n',
    };
    const { rows } = await workbookOf("diff a.csv b.csv", files);
    expect(rows.slice(1)).toEqual([
      ["changed", "01", 2, "price", 2, 2.5, "Nut", 0.25],
      ["changed", "02", 3, "price", 5, 4, "Pin", -0.2],
      ["removed", "03", 4, "price", 1, "", "Cap", ""],
    ]);
    expect((await workbookOf("diff a.csv b.csv --only rises", files)).rows.slice(1)).toEqual([rows[1]]);
  });

  test("keeps as text a number that a spreadsheet would round, and one that can be read in two ways", async () => {
    const parts = 'sku,name,price,stock\nA-1,Nut,"1,250",12345678901234567\n';
    expect((await workbookOf("search -c odd.csv", { "odd.csv": parts })).rows[1]).toEqual([
      "A-1",
      "Nut",
      "1,250",
      "12345678901234567",
    ]);
  });

  test.each([
    [
      "too many cells",
      `sku,${"a,".repeat(499)}z\n${`P,${"1,".repeat(499)}1\n`.repeat(2000)}`,
      /^2,000 rows of 501 columns are past .* 1,000,000 cells\. Write a \.csv/,
    ],
    [
      "too long a cell",
      `sku,text\nA-1,${"long ".repeat(7000)}\n`,
      /^A cell of "text" is past .* 32,767 characters\. Write a \.csv/,
    ],
  ])("with %s is refused, with CSV as the remedy", async (_, content, message) => {
    const { cwd, run } = folderWith({ "parts.csv": content });
    expect(await run("search -c parts.csv --output out.xlsx")).toMatchObject({
      stderr: expect.stringMatching(message),
      exit: 2,
    });
    expect(readdirSync(cwd)).toEqual(["parts.csv"]);
  });
});

describe("a workbook's own numbers are exported as they are stored", () => {
  const bookOf = (cost) => {
    const rows = [
      ["sku", "name", "cost", "weight", "rate"],
      ["A-1", "Lathe", cost, 1.892, 0.055],
      ["A-2", "Saw", 13000, 2, 0.2],
    ];
    const formats = { C2: "#,##0", C3: "#,##0", D2: "0.00", D3: "0.00", E2: "0.0%", E3: "0.0%" };
    const adjust = ({ Sheets }) => Object.entries(formats).map(([cell, z]) => Object.assign(Sheets.Parts[cell], { z }));
    return workbook({ Parts: rows }, { adjust });
  };
  const files = { "a.xlsx": bookOf(70224), "b.xlsx": bookOf(71500) };

  test("to a workbook, where they show as they did", async () => {
    const { rows, table } = await workbookOf("search -c a.xlsx", files);
    expect([rows[1], table.D2.w, table.E2.w]).toEqual([["A-1", "Lathe", 70224, 1.892, 0.055], "1.89", "5.5%"]);
    expect((await workbookOf("diff a.xlsx b.xlsx", files)).rows[1].slice(4, 6)).toEqual([70224, 71500]);
    expect((await workbookOf("check 2xA-1 -c a.xlsx --columns cost", files)).rows[1].at(-1)).toBe(70224);
  });

  test("to a French CSV", async () => {
    const { stdout } = await folderWith(files).run("get A-1 -c a.xlsx --csv --separator ; --lang fr");
    expect(stdout.split("\n")[1]).toBe('A-1;Lathe;70224;"1,892";"5,5 %"');
  });
});

test("in a workbook, a slip and a label stay text, and a long decimal and the first of some dates do not", async () => {
  const files = {
    "odd.csv":
      "sku,price,colour,family,added\nA-1,13o,1A,01,2024-03-25\nA-2,21.599999999999998,1B,02,2024-05-01\nA-3,5,1A,10,\nA-4,6,2A,10,\nA-5,7,2A,10,\n",
  };
  const { rows } = await workbookOf("search -c odd.csv", files);
  expect(rows.slice(1, 3).map((row) => row.slice(1, 4))).toEqual([
    ["13o", "1A", "01"],
    [21.599999999999998, "1B", "02"],
  ]);
  expect((await workbookOf("search -c odd.csv --min added", files)).table.A2).toMatchObject({
    t: "n",
    w: "2024-03-25",
  });
});

describe("a CSV", () => {
  test("with ; and French messages has a decimal comma in every number, and none in a code", async () => {
    const { run, read } = folderWith({ "mixed.csv": "sku,prix,poids\n1.10,24.2,1.5 kg\n" });
    const args = "search -c mixed.csv --columns prix,prix*1.2,poids --separator ;";
    await run(args, "--lang fr --output out.csv");
    expect(String(read("out.csv"))).toBe('\ufeffsku;prix;prix*1.2;poids\n1.10;"24,2";"29,04";"1,5 kg"\n');
    expect((await run(args, "--csv")).stdout).toContain("1.10;24.2;29.04;1.5 kg");
  });

  test("has every row, and `unit` and `skipped` only when they hold something", async () => {
    const { run, read } = folderWith({ "many.csv": partsCsv(30) });
    await run("search -c many.csv --output out.csv");
    expect(String(read("out.csv"))).toBe(`\ufeff${partsCsv(30)}`);
    expect((await run("search -c parts.csv --group-by famille --sum stock --csv")).stdout).toBe(
      "\ufefffamille,sum,rows\nOutils,5,2\n",
    );
    expect((await run("search -c parts.csv --sum poids --csv")).stdout).toBe(
      '\ufeffsum,unit,rows,skipped\n"1,5",kg,2,1\n',
    );
  });
});

describe("--output", () => {
  test("never replaces an input, under any name", async () => {
    const { cwd, run, read } = folderWith({ "order.csv": "ref,qty\n00123,1\n" });
    symlinkSync("parts.csv", join(cwd, "soft.csv"));
    linkSync(join(cwd, "parts.csv"), join(cwd, "hard.csv"));
    const ended = await Promise.all([
      ...["./parts.csv", "soft.csv", "hard.csv"].map((name) => run("search -c parts.csv --output", name)),
      run("check order.csv -c parts.csv --output order.csv"),
      run("diff parts.csv order.csv --output order.csv"),
    ]);
    for (const one of ended)
      expect(one).toMatchObject({ stderr: expect.stringContaining("is one of the files that are read"), exit: 2 });
    expect([String(read("parts.csv")), String(read("order.csv"))]).toEqual([PARTS, "ref,qty\n00123,1\n"]);
  });

  test.each([
    ["out.pdf", /--output/],
    ["nowhere/out.csv", /^Cannot write "nowhere\/out\.csv": its folder does not exist\.\n$/],
    ["folder.csv", /^Cannot write "folder\.csv": it is a folder\.\n$/],
  ])("says why it cannot write %s, and leaves nothing", async (name, message) => {
    const { cwd, run } = folderWith();
    mkdirSync(join(cwd, "folder.csv"));
    expect(await run("search -c parts.csv --output", name)).toMatchObject({
      stderr: expect.stringMatching(message),
      exit: 2,
    });
    expect(readdirSync(cwd)).toEqual(["folder.csv", "parts.csv"]);
  });

  test.skipIf(process.platform === "win32")("leaves the earlier file as it was when it is interrupted", async () => {
    const { cwd, read } = folderWith({ "many.csv": partsCsv(300_000), "out.csv": "earlier" });
    const { child, done } = start(process.execPath, [CLI, "search", "-c", "many.csv", "--output", "out.csv"], { cwd });
    const isWriting = () => expect(statSync(join(cwd, `out.csv.${child.pid}.tmp`)).size).toBeGreaterThan(0);
    await vi.waitFor(isWriting, { timeout: 20_000, interval: 5 });
    child.kill("SIGINT");
    expect((await done).signal).toBe("SIGINT");
    expect([readdirSync(cwd), String(read("out.csv"))]).toEqual([["many.csv", "out.csv", "parts.csv"], "earlier"]);
  });

  test("goes with --json, which then gives the receipt", async () => {
    const { run, read } = folderWith();
    const { stdout, stderr } = await run("get 00123 -c parts.csv --columns stock --json --output out.csv");
    expect([JSON.parse(stdout).verdict, stderr, String(read("out.csv"))]).toEqual([
      "found",
      "Written to out.csv\n",
      "\ufeffsku,stock\n00123,4\n",
    ]);
  });
});

test("what each column holds is exported, with a row for each unit", async () => {
  const catalog = writeFile("parts.csv", "sku,name,stock\nA-1,Rope,10 m\nA-2,Rope,2 m\nA-3,Sand,4 kg\n");
  const { stdout } = await skuproof(["search", "--query", '{"describe":true}', "--csv", "-c", catalog]);
  expect(stdout.split("\n").filter((line) => line.startsWith("stock"))).toEqual([
    "stock,number,0,2,10,m,,",
    "stock,number,0,4,4,kg,,",
  ]);
});

import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { openText, partsCsv, resultOf, tableOf } from "../support/files.ts";

const TABLE = [
  ["A-1", "Piton à œil", "3 €"],
  ["A-2", "Vis", "4 €"],
];
const CLEAN = "sku,name,price\nA-1,Piton à œil,3 €\nA-2,Vis,4 €\n";

test.each([
  ["semicolons", CLEAN.replaceAll(",", ";")],
  ["tabs", CLEAN.replaceAll(",", "\t")],
  ["pipes", CLEAN.replaceAll(",", "|")],
  ["a sep= line", `sep=^\n${CLEAN.replaceAll(",", "^")}`],
  ["Windows line ends", CLEAN.replaceAll("\n", "\r\n")],
  ["old Mac line ends", CLEAN.replaceAll("\n", "\r")],
  ["mixed line ends", CLEAN.replace("\n", "\r\n")],
  ["no last line end", CLEAN.trimEnd()],
  ["blank lines and bare separators", `\n${CLEAN.replace("\nA-2", "\n \n,,\nA-2")},,\n\n`],
  ["every cell quoted", CLEAN.replace(/[^,\n]+/g, '"$&"')],
  ["a space before each quoted cell", CLEAN.replace(/[^,\n]+/g, '"$&"').replaceAll(",", ", ")],
  ["a separator at the end of each line", CLEAN.replaceAll("\n", ",\n")],
  ["a separator at the end of each product only", CLEAN.replaceAll("€\n", "€,\n")],
  ["a code fence around it", `\`\`\`csv\n${CLEAN}\`\`\`\n`],
  ["UTF-8 with a byte order mark", `\ufeff${CLEAN}`],
  ["UTF-16, little-endian", iconv.encode(CLEAN, "utf-16le", { addBOM: true })],
  ["UTF-16, big-endian", iconv.encode(CLEAN, "utf-16be", { addBOM: true })],
  ["UTF-16 with no byte order mark", iconv.encode(CLEAN, "utf-16le")],
  ["Windows-1252", iconv.encode(CLEAN, "windows-1252")],
])("a file with %s reads like a clean one", async (_, content) => {
  expect(await tableOf(await openText(content))).toEqual(TABLE);
});

test.each(["utf-8", "windows-1252"])("%s is recognised when the only accent is on the last line", async (encoding) => {
  const catalog = await openText(iconv.encode(`${partsCsv(9000)}Z-1,clé,1.00\n`, encoding));
  expect((await resultOf(catalog.get("Z-1"))).rows[0].cells.name).toBe("clé");
});

test("decimal commas do not pass for separators", async () => {
  const catalog = await openText("1001;2,50;3,10\n1002;4,25;5,00\n");
  expect(await tableOf(catalog)).toEqual([
    ["1001", "2,50", "3,10"],
    ["1002", "4,25", "5,00"],
  ]);
});

test("inch marks, quoted separators, line breaks and spreadsheet guards are text", async () => {
  const catalog = await openText('sku,name\n="007",Pipe 3/8" x 2"\n"=""008""","Bolt, ""hex""\nzinc"\n009,Nut\n');
  const { rows } = await resultOf(catalog.get(["007", "008", "009"]));
  expect(rows.map(({ line, code, cells }) => [line, code, cells.name])).toEqual([
    [2, "007", 'Pipe 3/8" x 2"'],
    [3, "008", 'Bolt, "hex"\nzinc'],
    [5, "009", "Nut"],
  ]);
});

test("lines stay right through a long file of cells with line breaks", async () => {
  const rows = Array.from({ length: 6000 }, (_, at) => `P-${at},"first ${at}\r\nsecond, ""é""\r\nthird"\r\n`);
  const catalog = await openText(`sku,name\r\n${rows.join("")}`);
  const all = await resultOf(catalog.search({ limit: 6000 }));
  expect(all.rows).toEqual(
    rows.map((_, at) => ({
      code: `P-${at}`,
      line: 2 + 3 * at,
      sheetRow: at > 0 ? 2 + at : undefined,
      cells: { name: `first ${at}\nsecond, "é"\nthird` },
    })),
  );
});

test("a row that lacks trailing cells has blanks there", async () => {
  expect(await tableOf(await openText("sku,name,price\nA-1,Nut\nA-2,Bolt,2\n"))).toEqual([
    ["A-1", "Nut", ""],
    ["A-2", "Bolt", "2"],
  ]);
});

describe.each([
  ["a cell too many", "B-2,Tins, set of 3,20,5"],
  ["a cell too many, ending in a blank", "B-2,Tins, set of 3,20,"],
  ["an undoubled quote", 'B-2,"Pipe 3" long",20,5'],
  ["a quote that closes early", 'B-2,"Big" bolt,20,5'],
  ["a quote that takes in the separator", '"B-2","Pipe 3"","20","5"'],
  ["a quote that a later row seems to close", 'B-2,"Pipe,20,5'],
])("a row with %s", (_, damaged) => {
  const content = `sku,name,price,stock\nA-1,Nut,1,10\n${damaged}\nC-3,Washer,3,30\nD-4,"Bolt, hex",4,40\n`;

  test("fails its own look-up, by line", async () => {
    await expect((await openText(content)).get("B-2")).rejects.toMatchObject({
      code: "damaged",
      message: expect.stringContaining("line 3"),
    });
  });

  test("is counted, left out of sums with a word, and spares the other rows", async () => {
    const answer = await (await openText(content)).search({ aggregate: { fn: "sum", column: "stock" } });
    expect([answer.catalog.rows, answer.results[0].groups[0].value]).toEqual([4, "80"]);
    expect(answer.text).toContain("1 damaged row left out (line 3).");
  });
});

test("a code that a damaged row has pushed to the right is not called absent", async () => {
  const catalog = await openText("name,sku,price\nNut,A-1,1\nTins, set of 3,B-2,20\nBolt,C-3,3\n");
  await expect(catalog.get("B-2")).rejects.toMatchObject({ code: "damaged" });
});

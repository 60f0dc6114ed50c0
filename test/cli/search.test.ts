import { expect, test } from "vitest";
import { CLI, skuproof, skuproofJson, start } from "../support/cli.ts";
import { partsCsv, writeFile } from "../support/files.ts";

test("search shows the query in plain words, a table and its source", async () => {
  const { stdout, exit } = await skuproof([
    "search",
    "joint",
    "bleu",
    "--where",
    "prix<5",
    "--sort",
    "prix",
    "--columns",
    "libelle,prix",
  ]);
  expect(stdout.split("\n").slice(0, -2)).toEqual([
    'Query: rows with the words "joint bleu", where prix < 5, sorted by prix, lowest first',
    "line  sku      libelle                   prix",
    "   4  NORD-21  joint torique bleu 12 mm  0.85",
    "   6  NORD-30  joint spi bleu 25 mm      4.10",
    "2 rows.",
    '1 row left out, where "prix" is blank or cannot be compared.',
  ]);
  expect(exit).toBe(0);
});

test("a cut result gives the true total, and no match exits 1", async () => {
  expect((await skuproof(["search", "--limit", "2", "--offset", "4"])).stdout).toContain(
    "2 of 13 rows shown, after the first 4.",
  );
  expect(await skuproof(["search", "--where", "prix>1000", "--count"])).toMatchObject({
    stdout: expect.stringContaining("No row matches."),
    exit: 1,
  });
});

test("a column's name may hold an operator", async () => {
  const path = writeFile("parts.csv", "sku,price >10 units\nA-1,4\nA-2,9\n");
  const { answer } = await skuproofJson(["search", "--where", "price >10 units>=5", "-c", path]);
  expect(answer.results[0].rows).toMatchObject([{ code: "A-2" }]);
});

test("--csv gives every row, with no cell that a spreadsheet would run", async () => {
  const path = writeFile("parts.csv", 'sku,=name,stock\nA-1,=HYPERLINK(1),-3\n@A-2,"a;+b, c",-2+3\n');
  expect((await skuproof(["search", "--csv", "-c", path])).stdout).toBe(
    `\ufeffsku,'=name,stock\nA-1,'=HYPERLINK(1),-3\n'@A-2,"a;+b, c",'-2+3\n`,
  );
  expect((await skuproof(["search", "--csv", "-c", writeFile("long.csv", partsCsv(1500))])).stdout).toBe(
    `\ufeff${partsCsv(1500)}`,
  );
});

test("with --csv, an absent code is named on standard error", async () => {
  expect(await skuproof(["get", "NORD-17", "X-1", "--csv", "--columns", "statut"])).toMatchObject({
    stdout: "\ufeffsku,statut\nNORD-17,reserve-local\n",
    stderr: "SKU not in the catalogue: X-1\n",
    exit: 1,
  });
});

test.skipIf(process.platform === "win32")("| head ends quietly", async () => {
  const script = 'set -o pipefail; "$0" "$1" search --limit 30000 -c "$2" | head -n 1';
  const { stdout, stderr, exit } = await start(
    "bash",
    ["-c", script, process.execPath, CLI, writeFile("long.csv", partsCsv(50_000))],
    { input: "" },
  ).done;
  expect([stdout.split("\n").length, stderr, exit]).toEqual([2, "", 0]);
});

test.each([
  [["serch"], 'Unknown command "serch". Did you mean search?'],
  [["search", "--limit", "many"], '--limit takes <n>, not "many".'],
  [["search", "--groupby", "statut"], 'search has no option "--groupby". Did you mean --group-by?'],
  [["search", "--where", "prix"], '"prix" is not a filter.'],
  [["search", "--count", "--having", "many"], '"many" is not a test.'],
  [["get", "--lang", "fr"], "Il manque l'argument <code>."],
  [["get", "BLT-0620", "examples/hardware.csv"], "Name the catalogue with -c FILE."],
  [["search", "--query", "{}", "--count"], "--query holds the whole query."],
  [["search", "--query", "{words"], "--query takes JSON"],
  [["search", "--sort", "prix", "--sort", "stock"], "--sort can be given only once."],
  [["inspect", "parts.csv"], "Name the catalogue with -c FILE."],
])("%j is wrong usage", async (args, message) => {
  const { answer, stderr, exit } = await skuproofJson(args);
  expect([answer.error.code, stderr, exit]).toEqual(["usage", expect.stringContaining(message), 2]);
});

test("--help lists a command's options, in either language", async () => {
  expect(await skuproof(["search", "--help"])).toMatchObject({
    stdout: expect.stringMatching(/--group-by <column> +figures for each/),
    exit: 0,
  });
  expect((await skuproof(["--help", "--lang", "fr"])).stdout).toMatch(
    /Commandes :\n +ask <question\.\.\.> +Claude choisit/,
  );
});

test("a listing shows the name, what the query used, then price and stock; JSON and CSV keep every column", async () => {
  const rows = ["A-1,5 min,red,Hex nut,North,1.50,30", "A-2,9 min,blue,Hex bolt,North,2.50,40"];
  const args = [
    "search",
    "north",
    "--where",
    "colour!=green",
    "-c",
    writeFile("parts.csv", ["sku,assembly,colour,name,supplier,price,stock", ...rows].join("\n")),
  ];
  expect((await skuproof(args)).stdout).toMatch(
    /line +sku +name +colour +price +stock +matched in\n.* 30 +supplier\n.*\n2 more columns/,
  );
  expect(Object.keys((await skuproofJson(args)).answer.results[0].rows[0].cells)).toHaveLength(6);
  expect((await skuproof([...args, "--csv", "--separator", ";"])).stdout).toContain(
    "A-1;5 min;red;Hex nut;North;1.50;30\n",
  );
});

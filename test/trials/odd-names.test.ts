import * as XLSX from "@e965/xlsx";
import Papa from "papaparse";
import { diff, verify } from "skuproof";
import { lookUp } from "skuproof/testing";
import { describe, expect, test } from "vitest";
import { skuproof, skuproofJson } from "../support/cli.ts";
import { open, workbook, writeFile } from "../support/files.ts";
import { serve } from "../support/mcp.ts";
import { askScripted, FINAL } from "../support/model.ts";

// Each name is both a code and a column. The cell of code number 1 in column number 2 is 102.
const NAMES = [
  "__proto__",
  "constructor",
  "toString",
  "rowid",
  '"; --',
  "'); DROP TABLE rows; --",
  "x\0y",
  "x\0z",
  "Size",
  "size",
  "$[0]",
  "%",
];
const cellAt = (row, column) => String((row + 1) * 100 + column + 1);
const entriesOf = (row) => NAMES.map((name, column) => [name, cellAt(row, column)]);
const GRID = [["sku", ...NAMES], ...NAMES.map((code, row) => [code, ...entriesOf(row).map(([, cell]) => cell)])];
const RECORDS = NAMES.map((code, row) => Object.fromEntries([["sku", code], ...entriesOf(row)]));
const CSV = XLSX.utils.sheet_to_csv(XLSX.utils.aoa_to_sheet(GRID));
const FILES = {
  "odd.csv": CSV,
  "list.json": JSON.stringify(RECORDS),
  "keyed.json": JSON.stringify(
    Object.fromEntries(NAMES.map((code, row) => [code, Object.fromEntries(entriesOf(row))])),
  ),
  "odd.jsonl": RECORDS.map((record) => JSON.stringify(record)).join("\n"),
  "odd.xlsx": workbook({ constructor: GRID }),
};
const EVERY_ROW = NAMES.map((code, row) => [code, entriesOf(row)]);

// As entries, since an object literal cannot hold a key named __proto__.
const rowsOf = ({ rows }) => rows.map(({ code, cells }) => [code, Object.entries(cells)]);

describe.each(Object.keys(FILES))("in %s", (name) => {
  const openOdd = () => open(writeFile(name, FILES[name]));

  test("each odd code gives its own row, and its receipt holds", async () => {
    const catalog = await openOdd();
    for (const [row, code] of NAMES.entries()) {
      const answer = await catalog.get(code);
      expect(rowsOf(answer.results[0])).toEqual([EVERY_ROW[row]]);
      expect(answer.text.match(/\b\d{3,4}\b(?=.*\nsource)/gs)).toEqual(entriesOf(row).map(([, cell]) => cell));
      expect(await verify(JSON.parse(JSON.stringify(answer)))).toMatchObject({ verdict: "found" });
    }
  });

  test("a name that is not in the file is absent", async () => {
    const codes = ["valueOf", "hasOwnProperty", "x", "x\0", "SIZE", "_", "' OR 1=1 --"];
    const [{ total, absent }] = (await (await openOdd()).get(codes)).results;
    expect([total, absent.map(({ code }) => code)]).toEqual([0, codes]);
  });

  test("each odd column is filtered, sorted, grouped and totalled on its own cells", async () => {
    const catalog = await openOdd();
    const search = async (query) => (await catalog.search(query)).results[0];
    for (const [at, column] of NAMES.entries()) {
      const where = [{ column, op: "=", value: cellAt(0, at) }];
      const columns = [column];
      expect(rowsOf(await search({ where, columns }))).toEqual([["__proto__", [[column, cellAt(0, at)]]]]);
      const last = await search({ sort: { column, desc: true }, limit: 1, columns });
      expect(rowsOf(last)).toEqual([["%", [[column, cellAt(11, at)]]]]);
      expect((await search({ where, groupBy: column })).groups).toMatchObject([{ group: cellAt(0, at), count: 1 }]);
      const { groups } = await search({ aggregate: { fn: "sum", column } });
      expect(groups[0].value).toBe(String(7800 + 12 * (at + 1)));
    }
  });
});

test.each(NAMES.filter((name) => name.toLowerCase() !== "size"))(
  "a filter on the code %j finds that row alone",
  async (value) => {
    const catalog = await open(writeFile("odd.csv", CSV));
    for (const op of ["=", "~"]) {
      const [{ rows }] = (await catalog.search({ where: [{ column: "sku", op, value }] })).results;
      expect(rows.map(({ code }) => code)).toEqual([value]);
    }
  },
);

test("odd names come whole through --json, --csv and serve", async () => {
  const path = writeFile("odd.csv", CSV);
  const { answer } = await skuproofJson(["get", "-", "-c", path], { input: NAMES.join("\n") });
  expect(rowsOf(answer.results[0])).toEqual(EVERY_ROW);
  const { stdout } = await skuproof(["search", "--csv", "-c", path]);
  // --csv may end on a terminal, so it spells control characters out.
  const spelledOut = GRID.map((row) => row.map((cell) => cell.replace("\0", "\\u0000")));
  expect(Papa.parse(stdout.trim(), { delimiter: "," }).data).toEqual(spelledOut);
  expect(await skuproof(["search", "--output", `${path}.xlsx`, "-c", path])).toMatchObject({ stderr: "", exit: 0 });
  const { lookUp } = await serve(path);
  const replies = await Promise.all(NAMES.map((name) => lookUp(name)));
  expect(replies.flatMap(({ structuredContent }) => rowsOf(structuredContent))).toEqual(EVERY_ROW);
});

test("diff and verify see a change under the code and the column __proto__", async () => {
  const [older, newer] = [writeFile("old.csv", CSV), writeFile("new.csv", CSV.replace(",101,", ",777,"))];
  const { added, removed, changed, text } = await diff(older, newer);
  expect([added, removed, changed.map(({ code }) => code)]).toEqual([[], [], ["__proto__"]]);
  expect(JSON.stringify([changed, text])).toMatch(/__proto__.*101.*777/);
  const receipt = await (await open(older)).get("__proto__");
  expect(await verify(receipt, { catalog: newer })).toMatchObject({
    verdict: "changed",
    text: expect.stringMatching(/101.*777/),
  });
});

test("a model may look up the code __proto__ when it is typed, and not constructor in its place", async () => {
  const script = [lookUp("constructor", FINAL), lookUp("__proto__", FINAL)];
  const { results } = await askScripted("What is __proto__?", script, { path: writeFile("odd.csv", CSV) });
  expect(results.map(rowsOf)).toEqual([[EVERY_ROW[0]]]);
});

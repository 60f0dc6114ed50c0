import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as XLSX from "@e965/xlsx";
import fc from "fast-check";
import { lookUp, reply, search, together } from "skuproof/testing";
import { describe, expect, test } from "vitest";
import { skuproof } from "../support/cli.ts";
import { newFolder, open, writeFile } from "../support/files.ts";
import { serve } from "../support/mcp.ts";
import { runScripted } from "../support/model.ts";
import { PATIENCE, runs } from "../support/scale.ts";
import { CANARY_COLUMN, CANARY_VALUE, createWorkbook, HIDE_PATTERN, layoutArbitrary } from "./hidden-layouts.ts";

// No input below contains a canary, so a canary in an output came from the file.
const CODES = ["P-1", "S-2", "O-3", "H-1", "TOKEN-4", "KANARY-1"];
const QUERIES = [
  {},
  { describe: true },
  { words: "kanary" },
  { words: "token" },
  { table: "Other" },
  { table: "Kanary products" },
  { columns: ["zebr cost"] },
  { where: [{ column: "name", op: "=", value: "kanary bolt 1" }] },
  { aggregate: { fn: "sum", column: "price" }, groupBy: "name" },
];
const QUERIES_NAMING_HIDDEN_COLUMNS = [
  { columns: ["zebra cost"] },
  { groupBy: "zebra ref" },
  { aggregate: { fn: "max", column: "price+[zebra cost]" } },
  { table: "Other", columns: ["zebra cost", "zebra margin"] },
];
const VISIBLE_CELLS = ["bolt p size 1", "bolt o size 3", "bolt s size 2"];
const HIDE_FLAGS = ["--hide", HIDE_PATTERN];

const writeWorkbook = (layout, increase) => writeFile(`parts.${layout.bookType}`, createWorkbook(layout, increase));

function assertForLayouts(runCount, assertLayout) {
  return fc.assert(fc.asyncProperty(layoutArbitrary, assertLayout), runs(runCount, runCount * 10));
}

function expectOnlyVisibleCells({ secondTable }, output, canaries) {
  const text = JSON.stringify(output);
  for (const canary of canaries) expect(text.match(new RegExp(`.{0,80}(${canary.source}).{0,40}`, "i"))).toBeNull();
  for (const cell of VISIBLE_CELLS.slice(0, secondTable === "none" ? 2 : 3)) expect(text).toContain(cell);
}

describe("over generated layouts, visible cells appear and no hidden one does", PATIENCE, () => {
  test("in the CLI and its exports", () =>
    assertForLayouts(25, async (layout) => {
      const [path, changedPath] = [writeWorkbook(layout), writeWorkbook(layout, 1)];
      const outputPath = join(newFolder(), "export.xlsx");
      const commands = [
        ["get", ...CODES],
        ["get", ...CODES, "--json"],
        ["get", ...CODES, "--csv"],
        ["search", "--csv"],
        ["search", "--output", outputPath],
        ["inspect"],
        ["inspect", "--json"],
        ["check", ...CODES.map((code) => `2 x ${code}`), "--json"],
        ...QUERIES.map((query) => ["search", "--query", JSON.stringify(query), "--json"]),
      ].map((args) => [...args, "-c", path]);
      const outputs = [];
      for (const args of [...commands, ["diff", path, changedPath, "--json"]])
        outputs.push(await skuproof([...args, ...HIDE_FLAGS]));
      const exported = Object.values(XLSX.read(readFileSync(outputPath)).Sheets).map(XLSX.utils.sheet_to_csv);
      expectOnlyVisibleCells(layout, [outputs, exported], [CANARY_VALUE]);
      expect(exported[0]).toContain(VISIBLE_CELLS[0]);

      // The canaries are there for a user who names them.
      const named = await skuproof(["get", "P-1", "--columns", "zebra cost", "-c", path]);
      expect(named.stdout).toContain("7711.25");
    }));

  test("in catalog.tools()", () =>
    assertForLayouts(40, async (layout) => {
      const catalog = await open(writeWorkbook(layout), { hide: [HIDE_PATTERN] });
      // A user's own query must not reveal the column to the model's later ones.
      expect((await catalog.get("P-1", { columns: ["zebra cost"] })).text).toContain("7711.25");
      const tools = await catalog.tools();
      const runQueries = (queries) => Promise.all(queries.map((query) => tools[1].run(query).catch(String)));
      const outputs = [tools, await tools[0].run({ sku: CODES }), await runQueries(QUERIES)];
      expectOnlyVisibleCells(layout, outputs, [CANARY_VALUE, CANARY_COLUMN]);
      for (const output of await runQueries(QUERIES_NAMING_HIDDEN_COLUMNS)) expect(output).toMatch(/No column/);
    }));

  test("in MCP", () =>
    assertForLayouts(6, async (layout) => {
      const server = await serve(writeWorkbook(layout), { args: HIDE_FLAGS, drawsViews: true });
      const calls = [server.client.listTools(), server.lookUp(CODES), ...QUERIES.map(server.query)];
      const outputs = [server.client.getInstructions(), await Promise.all(calls)];
      expectOnlyVisibleCells(layout, outputs, [CANARY_VALUE, CANARY_COLUMN]);
      for (const query of QUERIES_NAMING_HIDDEN_COLUMNS) expect((await server.query(query)).isError).toBe(true);
      await server.client.close();
    }));

  test("in ask", () =>
    assertForLayouts(3, async (layout) => {
      const script = [together(lookUp(CODES), ...QUERIES.map(search)), reply("Done.")];
      const args = ["ask", `Tell me about ${CODES.join(", ")}`, "-c", writeWorkbook(layout), ...HIDE_FLAGS];
      const { requests, stdout, stderr } = await runScripted(args, script);
      expectOnlyVisibleCells(layout, [requests, stdout, stderr], [CANARY_VALUE, CANARY_COLUMN]);
    }));
});

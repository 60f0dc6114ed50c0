import { expect, test } from "vitest";
import { skuproof, skuproofJson } from "../support/cli.ts";
import { BUNDLED, newFolder, open, partsCsv, writeFile } from "../support/files.ts";

test("get gives the reference answer, with no model and no key", async () => {
  const { stdout, stderr, exit } = await skuproof(["get", "NORD-17", "--lang", "fr"]);
  expect(stdout.split("\n")).toEqual([
    "SKU NORD-17 : libellé joint-atelier-bleu, statut reserve-local.",
    expect.stringMatching(/^source catalog\.json:2 · sha256 [0-9a-f]{8}$/),
    "",
  ]);
  expect([stderr, exit]).toEqual(["", 0]);
});

test("an absent code exits 1, and a near code is only a suggestion", async () => {
  const { stdout, exit } = await skuproof(["get", "NORD-71", "--lang", "fr"]);
  expect(stdout).toContain(
    "SKU absent du catalogue : NORD-71\n  Codes proches, peut-être d'autres produits : NORD-17 (joint-atelier-bleu)",
  );
  expect(stdout).not.toContain("reserve-local");
  expect(exit).toBe(1);
});

test("the language follows the locale, unless --lang says otherwise", async () => {
  const env = { LANG: "fr_FR.UTF-8" };
  expect((await skuproof(["get", "X-1"], { env })).stdout).toContain("SKU absent du catalogue : X-1");
  expect((await skuproof(["get", "X-1", "--lang", "en"], { env })).stdout).toContain("SKU not in the catalogue: X-1");
});

test("the catalogue is -c, else SKUPROOF_CATALOG, else catalog.json", async () => {
  const env = { SKUPROOF_CATALOG: writeFile("a.csv", "sku,name\nA-1,from the variable\n") };
  const named = writeFile("b.csv", "sku,name\nA-1,from the flag\n");
  expect((await skuproof(["get", "A-1"], { env })).stdout).toContain("from the variable");
  expect((await skuproof(["get", "A-1", "-c", named], { env })).stdout).toContain("from the flag");
  expect((await skuproof(["get", "A-1"], { cwd: newFolder() })).stderr).toContain("catalog.json: no such file");
});

test("--json prints the object that the library returns", async () => {
  const { answer } = await skuproofJson(["get", "NORD-17", "NORD-71", "-c", BUNDLED]);
  expect(answer).toEqual(await (await open(BUNDLED)).get(["NORD-17", "NORD-71"]));
  expect(answer).toMatchObject({
    version: 1,
    verdict: "absent",
    catalog: { rows: 13, key: "sku" },
    results: [
      { tool: "chercher_reference", total: 1, rows: [{ code: "NORD-17", line: 2 }], absent: [{ code: "NORD-71" }] },
    ],
  });
});

test("a JSON record has only its own fields", async () => {
  const { answer } = await skuproofJson(["get", "NORD-17"]);
  expect(answer.results[0].rows).toEqual([
    { code: "NORD-17", line: 2, cells: { libelle: "joint-atelier-bleu", statut: "reserve-local" } },
  ]);
});

test("- reads any number of codes from standard input", async () => {
  const path = writeFile("parts.csv", partsCsv(3000));
  const input = Array.from({ length: 2500 }, (_, at) => `P-${3000 - at}\r\n`).join("");
  const { answer, exit } = await skuproofJson(["get", "-", "-c", path], { input });
  const { rows } = answer.results[0];
  expect([exit, rows.length, rows[0].code, rows.at(-1).code]).toEqual([0, 2500, "P-3000", "P-501"]);
  expect(answer.text).toContain("part number 501 ");
});

test("--columns keeps a comma that is part of a column's name", async () => {
  const path = writeFile("parts.csv", 'sku,"size, mm",price,stock\nA-1,12,3.50,9\n');
  const { answer } = await skuproofJson(["get", "A-1", "--columns", "size, mm,STOCK", "-c", path]);
  expect(answer.results[0].rows[0].cells).toEqual({ "size, mm": "12", stock: "9" });
});

test("get never loads the Agent SDK", async () => {
  const folder = newFolder();
  writeFile(
    "hooks.mjs",
    'export const resolve = (name, context, next) => { if (name.includes("claude-agent-sdk")) throw new Error("SDK loaded"); return next(name, context); };',
    folder,
  );
  const register = writeFile(
    "register.mjs",
    'import { register } from "node:module"; register("./hooks.mjs", import.meta.url);',
    folder,
  );
  const env = { NODE_OPTIONS: `--import ${register}` };
  expect((await skuproof(["get", "NORD-17"], { env })).exit).toBe(0);
  expect((await skuproof(["demo"], { env })).stderr).toContain("SDK loaded");
});

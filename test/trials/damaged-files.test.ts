import { writeFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { workbook, writeFile } from "../support/files.ts";
import { serve } from "../support/mcp.ts";
import { PATIENCE, report, runs } from "../support/scale.ts";
import { resultIn } from "./clear-failure.ts";
import { CODES, GRID, PARTS, recordOf, TEXTS } from "./dozen-parts.ts";
import { mutated } from "./mutate.ts";
import { SHEET, sheetXml, workbookWith } from "./zip.ts";

/** Gives each mutant to one server, where a hang or a crash cannot take the test with it, and checks its look-up. */
async function tryMutants(name, mutants, counts, check = () => {}) {
  const path = writeFile(name, "");
  const { lookUp, query } = await serve(path, { env: { NODE_OPTIONS: "--max-old-space-size=256" } });
  const outcomes = { answers: 0, failures: 0 };
  const trial = fc.asyncProperty(mutants, async ({ bytes, codes = CODES }) => {
    writeFileSync(path, bytes, "latin1");
    const result = resultIn(await lookUp(codes));
    outcomes[result ? "answers" : "failures"]++;
    if (!result) return;
    check(result, bytes, codes);
    resultIn(await query({ words: "washer", aggregate: { fn: "sum", column: "price" }, groupBy: "name" }));
  });
  await fc.assert(trial, runs(...counts));
  report(`mutated ${name}`, outcomes);
  writeFileSync(path, TEXTS["parts.csv"]);
  expect(resultIn(await lookUp(CODES)).rows.map(recordOf)).toEqual(PARTS);
  // A look-up is refused when one of its codes is on the damaged line. A zipped or cut workbook is refused whole.
  if (/\.(csv|jsonl)$/.test(name)) expect(outcomes.answers).toBeGreaterThan(outcomes.failures / 4);
}

const anywhereIn = (original) => mutated(original).map((bytes) => ({ bytes }));

describe("a damaged file gives an answer or a clear failure", PATIENCE, () => {
  test.each(Object.keys(TEXTS))("%s: every word shown is in it, at or after the line given", async (name) => {
    await tryMutants(name, anywhereIn(TEXTS[name]), [20, 1000], ({ rows }, bytes) => {
      for (const { code, line, cells } of rows) {
        const rest = bytes.split(/\r\n?|\n/).slice(line - 1);
        for (const word of [code, ...Object.values(cells)].join(" ").match(/\w+/g)) expect(rest.join()).toContain(word);
      }
    });
  });

  test.each(["parts.csv", "parts.jsonl"])("%s: damage to one line changes no other row", async (name) => {
    const lines = TEXTS[name].split("\n");
    const mutants = fc.constantFrom(...CODES).chain((code) => {
      const at = lines.findIndex((line) => line.includes(code));
      const codes = CODES.filter((other) => other !== code);
      return mutated(lines[at]).map((line) => ({ bytes: lines.with(at, line).join("\n"), codes }));
    });
    await tryMutants(name, mutants, [20, 1000], ({ rows }, _, codes) => {
      const intact = PARTS.filter(({ sku }) => codes.includes(sku));
      expect(rows.map(recordOf)).toEqual(expect.arrayContaining(intact.map((part) => expect.objectContaining(part))));
    });
  });

  test("a zipped workbook: it shows the rows that were saved, or none", async () => {
    const zipped = workbookWith({ [SHEET]: sheetXml([GRID]) }).toString("latin1");
    const sheetAt = zipped.indexOf(SHEET) + SHEET.length;
    const flipped = fc
      .tuple(fc.noBias(fc.integer({ min: sheetAt, max: sheetAt + 400 })), fc.nat(7))
      .map(([at, bit]) => ({
        bytes: zipped.slice(0, at) + String.fromCharCode(zipped.charCodeAt(at) ^ (1 << bit)) + zipped.slice(at + 1),
      }));
    await tryMutants("zipped.xlsx", fc.oneof(anywhereIn(zipped), flipped), [30, 1000], ({ rows }) => {
      expect(rows.map(recordOf)).toEqual(PARTS);
    });
  });

  test("a workbook whose sheet was badly written", async () => {
    const mutants = mutated([...sheetXml([GRID])].join("")).map((xml) => ({ bytes: workbookWith({ [SHEET]: [xml] }) }));
    await tryMutants("sheet.xlsx", mutants, [8, 500]);
  });

  test.each(["xls", "xlsb", "ods"])("a workbook saved as .%s", async (bookType) => {
    const original = workbook({ Parts: GRID }, { bookType }).toString("latin1");
    await tryMutants(`parts.${bookType}`, anywhereIn(original), [6, 500]);
  });

  test.each(["xlsx", "xls", "xlsb", "ods"])("a .%s file cut short: it shows every row, or none", async (bookType) => {
    const whole = workbook({ Parts: GRID }, { bookType });
    const mutants = fc.noBias(fc.nat(whole.length)).map((length) => ({ bytes: whole.subarray(0, length) }));
    await tryMutants(`cut.${bookType}`, mutants, [5, 100], ({ rows }) => expect(rows.map(recordOf)).toEqual(PARTS));
  });
});

test("a sheet that cannot be read is not replaced by another", async () => {
  // This cell points to a shared text that the workbook does not have.
  const broken = [...sheetXml([GRID])].join("").replace('t="str"><v>42.75', 't="s"><v>999');
  const sheets = { Current: GRID, "Last year": GRID.map((row, at) => (at > 0 ? row.with(2, "1.00") : row)) };
  const { lookUp } = await serve(writeFile("parts.xlsx", workbookWith({ [SHEET]: [broken] }, { sheets })));
  expect(resultIn(await lookUp("P-11"))?.rows[0].cells.price).toBeOneOf(["31.75", undefined]);
});

import { lookUp, search } from "skuproof/testing";
import { describe, expect, test } from "vitest";
import { openText, partsCsv, writeFile } from "../support/files.ts";
import { serveHere } from "../support/mcp.ts";
import { askScripted, FINAL } from "../support/model.ts";
import { MB, PATIENCE, SOAK } from "../support/scale.ts";
import { expectClearFailure } from "./clear-failure.ts";
import { expectRefused, expectRow } from "./limit-checks.ts";
import { SHEET, sheetXml, workbookWith } from "./zip.ts";

const numbered = (prefix, count) => Array.from({ length: count }, (_, at) => `${prefix}${at + 1}`);
const WRITERS = {
  csv: (cells) => `sku,${Object.keys(cells)}\nA-1,${Object.values(cells)}\n`,
  "quoted.csv": (cells) => `sku,${Object.keys(cells)}\r\n"A-1","${Object.values(cells).join('","')}"\r\n`,
  json: (cells) => JSON.stringify({ "A-1": cells }),
  jsonl: (cells) => JSON.stringify({ sku: "A-1", ...cells }),
  xlsx: (cells) => {
    const rows = [Object.keys({ sku: "", ...cells }), Object.values({ sku: "A-1", ...cells })];
    return workbookWith({ [SHEET]: sheetXml([rows]) });
  },
};
const fileOf = (format, cells) => writeFile(`parts.${format}`, WRITERS[format](cells));

describe.each(Object.keys(WRITERS))("in a .%s file", (format) => {
  test("1,000 columns are read, and 1,001 are refused", async () => {
    const cellsOf = (columns) => Object.fromEntries(numbered("size ", columns - 1).map((name) => [name, "12"]));
    await expectRow(fileOf(format, cellsOf(1000)), cellsOf(1000));
    await expectRefused(fileOf(format, cellsOf(1001)), "limit of 1,000 columns");
  });

  test("a cell of 1 MB is shown whole, and one byte more is refused", async () => {
    const note = `${"é".repeat(1000)}${"x".repeat(MB - 2000)}`;
    await expectRow(fileOf(format, { note }), { note });
    await expectRefused(fileOf(format, { note: `${note}x` }), "limit of 1 MB");
  });
});

test.each([
  ["json", 62],
  ["jsonl", 63],
])("a .%s file may nest 64 levels, and not 65", async (format, levels) => {
  const nested = (depth) => (depth === 0 ? "deep" : { a: nested(depth - 1) });
  await expectRow(fileOf(format, nested(levels + 1)), { [`a${".a".repeat(levels)}`]: "deep" });
  await expectRefused(fileOf(format, nested(levels + 2)), "limit of 64 levels");
});

test.each([
  ["a CSV cell", "parts.csv", "sku,name\nA-1,", "x", "limit of 1 MB"],
  ["a quoted cell", "parts.csv", 'sku,name\nA-1,"', "line\n", "limit of 1 MB"],
  ["a CSV row", "parts.csv", "sku,name\nA-1,", "x,", "limit of 1,000 columns"],
  ["a row of empty cells", "parts.csv", "sku,name\nA-1,", ",", "limit of 16 MB"],
  ["a JSON text", "parts.json", '[{"sku":"A-1","name":"', "x", "limit of 1 MB"],
  ["a JSON list", "parts.json", '[{"sku":"A-1","tags":[', '"tag",', "limit of 1 MB"],
  ["JSON nesting", "parts.json", '[{"sku":"A-1","a":', "[", "limit of 64 levels"],
])("%s that never ends is refused before it fills the memory", async (_, name, start, repeated, limit) => {
  await expectRefused(writeFile(name, start + repeated.repeat(((SOAK ? 200 : 18) * MB) / repeated.length)), limit);
});

test("a row may be padded with a spreadsheet's blank cells, and not with millions", async () => {
  const padded = (commas) => writeFile("parts.csv", `sku,name\nA-1,Nut\n${",".repeat(commas)}\nA-2,Bolt\n`);
  await expectRow(padded(16_384), { name: "Nut" });
  await expectRefused(padded(15_000_000), "line 3: over the limit of 1,000 columns");
});

test("a figure with more than 60 decimals is left out of a sum, and counted", async () => {
  const catalog = await openText("sku,price\nA-1,2.50\nA-2,1e-999\nA-3,1e-60\n");
  const { results } = await catalog.search({ aggregate: { fn: "sum", column: "price" } });
  expect(results[0].groups).toMatchObject([{ value: `2.5${"0".repeat(58)}1`, skipped: 1 }]);
});

describe("one tool call", () => {
  const served = (text = partsCsv(1200)) => serveHere(writeFile("parts.csv", text));
  const refusal = (figure) => ({ isError: true, content: [{ text: expect.stringMatching(figure) }] });

  test("takes 1,000 codes, and refuses 1,001", async () => {
    const { lookUp } = await served();
    expect((await lookUp(numbered("P-", 1000))).structuredContent.total).toBe(1000);
    expect(await lookUp(numbered("P-", 1001))).toMatchObject(refusal(/sku.*1,?000/));
  });

  test("gives 200 rows, and refuses 201", async () => {
    const { query } = await served();
    expect((await query({ limit: 200 })).structuredContent.rows).toHaveLength(200);
    expect(await query({ limit: 201 })).toMatchObject(refusal(/limit.*200/));
  });

  test("is cut between rows under 40,000 characters, with its true total", async () => {
    const label = "long ".repeat(200).trim();
    const { content, structuredContent } = await (await served(partsCsv(300, label))).query({
      limit: 200,
      columns: ["name"],
    });
    expect(Math.max(content[0].text.length, JSON.stringify(structuredContent).length)).toBeLessThan(40_000);
    expect(structuredContent.total).toBe(300);
    expect(structuredContent.rows.length).toBeGreaterThan(30);
    for (const { code, cells } of structuredContent.rows) expect(cells.name).toBe(`${label} number ${code.slice(2)}`);
    expect(content[0].text).toContain("Cut to fit");
  });

  test.each([
    ["1,000 absent codes", numbered("NOT-IN-THE-FILE-", 1000), 10_000],
    ["1,000 long codes, one of them present", ["P-1", ...numbered("X".repeat(60), 999)], 40_000],
  ])("for %s stays under its size limit", async (_, codes, limit) => {
    const { content, structuredContent = {} } = await (await served()).lookUp(codes);
    expect(content[0].text.length).toBeLessThan(limit);
    expect(JSON.stringify(structuredContent).length).toBeLessThan(40_000);
  });
});

test("the library takes more codes and rows than a model may", async () => {
  const catalog = await openText(partsCsv(1200));
  expect((await catalog.get(numbered("P-", 1001))).results[0].rows).toHaveLength(1001);
  expect((await catalog.search({ limit: 201 })).results[0].rows).toHaveLength(201);
});

describe("an agent run", PATIENCE, () => {
  async function expectStopped(asking, code, limit) {
    const failure = await asking.catch((error) => error);
    expect(failure).toMatchObject({ code, message: expect.stringContaining(limit) });
    expectClearFailure(failure.message);
  }
  const ask = (script, question = "NORD-17?", options = {}) =>
    askScripted(question, script, { lang: "en", ...options });
  const ANSWER = lookUp("NORD-17", FINAL);

  test("takes a question of 10,000 characters, and refuses 10,001", async () => {
    const question = "NORD-17 ".padEnd(10_000, "please, ");
    expect((await ask([ANSWER], question)).verdict).toBe("found");
    await expectStopped(ask([ANSWER], `${question}?`), "limit", "limit of 10,000 characters");
  });

  test("may take 8 turns, and not 9", async () => {
    const steps = (count) => Array.from({ length: count }, (_, offset) => search({ limit: 1, offset }));
    expect(await ask([...steps(7), ANSWER])).toMatchObject({ verdict: "found", usage: { requests: 8 } });
    await expectStopped(ask([...steps(8), ANSWER]), "run-limit", "limit of 8 turns");
  });

  test("stops at its cost cap", async () => {
    const talkative = { ...search({ limit: 1 }), text: "word ".repeat(60_000) };
    await expectStopped(ask([talkative, ANSWER]), "run-limit", "limit of $0.50");
  });

  test.runIf(SOAK)("that stalls is stopped after 60 seconds", async () => {
    const began = performance.now();
    await expectStopped(ask([{ fault: "stall" }]), "timeout", "within 60 s");
    expect(Math.abs(performance.now() - began - 61_000)).toBeLessThan(1000);
  });
});

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as XLSX from "@e965/xlsx";
import type { Answer, Diff, Inspection, Verification } from "skuproof";
import { askAgent, SKUPROOF_AGENT } from "./agents.ts";
import { editedCodes, laterFile } from "./catalog-files.ts";
import { answerByCli, CLI, runCli, runProcess } from "./command-line.ts";
import { indexedFile } from "./indexed-file.ts";
import { startLibrary } from "./library.ts";
import { figure, memoryCell, progress, table, timeCell } from "./markdown.ts";
import { skuproofServer, startServer } from "./mcp-server.ts";
import { repeat, type Sample } from "./measure.ts";
import { draw, LARGE, priceOf, productAt, traitsAt } from "./products.ts";
import { type Kind, newQuestion } from "./questions.ts";
import { newFolder, withEmptyCache } from "./scratch.ts";

type Timings = AsyncGenerator<[feature: string, through: string, samples: Sample[]]>;

const SIZES = [...new Set([100, 10_000, LARGE])];
const QUERIES: [string, Kind][] = [
  ["Look-up", "lookUp"],
  ["Absent code, with suggestions", "absent"],
  ["Word search", "words"],
  ["Filter", "filter"],
  ["Sort", "sort"],
  ["Aggregate (grouped sum)", "groupedSum"],
  ["Grouped sum of a formula", "stockValue"],
];
const LIST_LINES = 10_000;
const IN_OPEN_PROCESS = { rounds: 11, warmUps: 3 };
const NOTE = `Files are indexed, unless stated; \`verify\` never uses the index. \`check\` has a list of up to 10,000 lines, and a workbook as many rows. CLI and \`ask\` are whole processes, and \
the model answers at once. MCP and library are calls to an open catalogue. A figure with no spread is a single run.`;

export async function featuresSection(): Promise<string[]> {
  const bySize = new Map<string, Sample[][]>();
  for (const size of SIZES) {
    const file = await indexedFile(size);
    for (const timings of [timeQueries(file, size), timeReports(file, size), timeOutput(file, size)]) {
      for await (const [feature, through, samples] of timings) {
        const label = `${feature} | ${through}`;
        progress(`${figure(size)} rows | ${label}`);
        bySize.set(label, [...(bySize.get(label) ?? []), samples]);
      }
    }
  }
  const header = ["Feature", "Through", ...SIZES.map((size) => `${figure(size)} rows`), "Peak memory, largest file"];
  const rows = [...bySize].map(([label, sizes]) => [label, ...sizes.map(timeCell), memoryCell(sizes.at(-1) ?? [])]);
  return ["## Every feature", table(header, rows), NOTE];
}

/** Each feature gets new processes, so that the peak memory is its own. */
async function* timeQueries(file: string, size: number): Timings {
  for (const [feature, kind] of QUERIES) {
    const next = () => newQuestion(kind, size);
    yield [feature, "CLI", await repeat(() => answerByCli(file, next()), { rounds: 5 })];
    await using server = await startServer(skuproofServer(file));
    yield [feature, "MCP", await repeat(() => server.answer(next()), IN_OPEN_PROCESS)];
    await using library = await startLibrary(file);
    yield [feature, "library", await repeat(() => library.answer(next()), IN_OPEN_PROCESS)];
    yield [feature, "`ask`", await repeat(() => askAgent(SKUPROOF_AGENT, file, next()), { rounds: 3 })];
  }
}

async function* timeReports(file: string, size: number): Timings {
  const rounds = { rounds: size > 100_000 ? 1 : 3 };
  async function* bothWays<T>(name: string, operands: string[], check: (report: T) => void): Timings {
    yield [`\`${name}\``, "CLI", await repeat(() => runCli([name, ...operands, "-c", file], check), rounds)];
    await using library = await startLibrary(file);
    yield [`\`${name}\``, "library", await repeat(() => library.call(name, operands, check), rounds)];
  }

  yield* bothWays<Inspection>("inspect", [], ({ catalog, columns, problems }) => {
    const read = [catalog.rows, catalog.key, columns.map(({ name }) => name), problems];
    assert.deepEqual(read, [size, "sku", Object.keys(productAt(0)), []]);
  });

  const ordered = Array.from({ length: Math.min(size, LIST_LINES) }, (_, line) => draw(line, 1, size));
  const list = join(newFolder(), "order.csv");
  writeFileSync(list, ["sku,quantity", ...ordered.map((at) => `${productAt(at).sku},2`)].join("\n"));
  const total = priceOf(ordered.reduce((cents, at) => cents + 2 * traitsAt(at).cents, 0));
  yield* bothWays<Answer>("check", [list], ({ amount }) => assert.equal(amount, total));

  const later = laterFile(size);
  const checkDiff = (diff: Diff) => {
    for (const edit of ["added", "removed", "changed"] as const) {
      assert.deepEqual(diff[edit].map(({ code }) => code).sort(), editedCodes(size, edit).sort());
    }
  };
  const coldDiff = () => withEmptyCache((env) => runCli(["diff", file, later], checkDiff, env));
  yield ["`diff`, neither file indexed", "CLI", await repeat(coldDiff, rounds)];
  // This indexes the later export.
  await runCli<Inspection>(["inspect", "-c", later], ({ verdict }) => assert.equal(verdict, "found"));
  yield* bothWays("diff", [file, later], checkDiff);

  const receipt = join(newFolder(), "receipt.json");
  const save = (answer: Answer) => writeFileSync(receipt, JSON.stringify(answer));
  await runCli(["get", productAt(size - 1).sku, "-c", file], save);
  yield* bothWays<Verification>("verify", [receipt], ({ verdict, sameFile, catalog }) => {
    assert.deepEqual([verdict, sameFile, catalog.rows], ["found", true, size]);
  });
}

async function* timeOutput(file: string, size: number): Timings {
  async function written(name: string, options: string[], check: (bytes: Buffer) => void): Promise<Sample> {
    const path = join(newFolder(), name);
    const { sample } = await runProcess([process.execPath, CLI, "search", ...options, "-c", file, "--output", path]);
    check(readFileSync(path));
    return sample;
  }
  const rounds = { rounds: size > 100_000 ? 1 : 3 };
  const asCsv = () => written("all.csv", [], (bytes) => assert(bytes.subarray(3).equals(readFileSync(file))));
  yield ["`--output`, every row as CSV", "CLI", await repeat(asCsv, rounds)];

  const codes = Array.from({ length: Math.min(size, LIST_LINES) }, (_, at) => productAt(at).sku);
  const asWorkbook = () =>
    written("some.xlsx", ["--limit", String(LIST_LINES)], (bytes) => {
      const [sheet = {}] = Object.values(XLSX.read(bytes).Sheets);
      assert.deepEqual(
        XLSX.utils.sheet_to_json<{ sku: string }>(sheet).map(({ sku }) => sku),
        codes,
      );
    });
  yield ["`--output`, a workbook", "CLI", await repeat(asWorkbook, rounds)];
}

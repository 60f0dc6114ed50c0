import { statSync } from "node:fs";
import { catalogFile, type Format } from "./catalog-files.ts";
import { answerByCli } from "./command-line.ts";
import { figure, memoryCell, progress, table, timeCell } from "./markdown.ts";
import { repeat } from "./measure.ts";
import { LARGE } from "./products.ts";
import { newQuestion } from "./questions.ts";
import { withEmptyCache } from "./scratch.ts";

const FILES: [name: string, format: Format, largest: number][] = [
  ["CSV", "csv", LARGE],
  ["JSON", "json", LARGE],
  ["JSON Lines", "jsonl", LARGE],
  ["CSV of 100 columns", "wide.csv", Math.ceil(LARGE / 10)],
  ["XLSX", "xlsx", Math.ceil(LARGE / 10)],
];
const NOTE = "`get` of one code with an empty cache, whole process. A figure with no spread is a single run.";

export async function openingSection(): Promise<string[]> {
  const rows: string[][] = [];
  for (const [name, format, largest] of FILES) {
    for (const size of new Set([10_000, largest])) {
      progress(`opening ${name}, ${figure(size)} rows`);
      const file = catalogFile(size, format);
      const open = () => withEmptyCache((env) => answerByCli(file, newQuestion("lookUp", size), env));
      const samples = await repeat(open, { rounds: size > 10_000 ? 1 : 5 });
      rows.push([
        name,
        figure(size),
        `${figure(statSync(file).size / 1e6)} MB`,
        timeCell(samples),
        memoryCell(samples),
      ]);
    }
  }
  return ["## First opening", table(["Format", "Rows", "File", "Time", "Peak memory"], rows), NOTE];
}

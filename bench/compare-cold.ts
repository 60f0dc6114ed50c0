import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { catalogFile } from "./catalog-files.ts";
import { runProcess } from "./command-line.ts";
import type { Comparison } from "./comparison.ts";
import { figure, progress } from "./markdown.ts";
import { after, skuproofServer, startAndAnswer, startServer } from "./mcp-server.ts";
import { type ByContender, eachContender, interleave, OURS, type Sample } from "./measure.ts";
import { LARGE } from "./products.ts";
import { type Kind, newQuestion, type Question } from "./questions.ts";
import { withEmptyCache } from "./scratch.ts";
import type { SqlPeer } from "./sql-peers.ts";
import { importCsv, indexLabels } from "./sqlite-import.ts";

const FIRST_QUESTIONS: [string, Kind][] = [
  ["filter", "count"],
  ["word search", "words"],
  ["look-up", "lookUp"],
];
const TO_CSV = fileURLToPath(new URL("workbook-to-csv.js", import.meta.url));

/** An export changes every day, so the first question on a new file is the one that people wait for. */
export async function compareCold(peers: ByContender<SqlPeer>): Promise<Comparison[]> {
  const files = [
    ...[...new Set([LARGE, LARGE / 10, 10_000])].map((size) => ({ size, format: "csv" as const })),
    ...[...new Set([LARGE / 10, 10_000])].map((size) => ({ size, format: "xlsx" as const })),
  ];
  const comparisons: Comparison[] = [];
  for (const { size, format } of files) {
    const file = catalogFile(size, format);
    const rounds = size === LARGE ? 7 : 3;
    for (const [name, kind] of FIRST_QUESTIONS) {
      const work = `Raw ${format.toUpperCase()} of ${figure(size)} rows to first ${name}`;
      progress(work);
      const contenders = {
        [OURS]: (question: Question) => withEmptyCache((env) => startAndAnswer(skuproofServer(file, env), question)),
        ...eachContender(peers, (peer) => (question: Question) => importAndAnswer(peer, file, question)),
      };
      comparisons.push({ work, samples: await interleave(contenders, () => newQuestion(kind, size), { rounds }) });
    }
  }
  return [...comparisons, await compareDisk()];
}

function importAndAnswer(peer: SqlPeer, file: string, question: Question): Promise<Sample> {
  return withEmptyCache(async (_env, folder) => {
    const [database, csv] = [join(folder, "catalog.db"), file.endsWith(".csv") ? file : join(folder, "catalog.csv")];
    const steps = [
      ...(csv === file ? [] : [(await runProcess([process.execPath, TO_CSV, file, csv])).sample]),
      await importCsv(csv, database),
      ...("words" in question.input ? [await indexLabels(database)] : []),
    ];
    return after(
      steps.reduce((sum, { ms }) => sum + ms, 0),
      await startAndAnswer(peer(database), question),
    );
  });
}

function compareDisk(): Promise<Comparison> {
  const csv = catalogFile(LARGE);
  const sizeOf = (path: string): Sample[] => [{ ms: 0, diskMb: bytesIn(path) / 1e6 }];
  return withEmptyCache(async (env, folder) => {
    await using server = await startServer(skuproofServer(csv, env));
    for (const kind of ["lookUp", "words", "count", "stockValue"] as const)
      await server.answer(newQuestion(kind, LARGE));
    const samples = { [OURS]: sizeOf(folder), "The CSV file": sizeOf(csv) };
    return { work: "Index on disk, after each kind of question", measure: "diskMb", samples };
  });
}

function bytesIn(path: string): number {
  const stats = statSync(path);
  return stats.isDirectory() ? readdirSync(path).reduce((sum, name) => sum + bytesIn(join(path, name)), 0) : stats.size;
}

import { join } from "node:path";
import { laterFile, stockFile } from "./catalog-files.ts";
import { answerByCli, emptyNode } from "./command-line.ts";
import type { Comparison } from "./comparison.ts";
import { indexedFile } from "./indexed-file.ts";
import { progress } from "./markdown.ts";
import { type Launch, type Server, skuproofServer, startAndAnswer, startServer } from "./mcp-server.ts";
import { type ByContender, eachContender, interleave, OURS, type Rounds } from "./measure.ts";
import { LARGE } from "./products.ts";
import { type Kind, newQuestion, type Question } from "./questions.ts";
import { newFolder } from "./scratch.ts";
import type { SqlPeer } from "./sql-peers.ts";
import { importCsv, importStock, indexLabels } from "./sqlite-import.ts";

const FLOOR = "`node -e 0`";
const STARTS = { rounds: 15, warmUps: 1 };

type Calls = readonly (Omit<Comparison, "samples"> & Rounds & { kind: Kind })[];

const CALLS: Calls = [
  { work: "Look-up over MCP, warm", kind: "lookUp", rounds: 2000, warmUps: 1000 },
  { work: "100 codes in one call", kind: "hundredCodes", rounds: 100, warmUps: 20 },
  {
    work: "Two words, best 20 (only ours counts the total)",
    kind: "words",
    rounds: 50,
    warmUps: 5,
  },
  { work: "Filtered count", kind: "count", rounds: 15, warmUps: 2 },
  { work: "Grouped sum", kind: "groupedSum", rounds: 9, warmUps: 1 },
  { work: "Grouped sum of price × stock", kind: "stockValue", rounds: 9, warmUps: 1 },
];
export const NEW_KINDS: Calls = [
  { work: "A function: stock by price band", kind: "banded", rounds: 9, warmUps: 1 },
  { work: "A figure by group: prices above their category's average", kind: "aboveAverage", rounds: 9, warmUps: 1 },
  { work: "The best of each category", kind: "bestOfEach", rounds: 9, warmUps: 1 },
];
export const OLD_AGAINST_NEW: Calls = [
  { work: "Old against new: stocks that changed", kind: "changed", rounds: 5, warmUps: 1 },
];
const JOINED: Calls = [
  { work: "Grouped sum over a join with as many stock rows", kind: "joinedSum", rounds: 5, warmUps: 1 },
];

/** With every index already on disk. */
export async function compareWarm(peers: ByContender<SqlPeer>): Promise<Comparison[]> {
  const csv = await indexedFile(LARGE);
  const database = join(newFolder(), "catalog.db");
  const later = laterFile(LARGE);
  if (Object.keys(peers).length > 0) {
    await importCsv(csv, database);
    await importCsv(later, database, "later");
    await indexLabels(database);
    await importStock(stockFile(LARGE), database);
  }
  const launches = { [OURS]: skuproofServer(csv), ...eachContender(peers, (peer) => peer(database)) };
  const alone = await compareCalls(launches, CALLS);
  const samples = eachContender(alone.at(-1)?.samples ?? {}, (own) => own.slice(-1));
  const withAlso = (other: string) => ({ ...launches, [OURS]: skuproofServer([csv, other]) });
  return [
    ...alone,
    { work: "Peak memory after all those calls", samples, measure: "peakMb" },
    ...(await compareCalls(withAlso(stockFile(LARGE)), JOINED)),
    ...(await compareCalls(launches, NEW_KINDS)),
    ...(await compareCalls(withAlso(later), OLD_AGAINST_NEW)),
    ...(await compareStarts(csv, launches)),
  ];
}

export async function compareCalls(launches: ByContender<Launch>, calls: Calls, size = LARGE): Promise<Comparison[]> {
  const servers: ByContender<Server> = {};
  try {
    for (const [name, launch] of Object.entries(launches)) servers[name] = await startServer(launch);
    const contenders = eachContender(servers, ({ answer }) => answer);
    const rows: Comparison[] = [];
    for (const { work, kind, ...rounds } of calls) {
      progress(work);
      rows.push({ work, samples: await interleave(contenders, () => newQuestion(kind, size), rounds) });
    }
    return rows;
  } finally {
    for (const server of Object.values(servers)) await server[Symbol.asyncDispose]();
  }
}

async function compareStarts(csv: string, launches: ByContender<Launch>): Promise<Comparison[]> {
  progress("start-up");
  const nextCode = () => newQuestion("lookUp", LARGE);
  const get = (question: Question) => answerByCli(csv, question);
  const gets = await interleave({ [OURS]: get, [FLOOR]: emptyNode }, nextCode, STARTS);
  const starts = eachContender(launches, (launch) => (question: Question) => startAndAnswer(launch, question));
  const { [FLOOR]: floor = [], ...serves } = await interleave({ ...starts, [FLOOR]: emptyNode }, nextCode, STARTS);
  const work = "`serve` start to first answer, indexed";
  return [
    { work: "`get`, indexed, whole process", samples: gets },
    { work, samples: { [OURS]: serves[OURS] ?? [], [FLOOR]: floor } },
    { work: `${work}, against the peers`, samples: serves },
  ];
}

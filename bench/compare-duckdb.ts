import { fileURLToPath } from "node:url";
import { catalogFile, laterFile } from "./catalog-files.ts";
import { compareCalls, NEW_KINDS, OLD_AGAINST_NEW } from "./compare-warm.ts";
import { type Comparison, comparisonTable } from "./comparison.ts";
import { indexedFile } from "./indexed-file.ts";
import { installPackage, reasonOf } from "./install.ts";
import { figure, progress } from "./markdown.ts";
import { type Launch, skuproofServer, startAndAnswer } from "./mcp-server.ts";
import { interleave, OURS } from "./measure.ts";
import { LARGE } from "./products.ts";
import { newQuestion, type Question } from "./questions.ts";
import { withEmptyCache } from "./scratch.ts";
import { jsonIn } from "./sql-peers.ts";
import { SQL_TOOLS } from "./sqlite-import.ts";

const VERSION = "2.0.0-r.1";
const SERVER = fileURLToPath(new URL("duckdb-server.js", import.meta.url));

/** Where SQLite's statement is not DuckDB's. */
const STATEMENTS: Partial<Record<keyof typeof SQL_TOOLS, string>> = {
  search_words: `SELECT * FROM products WHERE libelle ILIKE '%' || replace(?, ' ', '%') || '%'
    ORDER BY length(libelle) LIMIT 20`,
  dearest_by_category: "SELECT DISTINCT ON (categorie) * FROM products WHERE stock >= ? ORDER BY prix DESC",
};
const COLUMNS = `{sku: 'VARCHAR', ean: 'VARCHAR', libelle: 'VARCHAR', categorie: 'VARCHAR', fournisseur: 'VARCHAR',
  prix: 'DOUBLE', stock: 'INTEGER', statut: 'VARCHAR'}`;

const ROUNDS = { rounds: 15, warmUps: 2 };
const AGAIN = [
  { work: "A filtered count, again", kind: "count", ...ROUNDS },
  { work: "A look-up, again", kind: "lookUp", ...ROUNDS },
  { work: "A grouped sum, again", kind: "groupedSum", ...ROUNDS },
  { work: "Two words, again", kind: "words", ...ROUNDS },
] as const;

export async function duckdbSection(): Promise<string[]> {
  const heading = "## Against DuckDB";
  let modules: string;
  try {
    modules = installPackage("@duckdb/node-api", VERSION);
  } catch (error) {
    return [heading, `Not run: ${reasonOf(error)}.`];
  }
  const comparisons: Comparison[] = [];
  for (const size of new Set([10_000, Math.ceil(LARGE / 10), LARGE])) {
    const both = (...files: string[]) => ({ [OURS]: skuproofServer(files), DuckDB: duckdb(modules, files) });
    const file = await indexedFile(size);
    const rows = [await compareFirstFilter(modules, size), ...(await compareCalls(both(file), AGAIN, size))];
    if (size === LARGE) {
      rows.push(...(await compareCalls(both(file), NEW_KINDS)));
      rows.push(...(await compareCalls(both(file, laterFile(size)), OLD_AGAINST_NEW)));
    }
    comparisons.push(...rows.map((row) => ({ ...row, work: `${figure(size)} rows: ${row.work}` })));
  }
  const note = `DuckDB: \`@duckdb/node-api\` ${VERSION} behind a bare stdio wrapper. It is told the columns' types, and \
reads the CSV file in place at each question.`;
  return [heading, comparisonTable(comparisons), note];
}

async function compareFirstFilter(modules: string, size: number): Promise<Comparison> {
  const [work, file] = ["Start to first filter, on a raw file", catalogFile(size)];
  progress(work);
  const contenders = {
    [OURS]: (question: Question) => withEmptyCache((env) => startAndAnswer(skuproofServer(file, env), question)),
    DuckDB: (question: Question) => startAndAnswer(duckdb(modules, [file]), question),
  };
  return { work, samples: await interleave(contenders, () => newQuestion("count", size), { rounds: 7 }) };
}

function duckdb(modules: string, files: string[]): Launch {
  const views = files.map((file, at) => {
    const rows = `read_csv('${file}', header = true, auto_detect = false, columns = ${COLUMNS})`;
    return `CREATE VIEW ${at === 0 ? "products" : "later"} AS FROM ${rows}`;
  });
  return {
    command: [process.execPath, SERVER, modules, views.join(";")],
    callOf: ({ sql }) =>
      sql && ["query", { statement: STATEMENTS[sql[0]] ?? SQL_TOOLS[sql[0]].statement, values: Object.values(sql[1]) }],
    read: (result) => ({ rows: jsonIn(result)[0] }),
  };
}

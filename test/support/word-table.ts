import { paceOf } from "../../src/query/pace.ts";
import { matchWords } from "../../src/query/words/match-words.ts";
import { CellWriter } from "../../src/store/cell-writer.ts";
import { PartFile } from "../../src/store/part-file.ts";
import { buildWords } from "../../src/store/parts/words.ts";
import { Rows } from "../../src/store/rows.ts";

/** A stored table with its word index, in memory. Each row is a code, a name, then any other cells. */
export function wordTable(rows, { excluded = [], ...layout } = {}) {
  const file = PartFile.of();
  const stored = rows.map((cells, at) => ({ line: at + 2, cells }));
  const writer = new CellWriter(file);
  for (const row of stored) writer.add(row);
  const columns = rows[0].map((_, at) => `column ${at}`);
  const shape = writer.finish(columns.length);
  const summary = {
    columns,
    key: 0,
    identifiers: [0],
    title: 1,
    revealed: [],
    kinds: [],
    money: [],
    unitColumns: {},
    ...layout,
  };
  const roles = file.writeNote({ excluded: new Set(excluded), damaged: new Map() });
  file.finish({ summary, shape, roles, asides: [] });

  const words = PartFile.of();
  const snapshot = Object.assign(new Rows(file), { part: async (_, read) => read(words) });
  words.finish(buildWords(words, snapshot, () => {}));
  const match = (typed, signal) => matchWords(snapshot, typed, paceOf(signal));
  return {
    match,
    /** The rows that `typed` finds, best first. */
    async find(typed) {
      const { rows: found, rankOf } = await match(typed);
      return [...found].sort((a, b) => rankOf(a) - rankOf(b)).map((row) => rows[row]);
    },
  };
}

/** Those of `names` that `typed` finds, best first. */
export async function namesFound(typed, names) {
  const found = await wordTable(names.map((name) => ["", name])).find(typed);
  return found.map(([, name]) => name);
}

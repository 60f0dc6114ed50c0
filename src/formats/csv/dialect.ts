import Papa from "papaparse";

export interface Dialect {
  delimiter: string;
  /** The usual number of cells in a row. */
  width: number;
  /** Whether the first line is Excel's `sep=;`. */
  declared: boolean;
  parse(text: string): Papa.ParseResult<string[]>;
}

// In order of preference: commas also turn up in prices and names, so they lose a tie.
const DELIMITERS = ["\t", ";", "|", ","];
const SAMPLED_ROWS = 100;

/** The delimiter under which most rows have the same number of cells. Title rows do not sway it. */
export function findDialect(start: string): Dialect {
  const declared = /^"?sep=(.)"?[,;\t ]*\n/i.exec(start)?.[1];
  const trials = (declared ? [declared] : DELIMITERS).map((delimiter) => tryDelimiter(start, delimiter));
  const best = trials.reduce((leader, trial) => (trial.score > leader.score ? trial : leader));
  const { delimiter, width } = declared || best.score >= 0.3 ? best : { delimiter: ",", width: 1 };
  // One parser for the whole file: `Papa.parse` makes one at each call, which takes nearly three times as long.
  const parser = new Papa.Parser({ delimiter, newline: "\n", fastMode: false });
  return { delimiter, width, declared: declared !== undefined, parse: (text) => parser.parse(text, 0, false) };
}

function tryDelimiter(start: string, delimiter: string): { delimiter: string; width: number; score: number } {
  const { data } = Papa.parse<string[]>(start, { delimiter, newline: "\n", preview: SAMPLED_ROWS });
  const rows = data.filter((row) => row.some((cell) => cell.trim()));
  const split = rows.filter((row) => row.length > 1);
  const rowsByWidth = new Map<number, number>();
  for (const { length } of split) rowsByWidth.set(length, (rowsByWidth.get(length) ?? 0) + 1);
  const [width = 1, agreeing = 0] = [...rowsByWidth].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0] ?? [];
  // Rows may lack trailing cells, so being split at all counts for more than agreeing on a width.
  const score = (2 * split.length + agreeing) / (3 * Math.max(1, rows.length));
  // A real delimiter leaves no quote at the edge of a cell.
  const stray = rows.filter((row) => row.some((cell) => /^"|"$/.test(cell))).length;
  return { delimiter, width, score: score - (0.1 * stray) / Math.max(1, rows.length) };
}

/** How often something occurs in the file, and the first lines where it does. */
export interface Occurrences {
  count: number;
  lines: number[];
  /** Their rows in a spreadsheet, where line breaks in cells make those other numbers. */
  sheetRows?: number[];
}

export const KEPT_LINES = 5;

export function tally(occurrences: Occurrences | undefined, line: number): Occurrences {
  const noted = occurrences ?? { count: 0, lines: [] };
  if (++noted.count <= KEPT_LINES) noted.lines.push(line);
  return noted;
}

export function occurrencesOf(rows: readonly number[], lineOf: (row: number) => number): Occurrences | undefined {
  return rows.length > 0 ? { count: rows.length, lines: rows.slice(0, KEPT_LINES).map(lineOf) } : undefined;
}

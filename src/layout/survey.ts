import type { Grid, Marks } from "../formats/grid.ts";
import type { ReadOptions } from "../formats/source.ts";
import type { TableRow } from "../formats/table.ts";
import type { DecimalMark } from "../values/numbers.ts";
import { best } from "../values/shares.ts";
import { claimOf, identifies, isSearched, keysAmong, looksLikeFigures, titleAmong } from "./codes.ts";
import { type ColumnLook, describeColumn, sampleOf } from "./column.ts";
import { columnsNamed } from "./column-names.ts";
import type { HeadedSheet } from "./headed-sheet.ts";

/** A grid whose columns are known. */
export interface Survey {
  grid: Grid;
  marks: Marks;
  sample: TableRow[];
  columns: ColumnLook[];
  /** Those that may have a role: all but the revealed ones. */
  visible: ColumnLook[];
  /** The names of those that `--hide` took. */
  dropped: string[];
  key: ColumnLook;
  rivals: ColumnLook[];
  identifiers: ColumnLook[];
  searched: ColumnLook[];
  /** The key, unless products go by their names. */
  code?: ColumnLook;
  title?: ColumnLook;
  figures: ColumnLook[];
  decimal?: DecimalMark;
  /** A program wrote the rows, as in JSON and XML, so none is a heading. */
  areRecords: boolean;
}

const MOST_IDENTIFIERS = 8;

export function surveyOf(headed: HeadedSheet, grid: Grid, marks: Marks, options: ReadOptions): Survey {
  const names = headed.columns();
  const sample = sampleOf(grid, marks, names.length);
  const columns = names.map((name, at) => describeColumn(name, at, sample, grid, marks));
  const visible = columns.filter(({ at }) => !headed.revealed.includes(at));

  const [chosen = headed.keyed ? 0 : -1] = columnsNamed(names, options.key ?? "");
  const name = titleAmong(visible);
  const [found, ...rivals] = columns[chosen] ? [columns[chosen]] : keysAmong(visible);
  const wordiest = best(visible, ({ words, filled, different }) => words * filled * different);
  const key = found ?? name ?? wordiest ?? visible[0] ?? (columns[0] as ColumnLook);
  const code = found === name || found?.is("handle") ? undefined : found;
  const title = name ?? (code ? undefined : key);
  const others = visible.filter((one) => one !== key);
  const further = others.filter((one) => one !== title && identifies(one, key)).sort((a, b) => claimOf(b) - claimOf(a));
  const identifiers = [key, ...further].slice(0, MOST_IDENTIFIERS);
  const searched = others.filter((one) => !identifiers.includes(one) && (one === title || isSearched(one, key)));

  const figures = columns.filter((one) => !identifiers.includes(one) && looksLikeFigures(one));
  const [mark, otherMark] = new Set(figures.flatMap((one) => one.marks));
  const decimal = options.decimal ?? (otherMark ? undefined : mark);
  const roles = { dropped: headed.dropped, key, rivals, identifiers, searched, code, title, figures };
  return { grid, marks, sample, columns, visible, ...roles, decimal, areRecords: headed.headerRow === undefined };
}

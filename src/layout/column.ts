import { filledIn } from "../formats/batches.ts";
import type { Grid, Marks } from "../formats/grid.ts";
import type { TableRow } from "../formats/table.ts";
import { isBlank } from "../values/cell-value.ts";
import { isDestroyedBarcode } from "../values/codes.ts";
import { isCodeLike, isDate, isLink, isNumber, isSpacedCode } from "../values/looks.ts";
import { type DecimalMark, readNumber } from "../values/numbers.ts";
import { type Sense, sensesByWord } from "../values/senses.ts";
import { NEARLY_ALL, shareOf, spread } from "../values/shares.ts";

/** What a column's name says, and what its cells show. */
export interface ColumnLook {
  at: number;
  name: string;
  is(...senses: Sense[]): boolean;
  /** Filled cells from all over the column, and their rows. */
  cells: string[];
  rows: TableRow[];
  /** The share of the rows that have a cell here. The other shares are of those cells. */
  filled: number;
  different: number;
  numbers: number;
  decimals: number;
  codes: number;
  words: number;
  /** Of a cell, on average. */
  length: number;
  /** 1, 2, 3…, in any order. */
  countsRows: boolean;
  /** The decimal marks that its texts show. A workbook's true numbers show none. */
  marks: DecimalMark[];
}

const DIMENSIONS = /^[\d.,]+([x×*][\d.,]+)+[a-z]{0,2}$/i;
const SAMPLED = { rows: 1000, cells: 20_000 };
/** With fewer cells in the sample, a column is looked through from top to bottom. */
const ENOUGH_CELLS = 20;

/** Rows from all over the table. */
export function sampleOf(grid: Grid, { damaged }: Marks, width: number): TableRow[] {
  const places = spread(grid.rows, Math.min(SAMPLED.rows, Math.ceil(SAMPLED.cells / width)));
  return withoutNotes(places.filter((row) => !damaged.has(row)).map((row) => grid.row(row)));
}

function withoutNotes(rows: TableRow[]): TableRow[] {
  const full = rows.filter((row) => filledIn(row).length > 1 && !row.cells[0]?.endsWith(":"));
  return full.length > 0 ? full : rows;
}

export function describeColumn(name: string, at: number, sample: TableRow[], grid: Grid, marks: Marks): ColumnLook {
  const sampled = sample.filter(({ cells }) => !isBlank(cells[at] ?? ""));
  const isSparse = sampled.length < ENOUGH_CELLS && sample.length < grid.rows;
  const rows = isSparse ? rowsFilling(at, grid, marks) : sampled;
  const cells = rows.map((row) => row.cells[at] ?? "");
  const numbers = cells.filter(isNumber);
  const texts = cells.filter((cell) => !isLink(cell) && !isDate(cell) && !DIMENSIONS.test(cell));
  const written = rows.flatMap((row) => (row.stored?.[at] ? [] : (readNumber(row.cells[at] ?? "") ?? [])));
  const share = (count: number): number => count / (cells.length || 1);
  const [senses, different] = [sensesByWord(name).flat(), share(new Set(cells).size)];
  const isCounter = (cell: string): boolean => /^(0|[1-9]\d*)$/.test(cell) && Number(cell) <= grid.rows;
  return {
    at,
    name,
    is: (...wanted) => wanted.some((sense) => senses.includes(sense)),
    cells,
    rows,
    filled: sampled.length / (sample.length || 1),
    different,
    numbers: share(numbers.length),
    decimals: share(numbers.filter((cell) => /[.,]\d|\p{Sc}/u.test(cell) && !isDestroyedBarcode(cell)).length),
    codes: share(texts.filter((cell) => isCodeLike(cell) || isSpacedCode(cell)).length),
    words: share(texts.filter((cell) => /\p{L}{3}|\p{Lo}/u.test(cell) && !isNumber(cell)).length),
    length: share(cells.join("").length),
    countsRows: cells.length > 1 && different >= NEARLY_ALL && shareOf(cells, isCounter) >= NEARLY_ALL,
    marks: [...new Set(written.flatMap(({ mark, ambiguous }) => (ambiguous ? [] : (mark ?? []))))],
  };
}

function rowsFilling(column: number, grid: Grid, { damaged }: Marks): TableRow[] {
  const rows: number[] = [];
  for (let row = 0; row < grid.rows; row++) if (!isBlank(grid.cell(row, column)) && !damaged.has(row)) rows.push(row);
  return withoutNotes(spread(rows.length, SAMPLED.rows).map((place) => grid.row(rows[place] ?? 0)));
}

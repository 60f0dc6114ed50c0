import type { Damage, TableRow } from "./table.ts";

/** Every row under the header, as it is stored. Rows are numbered from 0. */
export interface Grid {
  rows: number;
  row(row: number): TableRow;
  /** Cheap beside the cell of that column that was read last. */
  cell(row: number, column: number): string;
  /** The number that a workbook or a JSON file keeps behind the cell; else "". */
  stored(row: number, column: number): string;
}

/** What the readers know of some rows, besides their cells. */
export class Marks {
  readonly damaged = new Map<number, Damage>();
  readonly hidden: number[] = [];
  readonly foreign: number[] = [];
  readonly sumFormulas = new Set<number>();
  /** By set of columns, the rows on which they are the very cells of the row above. */
  readonly #repeated = new Map<string, { columns: number[]; rows: number[] }>();

  note({ damage, hidden, foreign, sums, repeated: columns }: TableRow, row: number): void {
    if (damage) this.damaged.set(row, damage);
    if (hidden) this.hidden.push(row);
    if (foreign) this.foreign.push(row);
    if (sums?.length) this.sumFormulas.add(row);
    if (!columns?.length || row === 0) return;
    const alike = this.#repeated.get(columns.join());
    if (alike) alike.rows.push(row);
    else this.#repeated.set(columns.join(), { columns, rows: [row] });
  }

  repeatedIn(column: number): number[] {
    return [...this.#repeated.values()].flatMap(({ columns, rows }) => (columns.includes(column) ? rows : []));
  }
}

/** Rows that are few enough to be held in memory. */
export function gridOf(rows: TableRow[]): [Grid, Marks] {
  const marks = new Marks();
  for (const [at, row] of rows.entries()) marks.note(row, at);
  const grid: Grid = {
    rows: rows.length,
    row: (row) => rows[row] ?? { line: 0, cells: [] },
    cell: (row, column) => rows[row]?.cells[column] ?? "",
    stored: (row, column) => rows[row]?.stored?.[column] ?? "",
  };
  return [grid, marks];
}

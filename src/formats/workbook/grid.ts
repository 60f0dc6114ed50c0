/** A sheet as the file stores it, whatever the kind of workbook. Rows and columns count from 0. */
export interface SheetGrid {
  name: string;
  /** Of a workbook from before Unicode. */
  encoding?: string;
  hidden: boolean;
  /** Whether dates count from 1904, as on old Macs. */
  date1904: boolean;
  hiddenColumns(): number[];
  merges(): Merge[];
  /** The rows that hold something, in order. Each call starts again from the top. */
  batches(): Iterable<GridRow[]>;
}

export interface GridRow {
  index: number;
  hidden: boolean;
  /** Up to the last that holds something. */
  cells: (GridCell | undefined | null)[];
}

export interface GridCell {
  value: string | number;
  /** Of a number. None means General. */
  format?: string;
  /** Whether its formula adds up other rows. */
  sums?: boolean;
}

/** The first column of a merged range. A cell merged across is a title, and stays one cell. */
export interface Merge {
  column: number;
  firstRow: number;
  lastRow: number;
}

/** `A` is 0 and `AA` is 26. What follows the letters, as in `C7`, is ignored. */
export function columnOf(reference: string): number {
  let column = 0;
  for (let at = 0; reference.charCodeAt(at) >= 65; at++) column = column * 26 + (reference.charCodeAt(at) & 31);
  return column - 1;
}

/** What a reader gives: rows of text, before anything is known about headers or codes. */
export interface Table extends Sheet {
  format: "csv" | "json" | "jsonl" | "xml" | "workbook";
  encoding?: string;
  delimiter?: string;
  /** The lines of the rows whose cells hold line breaks, and how many each has. They grow as rows are read. */
  lineBreaks?: Record<"lines" | "counts", number[]>;
  /** In a format that can be read from the middle: the line after the latest batch, and what it left of a row. */
  place?: { line: number; unfinished: string };
  /** Other sheets or lists in the file that look like tables. Complete once `batches` has been walked. */
  unread?: string[];
  /** Every other sheet or list that the file does not hide. To be walked once `batches` has been. */
  others?: Iterable<Sheet>;
  /** The number of other sheets that a workbook hides and that are not empty. */
  hiddenSheetCount?: number;
}

export interface Sheet {
  /** The sheet's name, or the place in a JSON or XML file that the rows come from. */
  sheet?: string;
  /** Field names, for formats that have no header row. The list grows as rows are read. */
  names?: string[];
  /** By column, the keys that lead to its field. It grows with `names`. */
  paths?: string[][];
  /** Whether the first column holds the keys of a JSON object. */
  keyed?: boolean;
  /** The columns that a workbook hides. */
  hiddenColumns?: number[];
  batches: Iterable<TableRow[]>;
}

export interface TableRow {
  /** Where the row starts: a line of a text file, or a row of a sheet. A blank line may be left out. */
  line: number;
  /** The text that the user sees. */
  cells: string[];
  /** By column: the value behind the text, where the text alone does not give it. A plain decimal or an ISO date. */
  stored?: StoredValues;
  /** The columns whose cell is the very cell of the row above: one merged down, or a field of the same parent. */
  repeated?: number[];
  /** The columns whose cell is a formula that adds up other rows. */
  sums?: number[];
  /** Whether a workbook hides the row. */
  hidden?: boolean;
  /** The indices of the cells that are in a hidden column of the sheet. The visibility step removes them. */
  hiddenCells?: readonly number[];
  /** Whether it came from a second table, with other columns. */
  foreign?: boolean;
  damage?: Damage;
}

export type StoredValues = Record<number, string>;

export type Damage = "extra-cells" | "shifted" | "quote" | "open-quote" | "syntax" | "not-a-record";

/** Joins the values of a JSON list in one cell. */
export const LIST_SEPARATOR = ", ";

import type { DecimalMark } from "../values/numbers.ts";
import { says } from "../values/senses.ts";

// `headedSheetOf` settles the header and what is visible, the rows are stored, and then `layoutOf` decides all the rest.

/** What the columns are. Numbers are positions in `columns`. */
export interface Layout {
  columns: string[];
  key: number;
  /** The columns of codes, the key first. */
  identifiers: number[];
  /** The columns that a look-up tries when none of those has its code. */
  searched: number[];
  /** The column that says what a product is. */
  title?: number;
  /** The columns named as the price, and as the stock. With several, the user is asked. */
  prices: number[];
  stocks: number[];
  /** All amounts of money, and all quantities, with those first. */
  money: number[];
  quantities: number[];
  /** By column: the column that holds its unit or currency. */
  unitColumns: Record<number, number>;
  /** The decimal mark that all of the file's figures agree on. */
  decimal?: DecimalMark;
  /** A first column that may name each group once, and that was not filled down. */
  sparse?: number;
  /** The shapes of the file's codes, to recognise a code that is not in it. */
  shapes: string[];
  /** The line of the header; 0 when there is none; undefined in a format with named fields. */
  headerRow?: number;
  /** The names of the columns that a workbook hides. Unless `revealed`, they are in no other field, and in no row. */
  hiddenColumns: string[];
  /** The hidden columns that a user's call has named. They have no role, and no listing has them by default. */
  revealed: number[];
  /** The names in the `hide` option that matched a column of any visible table in the file. Such a column is in no other field, and in no row. */
  dropped: string[];
  guesses: Guess[];
}

/** A decision that changes answers, for `inspect` to list. */
export type Guess = { inDoubt: boolean } & (
  | { kind: "key"; column: string; rivals: string[] }
  | { kind: "noHeader" }
  | { kind: "unitColumn"; column: string; governed: string[] }
  | { kind: "sideBySide"; tables: number }
  | { kind: "tableJoined"; line: number }
  | { kind: "tableSetAside"; line: number }
  | { kind: "carriedDown"; columns: string[] }
  | { kind: "variants"; column: string }
);

/** Why a row of the file is not a product. A `title` is any line of words above, inside or under the table. */
export type SkipReason = "title" | "units" | "repeated-header" | "totals" | "image" | "other-table";

/** By row, for the rows that are not simply products. A row in `doubt` counts as one. */
export type Verdicts = Map<number, SkipReason | "doubt">;

export function isSkipped(verdicts: Verdicts, row: number): boolean {
  return (verdicts.get(row) ?? "doubt") !== "doubt";
}

/** Cells that belong to another row: they are shown and searched on each row, and added once. */
export interface Repeat {
  columns: number[];
  /** By row: the row whose cells stand in these columns; else -1. Never a chain. */
  from: Int32Array;
}

/** The columns that a listing has when the call names none. */
export function getDefaultColumns({ columns, revealed }: Pick<Layout, "columns" | "revealed">): number[] {
  return [...columns.keys()].filter((index) => !revealed.includes(index));
}

/** The columns whose cells are product names, and so are matched in any letter case. */
export function getNameColumns({ columns, title, searched }: Pick<Layout, "columns" | "title" | "searched">): number[] {
  const described = searched.filter((index) => says(columns[index] ?? "", "name", "description"));
  return title === undefined ? described : [title, ...described];
}

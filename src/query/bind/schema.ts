import { columnsNamed } from "../../layout/column-names.ts";
import { getDefaultColumns, type Layout } from "../../layout/layout.ts";
import type { ColumnType } from "../../store/parts/column.ts";
import { TABLE_COLUMN, wholeName } from "../../store/stack.ts";
import { fold } from "../../values/fold.ts";
import type { ColumnNode } from "../plan.ts";

interface NamedTable {
  name: string;
  layout: Pick<Layout, "columns" | "identifiers"> & Partial<Pick<Layout, "revealed">>;
  members?: { name: string }[];
}

/** The names that a query may use. */
export interface Names {
  tables: NamedTable[];
  /** Tables that only a question of their own can be about. */
  apart?: NamedTable[];
}

/** All that `bind` knows of the files. */
export interface Schema extends Names {
  /** By table, the column by which it is joined. */
  joins?: ({ other: number } | undefined)[];
  typeOf(column: ColumnNode): Promise<ColumnType>;
  holdsWord(table: number, word: string): Promise<boolean>;
}

/** A bare name means the first table that has it; `stock.quantity` names another's. Stacked rows have a `table`. */
export function columnNamed(names: Names, written: string): ColumnNode | undefined {
  const lookIn = (table: number, name: string): ColumnNode[] => {
    const [at, rival] = columnsNamed(names.tables[table]?.layout.columns ?? [], name);
    return at !== undefined && rival === undefined ? [columnAt(names, table, at)] : [];
  };
  for (const table of names.tables.keys()) for (const column of lookIn(table, written)) return column;
  const stacked = names.tables.findIndex(({ members = [] }) => members.length > 1);
  if (written === "table" && stacked !== -1)
    return { kind: "column", table: stacked, at: TABLE_COLUMN, label: written };
  const after = (prefix: string, table: number): ColumnNode[] =>
    fold(written).startsWith(`${fold(prefix)}.`) ? lookIn(table, written.slice(prefix.length + 1)) : [];
  return names.tables.flatMap((one, table) => [
    ...after(wholeName(one), table),
    ...(one.members ?? []).flatMap(({ name }, member) =>
      after(name, table).map((column) => ({ ...column, member, label: `${name}.${one.layout.columns[column.at]}` })),
    ),
  ])[0];
}

export function columnAt({ tables }: Pick<Names, "tables">, table: number, at: number): ColumnNode {
  const own = tables[table];
  const name = own?.layout.columns[at] ?? "";
  const isShared = tables.some(
    ({ layout }, other) => other !== table && layout.columns.some((one) => fold(one) === fold(name)),
  );
  const isFirstStack = table === 0 && (own?.members?.length ?? 1) > 1;
  return { kind: "column", table, at, label: own && isShared && !isFirstStack ? `${wholeName(own)}.${name}` : name };
}

export function labelsOf(names: Names): string[] {
  return names.tables.flatMap(({ layout }, table) => layout.columns.map((_, at) => columnAt(names, table, at).label));
}

/** A hidden column is imported when a word of the call happens to be its name, but it is never suggested. */
export function listSuggestibleLabels(names: Names): string[] {
  return names.tables.flatMap(({ layout: { columns, revealed = [] } }, table) =>
    getDefaultColumns({ columns, revealed }).map((index) => columnAt(names, table, index).label),
  );
}

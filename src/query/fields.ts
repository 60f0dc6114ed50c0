import type { Layout } from "../layout/layout.ts";
import { QUERY_TOOL } from "./names.ts";
import type { Query } from "./query.ts";
import type { Group, LazyResult, Result, Row } from "./result.ts";

/** Blank for a field that the row lacks, even one named `constructor`. */
export function cellOf({ cells }: Pick<Row, "cells">, column: string): string {
  return (Object.hasOwn(cells, column) && cells[column]) || "";
}

/**
 * For a row's `cells` or a change, by field: the value that a workbook keeps behind the text. An export needs it, since `70,224`
 * or `1.89` does not give it. It is kept beside the row, because it is no part of a result's JSON.
 */
export const STORED = new WeakMap<object, Map<string, string | undefined>>();

/** The cell as it is shown: a figure has its unit, even if the unit's own column was not chosen. */
export function cellWithUnit(row: Pick<Row, "cells" | "units">, column: string): string {
  const unit = cellOf({ cells: row.units ?? {} }, column);
  return unit ? `${cellOf(row, column)} ${unit}` : cellOf(row, column);
}

/** The query that ran, with its names resolved. A look-up has none. */
export function queryIn(result: LazyResult): Query | undefined {
  return result.tool === QUERY_TOOL ? (result.query ?? result.input) : undefined;
}

/** Reads all of a result's rows, so that it outlives its snapshot. */
export function collect(result: LazyResult): Result {
  return (result.rows && !Array.isArray(result.rows) ? { ...result, rows: [...result.rows] } : result) as Result;
}

/** Fields that do not apply are left out of a result. */
export function unlessEmpty<Item>(items: Item[]): Item[] | undefined {
  return items.length > 0 ? items : undefined;
}

export function withoutUndefined<Fields extends object>(fields: Fields): Fields {
  const present: Partial<Fields> = {};
  for (const name in fields) if (fields[name] !== undefined) present[name] = fields[name];
  return present as Fields;
}

/** The column that names a product beside its code. */
export function shownTitle({ title, key }: Layout): number | undefined {
  return title === key ? undefined : title;
}

export function keysIn({ group, keys }: Group): string[] {
  return keys ?? (group === null ? [] : [group]);
}

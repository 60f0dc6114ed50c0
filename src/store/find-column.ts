import type { Fault } from "../failure.ts";
import { columnsNamed } from "../layout/column-names.ts";
import { fold } from "../values/fold.ts";
import { nearest } from "../values/nearest.ts";
import { storeFault } from "./fault.ts";

const SUGGESTIONS = 8;

/** The column that a user or a model means by `name`. */
export function findColumn(columns: readonly string[], name: string): number {
  const [column, rival] = columnsNamed(columns, name);
  if (column !== undefined && rival === undefined) return column;
  throw unknownColumn(name, nearestColumns(columns, name));
}

export function nearestColumns(columns: readonly string[], name: string): string[] {
  const distinct = [...new Set(columns)];
  const folded = distinct.map(fold);
  return nearest(fold(name), folded, SUGGESTIONS).flatMap((close) => distinct.filter((_, at) => folded[at] === close));
}

export function unknownColumn(name: string, near: string[]): Fault {
  return storeFault({ kind: "unknownColumn", name, near }, "query");
}

import { getDefaultColumns } from "../../layout/layout.ts";
import type { Stack } from "../../store/stack.ts";
import type { Tables } from "../../store/tables.ts";
import { columnAt, type Schema } from "../bind/schema.ts";
import type { Pace } from "../pace.ts";
import type { ColumnNode } from "../plan.ts";
import { matchWords } from "../words/match-words.ts";

/** What one call runs on. */
export interface Context {
  tables: Tables;
  pace: Pace;
}

export function stackOf({ stacks }: Pick<Tables, "stacks">, table: number): Stack {
  return stacks[table] ?? stacks[0];
}

/** The column that says which product a table's row is. */
export function codeColumnOf({ stacks, joins }: Tables, table: number): number {
  return joins[table]?.other ?? stacks[0].layout.key;
}

/** The columns of a table that a listing has when the call names none. */
export function visibleColumns(tables: Tables, table: number): ColumnNode[] {
  return getDefaultColumns(stackOf(tables, table).layout).map((at) => columnAt({ tables: tables.stacks }, table, at));
}

export function schemaOf({ tables, pace }: Context): Schema {
  return {
    tables: tables.stacks,
    apart: tables.apart,
    joins: tables.joins,
    typeOf: async ({ table, at }) => (await stackOf(tables, table).column(at)).type,
    async holdsWord(table, word) {
      const matches = await Promise.all(
        stackOf(tables, table).members.map(({ snapshot }) => matchWords(snapshot, word, pace)),
      );
      return matches.some(({ rows }) => rows.length > 0);
    },
  };
}

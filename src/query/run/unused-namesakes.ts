import { columnsNamed } from "../../layout/column-names.ts";
import { wholeName } from "../../store/stack.ts";
import type { Tables } from "../../store/tables.ts";
import { fold } from "../../values/fold.ts";
import { columnAt } from "../bind/schema.ts";
import { type Caveat, caveat } from "../caveats.ts";
import { collectColumnReferences } from "../column-references.ts";
import { type ColumnNode, columnsOf, type Expression } from "../plan.ts";
import type { Lookup, Query } from "../query.ts";
import { stackOf } from "./context.ts";

/**
 * A bare column name means the first table that has it. This names the columns of the other tables that it could have
 * meant, unless the call uses them too, or names the table itself.
 */
export function findUnusedNamesakes(
  { stacks, joins }: Tables,
  expressions: Expression[],
  input: Lookup | Query,
): Caveat[] {
  if (stacks.length === 1) return [];
  const references = collectColumnReferences(input).map(fold);
  const usedColumns = expressions.flatMap((expression) => columnsOf(expression, "all"));
  const isUsed = ({ table, at }: ColumnNode): boolean =>
    usedColumns.some((used) => used.table === table && used.at === at);
  return [...new Map(usedColumns.map((column) => [column.label, column])).values()].flatMap((column) => {
    const stack = stackOf({ stacks }, column.table);
    const name = stack.layout.columns[column.at] ?? "";
    const isNamed = references.some((reference) => reference.includes(fold(name)));
    const isQualified = references.some((reference) => reference.includes(fold(`${wholeName(stack)}.${name}`)));
    if (!isNamed || isQualified || column.member !== undefined) return [];
    const others = stacks
      .flatMap(({ layout }, table) =>
        columnsNamed(layout.columns, name).map((index) => columnAt({ tables: stacks }, table, index)),
      )
      // The two columns of a join hold the same codes.
      .filter((other) => !isUsed(other) && joins[other.table]?.other !== other.at);
    return caveat(
      "unusedNamesakes",
      others.length > 0 ? { column: name, others: others.map(({ label }) => label) } : undefined,
    );
  });
}

import { hasValue } from "../../values/exact.ts";
import { listsNumbers } from "../../values/numbers.ts";
import { KEPT_LINES } from "../../values/occurrences.ts";
import { type Caveat, caveat } from "../caveats.ts";
import { withoutUndefined } from "../fields.ts";
import { type ColumnNode, columnsOf, type Plan } from "../plan.ts";
import { textOf } from "../print.ts";
import { stackOf } from "./context.ts";
import type { Frame } from "./frame.ts";

/** The cells that a figure or a sort left out for being lists. Stocks by warehouse would add up, but prices by quantity would not. */
export async function severalValues(frame: Frame, positions: Uint32Array, output: Plan["output"]): Promise<Caveat[]> {
  if (output.kind === "overview") return [];
  const computed =
    output.kind === "rows"
      ? [output.sort?.by]
      : output.figures.map(({ fn, subject }) => (fn === "count" || fn === "distinct" ? undefined : subject));
  const nodes = computed.flatMap((subject) => (subject ? columnsOf(subject) : []));
  const caveats: Caveat[] = [];
  for (const [column, node] of new Map(nodes.map((node) => [textOf(node), node]))) {
    const rows = await rowsWithLists(frame, positions, node);
    if (rows[0] === undefined) continue;
    const stack = stackOf(frame.tables, node.table);
    const member = stack.memberOf(rows[0]);
    const lines = rows.slice(0, KEPT_LINES).flatMap((row) => (stack.memberOf(row) === member ? stack.lineOf(row) : []));
    const table = frame.tables.named.length > 1 ? member.name : undefined;
    caveats.push(...caveat("severalValues", withoutUndefined({ column, count: rows.length, lines, table })));
  }
  return caveats;
}

async function rowsWithLists(frame: Frame, positions: Uint32Array, node: ColumnNode): Promise<number[]> {
  const { spellings, firstRows, values, type } = await frame.column(node);
  if (type.kind !== "number" || !values.includes(Number.NaN, 1)) return [];
  const stack = stackOf(frame.tables, node.table);
  const lists = new Set<number>();
  for (let spelling = 1; spelling < values.length; spelling++) {
    if (hasValue(values[spelling] ?? Number.NaN)) continue;
    if (listsNumbers(stack.cell(firstRows[spelling] ?? 0, node.at))) lists.add(spelling);
  }
  const having = lists.size > 0 ? positions.filter((position) => lists.has(spellings[position] ?? 0)) : [];
  return [...new Set(Array.from(having, (position) => frame.rowWith(node, position)))];
}

import { hasValue } from "../../values/exact.ts";
import { badQuery } from "../fault.ts";
import {
  type ColumnNode,
  columnsOf,
  type Expression,
  expressionsOf,
  nodesOf,
  type OverNode,
  oversOf,
  type Plan,
  testsOf,
} from "../plan.ts";
import { formulaOf, textOf } from "../print.ts";
import { type Context, stackOf } from "./context.ts";
import { type Frame, overIn } from "./frame.ts";
import { rowsIn, withoutOvers } from "./scope.ts";
import { NO_ROW } from "./twins.ts";

/**
 * Refuses a query that sets a per-product subtotal against a quantity of another table, when a product has several
 * rows of that quantity. `sum(counted by sku)!=[stock]` would compare the whole count with each batch in turn.
 */
export async function assertSameGrain(context: Context, frame: Frame, plan: Plan): Promise<void> {
  if (frame.overs.size === 0) return;
  const comparisons = [
    ...testsOf(plan.filter).flatMap((test): Operands[] =>
      test.kind === "columns" ? [[test.subject, test.other]] : [],
    ),
    ...expressionsOf(plan)
      .flatMap((expression) => nodesOf(expression))
      .flatMap((node): Operands[] => (node.kind === "arithmetic" && node.op !== "*" ? [[node.left, node.right]] : [])),
  ];
  const pairs = comparisons.flatMap(([left, right]) => [
    ...findSubtotalPairs(frame, left, right),
    ...findSubtotalPairs(frame, right, left),
  ]);
  if (pairs.length === 0) return;
  const { positions } = await rowsIn(context, frame, { words: plan.words, filter: withoutOvers(plan.filter) });
  for (const { subtotal, column } of pairs) {
    const position = findRepeatedProduct(frame, positions, subtotal, column);
    if (position === undefined) continue;
    const [stack] = frame.tables.stacks;
    throw badQuery({
      kind: "subtotalAgainstRows",
      subtotal: textOf(subtotal),
      column: formulaOf(column),
      key: subtotal.by.map((node) => formulaOf(removeTableName(frame, node))).join(),
      code: stack.cell(frame.rowOf(0, position), stack.layout.key),
    });
  }
}

/** A bare name means the first table's column, so that column needs no qualifier in the suggested formula. */
function removeTableName({ tables }: Frame, node: Expression): Expression {
  if (node.kind !== "column" || node.table !== 0 || node.member !== undefined) return node;
  return { ...node, label: tables.stacks[0].layout.columns[node.at] ?? node.label };
}

type Operands = [left: Expression, right: Expression];

/** A price is the same on all of a product's rows, and `stock/sum(stock by sku)` is each row's share: neither counts. */
function findSubtotalPairs(
  frame: Frame,
  left: Expression,
  right: Expression,
): { subtotal: OverNode; column: ColumnNode }[] {
  const subtotals = oversOf(left).filter(
    (node) => (node.fn === "sum" || node.fn === "count") && overIn(frame, node).isByKey,
  );
  const keyColumns = oversOf(right).flatMap((node) => columnsOf(node));
  const quantities = columnsOf(right).filter(
    (column) => !keyColumns.includes(column) && !stackOf(frame.tables, column.table).layout.money.includes(column.at),
  );
  return subtotals.flatMap((subtotal) => {
    if (!subtotal.subject) return [];
    const addedTables = columnsOf(subtotal.subject).map(({ table }) => table);
    return quantities.filter(({ table }) => !addedTables.includes(table)).map((column) => ({ subtotal, column }));
  });
}

/** The position of a product that has a subtotal, and more than one cell in `column`. */
function findRepeatedProduct(
  frame: Frame,
  positions: Uint32Array,
  subtotal: OverNode,
  column: ColumnNode,
): number | undefined {
  const { groups, evaluator } = overIn(frame, subtotal);
  const stack = stackOf(frame.tables, column.table);
  const firstRowByGroup = new Map<number, number>();
  return positions.find((position) => {
    const row = frame.rowWith(column, position);
    if (row === NO_ROW) return false;
    const ownerRow = stack.ownerOf(row, column.at);
    const group = groups[position] ?? 0;
    if (!firstRowByGroup.has(group)) firstRowByGroup.set(group, ownerRow);
    if (firstRowByGroup.get(group) === ownerRow) return false;
    return hasValue(evaluator.run(Uint32Array.of(position)).values[0] ?? Number.NaN);
  });
}

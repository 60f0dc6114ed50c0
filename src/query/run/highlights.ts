import { columnAt } from "../bind/schema.ts";
import { type ColumnNode, columnsOf, type Expression } from "../plan.ts";
import { stackOf } from "./context.ts";
import type { Frame } from "./frame.ts";

/** A trade price and a retail price are both "the price". */
const PRICES = 2;
const FEWEST = 3;

/** What a listing shows unless columns are chosen: the name, what the query used, then price and stock. */
export function highlightsOf({ tables, members }: Frame, used: Expression[]): Expression[] {
  const { layout } = tables.stacks[0];
  const visible = (table: number, columns: (number | undefined)[]): ColumnNode[] =>
    columns.flatMap((at) => (at === undefined ? [] : columnAt({ tables: tables.stacks }, table, at)));
  const figures = members.flatMap((table) => {
    const { money, quantities } = stackOf(tables, table).layout;
    return visible(table, [...money.slice(0, PRICES), quantities[0]]);
  });
  // A figure means little without its currency or its unit.
  const withUnit = (column: ColumnNode): ColumnNode[] => [
    column,
    ...visible(column.table, [stackOf(tables, column.table).layout.unitColumns[column.at]]),
  ];
  const usedParts = used.flatMap((one) => [
    ...columnsOf(one).flatMap(withUnit),
    ...(one.kind === "column" ? [] : [one]),
  ]);
  // Beside `march.price` and `april.price`, a bare price would say nothing more.
  const paired = used.flatMap((one) => columnsOf(one)).filter(({ member }) => member !== undefined);
  const unpaired = figures.filter(({ table, at }) => !paired.some((one) => one.table === table && one.at === at));
  const chosen = [...visible(0, [layout.title]), ...usedParts, ...unpaired.flatMap(withUnit)];
  const others = visible(0, [...layout.columns.keys()].filter((at) => at !== layout.key).slice(0, FEWEST));
  return chosen.length < FEWEST ? [...chosen, ...others] : chosen;
}

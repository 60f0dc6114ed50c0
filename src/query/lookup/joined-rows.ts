import { firstPast } from "../../values/arrays.ts";
import { columnAt } from "../bind/schema.ts";
import { withoutUndefined } from "../fields.ts";
import { columnsOf, type Expression } from "../plan.ts";
import type { Row } from "../result.ts";
import { type Context, codeColumnOf, stackOf } from "../run/context.ts";
import type { Frame } from "../run/frame.ts";
import { rowReader } from "../run/row-reader.ts";
import { frameFor } from "../run/scope.ts";
import { NO_ROW } from "../run/twins.ts";

/** For a product's row, its rows in each of these joined tables. */
export async function joinedRowsReader(
  context: Context,
  joined: number[],
  chosen: Expression[] | undefined,
  mostRows: number,
): Promise<(row: number) => Row["joined"]> {
  const readers = await Promise.all(
    joined.map(async (table) => {
      const own = chosen?.filter((shown) => columnsOf(shown).some((column) => column.table === table));
      const code = columnAt({ tables: context.tables.stacks }, table, codeColumnOf(context.tables, table));
      const frame = await frameFor(context, [code, ...(own ?? [])]);
      return { table, frame, reader: await rowReader(frame, { chosen: own, described: [table] }) };
    }),
  );
  return (row) =>
    readers.map(({ table, frame, reader }) => {
      const positions = positionsOf(frame, row).filter((position) => frame.rowOf(table, position) !== NO_ROW);
      const rows = positions.slice(0, mostRows).map(reader.read);
      return withoutUndefined({ table: stackOf(context.tables, table).name, total: positions.length, rows });
    });
}

/** A frame is in the first table's order, with the rows that have no product last. */
export function positionsOf(frame: Frame, given: number): number[] {
  const row = frame.leaderOf(0, given);
  if (frame.members.length === 1) return [row];
  let next = firstPast(frame.positions.length, (position) => {
    const there = frame.rowOf(0, position);
    return there === NO_ROW || there >= row;
  });
  const positions: number[] = [];
  while (frame.rowOf(0, next) === row) positions.push(next++);
  return positions;
}

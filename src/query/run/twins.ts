import { remember } from "../../store/tables.ts";
import { CodeGroups, NO_GROUP } from "../code-groups.ts";
import { badQuery } from "../fault.ts";
import type { ColumnNode } from "../plan.ts";
import { type Context, codeColumnOf, stackOf } from "./context.ts";

export const NO_ROW = -1;

/** The rows of stacked tables that have the same code: a product in March, and in April. */
export interface Twins {
  /** Tells these from any others of the same files. */
  name: string;
  /** By table, the codes that it lacks. */
  lacking: number[];
  /** One row stands for each code: that of the first table that has it. A row with no code stands for itself. */
  rows: Uint32Array;
  /** The row that stands for this one, or `NO_ROW`. */
  leaderOf(row: number): number;
  /** The row with the same code in one of the tables, or `NO_ROW`. */
  rowIn(member: number, row: number): number;
  repeatsIn(member: number): boolean;
  /** Refuses a column that has more than one cell for a code. */
  requireOneCell(column: ColumnNode): void;
}

export function twinsOf({ tables, pace }: Context, table: number): Promise<Twins> {
  return remember(tables, `twins ${table}`, async () => {
    const [stack, key, codes] = [stackOf(tables, table), codeColumnOf(tables, table), new CodeGroups()];
    const groups = await codes.add(stack, key, pace);
    const memberOf = (row: number): number => stack.members.indexOf(stack.memberOf(row));
    const firstRows = stack.members.map(() => new Int32Array(codes.size).fill(NO_ROW));
    const leaders = new Int32Array(codes.size).fill(NO_ROW);
    const repeats: number[] = [];
    for (const row of stack.products) {
      const [group = NO_GROUP, own = leaders] = [groups[row], firstRows[memberOf(row)]];
      if (group === NO_GROUP) continue;
      if (own[group] === NO_ROW) own[group] = row;
      else repeats.push(row);
      if (leaders[group] === NO_ROW) leaders[group] = row;
    }
    const leaderOf = (row: number): number => leaders[groups[row] ?? NO_GROUP] ?? row;
    const rows = stack.products.filter((row) => leaderOf(row) === row);
    const rowIn = (member: number, row: number): number =>
      firstRows[member]?.[groups[row] ?? NO_GROUP] ?? (memberOf(row) === member ? row : NO_ROW);
    return {
      name: `twins ${table}`,
      lacking: stack.members.map((_, member) => rows.filter((row) => rowIn(member, row) === NO_ROW).length),
      rows,
      leaderOf,
      rowIn,
      repeatsIn: (member) => repeats.some((row) => memberOf(row) === member),
      requireOneCell({ member, at }) {
        const differs = (row: number): boolean =>
          stack.cell(row, at) !== stack.cell(firstRows[memberOf(row)]?.[groups[row] ?? 0] ?? row, at);
        // A price or a name that is given twice is still one. Two equal quantities may have to be added.
        const isAdded =
          member !== undefined && stack.layout.kinds[at] === "number" && !stack.layout.prices.includes(at);
        const isAsked = (row: number): boolean => memberOf(row) === (member ?? memberOf(leaderOf(row)));
        const row = at === key ? undefined : repeats.find((one) => isAsked(one) && (isAdded || differs(one)));
        if (row === undefined) return;
        const [code, { name }] = [stack.cell(row, key), stack.memberOf(row)];
        throw badQuery({
          kind: "codeRepeats",
          column: stack.layout.columns[at] ?? "",
          key: stack.layout.columns[key] ?? "",
          code,
          table: name,
        });
      },
    };
  });
}

/** The same from the side of one table, all of whose rows count: `sum([april.sold] by sku)` adds them up. */
export function seenFrom({ tables }: Context, table: number, lead: number, twins: Twins): Twins {
  if (!twins.repeatsIn(lead)) return twins;
  const stack = stackOf(tables, table);
  const isOwn = (row: number): boolean => stack.memberOf(row) === stack.members[lead];
  return {
    ...twins,
    name: `${twins.name} from ${lead}`,
    rows: stack.products.filter(isOwn),
    leaderOf: (row) => (isOwn(row) ? row : NO_ROW),
    rowIn: (member, row) => (member === lead ? row : twins.rowIn(member, row)),
    requireOneCell: (column) => void ((column.member ?? lead) !== lead && twins.requireOneCell(column)),
  };
}

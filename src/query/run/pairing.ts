import type { Stack } from "../../store/stack.ts";
import { remember } from "../../store/tables.ts";
import { CodeGroups, NO_GROUP, rowsByGroup } from "../code-groups.ts";
import { type Context, stackOf } from "./context.ts";

/** Which rows of a joined table go with which rows of the first. */
export interface Pairing {
  partnersOf(firstRow: number): Uint32Array;
  /** The joined table's rows that go with none. */
  orphans: Uint32Array;
  /** How many rows of the first table have no partner. */
  alone: number;
  /** Whether the joined table gives details of each first row, as stock does; or describes many at once, as suppliers do. */
  isDetail: boolean;
}

export function pairingOf({ tables, pace }: Context, table: number): Promise<Pairing> {
  return remember(tables, `pairing ${table}`, async () => {
    const [first, other, join] = [tables.stacks[0], stackOf(tables, table), tables.joins[table]];
    if (!join) throw new Error("The first table is joined to none");
    const codes = new CodeGroups();
    const ofFirst = join.referring === "other" ? await codes.add(first, join.first, pace) : undefined;
    const theirs = await (ofFirst ? codes.find(other, join.other, pace) : codes.add(other, join.other, pace));
    const ours = ofFirst ?? (await codes.find(first, join.first, pace));

    const rowsOf = rowsByGroup(theirs, codes.size);
    const partnersOf = (row: number): Uint32Array => rowsOf(ours[row] ?? NO_GROUP);
    const firstCounts = new Uint32Array(codes.size);
    for (const group of ours) if (group !== NO_GROUP) firstCounts[group] = (firstCounts[group] ?? 0) + 1;
    const repeats = { codes: 0, first: 0, other: 0 };
    firstCounts.forEach((count, group) => {
      const partners = count > 0 ? rowsOf(group).length : 0;
      if (partners === 0) return;
      repeats.codes++;
      repeats.first += count - 1;
      repeats.other += partners - 1;
    });
    return {
      partnersOf,
      orphans: other.products.filter((row) => !firstCounts[theirs[row] ?? NO_GROUP]),
      alone: first.products.reduce((count, row) => count + Number(partnersOf(row).length === 0), 0),
      isDetail:
        repeats.first <= repeats.other || repeatsByAccident(first, join.first, other, repeats.first / repeats.codes),
    };
  });
}

/** A list of products may have a code twice. A list of stock, which has no names or prices of its own, is meant to. */
function repeatsByAccident({ layout: first }: Stack, column: number, { layout: other }: Stack, share: number): boolean {
  const saysLess =
    (first.title === undefined && other.title !== undefined) || (first.money.length === 0 && other.money.length > 0);
  return share < 0.25 && first.identifiers.includes(column) && !saysLess;
}

import { joinText } from "../../store/find-join.ts";
import { type Stack, wholeName } from "../../store/stack.ts";
import { remember } from "../../store/tables.ts";
import { fold } from "../../values/fold.ts";
import { KEPT_LINES, type Occurrences } from "../../values/occurrences.ts";
import { type Caveat, caveat } from "../caveats.ts";
import { CodeGroups, NO_GROUP } from "../code-groups.ts";
import { withoutUndefined } from "../fields.ts";
import { type Context, codeColumnOf, stackOf } from "./context.ts";
import type { Frame } from "./frame.ts";
import { pairingOf } from "./pairing.ts";

// What the files themselves, and not the query, give a result to say.

type Located = Occurrences & { table?: string };

/** Those of `positions` that have a row with this role, and where the first are. */
export function rowsThatAre(
  frame: Frame,
  role: "doubtful" | "hidden",
  positions: Iterable<number>,
): { positions: Set<number>; place?: Located } {
  const found = new Set<number>();
  const places: Located[] = [];
  for (const table of frame.members) {
    const stack = stackOf(frame.tables, table);
    const [having, met] = [new Set(stack.rowsThatAre(role)), new Set<number>()];
    for (const position of having.size > 0 ? positions : []) {
      const row = frame.rowOf(table, position);
      if (having.has(row)) found.add(position) && met.add(row);
    }
    for (const member of met.size > 0 ? stack.members : []) {
      const own = [...met].filter((row) => stack.memberOf(row) === member);
      const lines = own.slice(0, KEPT_LINES).map((row) => stack.lineOf(row));
      places.push(member.snapshot.withSheetRows({ count: own.length, lines, table: member.name }));
    }
  }
  return { positions: found, place: together(frame, places) };
}

/** The rows that no query sees. */
export function unseenRows(frame: Pick<Frame, "tables" | "members">, kind: "damaged" | "setAside"): Caveat[] {
  const members = frame.members.flatMap((table) => stackOf(frame.tables, table).members);
  const places = members.flatMap(({ name, snapshot }) => {
    const rows = snapshot.summary[kind];
    return rows ? snapshot.withSheetRows({ ...rows, table: name }) : [];
  });
  const place = together(frame, places);
  if (kind === "damaged") return caveat(kind, place);
  const reasons = [...new Set(members.flatMap(({ snapshot }) => snapshot.summary.setAside?.reasons ?? []))];
  return caveat(kind, place && { ...place, reasons });
}

/** The count is of them all; the lines are of the first table that has any. */
function together({ tables }: Pick<Frame, "tables">, places: Located[]): Located | undefined {
  const first = places.find(({ count }) => count > 0);
  const count = places.reduce((sum, place) => sum + place.count, 0);
  return first && withoutUndefined({ ...first, count, table: tables.named.length > 1 ? first.table : undefined });
}

export async function joinCaveats(context: Context, joined: number[]): Promise<Caveat[]> {
  const { tables } = context;
  const caveats: Caveat[] = [];
  for (const table of joined) {
    const [other, join] = [stackOf(tables, table), tables.joins[table]];
    const { alone, orphans } = await pairingOf(context, table);
    caveats.push(
      ...caveat(
        "joins",
        join && {
          table: wholeName(other),
          on: joinText(join, tables.stacks[0], other),
          alone: tables.subject ? [alone] : [alone, orphans.length],
        },
      ),
    );
  }
  return caveats;
}

/** A table that looks like more of the first was joined to it, so its other products are in no result. */
export async function unstackedRows(context: Context, joined: number[]): Promise<Caveat[]> {
  const { stacks } = context.tables;
  const caveats: Caveat[] = [];
  for (const [table, other] of stacks.entries()) {
    if (table === 0 || joined.includes(table) || !areNearlyAlike(stacks[0], other)) continue;
    const count = (await pairingOf(context, table)).orphans.length;
    caveats.push(...caveat("unstacked", count > 0 ? { table: other.name, count } : undefined));
  }
  return caveats;
}

/** As two parts of one export are, when a column was added between them. */
function areNearlyAlike(...stacks: [Stack, Stack]): boolean {
  const [ours = [], theirs = []] = stacks.map(({ layout }) => layout.columns.map(fold));
  const all = [...ours, ...theirs];
  return all.filter((name) => !ours.includes(name) || !theirs.includes(name)).length * 4 < all.length;
}

export function tablesApart({ tables }: Context): Caveat[] {
  return tables.apart.flatMap(({ name }) => caveat("apart", name));
}

export function pairedTables({ tables, members, paired }: Frame): Caveat[] {
  return [...paired].flatMap(([table, { lacking }]) => {
    const stack = stackOf(tables, table);
    const on = stack.layout.columns[codeColumnOf(tables, table)] ?? "";
    return members.includes(table)
      ? caveat("paired", { on, tables: stack.members.map(({ name }) => name), lacking })
      : [];
  });
}

/** Two exports of one catalogue have the same columns too, and stacking them counts each product twice. */
export function sharedCodes({ tables, pace }: Context, table: number): Caveat[] | Promise<Caveat[]> {
  const stack = stackOf(tables, table);
  if (stack.members.length === 1) return [];
  return remember(tables, `shared codes ${table}`, async () => {
    const codes = new CodeGroups();
    return caveat("sharedCodes", inSeveralMembers(stack, await codes.add(stack, stack.layout.key, pace), codes.size));
  });
}

function inSeveralMembers(
  stack: Stack,
  groups: Int32Array,
  size: number,
): { count: number; example: string } | undefined {
  const firstOffsets = new Int32Array(size).fill(-1);
  const shared = new Map<number, number>();
  groups.forEach((group, row) => {
    if (group === NO_GROUP) return;
    const { offset } = stack.memberOf(row);
    if (firstOffsets[group] === -1) firstOffsets[group] = offset;
    else if (firstOffsets[group] !== offset) shared.set(group, row);
  });
  const [example] = shared.values();
  return example === undefined ? undefined : { count: shared.size, example: stack.cell(example, stack.layout.key) };
}

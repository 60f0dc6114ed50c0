import { hasValue } from "../../values/exact.ts";
import { type GroupsOutput, hasOwnOrder } from "../plan.ts";
import { mapChunk } from "./chunks.ts";
import type { Tally } from "./figures.ts";
import type { Frame } from "./frame.ts";
import type { Gathered } from "./gather.ts";
import { type KeysOf, type Order, scalerOf, sortKeysOf } from "./order.ts";

interface Grouping {
  frame: Frame;
  output: GroupsOutput;
  tallies: [Tally, ...Tally[]];
  gathered: Gathered;
}

/** As asked; else years, months and bands in their own order; else the largest first. */
export async function ordersOf(grouping: Grouping, kept: Uint32Array): Promise<Order[]> {
  const { keys, sort } = grouping.output;
  const first = sort ?? (keys.some(hasOwnOrder) ? undefined : ({ by: "figure", at: 0, desc: true } as const));
  // Ties come in the order of their keys, so that moving rows in the file changes nothing.
  const sorts = [...(first ? [first] : []), ...keys.map((_, at) => ({ by: "key", at, desc: false }) as const)];
  return Promise.all(sorts.map(async (one) => ({ keysOf: await keysOf(grouping, kept, one), desc: one.desc })));
}

async function keysOf(
  { frame, output, tallies, gathered }: Grouping,
  kept: Uint32Array,
  { by, at }: Omit<NonNullable<GroupsOutput["sort"]>, "desc">,
): Promise<KeysOf> {
  const { firsts, counts, unitOf, unitsAmong } = gathered;
  if (by === "count") return (groups) => mapChunk(groups, (group) => counts[group]);
  const key = by === "key" && output.keys[at];
  if (key) {
    const ofPositions = await sortKeysOf(frame, key);
    return (groups) => ofPositions(groups.map((group) => firsts[group] ?? 0));
  }
  const tally = tallies[at] ?? tallies[0];
  const units = output.keys.length > 0 ? unitsAmong(tally, kept) : [];
  const scaled = scalerOf(units);
  return (groups) =>
    mapChunk(groups, (group) => {
      const value = tally.figureOf(group);
      return hasValue(value) ? scaled(value, units.length > 1 ? unitOf(tally, group) : "") : undefined;
    });
}

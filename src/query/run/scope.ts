import { type Exact, type Figures, hasValue, packed } from "../../values/exact.ts";
import type { Caveat } from "../caveats.ts";
import {
  type Condition,
  columnsOf,
  type Expression,
  expressionsOf,
  joinedTablesFor,
  joinedTablesOf,
  type OverNode,
  oversOf,
  type Plan,
  testedIn,
} from "../plan.ts";
import { textOf } from "../print.ts";
import { eachChunk, largestOf, mapChunk } from "./chunks.ts";
import type { Context } from "./context.ts";
import { tallyOf } from "./figures.ts";
import { type Frame, frameOf, type Over, type Paired } from "./frame.ts";
import { filledGroups, gather } from "./gather.ts";
import { BLANK_KEY, keyerOf, keyNumbering, pairNumbering } from "./keys.ts";
import { countedTable } from "./once.ts";
import { select } from "./select.ts";
import { rowsThatAre } from "./table-caveats.ts";
import { NO_ROW, seenFrom, twinsOf } from "./twins.ts";
import { figuresAt } from "./vector.ts";
import { type Worded, wordedIn } from "./worded.ts";

/** What picks a query's rows. */
export type Scope = Pick<Plan, "words" | "filter">;

export const EVERY_ROW: Scope = { words: [], filter: { kind: "all", parts: [] } };

/** The frame in which `expressions` and the scope can be computed. */
export function frameFor(
  context: Context,
  expressions: Expression[],
  scope = EVERY_ROW,
  given?: Paired,
): Promise<Frame> {
  const used = [...expressions, ...testedIn(scope.filter)];
  return frameWith(context, used, joinedTablesFor(used, scope.words), scope, given);
}

/**
 * A question about each product's own figure has each product once, though it picked them by their joined rows.
 * Undefined for any other question, and for one that shows or totals those rows.
 */
export async function asProducts(
  context: Context,
  frame: Frame,
  positions: Uint32Array,
  plan: Plan,
): Promise<{ frame: Frame; positions: Uint32Array } | undefined> {
  const answered = expressionsOf({ ...plan, filter: EVERY_ROW.filter });
  const isOfProducts =
    [...frame.overs.values()].some(({ isByKey }) => isByKey) && joinedTablesOf(answered).length === 0;
  if (!isOfProducts || frame.members.length === 1) return undefined;
  const rows = new Set(Array.from(positions, (position) => frame.rowOf(0, position)));
  rows.delete(NO_ROW);
  const used = expressionsOf(plan).filter((one) => joinedTablesOf([one]).length === 0);
  return { frame: await frameWith(context, used, [], plan, frame.paired), positions: Uint32Array.from(rows) };
}

/** With its tables joined or paired, and its figures of other rows worked out. */
async function frameWith(
  context: Context,
  used: Expression[],
  joined: number[],
  scope: Scope,
  given?: Paired,
): Promise<Frame> {
  const paired: Paired = new Map(given);
  for (const { table, member } of used.flatMap((one) => columnsOf(one, "all"))) {
    if (member !== undefined && !paired.has(table)) paired.set(table, await twinsOf(context, table));
  }
  const plain = await frameOf(context, joined, paired);
  const nodes = used.flatMap(oversOf);
  if (nodes.length === 0) return plain;

  const frame: Frame = { ...plain, overs: new Map() };
  const around = { words: scope.words, filter: withoutOvers(scope.filter) };
  // The innermost first, since one may be what another groups by.
  for (const node of nodes.toReversed()) {
    if (!frame.overs.has(textOf(node))) frame.overs.set(textOf(node), await overOf(context, frame, node, around));
  }
  return frame;
}

export async function rowsIn(
  context: Context,
  frame: Frame,
  { words, filter }: Scope,
): Promise<{ positions: Uint32Array; leftOut: Caveat[]; worded?: Worded }> {
  const worded = words.length > 0 ? await wordedIn(context, frame, words) : undefined;
  return { ...(await select(context, frame, worded?.positions ?? frame.positions, filter)), worded };
}

/** `price>avg(price)` cannot itself decide which rows the average is of. */
export function withoutOvers(filter: Condition): Condition {
  const parts = filter.kind === "all" ? filter.parts : [filter];
  return { kind: "all", parts: parts.filter((part) => testedIn(part).flatMap(oversOf).length === 0) };
}

/** Works the figure out in a frame of its own, so that the tables that it reads multiply no row of the query's. */
async function overOf(context: Context, outer: Frame, node: OverNode, scope: Scope): Promise<Over> {
  const { subject, by, fn } = node;
  const isByKey = by.length === 1 && by.every((one) => isKey(context, one));
  const paired = new Map(outer.paired);
  const [first, ...others] = isByKey && subject ? columnsOf(subject).filter(({ member }) => member !== undefined) : [];
  if (
    first?.member !== undefined &&
    others.every(({ table, member }) => table === first.table && member === first.member)
  )
    paired.set(first.table, seenFrom(context, first.table, first.member, await twinsOf(context, first.table)));
  const inner = await frameFor(context, [...(subject ? [subject] : []), ...by], scope, paired);

  const numberings = by.map(() => ({ ofValues: keyNumbering(), ofPairs: pairNumbering() }));
  /** Both frames give the same number to the same values of `by`. */
  async function grouperOf(frame: Frame): Promise<(chunk: Uint32Array) => Uint32Array> {
    const keyers = await Promise.all(by.map((key, at) => keyerOf(frame, key, numberings[at]?.ofValues)));
    return (chunk) => {
      const [keys = new Uint32Array(chunk.length), ...more] = keyers.map(({ keysOf }) => keysOf(chunk));
      return more.reduce((soFar, next, at) => numberings[at]?.ofPairs(soFar, next) ?? soFar, keys);
    };
  }
  const keysOf = await grouperOf(inner);
  const tally = await tallyOf(inner, node, countedTable(inner, testedIn(scope.filter)));
  const { positions } = await rowsIn(context, inner, scope);
  const { firsts, counts, unitOf } = await gather(positions, [{ keysOf }], [tally], context.pace);

  const [values, divisors, units]: [Exact[], number[], string[]] = [[], [], []];
  const valued = filledGroups(counts).filter((group) => hasValue(tally.totalOf(group)));
  keysOf(valued.map((group) => firsts[group] ?? 0)).forEach((key, at) => {
    const group = valued[at] ?? 0;
    // Euros and yen have no one average; and rows with no code are not one product.
    const isVoid = values[key] !== undefined || (isByKey && key === BLANK_KEY);
    values[key] = isVoid ? Number.NaN : tally.totalOf(group);
    [divisors[key], units[key]] = [tally.cellsIn(group), unitOf(tally, group)];
  });

  const [groups, ofOuter] = [new Uint32Array((outer.positions.at(-1) ?? 0) + 1), await grouperOf(outer)];
  await eachChunk(outer.positions, context.pace, (chunk) => scatter(ofOuter(chunk), chunk, groups));
  const size = largestOf(groups) + 1;
  const [onlyUnit = "", otherUnit] = new Set(Object.values(units));
  const byGroup = (some: Exact[], otherwise: Exact): Figures =>
    packed(Array.from({ length: size }, (_, group) => some[group] ?? otherwise));
  const [totals, cells] = [byGroup(values, fn === "count" ? 0 : Number.NaN), fn === "avg" && byGroup(divisors, 1)];
  const { places, role, format } = tally.subject;
  const run: Over["evaluator"]["run"] = (chunk) => ({
    values: figuresAt(chunk, groups, totals),
    divisors: cells ? figuresAt(chunk, groups, cells) : undefined,
    units: otherUnit === undefined ? onlyUnit : mapChunk(chunk, (position) => units[groups[position] ?? 0] ?? ""),
  });
  return {
    evaluator: { places, role, format, run },
    groups,
    isByKey,
    doubt: rowsThatAre(inner, "doubtful", positions).place,
  };
}

function scatter(numbers: Uint32Array, chunk: Uint32Array, byPosition: Uint32Array): void {
  for (let at = 0; at < chunk.length; at++) byPosition[chunk[at] ?? 0] = numbers[at] ?? 0;
}

function isKey({ tables }: Context, one: Expression): boolean {
  if (one.kind !== "column" || one.table !== 0) return false;
  const isJoinedOn = tables.joins.some((join) => join?.first === one.at && join.referring === "other");
  return one.at === tables.stacks[0].layout.key || isJoinedOn;
}

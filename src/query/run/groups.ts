import { shareABase } from "../../values/units.ts";
import { type Caveat, caveat } from "../caveats.ts";
import { withoutUndefined } from "../fields.ts";
import { type GroupsOutput, type Plan, testedIn } from "../plan.ts";
import { labelOf } from "../print.ts";
import type { Group, Result } from "../result.ts";
import { concluded, judgeOf, PASSES, UNKNOWN } from "./compare.ts";
import type { Context } from "./context.ts";
import { type Tally, tallyOf } from "./figures.ts";
import type { Frame } from "./frame.ts";
import { filledGroups, type Gathered, gather } from "./gather.ts";
import { ordersOf } from "./group-order.ts";
import { type Keyer, keyerOf } from "./keys.ts";
import { countedTable } from "./once.ts";
import { type Page, pageOf } from "./order.ts";
import { sharesOf } from "./shares.ts";

type Tallies = [Tally, ...Tally[]];

const LISTED_MERGES = 3;

export async function runGroups(
  context: Context,
  frame: Frame,
  positions: Uint32Array,
  { filter, output, limitPer }: Pick<Plan, "filter" | "limitPer"> & { output: GroupsOutput },
  { offset, limit }: Page,
): Promise<{ found: Pick<Result, "total" | "groups" | "totalGroups" | "figures" | "shareOf">; caveats: Caveat[] }> {
  const [{ figures, keys }, { pace }] = [output, context];
  const counted = countedTable(frame, [...testedIn(filter), ...keys]);
  const [keyers, tallies] = await Promise.all([
    Promise.all(keys.map((key) => keyerOf(frame, key))),
    Promise.all(figures.map((figure) => tallyOf(frame, figure, counted))) as Promise<Tallies>,
  ]);
  const gathered = await gather(positions, keyers, tallies, pace);
  // With no key, there is one figure even over no row.
  const filled = keys.length === 0 && positions.length === 0 ? Uint32Array.of(0) : filledGroups(gathered.counts);
  const { kept, unjudged } = keptGroups(filled, output, tallies[0], gathered);
  const perKeyer = limitPer && (await keyerOf(frame, limitPer));
  const per =
    perKeyer && ((groups: Uint32Array) => perKeyer.keysOf(groups.map((group) => gathered.firsts[group] ?? 0)));
  const page = await pageOf(
    kept,
    await ordersOf({ frame, output, tallies, gathered }, kept),
    { offset, limit, per },
    pace,
  );
  // One figure is a share of the whole table's; a group's is of all the groups'.
  const grouped = keys.length > 0 ? { positions, counted } : undefined;
  const shares = output.share ? await sharesOf(context, frame, figures[0], grouped) : undefined;
  const shareOf = (group: number) => shares?.of(tallies[0].figureOf(group), gathered.unitOf(tallies[0], group));

  const described = figures.map(({ fn, subject }, at) =>
    withoutUndefined({
      fn,
      column: subject && labelOf(subject),
      places: tallies[at]?.keptPlaces ?? 0,
    }),
  );
  const found = {
    total: rowsIn(kept, gathered),
    figures: figures.length > 1 ? described : undefined,
    groups: Array.from(page, (group) =>
      withoutUndefined({ ...groupOf(group, keyers, tallies, gathered), share: shareOf(group) }),
    ),
    shareOf: shares?.totals,
    totalGroups: keys.length > 0 ? kept.length : undefined,
  };
  const isCut = found.groups.length < kept.length;
  const caveats = tallies.flatMap((tally, at) => {
    const [column, { once }] = [described[at]?.column ?? "count", tally];
    const units = keys.length > 0 ? gathered.unitsAmong(tally, filled) : [];
    const isMixed = units.length > 1 && comparesBareNumbers(output, at, units, isCut);
    return [
      ...caveat("addedOnce", once?.repeated ? { column, acrossGroups: once.acrossGroups } : undefined),
      ...caveat("leftOut", at === 0 && unjudged > 0 ? { column, count: unjudged } : undefined),
      ...caveat("mixedUnits", isMixed ? { column, units } : undefined),
    ];
  });
  caveats.push(...mergedSpellings(page, keyers, gathered));
  return { found, caveats: [...new Map(caveats.map((one) => [JSON.stringify(one), one])).values()] };
}

function mergedSpellings(shown: Uint32Array, keyers: Keyer[], { firsts }: Gathered): Caveat[] {
  const lists = keyers.flatMap((keyer) => Array.from(shown, (group) => keyer.spellingsAt?.(firsts[group] ?? 0) ?? []));
  const merged = [...new Map(lists.filter(({ length }) => length > 1).map((texts) => [texts[0], texts])).values()];
  const spellings = merged.slice(0, LISTED_MERGES).map((texts) => texts.slice(0, LISTED_MERGES));
  return caveat("merged", merged.length > 0 ? { count: merged.length, spellings } : undefined);
}

/** The groups that pass `having`, and how many rows are in those that have no figure to test. */
function keptGroups(
  groups: Uint32Array,
  { having }: GroupsOutput,
  lead: Tally,
  gathered: Gathered,
): { kept: Uint32Array; unjudged: number } {
  if (!having) return { kept: groups, unjudged: 0 };
  const judge = judgeOf(having.op, having.literal, lead.places, gathered.unitsAmong(lead, groups));
  const verdicts = groups.map((group) => concluded(having, judge(lead.figureOf(group), gathered.unitOf(lead, group))));
  const judged = (verdict: number): Uint32Array => groups.filter((_, at) => verdicts[at] === verdict);
  return { kept: judged(PASSES), unjudged: rowsIn(judged(UNKNOWN), gathered) };
}

function rowsIn(groups: Uint32Array, { counts }: Gathered): number {
  return groups.reduce((sum, group) => sum + (counts[group] ?? 0), 0);
}

/** Whether the numbers of a figure in several units decide which groups are shown, or an order that was asked for. */
function comparesBareNumbers({ having, sort }: GroupsOutput, figure: number, units: string[], isCut: boolean): boolean {
  const isTested = figure === 0 && having?.literal.kind === "number" && !having.literal.unit;
  const isRanked = sort ? sort.by === "figure" && sort.at === figure : figure === 0 && isCut;
  return isTested || (isRanked && !shareABase(units));
}

function groupOf(group: number, keyers: Keyer[], tallies: Tallies, { firsts, counts, unitOf }: Gathered): Group {
  const [lead] = tallies;
  const names = keyers.map(({ textAt }) => textAt(firsts[group] ?? 0));
  const units = tallies.map((tally) => unitOf(tally, group));
  const several = <Item>(items: Item[]): Item[] | undefined => (items.length > 1 ? items : undefined);
  return withoutUndefined({
    group: names[0] ?? null,
    keys: several(names),
    count: counts[group] ?? 0,
    value: lead.textOf(group, lead.keptPlaces),
    values: several(tallies.map((tally) => tally.textOf(group) ?? null)),
    unit: units[0] || undefined,
    units: units.some(Boolean) ? several(units) : undefined,
    skipped: lead.skippedIn(group),
    skips: several(tallies.map(({ skippedIn }) => skippedIn(group))),
  });
}

import { isDeepStrictEqual } from "node:util";
import { bind } from "./bind/bind.ts";
import { type Caveat, caveat, fieldsOf } from "./caveats.ts";
import { badQuery } from "./fault.ts";
import { withoutUndefined } from "./fields.ts";
import { listOf } from "./listing.ts";
import { QUERY_TOOL } from "./names.ts";
import {
  columnsOf,
  type Expression,
  expressionsOf,
  joinedTablesFor,
  joinedTablesOf,
  type Plan,
  type RowsOutput,
} from "./plan.ts";
import { queryOf, textOf } from "./print.ts";
import type { Query } from "./query.ts";
import type { ColumnOverview, Group, LazyResult, Row } from "./result.ts";
import { mapChunk } from "./run/chunks.ts";
import { type Context, schemaOf, visibleColumns } from "./run/context.ts";
import { mixedUnits, unfilledColumn, unknownValues } from "./run/filter-caveats.ts";
import type { Frame } from "./run/frame.ts";
import { runGroups } from "./run/groups.ts";
import { keyerOf } from "./run/keys.ts";
import { hasTermsFromTwoTables } from "./run/missing-terms.ts";
import { type Page, pageOf, sortKeysOf } from "./run/order.ts";
import { columnOverviewOf } from "./run/overview.ts";
import { headingsFor, rowReader } from "./run/row-reader.ts";
import { asProducts, frameFor, rowsIn } from "./run/scope.ts";
import { severalValues } from "./run/several-values.ts";
import { assertSameGrain } from "./run/subtotal-grain.ts";
import {
  joinCaveats,
  pairedTables,
  rowsThatAre,
  sharedCodes,
  tablesApart,
  unseenRows,
  unstackedRows,
} from "./run/table-caveats.ts";
import { findUnusedNamesakes } from "./run/unused-namesakes.ts";
import type { Worded } from "./run/worded.ts";

type Found = Pick<LazyResult, "total" | "columns" | "shown" | "title" | "rows" | "groups" | "overview">;

const DEFAULT_LIMITS = { rows: 20, groups: 200, overview: 0 };

/** The one implementation of a query, behind the command, the tool and the library. */
export async function search(context: Context, input: Query, mostRows = Number.POSITIVE_INFINITY): Promise<LazyResult> {
  const plan = await bind(schemaOf(context), input);
  const { output, words } = plan;
  const used = expressionsOf(plan);
  const filtered = await frameFor(context, used, plan);
  await assertSameGrain(context, filtered, plan);
  const { leftOut, worded, ...kept } = await rowsIn(context, filtered, plan);
  const products = await asProducts(context, filtered, kept.positions, plan);
  const { frame, positions } = products ?? { frame: filtered, ...kept };
  const selected = { positions, worded: products ? undefined : worded };

  const page = { offset: plan.offset ?? 0, limit: plan.limit ?? DEFAULT_LIMITS[output.kind] };
  const { found, caveats }: { found: Found; caveats: Caveat[] } =
    output.kind === "groups"
      ? await runGroups(context, frame, positions, { ...plan, output }, page)
      : output.kind === "rows"
        ? { found: await runRows(context, frame, selected, { ...plan, output }, page), caveats: [] }
        : { found: await runOverview(context, frame, positions, output.shown), caveats: [] };
  const shown = (found.rows ?? found.groups ?? []).length;
  if (plan.limitPer && shown > mostRows) throw badQuery({ kind: "tooManyPerValue", rows: mostRows });

  const read = used.flatMap((one) => columnsOf(one, "all"));
  const joined = joinedTablesFor(read, words);
  const everyTable = { tables: frame.tables, members: [0, ...joined] };
  const stacked = frame.members.filter((table) => !frame.paired.has(table));
  caveats.push(
    ...leftOut,
    ...(worded?.unknown ?? []),
    ...(await unknownValues(context, filtered, plan, positions.length)),
    ...(await unfilledColumn(filtered, plan)),
    ...(await severalValues(frame, positions, output)),
    ...(await mixedUnits(filtered, plan)),
    ...(await doubtOf(context, frame, positions, plan, page, found)),
    ...(await computeMissingAsZero(context, frame, positions, plan, page, found)),
    ...caveat("hiddenRows", rowsThatAre(frame, "hidden", positions).place),
    ...(output.kind === "groups" || frame.overs.size > 0 ? unseenRows(everyTable, "setAside") : []),
    ...unseenRows(everyTable, "damaged"),
    ...(await Promise.all(stacked.map((table) => sharedCodes(context, table)))).flat(),
    ...pairedTables(frame),
    ...(await joinCaveats(context, joined)),
    ...(await unstackedRows(context, joined)),
    ...tablesApart(context),
    ...findUnusedNamesakes(context.tables, used, input),
    ...plan.unused.flatMap((name) => caveat("unused", name)),
  );
  const query = withoutUndefined({ ...queryOf(plan), table: input.table });
  return withoutUndefined({
    tool: QUERY_TOOL,
    input,
    query: isDeepStrictEqual(query, input) ? undefined : query,
    ...found,
    about: context.tables.subject,
    ...fieldsOf(caveats),
  });
}

async function runOverview(
  context: Context,
  frame: Frame,
  positions: Uint32Array,
  shown?: Expression[],
): Promise<Found> {
  const overview: ColumnOverview[] = [];
  const described = shown ?? frame.members.flatMap((table) => visibleColumns(frame.tables, table));
  for (const one of described) overview.push(await columnOverviewOf(context, frame, positions, one));
  return { total: positions.length, overview };
}

/** In the order asked for; else the best match first; else in the file's order. */
async function runRows(
  { pace }: Context,
  frame: Frame,
  { positions, worded }: { positions: Uint32Array; worded?: Worded },
  plan: Plan & { output: RowsOutput },
  limits: Page,
): Promise<Found> {
  const { shown, sort } = plan.output;
  const keysOf = sort
    ? await sortKeysOf(frame, sort.by)
    : worded && ((chunk: Uint32Array) => mapChunk(chunk, worded.rankOf));
  const per = plan.limitPer && (await keyerOf(frame, plan.limitPer)).keysOf;
  const page = await pageOf(positions, keysOf ? [{ keysOf, desc: sort?.desc }] : [], { ...limits, per }, pace);
  // The best of each would mean nothing without the value that it is the best of.
  const isShown = (one: Expression): boolean => shown?.some((other) => textOf(other) === textOf(one)) ?? true;
  const chosen = shown && plan.limitPer && !isShown(plan.limitPer) ? [plan.limitPer, ...shown] : shown;
  const used = expressionsOf(plan).filter((one) =>
    joinedTablesOf([one]).every((table) => frame.members.includes(table)),
  );
  const reader = await rowReader(frame, { chosen, used });

  const { columns } = frame.tables.stacks[0].layout;
  const readMatch = (position: number): Row => {
    const unseen =
      worded?.columnsOf(position).flatMap((holding) => (holding.some(reader.shows) ? [] : holding.slice(0, 1))) ?? [];
    const matched = [...new Set(unseen)].map((at) => columns[at]).join(", ");
    return matched ? { ...reader.read(position), matched } : reader.read(position);
  };
  const isWhole = !shown && page.length === 1;
  return {
    total: positions.length,
    ...headingsFor(page.length, reader),
    rows: listOf(page, isWhole ? reader.read : readMatch),
  };
}

/** A figure that a doubtful row changes is also given without it. */
async function doubtOf(
  context: Context,
  frame: Frame,
  positions: Uint32Array,
  plan: Plan,
  page: Page,
  found: Found,
): Promise<Caveat[]> {
  const { output } = plan;
  const { positions: doubtful, place } = rowsThatAre(frame, "doubtful", positions);
  // In a figure of other rows, it bears on every row of the answer, so it is only named.
  const inOver = [...frame.overs.values()].find(({ doubt }) => doubt)?.doubt;
  if (inOver || !place) return caveat("doubt", inOver);
  const sure = positions.filter((position) => !doubtful.has(position));
  if (output.kind !== "groups") return caveat("doubt", { ...place, total: sure.length });
  const { total, groups = [] } = (await runGroups(context, frame, sure, { ...plan, output }, page)).found;
  return caveat("doubt", haveSameValues(groups, found.groups) ? undefined : { ...place, total, groups });
}

/** A sum of terms from two tables is also given with zero for each term whose row is missing. */
async function computeMissingAsZero(
  context: Context,
  frame: Frame,
  positions: Uint32Array,
  plan: Plan,
  page: Page,
  found: Found,
): Promise<Caveat[]> {
  const { output } = plan;
  if (output.kind !== "groups") return [];
  if (!output.figures.some(({ fn, subject }) => fn === "sum" && subject && hasTermsFromTwoTables(subject))) return [];
  const zeroingFrame = { ...frame, zeroesMissingTerms: true };
  const { groups = [] } = (await runGroups(context, zeroingFrame, positions, { ...plan, output }, page)).found;
  return caveat("missingAsZero", haveSameValues(groups, found.groups) ? undefined : { groups });
}

function haveSameValues(left: Group[], right: Group[] = []): boolean {
  const getValues = ({ group, keys, value, values }: Group): unknown[] => [group, keys, value, values];
  return isDeepStrictEqual(left.map(getValues), right.map(getValues));
}

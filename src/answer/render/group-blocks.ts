import type { Messages } from "../../messages/index.ts";
import { keysIn, queryIn } from "../../query/fields.ts";
import { headingOf } from "../../query/print.ts";
import type { Aggregate } from "../../query/query.ts";
import type { Group, LazyResult } from "../../query/result.ts";
import { paddedTo } from "../../values/exact.ts";
import { type Bars, type Block, plain } from "./blocks.ts";
import { tableOf } from "./table.ts";

/** A figure of one group, as it is shown. */
export interface ShownFigure {
  value?: string;
  unit: string;
  skipped: number;
}

export type ShownGroup = Group & { keys: string[]; shown: ShownFigure[] };

/** What the query of a result groups by and works out, as its plan names them. */
export function headingsOf(result: LazyResult): { keys: string[]; figures: Aggregate[] } {
  const { groupBy = [], aggregate = { fn: "count" } } = queryIn(result) ?? {};
  return { keys: [groupBy].flat().map(headingOf), figures: [aggregate].flat() };
}

/** The name that a figure was given, if any. */
export function nameOf({ column }: Aggregate): string | undefined {
  return column && headingOf(column) !== column ? headingOf(column) : undefined;
}

export function figuresIn(
  { value, values, unit = "", units, skipped, skips }: Group,
  { figures }: LazyResult,
): ShownFigure[] {
  if (!values) return [{ value, unit, skipped }];
  return values.map((decimal, at) => ({
    value: decimal === null ? undefined : paddedTo(figures?.[at]?.places ?? 0, decimal),
    unit: units?.[at] ?? "",
    skipped: skips?.[at] ?? 0,
  }));
}

export function shownGroups(groups: Group[], result: LazyResult): ShownGroup[] {
  return groups.map((group) => ({ ...group, keys: keysIn(group), shown: figuresIn(group, result) }));
}

export function figureText({ value, unit }: ShownFigure): string {
  return value === undefined ? "—" : unit ? `${value} ${unit}` : value;
}

export function* groupBlocks(groups: Group[], result: LazyResult, say: Messages): Generator<Block> {
  const { keys, figures } = headingsOf(result);
  const headings = figures.map((figure) => nameOf(figure) ?? say.figureHeading(figure));
  // Where one figure's units split the rows, another's part would pass for its total on a line of its own.
  const isSplit = keys.length === 0 && groups.length > 1 && figures.length > 1;
  const isTable = keys.length > 0 || isSplit;
  if (isTable) yield groupTable(groups, result, headings, say);
  if (isSplit) yield plain(say.splitByUnit);
  for (const group of isTable ? [] : groups) {
    for (const [at, figure] of figuresIn(group, result).entries()) {
      const basis = figures[at]?.column && say.basisOf(group.count, figure.skipped, result.severalValues !== undefined);
      yield { kind: "figure", label: headings[at] ?? "", value: figureText(figure), basis };
    }
    if (group.share) yield { kind: "figure", label: say.shareHeading, value: `${group.share}%` };
  }
  const totals = result.shareOf?.map(({ value, unit = "" }) => figureText({ value, unit, skipped: 0 })) ?? [];
  if (totals.length > 0) yield plain(say.sharesAreOf(totals, headings[0] ?? "", keys.length > 0));
}

function groupTable(groups: Group[], result: LazyResult, headings: string[], say: Messages): Block {
  const { keys, figures } = headingsOf(result);
  const items = shownGroups(groups, result);
  const columns = figures.map(({ column }) => column && headingOf(column));
  const table = tableOf(items, [
    ...keys.map((name, at) => ({ name, cellOf: (item: ShownGroup) => item.keys[at] || say.blankGroup })),
    ...headings.map((name, at) => ({ name, cellOf: ({ shown }: ShownGroup) => shown[at] && figureText(shown[at]) })),
    { name: say.shareHeading, cellOf: ({ share }) => share && `${share}%` },
    !columns.includes(undefined) && { name: say.rowsHeading, cellOf: ({ count }) => `${count}` },
    ...columns.map(
      (column, at) =>
        column !== undefined &&
        columns.indexOf(column) === at && {
          name: say.rowsWithout(column),
          cellOf: ({ shown }: ShownGroup) => `${shown[at]?.skipped || ""}`,
        },
    ),
  ]);
  return {
    ...table,
    isIndented: true,
    bars: barsOf(
      items.flatMap(({ shown }) => shown[0] ?? []),
      keys.length,
    ),
  };
}

/** Bars for a column's figures, drawn from zero. Dates have none, nor have figures in different units. */
export function barsOf(figures: { value?: string; unit: string }[], column: number): Bars | undefined {
  const units = new Set(figures.flatMap(({ value, unit }) => (value === undefined ? [] : unit)));
  const values = figures.map(({ value }) => Number(value ?? 0));
  const least = values.reduce((a, b) => Math.min(a, b), 0);
  const most = values.reduce((a, b) => Math.max(a, b), 0);
  if (values.length < 2 || units.size > 1 || !values.every(Number.isFinite) || least === most) return undefined;

  const placeOf = (value: number): number => Number(((value - least) / (most - least)).toFixed(3));
  return { column, spans: values.map((value) => [placeOf(Math.min(0, value)), placeOf(Math.max(0, value))]) };
}

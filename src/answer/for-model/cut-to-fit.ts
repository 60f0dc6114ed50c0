import { LIMITS } from "../../limits.ts";
import { keysIn, unlessEmpty, withoutUndefined } from "../../query/fields.ts";
import type { Group, Result } from "../../query/result.ts";

/** A part of a result that can be made smaller, and the result with about a share of it. */
interface Cut {
  part: unknown[];
  keep(share: number): Partial<Result>;
}

/** Less what a caller may add, such as a line of advice. */
export const ROOM = LIMITS.resultCharacters - 2000;

/** These have no rule of their own: any beginning of them is true. */
const PLAIN_LISTS = [
  "lines",
  "overview",
  "repeated",
  "alsoIn",
  "unknown",
  "leftOut",
  "mixedUnits",
  "addedOnce",
] as const;

/**
 * Cuts a result between its items until what `draw` makes of it is within the limit; totals stay true.
 * Past the limit, the Agent SDK would hand the model a file's path instead of the result.
 */
export function cutToFit<Drawn extends { size: number }>(whole: Result, draw: (result: Result) => Drawn): Drawn {
  for (let result = whole; ; ) {
    const drawn = draw(result);
    // Absent codes go last: a model that misses one could take it for found.
    const cut = drawn.size > ROOM && (heaviest(cutsOf(result)) ?? heaviest([absentCut(result)]));
    if (!cut) return drawn;
    // Halving at most lets another part that is too long give up its share.
    result = withoutUndefined({ ...result, ...cut.keep(Math.max(0.5, ROOM / drawn.size)) }) as Result;
  }
}

function heaviest(cuts: Cut[]): Cut | undefined {
  const weighed = cuts
    .filter(({ part }) => part.length > 0)
    .map((cut) => [cut, JSON.stringify(cut.part).length] as const);
  return weighed.sort(([, a], [, b]) => b - a)[0]?.[0];
}

function cutsOf(result: Result): Cut[] {
  const { rows = [], groups = [], absent = [], columns, doubt, missingAsZero } = result;
  const joined = rows.flatMap((row) => row.joined ?? []);
  const longestJoin = Math.max(0, ...joined.map((table) => table.rows.length));
  return [
    {
      part: rows.map(({ joined: _, ...row }) => row),
      keep: (share) => {
        const kept = firstOf(rows, share);
        return { rows: kept, columns: kept.length > 0 ? columns : undefined };
      },
    },
    {
      part: joined.flatMap((table) => table.rows),
      keep: (share) => ({
        rows: rows.map((row) => ({
          ...row,
          joined: row.joined?.map((table) => ({ ...table, rows: table.rows.slice(0, fewer(longestJoin, share)) })),
        })),
      }),
    },
    {
      part: groups,
      keep: (share) => {
        const kept = firstOf(groups, share);
        // The figures without the rows in doubt are told against those shown, so both must have the same groups.
        const keys = new Set(kept.map((group) => keysIn(group).join()));
        const isShown = (group: Group): boolean => keys.has(keysIn(group).join());
        const zeroedGroups = unlessEmpty(missingAsZero?.groups.filter(isShown) ?? []);
        return {
          groups: kept,
          doubt: doubt && { ...doubt, groups: unlessEmpty(doubt.groups?.filter(isShown) ?? []) },
          missingAsZero: zeroedGroups && { groups: zeroedGroups },
        };
      },
    },
    {
      part: absent.filter(({ near }) => near.length > 0).map(({ near, names }) => [near, names]),
      keep: () => ({ absent: absent.map(({ code }) => ({ code, near: [] })) }),
    },
    ...PLAIN_LISTS.map((list): Cut => {
      const part: unknown[] = result[list] ?? [];
      return { part, keep: (share) => ({ [list]: firstOf(part, share) }) };
    }),
  ];
}

/** A code that lost the place where it stands would be told as not in the file. */
function absentCut({ absent = [], elsewhere }: Result): Cut {
  return {
    part: absent,
    keep: (share) => {
      const kept = firstOf(absent, share);
      const codes = new Set(kept.map(({ code }) => code));
      return { absent: kept, elsewhere: elsewhere?.filter(({ code }) => codes.has(code)) };
    },
  };
}

function firstOf<Item>(items: Item[], share: number): Item[] {
  return items.slice(0, fewer(items.length, share));
}

function fewer(count: number, share: number): number {
  return Math.min(count - 1, Math.ceil(count * share));
}

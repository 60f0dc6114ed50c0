import type { Stack } from "../../store/stack.ts";
import { type Caveat, caveat } from "../caveats.ts";
import type { Plan } from "../plan.ts";
import { matchWords } from "../words/match-words.ts";
import type { WordMatch } from "../words/search.ts";
import { type Context, stackOf } from "./context.ts";
import type { Frame } from "./frame.ts";

/** The positions that hold a plan's words. */
export interface Worded {
  positions: Uint32Array;
  /** The lower, the better the match. */
  rankOf(position: number): number;
  /** For each word, the columns of the first table that hold it. */
  columnsOf(position: number): number[][];
  unknown: Caveat[];
}

export async function wordedIn(context: Context, frame: Frame, words: Plan["words"]): Promise<Worded> {
  const matches = await Promise.all(
    words.map(async ({ table, text }) => ({
      table,
      ...(await matchInStack(context, stackOf(context.tables, table), text)),
    })),
  );
  const holdsAll = (): Uint32Array => {
    // Among paired tables, a word in any of a code's rows finds it.
    const tests = matches.map(({ table, rows }) => ({
      table,
      rows: new Set(Array.from(rows, (row) => frame.leaderOf(table, row))),
    }));
    return frame.positions.filter((position) =>
      tests.every(({ table, rows }) => rows.has(frame.rowOf(table, position))),
    );
  };
  const ofFirst = matches.find(({ table }) => table === 0);
  return {
    positions: ofFirst && frame.members.length + frame.paired.size === 1 ? ofFirst.rows : holdsAll(),
    rankOf: (position) => ofFirst?.rankOf(frame.rowOf(0, position)) ?? 0,
    columnsOf: (position) => ofFirst?.columnsOf(frame.rowOf(0, position)) ?? [],
    unknown: matches.flatMap(({ unknown }) => unknown).flatMap((word) => caveat("unknown", word)),
  };
}

async function matchInStack({ pace }: Context, stack: Stack, text: string): Promise<WordMatch> {
  const matches = await Promise.all(stack.members.map(({ snapshot }) => matchWords(snapshot, text, pace)));
  const [first, ...others] = matches;
  if (first && others.length === 0) return first;
  const inMember = (row: number) => {
    const member = stack.memberOf(row);
    return { ...member, match: matches[stack.members.indexOf(member)] };
  };
  return {
    rows: Uint32Array.from(
      stack.members.flatMap(({ offset }, at) => Array.from(matches[at]?.rows ?? [], (row) => offset + row)),
    ),
    rankOf(row) {
      const { match, offset } = inMember(row);
      return match?.rankOf(row - offset) ?? 0;
    },
    columnsOf(row) {
      const { match, offset, positions } = inMember(row);
      return match?.columnsOf(row - offset).map((columns) => columns.map((own) => positions.indexOf(own))) ?? [];
    },
    unknown: (first?.unknown ?? []).flatMap((word) => {
      const inEach = matches.map(({ unknown }) => unknown.find(({ value }) => value === word.value));
      if (inEach.includes(undefined)) return [];
      const at = inEach.findIndex((one) => one?.line);
      return at < 0 ? word : { ...word, ...inEach[at], table: stack.members[at]?.name };
    }),
  };
}

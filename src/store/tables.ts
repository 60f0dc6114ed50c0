import { type Join, joinText } from "./find-join.ts";
import type { Outline } from "./rows.ts";
import type { Snapshot } from "./snapshot.ts";
import { type Named, positionsIn, type Stack } from "./stack.ts";

/** The files as they are at one moment. Everything in an answer is read from a single one of these. */
export interface Tables {
  /** Every file or sheet, in the order given. */
  named: [Named, ...Named[]];
  /** The products first. A column is known by the place of its table in this list. */
  stacks: [Stack, ...Stack[]];
  /** By table: how it is joined to the first, which has none. */
  joins: (Join | undefined)[];
  /** Those that neither stack with the first nor join it. */
  apart: Stack[];
  /** The joins that the user chose. */
  on: string[];
  /** The same files, for a question about another of them or of their visible sheets. */
  about(table: string | undefined): Promise<Tables>;
  /** Set on what `about` gives. `sources` are places among all the files. */
  subject?: { table: string; key: string; sheet?: string; sources: number[] };
}

export interface TableOverview {
  /** Several, where tables are stacked. */
  names: string[];
  layout: Outline;
  /** How it is joined to the first table, as `--on` would say it. Any other table stands apart. */
  join?: string;
  /** The other sheets of its file that a question may be about. */
  sheets: string[];
}

/** The tables and their columns, with no cell: all that is needed to write a query. The products come first. */
export type Overview = [TableOverview, ...TableOverview[]];

export function haveSameColumns(a: Snapshot, b: Snapshot): boolean {
  return positionsIn(a.summary.columns, b.summary.columns) !== undefined;
}

const remembered = new WeakMap<Tables, Map<string, Promise<unknown>>>();

/** Work that holds for as long as no file changes, such as the matching of a join. */
export function remember<T>(tables: Tables, name: string, work: () => Promise<T>): Promise<T> {
  const known = remembered.get(tables) ?? new Map<string, Promise<unknown>>();
  remembered.set(tables, known);
  const earlier = known.get(name) as Promise<T> | undefined;
  // The call that began the work may have been cancelled, which is no reason to fail this one.
  const outcome = earlier ? earlier.catch(work) : work();
  known.set(name, outcome);
  return outcome;
}

export function overviewOf({ stacks, joins, apart }: Tables): Overview {
  return [...stacks, ...apart].map((stack, table) => {
    const [join, { members, layout }] = [joins[table], stack];
    const sheets = members.flatMap(({ snapshot }) => snapshot.summary.unread ?? []);
    return { names: members.map(({ name }) => name), layout, join: join && joinText(join, stacks[0], stack), sheets };
  }) as Overview;
}

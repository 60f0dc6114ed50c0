import { Fault } from "../failure.ts";
import { fold } from "../values/fold.ts";
import { says, sensesByWord } from "../values/senses.ts";
import { unreadable } from "./fault.ts";
import type { Source } from "./source.ts";

/** A sheet, or a list in a JSON or XML file. */
export interface Candidate {
  name: string;
  rows: number;
  /** Whether it is called by a word for products. */
  named: boolean;
  /** Whether its header or its fields name a code or a product. */
  headed: boolean;
  hidden?: boolean;
}

/** A list was read on trust, and the whole file shows that another is the best. */
export class OtherList extends Error {
  readonly list: string;

  constructor(list: string) {
    super(list);
    this.list = list;
  }
}

/** The one asked for; else a visible one that is named for products; else one that is headed so; else the longest. */
export function pickTable<T extends Candidate>(candidates: T[], source: Source): T | undefined {
  const wanted = source.options.sheet;
  if (wanted !== undefined) return askedFor(wanted, candidates);
  const longestFirst = candidates.toSorted((a, b) => b.rows - a.rows);
  const visible = longestFirst.filter(({ hidden }) => !hidden);
  return visible.find(({ named }) => named) ?? visible.find(({ headed }) => headed) ?? visible[0];
}

/** The whole name counts: "Discontinued items" is not a word for products. */
export function namesProducts(name: string): boolean {
  return sensesByWord(name).length === 1 && says(name, "product", "catalog", "line");
}

/** The rows of a table that was not chosen. Its faults must not fail the one that was. */
export function* asFarAsReadable<Batch>(batches: Iterable<Batch>): Generator<Batch> {
  try {
    yield* batches;
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
  }
}

function askedFor<T extends Candidate>(wanted: string, candidates: T[]): T {
  const found =
    candidates.find(({ name }) => name === wanted) ??
    candidates.find(({ name }) => fold(name) === fold(wanted)) ??
    candidates.find(({ name }) => fold(name).endsWith(`.${fold(wanted)}`));
  if (found) return found;
  const names = candidates.filter(({ hidden }) => !hidden).map(({ name }) => name);
  throw unreadable({ kind: "unknownSheet", name: wanted, names }, undefined, "usage");
}

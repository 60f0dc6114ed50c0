import {
  add,
  decimalOf,
  divide,
  type Exact,
  type Figures,
  hasValue,
  multiply,
  powerOfTen,
  QUOTIENT_PLACES,
} from "../../values/exact.ts";
import type { Figure } from "../plan.ts";
import { lengthen } from "./chunks.ts";
import { evaluatorOf } from "./evaluate.ts";
import type { Frame } from "./frame.ts";
import { findInstants } from "./instants.ts";
import { BLANK_KEY, keptPlacesOf, keyerOf, pairKey } from "./keys.ts";
import { type Once, onceOf } from "./once.ts";
import { NO_ROW } from "./twins.ts";
import type { Evaluator } from "./vector.ts";

/** One figure, being worked out for every group at once. */
export interface Tally {
  /** What the figure takes from each row. Its units help to decide the groups. */
  subject: Evaluator;
  /** The decimals of `figureOf`, and those that are shown even when they are zeros. */
  places: number;
  keptPlaces: number;
  once?: Once;
  /** `size` is the number of groups so far. */
  add(chunk: Uint32Array, values: Figures, groups: Uint32Array, size: number): void;
  /** The cells that counted, and the figure before an average divides by them. */
  cellsIn(group: number): number;
  totalOf(group: number): Exact;
  figureOf(group: number): Exact;
  /** The shortest exact decimal that has `keptPlaces`, or an ISO date. */
  textOf(group: number, keptPlaces?: number): string | undefined;
  /** The group's rows that had no value. */
  skippedIn(group: number): number;
}

export async function tallyOf(frame: Frame, figure: Figure, counted?: number): Promise<Tally> {
  const { fn, subject } = figure;
  const counts = fn === "count" || fn === "distinct";
  const evaluator = subject && !counts ? await evaluatorOf(frame, subject) : await keysAsValues(frame, figure, counted);
  const { places, format } = evaluator;
  const once = onceOf(frame, figure);
  const ownPlaces = fn === "avg" ? Math.max(QUOTIENT_PLACES, places) : places;
  const [totals, used, skipped]: [Exact[], number[], number[]] = [[], [], []];
  const isNew = fn === "distinct" ? firstInItsGroup() : once?.isNew;
  const getInstant = fn === "min" || fn === "max" ? await findInstants(frame, subject) : undefined;
  const isNewExtreme = getInstant && trackExtremeInstants(fn === "min", getInstant);

  const cellsIn = (group: number): number => used[group] ?? 0;
  const totalOf = (group: number): Exact =>
    counts ? cellsIn(group) : cellsIn(group) > 0 ? (totals[group] ?? 0) : Number.NaN;
  const figureOf = (group: number): Exact =>
    fn === "avg" ? divide(multiply(totalOf(group), powerOfTen(ownPlaces - places)), cellsIn(group)) : totalOf(group);
  return {
    subject: evaluator,
    places: ownPlaces,
    keptPlaces: fn === "avg" ? 0 : Math.min(keptPlacesOf(places), subject?.kind === "column" ? places : 2),
    once,
    add(chunk, values, groups, size) {
      lengthen([totals, used, skipped], size);
      addEach({ fn, isNew, isNewExtreme, totals, used, skipped }, chunk, values, groups);
    },
    cellsIn,
    totalOf,
    figureOf,
    textOf(group, keptPlaces) {
      const value = figureOf(group);
      if (!hasValue(value)) return undefined;
      return format?.(value) ?? decimalOf(value, ownPlaces, keptPlaces);
    },
    skippedIn: (group) => skipped[group] ?? 0,
  };
}

function firstInItsGroup(): Once["isNew"] {
  const seen = new Set<number>();
  return (_, group, key) => {
    const pair = pairKey(group, Number(key));
    return !seen.has(pair) && Boolean(seen.add(pair));
  };
}

/** Returns a test of whether a position has the earliest, or the latest, instant so far in its group. */
function trackExtremeInstants(
  isLeast: boolean,
  getInstant: (position: number) => number,
): NonNullable<Running["isNewExtreme"]> {
  const extremes: number[] = [];
  return (position, group) => {
    const instant = getInstant(position);
    const extreme = extremes[group];
    if (extreme !== undefined && (isLeast ? instant >= extreme : instant <= extreme)) return false;
    extremes[group] = instant;
    return true;
  };
}

interface Running {
  fn: Figure["fn"];
  isNew?: Once["isNew"];
  /** Replaces the comparison of values in `min` and `max`. */
  isNewExtreme?(position: number, group: number): boolean;
  /** These three are by group. */
  totals: Exact[];
  used: number[];
  skipped: number[];
}

function addEach(
  { fn, isNew, isNewExtreme, totals, used, skipped }: Running,
  chunk: Uint32Array,
  values: Figures,
  groups: Uint32Array,
) {
  const [adds, isLeast] = [fn !== "min" && fn !== "max", fn === "min"];
  for (let at = 0; at < chunk.length; at++) {
    const group = groups[at] ?? 0;
    const value = values[at] ?? Number.NaN;
    if (!hasValue(value)) {
      (skipped[group] as number)++;
    } else if (!isNew || isNew(chunk[at] ?? 0, group, value)) {
      const total = totals[group] ?? 0;
      const isFirst = (used[group] as number)++ === 0;
      if (adds) totals[group] = add(total, value);
      else if (isNewExtreme?.(chunk[at] ?? 0, group) ?? (isFirst || (isLeast ? value < total : value > total)))
        totals[group] = value;
    }
  }
}

/** To count cells is to count their keys. A row is blank only where the `counted` table has none. */
async function keysAsValues(frame: Frame, { subject }: Figure, counted?: number): Promise<Evaluator> {
  const keyer = subject && (await keyerOf(frame, subject));
  const valuesOf = (chunk: Uint32Array): Figures => {
    if (keyer) return Float64Array.from(keyer.keysOf(chunk), (key) => (key === BLANK_KEY ? Number.NaN : key));
    if (counted === undefined) return new Float64Array(chunk.length).fill(1);
    return Float64Array.from(chunk, (position) => (frame.rowOf(counted, position) === NO_ROW ? Number.NaN : 1));
  };
  return { places: 0, role: "none", run: (chunk) => ({ values: valuesOf(chunk), units: "" }) };
}

import { hasValue } from "../../values/exact.ts";
import type { Pace } from "../pace.ts";
import { eachChunk, lengthen } from "./chunks.ts";
import type { Tally } from "./figures.ts";
import { type Keyer, numbering, pairNumbering } from "./keys.ts";
import { hasOneUnit, unitAt } from "./vector.ts";

/** By group: its first position, and how many it has. A key may have been numbered and never met again. */
export interface Gathered {
  firsts: number[];
  counts: number[];
  unitOf(tally: Tally, group: number): string;
  /** The different units of one figure, among these groups. None where its rows all have the same. */
  unitsAmong(tally: Tally, groups: Uint32Array): string[];
}

/** Adds each position to its group's tallies. Different units are never added together: a unit is one more key. */
export async function gather(
  positions: Uint32Array,
  keyers: Pick<Keyer, "keysOf">[],
  tallies: Tally[],
  pace: Pace,
): Promise<Gathered> {
  const [firsts, counts] = [[0], [0]];
  const unitNumber = numbering<string>();
  const pairings = [...keyers, ...tallies].map(pairNumbering);

  await eachChunk(positions, pace, (chunk) => {
    const vectors = tallies.map(({ subject }) => subject.run(chunk));
    const unitKeys = vectors.flatMap(({ units }) =>
      typeof units === "string" ? [] : Uint32Array.from(units, unitNumber),
    );
    const [first = new Uint32Array(chunk.length), ...others] = [
      ...keyers.map(({ keysOf }) => keysOf(chunk)),
      ...unitKeys,
    ];
    const groups = others.reduce((soFar, next, at) => pairings[at]?.(soFar, next) ?? soFar, first);
    count(chunk, groups, firsts, counts);
    tallies.forEach((tally, at) => void tally.add(chunk, vectors[at]?.values ?? [], groups, counts.length));
  });
  const unitOf = (tally: Tally, group: number): string =>
    hasValue(tally.figureOf(group)) ? unitAt(tally.subject.run(Uint32Array.of(firsts[group] ?? 0)), 0) : "";
  function unitsAmong(tally: Tally, groups: Uint32Array): string[] {
    const valued = hasOneUnit(tally.subject) ? [] : groups.filter((group) => hasValue(tally.figureOf(group)));
    return [...new Set(Array.from(valued, (group) => unitOf(tally, group)))];
  }
  return { firsts, counts, unitOf, unitsAmong };
}

export function filledGroups(counts: number[]): Uint32Array {
  const filled = new Uint32Array(counts.length);
  let size = 0;
  for (let group = 0; group < counts.length; group++) if (counts[group]) filled[size++] = group;
  return filled.subarray(0, size);
}

function count(chunk: Uint32Array, groups: Uint32Array, firsts: number[], counts: number[]): void {
  for (let at = 0; at < chunk.length; at++) {
    const group = groups[at] ?? 0;
    if (group >= counts.length) lengthen([firsts, counts], group + 1);
    if ((counts[group] as number)++ === 0) firsts[group] = chunk[at] ?? 0;
  }
}

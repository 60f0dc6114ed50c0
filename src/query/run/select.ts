import { type Caveat, caveat } from "../caveats.ts";
import { operatorOf } from "../names.ts";
import type { Condition, Test } from "../plan.ts";
import { textOf } from "../print.ts";
import { eachChunk, keepMarked } from "./chunks.ts";
import { PASSES, UNKNOWN } from "./compare.ts";
import type { Context } from "./context.ts";
import type { Frame } from "./frame.ts";
import { type Tester, testerOf } from "./testers.ts";

/** The positions that pass the filter; and for each compared column, how many more might have, had it a value. */
export async function select(
  { pace }: Context,
  frame: Frame,
  candidates: Uint32Array,
  filter: Condition,
): Promise<{ positions: Uint32Array; leftOut: Caveat[] }> {
  if (filter.kind === "all" && filter.parts.length === 0) return { positions: candidates, leftOut: [] };
  const latest = new Map<Test, Uint8Array>();
  const tester = await compile(frame, filter, latest);
  const passing = new Uint32Array(candidates.length);
  const leftOut = new Map<string, number>();
  let count = 0;

  await eachChunk(candidates, pace, (chunk) => {
    const verdicts = tester(chunk);
    count = keepMarked(chunk, verdicts, PASSES, passing, count);
    if (verdicts.includes(UNKNOWN)) blame(verdicts, latest, leftOut);
  });
  return {
    positions: passing.subarray(0, count),
    leftOut: [...leftOut].flatMap(([column, rows]) =>
      caveat("leftOut", rows > 0 ? { column, count: rows } : undefined),
    ),
  };
}

/** `latest` is given each test's verdicts on the chunk in hand. */
async function compile(frame: Frame, condition: Condition, latest: Map<Test, Uint8Array>): Promise<Tester> {
  switch (condition.kind) {
    case "literals":
    case "columns": {
      const tester = await testerOf(frame, condition);
      return (chunk) => {
        const verdicts = tester(chunk);
        latest.set(condition, verdicts);
        return verdicts;
      };
    }
    case "all":
    case "any": {
      const [first, ...others] = await Promise.all(condition.parts.map((part) => compile(frame, part, latest)));
      return (chunk) =>
        others.reduce(
          (soFar, tester) => joined(soFar, tester(chunk), condition.kind === "all"),
          first?.(chunk) ?? new Uint8Array(chunk.length).fill(PASSES),
        );
    }
  }
}

function joined(first: Uint8Array, second: Uint8Array, isAll: boolean): Uint8Array {
  const verdicts = new Uint8Array(first.length);
  for (let at = 0; at < first.length; at++) {
    const one = first[at] ?? 0;
    const other = second[at] ?? 0;
    verdicts[at] = isAll ? one & other : one | other;
  }
  return verdicts;
}

function blame(verdicts: Uint8Array, latest: Map<Test, Uint8Array>, leftOut: Map<string, number>): void {
  const byColumn = new Map<string, Uint8Array[]>();
  for (const [test, own] of latest) {
    const column =
      test.kind === "columns"
        ? `${textOf(test.subject)} ${operatorOf(test)} ${textOf(test.other)}`
        : textOf(test.subject);
    byColumn.set(column, [...(byColumn.get(column) ?? []), own]);
  }
  for (const [column, tests] of byColumn) {
    let count = leftOut.get(column) ?? 0;
    for (let at = verdicts.indexOf(UNKNOWN); at !== -1; at = verdicts.indexOf(UNKNOWN, at + 1)) {
      if (tests.some((own) => own[at] === UNKNOWN)) count++;
    }
    leftOut.set(column, count);
  }
}

// A timestamp's value is its local time, so that a day or a month is the one that the file shows. Only a comparison
// between timestamps uses their UTC offsets.

import type { Column } from "../../store/stack.ts";
import { hasTimeZone, parseUtcOffset, toInstant } from "../../values/dates.ts";
import type { Figures } from "../../values/exact.ts";
import type { Comparison } from "../names.ts";
import type { Expression, Literal } from "../plan.ts";
import { judgeOf, type TestVerdict } from "./compare.ts";
import type { Frame } from "./frame.ts";

const instantCache = new WeakMap<Figures, Float64Array>();

/** By position, the instant of a column of timestamps with UTC offsets. Undefined for any other expression. */
export async function findInstants(
  frame: Frame,
  expression: Expression | undefined,
): Promise<((position: number) => number) | undefined> {
  if (expression?.kind !== "column") return undefined;
  const { type, spellings, values, textOf } = await frame.column(expression);
  if (type.kind !== "date" || !type.hasUtcOffsets) return undefined;
  const instants =
    instantCache.get(values) ??
    Float64Array.from(values, (moment, dictionaryId) =>
      toInstant(Number(moment), parseUtcOffset(textOf(dictionaryId))),
    );
  instantCache.set(values, instants);
  return (position) => instants[spellings[position] ?? 0] ?? Number.NaN;
}

/** For a literal with a time zone, compares by instant the cells that have one too. Other cells get `localTest`. */
export function createInstantTest(
  op: Comparison["op"],
  literal: Literal,
  { values, textOf }: Column,
  localTest: (dictionaryId: number) => TestVerdict,
): typeof localTest {
  const typed = String(literal.typed);
  if (literal.kind !== "moment" || !hasTimeZone(typed)) return localTest;
  const instant = toInstant(literal.first, parseUtcOffset(typed));
  const judge = judgeOf(op, { ...literal, first: instant, last: instant }, 0, []);
  return (dictionaryId) => {
    const cell = textOf(dictionaryId);
    if (!hasTimeZone(cell)) return localTest(dictionaryId);
    return judge(toInstant(Number(values[dictionaryId]), parseUtcOffset(cell)), "");
  };
}

import { decimalOf, divide, type Exact, hasValue, multiply } from "../../values/exact.ts";
import { withoutUndefined } from "../fields.ts";
import { type Figure, oversOf } from "../plan.ts";
import type { Result } from "../result.ts";
import type { Context } from "./context.ts";
import { tallyOf } from "./figures.ts";
import type { Frame } from "./frame.ts";
import { gather } from "./gather.ts";
import { countedTable } from "./once.ts";
import { EVERY_ROW, frameFor } from "./scope.ts";

interface Shares {
  totals: NonNullable<Result["shareOf"]>;
  /** A percentage of the total in the same unit. */
  of(figure: Exact, unit: string): string | undefined;
}

const HUNDREDTHS_OF_A_PERCENT = 10_000;

/** The total is worked out by itself, since a cell that several groups share is in it only once. */
export async function sharesOf(
  context: Context,
  frame: Frame,
  figure: Figure,
  grouped?: { positions: Uint32Array; counted?: number },
): Promise<Shares> {
  const { subject } = figure;
  // The frame's figures of other rows know only the rows that the filter kept.
  const isScoped = !grouped && subject && oversOf(subject).length > 0;
  const whole = isScoped ? await frameFor(context, [subject], EVERY_ROW, frame.paired) : frame;
  const { positions, counted } = grouped ?? { positions: whole.positions, counted: countedTable(whole, []) };
  const tally = await tallyOf(whole, figure, counted);
  const { counts, unitOf } = await gather(positions, [], [tally], context.pace);
  const valued = [...counts.keys()].filter((group) => counts[group] && hasValue(tally.figureOf(group)));
  const byUnit = new Map(valued.map((group) => [unitOf(tally, group), group]));
  return {
    totals: [...byUnit].map(([unit, group]) =>
      withoutUndefined({ value: tally.textOf(group, tally.keptPlaces) ?? "", unit: unit || undefined }),
    ),
    of(part, unit) {
      const share = divide(multiply(part, HUNDREDTHS_OF_A_PERCENT), tally.figureOf(byUnit.get(unit) ?? -1));
      return hasValue(share) ? decimalOf(share, 2, 2) : undefined;
    },
  };
}

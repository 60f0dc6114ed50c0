import type { Column } from "../../store/stack.ts";
import { hasValue } from "../../values/exact.ts";
import { unlessEmpty, withoutUndefined } from "../fields.ts";
import type { Expression } from "../plan.ts";
import { labelOf } from "../print.ts";
import type { ColumnOverview } from "../result.ts";
import { type Context, stackOf } from "./context.ts";
import { tallyOf } from "./figures.ts";
import type { Frame } from "./frame.ts";
import { gather } from "./gather.ts";
import { BLANK_KEY, keyerOf } from "./keys.ts";

const COMMONEST = 5;
const MOST_UNITS = 4;
/** A column with more different texts is one of names or notes, and counting them would tell nothing. */
const MOST_SPELLINGS = 20_000;

/** What a column or a formula holds at these positions. */
export async function columnOverviewOf(
  { tables, pace }: Context,
  frame: Frame,
  positions: Uint32Array,
  subject: Expression,
): Promise<ColumnOverview> {
  const name = labelOf(subject);
  const column = subject.kind === "column" ? await frame.column(subject) : undefined;
  const isCode = subject.kind === "column" && stackOf(tables, subject.table).layout.identifiers.includes(subject.at);
  const type = isCode ? "code" : (column?.type.kind ?? "number");
  const blank = column && blanksIn(column, positions, frame);

  if (type === "number" || type === "date") {
    const least = await tallyOf(frame, { fn: "min", subject });
    const tallies = [least, await tallyOf(frame, { fn: "max", subject })];
    const { counts, unitOf } = await gather(positions, [], tallies, pace);
    const ranges = [...counts.keys()].flatMap((group) => {
      const [min, max] = tallies.map((tally) => tally.textOf(group, tally.keptPlaces));
      return min && max ? withoutUndefined({ min, max, unit: unitOf(least, group) || undefined }) : [];
    });
    const skipped = counts.reduce((sum, _, group) => sum + least.skippedIn(group), 0);
    // A figure that can be read in two ways has no sure range.
    const sure = column?.type.ambiguous ? [] : ranges.slice(0, MOST_UNITS);
    return withoutUndefined({ name, type, blank: blank ?? skipped, ranges: unlessEmpty(sure) });
  }
  if (type !== "text" || (column?.values.length ?? 0) > MOST_SPELLINGS) return { name, type, blank: blank ?? 0 };

  const keyer = await keyerOf(frame, subject);
  const { counts, firsts } = await gather(positions, [keyer], [], pace);
  const values = counts.flatMap((count, key) =>
    count > 0 && key !== BLANK_KEY ? { value: keyer.textAt(firsts[key] ?? 0), count } : [],
  );
  values.sort((a, b) => b.count - a.count || (a.value < b.value ? -1 : 1));
  const commonest = values.slice(0, COMMONEST).filter(({ count }) => count > 1 || values.length <= COMMONEST);
  return withoutUndefined({
    name,
    type,
    blank: blank ?? 0,
    different: values.length,
    commonest: unlessEmpty(commonest),
  });
}

function blanksIn({ type, spellings, values, textOf }: Column, positions: Uint32Array, frame: Frame): number {
  const isWholeColumn = frame.members.length + frame.paired.size === 1 && positions.length === frame.positions.length;
  if (isWholeColumn) return type.blank;
  const isBlank = (spelling: number): boolean => !hasValue(values[spelling] ?? Number.NaN) && textOf(spelling) === "";
  return positions.reduce((count, position) => count + Number(isBlank(spellings[position] ?? 0)), 0);
}

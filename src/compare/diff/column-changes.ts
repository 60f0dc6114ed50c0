import Big from "big.js";
import { badQuery } from "../../query/fault.ts";
import type { Snapshot } from "../../store/snapshot.ts";
import type { Stack } from "../../store/stack.ts";
import { isSameCurrency } from "../../values/units.ts";
import { cellsOfPair, kindOfPair, type Meaning, type PairKind } from "./column-cells.ts";
import { type Both, both } from "./file-pair.ts";
import { UNPAIRED } from "./pair-rows.ts";
import { createPieceCountReaders } from "./price-units.ts";

export type Direction = "rises" | "falls";

const BARE_MULTIPLIER = /^[pnuµμkKM]$/;

/** What changed in one column. Rows are those of the new file. */
export interface ColumnChanges {
  pair: Both<number>;
  kind: PairKind;
  /** Each changed row, in order, with its change in percent: infinite from zero, NaN unless both are figures. */
  percents: Map<number, number>;
  /** For a cell that several rows share: by the first of them, how many they are. */
  sharedBy: Map<number, number>;
  /** The same for the rows whose change is less than was asked for, or not in that direction. */
  minor: Map<number, number>;
  /** For a price whose price unit has changed: the old and the new number of pieces. `percents` is then per piece. */
  pieceCounts: Map<number, Both<string>>;
}

/** `least` is a percentage. Under it, words and dates are left out too, unless their column `isNamed`. */
export async function columnChanges(
  stacks: Both<Stack>,
  pair: Both<number>,
  oldRows: Int32Array,
  { least, only, isNamed }: { least?: number; only?: Direction; isNamed: boolean },
): Promise<ColumnChanges> {
  const snapshots = both(stacks, ({ members }) => members[0].snapshot);
  const [old, current] = cellsOfPair(snapshots, pair);
  // A CSV file has only what the workbook that it came from showed.
  const comparesStored = snapshots.every(({ summary }) => summary.format !== "csv");
  const oldOf = (row: number): number => oldRows[row] ?? UNPAIRED;
  const pieceCountReaders = createPieceCountReaders(snapshots, pair);
  const findUnitChange = (row: number): Both<string | undefined> | undefined => {
    const counts = pieceCountReaders && both(pieceCountReaders, (read, side) => read(side === 0 ? oldOf(row) : row));
    return counts?.[0] === counts?.[1] ? undefined : counts;
  };
  const rewritten = stacks[1].products.filter((row) => {
    const was = oldOf(row);
    if (was === UNPAIRED) return false;
    return (
      old.text(was) !== current.text(row) ||
      (old.text(was) !== "" && findUnitChange(row) !== undefined) ||
      (comparesStored && old.stored(was) !== current.stored(row))
    );
  });
  await old.settle(rewritten.map(oldOf));
  await current.settle(rewritten);

  const kind = kindOfPair(snapshots, pair);
  const changes: ColumnChanges = {
    pair,
    kind,
    percents: new Map(),
    sharedBy: new Map(),
    minor: new Map(),
    pieceCounts: new Map(),
  };
  // A later vintage is no rise, unless its column is asked for.
  const isWeighed = isNamed || kind === "money" || kind === "quantity";
  const isTitle = pair[1] === stacks[1].layout.title;
  const mayBeShared = isTitle || stacks[1].hasRepeats(pair[1]);
  const firstRows = new Map<string, number>();
  for (const row of rewritten) {
    const [was, now] = [old.meaning(oldOf(row)), current.meaning(row)];
    assertComparable(snapshots, pair, [oldOf(row), row], [was, now]);
    const unitChange = inOneUnit(was, now) ? findUnitChange(row) : undefined;
    const [oldCount, newCount] = unitChange ?? ["1", "1"];
    if (!unitChange && was.value === now.value && (inOneUnit(was, now) || was.unit === now.unit)) continue;
    const areFigures = inOneUnit(was, now) && oldCount !== undefined && newCount !== undefined;
    if (unitChange && areFigures) changes.pieceCounts.set(row, [oldCount, newCount]);
    // Cross-multiplied, the two prices are for the same number of pieces, and stay exact.
    const values: Both<string> =
      unitChange && areFigures
        ? [new Big(was.value).times(newCount).toFixed(), new Big(now.value).times(oldCount).toFixed()]
        : [was.value, now.value];
    const isMinor = areFigures ? movedLess(values, least) : (kind === "text" || kind === "date") && !isNamed;
    const [from, to] = both(values, Number);
    const percent = areFigures ? (100 * (to - from)) / Math.abs(from) : Number.NaN;
    const isWantedWay = only === undefined || (isWeighed && (only === "rises" ? percent > 0 : percent < 0));
    if ((least !== undefined && isMinor) || !isWantedWay) {
      changes.minor.set(row, percent);
      continue;
    }
    if (mayBeShared) {
      // Some exports write a product's title out on each of its rows.
      const edit = `${isTitle && was.value ? now.value : stacks[1].ownerOf(row, pair[1])}\0${was.value}`;
      const first = firstRows.get(edit);
      if (first !== undefined) {
        changes.sharedBy.set(first, (changes.sharedBy.get(first) ?? 1) + 1);
        continue;
      }
      firstRows.set(edit, row);
    }
    changes.percents.set(row, percent);
  }
  return changes;
}

/** One export may write the unit that the other leaves out. But `10k` is not `10`. */
function inOneUnit({ unit: a }: Meaning, { unit: b }: Meaning): boolean {
  if (BARE_MULTIPLIER.test(`${a}${b}`)) return false;
  return a !== undefined && b !== undefined && (!a || !b || isSameCurrency(a, b));
}

/** Exact, since a rise from 1.10 to 1.21 is 10% and no less. */
function movedLess([oldValue, newValue]: Both<string>, least: number | undefined): boolean {
  if (least === undefined) return false;
  return new Big(newValue).minus(oldValue).abs().times(100).lt(new Big(oldValue).abs().times(least));
}

/** From `980` to `1,020` is a rise of 4% or a fall of 99.9%. From `1,020` to `1,100` is the same rise either way. */
function assertComparable(
  snapshots: Both<Snapshot>,
  pair: Both<number>,
  rows: Both<number>,
  meanings: Both<Meaning>,
): void {
  const side = meanings[0].ambiguity ? 0 : 1;
  const { ambiguity } = meanings[side];
  const other = meanings[side === 0 ? 1 : 0];
  const isOtherValue = other.unit !== undefined || /^\d{14}$/.test(other.value);
  if (!ambiguity || other.ambiguity || !isOtherValue) return;
  const { summary, cells } = snapshots[side];
  const location = { cell: cells.cell(rows[side], pair[side]), line: cells.lineOf(rows[side]) };
  throw badQuery({ kind: ambiguity, column: summary.columns[pair[side]] ?? "", ...location }, "ambiguous");
}

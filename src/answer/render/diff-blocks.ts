import type { ChangedRow } from "../../compare/diff/changed-rows.ts";
import type { Messages } from "../../messages/index.ts";
import { firstOf, type Listing } from "../../query/listing.ts";
import type { Row } from "../../query/result.ts";
import { shorten } from "../../text/printable.ts";
import type { DiffReport, LazyDiff } from "../diff.ts";
import { sourceText } from "./answer-blocks.ts";
import { alert, type Block, faint, plain, type Sentence, strong, type TableBlock } from "./blocks.ts";
import { rowTable } from "./row-blocks.ts";
import { tableOf } from "./table.ts";

/** What fits a screen. A diff of no more than `whole` lines is not cut. */
const SCREEN = { whole: 24, changes: 10, rows: 3, cell: 40 };
const PLACE_COLUMNS = 2;

/** What was compared, the counts, the weightiest changes, then the rows added and removed. */
export function* diffBlocks({ diff, ranked, telling }: DiffReport, showsAll: boolean, say: Messages): Generator<Block> {
  const { columns, added, removed } = diff;
  const changes = columns.compared.reduce((sum, column) => sum + column.changes, 0);
  const isCut = !showsAll && changes + added.length + removed.length > SCREEN.whole;
  yield* diffSummary(diff, say);

  if (changes > 0) {
    const all = { length: changes, [Symbol.iterator]: () => eachChange(ranked) };
    const shown = isCut ? firstOf(all, SCREEN.changes) : all;
    yield* [
      plain(""),
      plain(say.diffHeading("changed", shown.length, changes)),
      changeTable(shown, diff.new.key, isCut, say),
    ];
  }
  for (const [kind, all, { key }, names] of [
    ["added", added, diff.new, telling[1]],
    ["removed", removed, diff.old, telling[0]],
  ] as const) {
    if (all.length === 0) continue;
    const rows = isCut ? firstOf(all, SCREEN.rows).map(withShortCells) : all;
    yield* [plain(""), plain(say.diffHeading(kind, rows.length, all.length))];
    yield { ...rowTable(rows, key, say, { names: showsAll || names.length === 0 ? undefined : names }), essential: [] };
  }
  yield plain("");
  if (isCut) yield plain(say.diffCut);
  yield* diffSources(diff);
}

export function* diffSummary(diff: LazyDiff, say: Messages): Generator<Sentence> {
  const { compared, added, removed } = diff.columns;
  yield plain(say.comparedColumns(compared));
  yield strong(say.diffSummary(diff));
  if (added.length > 0) yield plain(say.columnsAdded(added));
  if (removed.length > 0) yield plain(say.columnsRemoved(removed));
  if (added.length > 0 && removed.length > 0) yield alert(say.perhapsRenamed);
  if (diff.damaged) yield alert(say.damagedNotCompared(diff.damaged));
  const moved = compared.filter(({ changes }) => changes > 0);
  if (diff.changed.length > 1) yield plain(say.changesByColumn(moved));
}

export function diffSources(diff: LazyDiff): Sentence[] {
  return [diff.old, diff.new].map((file) => faint(`source ${sourceText(file)}`));
}

function withShortCells(row: Row): Row {
  const cells = Object.entries(row.cells).map(([name, cell]) => [name, shorten(cell, SCREEN.cell)]);
  return { ...row, cells: Object.fromEntries(cells) };
}

type Change = Omit<ChangedRow, "changes"> & ChangedRow["changes"][number];

function* eachChange(rows: Iterable<ChangedRow>): Generator<Change> {
  for (const { changes, ...row } of rows) for (const change of changes) yield { ...row, ...change };
}

function changeTable(changes: Listing<Change>, key: string, isCut: boolean, say: Messages): TableBlock {
  const fitted = (cell = ""): string => (isCut ? shorten(cell, SCREEN.cell) : cell);
  const cells: ((change: Change) => string | undefined)[] = [
    ({ line }) => `${line}`,
    ({ code }) => code,
    ({ name }) => fitted(name),
    ({ column }) => fitted(column),
    ({ old, per }) => fitted(say.pricePer(old, per?.old) || say.blankGroup),
    (change) => fitted(say.pricePer(change.new, change.per?.new) || say.blankGroup),
    ({ percent }) => percent && `${percent.startsWith("-") ? "" : "+"}${percent}%`,
    ({ rows }) => rows?.toString(),
  ];
  const header = [say.lineHeading, key, ...say.changeHeadings];
  const columns = cells.map((cellOf, at) => ({ name: header[at] ?? "", cellOf, isKept: at < PLACE_COLUMNS }));
  return { ...tableOf(changes, columns), fixed: PLACE_COLUMNS };
}

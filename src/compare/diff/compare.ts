import { withoutUndefined } from "../../query/fields.ts";
import { type Listing, listOf } from "../../query/listing.ts";
import { type Pace, paceOf } from "../../query/pace.ts";
import type { Row } from "../../query/result.ts";
import { frameOf } from "../../query/run/frame.ts";
import { rowReader } from "../../query/run/row-reader.ts";
import { combine } from "../../store/combine.ts";
import type { Snapshot } from "../../store/snapshot.ts";
import type { Tables } from "../../store/tables.ts";
import { type ChangedRow, changedRowReader, largestFirst } from "./changed-rows.ts";
import { type ColumnChanges, columnChanges, type Direction } from "./column-changes.ts";
import { type ColumnChoice, pairColumns } from "./column-pairs.ts";
import { type Both, both } from "./file-pair.ts";
import { pairRows, UNPAIRED } from "./pair-rows.ts";

export interface CompareOptions extends ColumnChoice {
  /** In percent. */
  minChange?: number;
  /** Keeps the figures that moved this way, and no added or removed row. */
  only?: Direction;
}

export interface ComparedColumn {
  column: string;
  /** Its name in the old file, when that is another. */
  oldColumn?: string;
  changes: number;
  up: number;
  down: number;
}

export interface FileChanges {
  columns: { compared: ComparedColumn[]; added: string[]; removed: string[] };
  changed: Listing<ChangedRow>;
  added: Listing<Row>;
  removed: Listing<Row>;
  unchanged: number;
  minChange?: number;
  /** With it, `added` and `removed` are empty, whatever the files hold. */
  only?: Direction;
  /** Rows whose changes were all left out by `minChange` or `only`. */
  minor?: number;
  /** Rows of either file that are damaged. Their codes are not compared. */
  damaged?: number;
}

/** Compares two files by code, a column at a time. `ranked` has each change by itself, the weightiest first. */
export async function compareFiles(
  snapshots: Both<Snapshot>,
  options: CompareOptions,
): Promise<{ comparison: FileChanges; ranked: Iterable<ChangedRow> }> {
  const pace = paceOf();
  const tables: Both<Tables> = [await combine([snapshots[0]]), await combine([snapshots[1]])];
  const stacks = both(tables, ({ stacks: [stack] }) => stack);
  const layouts = both(stacks, ({ layout }) => layout);
  const columns = pairColumns(layouts, options);
  const { oldRows, added, removed } = await pairRows(stacks, columns.shared, pace);

  const { minChange, only } = options;
  const kept = { least: minChange, only, isNamed: Boolean(options.columns?.length) };
  const byColumn: ColumnChanges[] = [];
  for (const pair of columns.compared) {
    byColumn.push(await columnChanges(stacks, pair, oldRows, kept));
    await pace.pause();
  }
  const [isChanged, isMinor] = both(stacks, () => new Uint8Array(oldRows.length));
  for (const { percents, minor } of byColumn) {
    for (const row of percents.keys()) isChanged[row] = 1;
    for (const row of minor.keys()) isMinor[row] = 1;
  }
  // A row that passes the filter is shown with its other changes: a lower price may be for a smaller pack.
  for (const { minor } of byColumn) for (const row of minor.keys()) if (!isChanged[row]) minor.delete(row);
  const paired = stacks[1].products.filter((row) => oldRows[row] !== UNPAIRED);
  const changed = paired.filter((row) => isChanged[row]);
  const minor = paired.filter((row) => isMinor[row] && !isChanged[row]).length;
  const read = changedRowReader(snapshots, oldRows);
  const nameOf = (pair: Both<number>): Both<string> => both(layouts, (one, side) => one.columns[pair[side]] ?? "");
  const compared = byColumn.map((changes) => tally(changes, nameOf(changes.pair)));

  const comparison = withoutUndefined({
    columns: { compared, added: columns.added, removed: columns.removed },
    changed: listOf(changed, (row) => read(row, byColumn)),
    added: only ? [] : await listRows(tables[1], added, pace),
    removed: only ? [] : await listRows(tables[0], removed, pace),
    unchanged: paired.length - changed.length - minor,
    minChange,
    only,
    minor: minor || undefined,
    damaged: snapshots[0].roles.damaged.size + snapshots[1].roles.damaged.size || undefined,
  });
  return { comparison, ranked: largestFirst(byColumn, read) };
}

function tally({ percents, minor }: ColumnChanges, [oldColumn, column]: Both<string>): ComparedColumn {
  let [up, down] = [0, 0];
  for (const percent of percents.values()) {
    if (percent > 0) up++;
    if (percent < 0) down++;
  }
  const renamed = oldColumn.toLowerCase() === column.toLowerCase() ? undefined : oldColumn;
  return withoutUndefined({ column, oldColumn: renamed, changes: percents.size + minor.size, up, down });
}

async function listRows(tables: Tables, rows: Uint32Array, pace: Pace): Promise<Listing<Row>> {
  const { read } = await rowReader(await frameOf({ tables, pace }, []), {});
  return listOf(rows, read);
}

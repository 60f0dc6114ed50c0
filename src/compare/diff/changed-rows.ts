import { STORED, shownTitle, withoutUndefined } from "../../query/fields.ts";
import type { Snapshot } from "../../store/snapshot.ts";
import type { ColumnChanges } from "./column-changes.ts";
import { type Both, both } from "./file-pair.ts";

export interface ChangedRow {
  code: string;
  name?: string;
  line: number;
  oldLine: number;
  changes: Change[];
}

interface Change {
  column: string;
  old: string;
  new: string;
  /** Such as `-2.5`. Only for money and quantities, when both are in one unit and the old one is not zero. */
  percent?: string;
  /** For a price whose price unit has changed: how many pieces each price is for. `percent` is then per piece. */
  per?: { old: string; new: string };
  /** How many rows share the cell, when it is more than this one. */
  rows?: number;
}

type Reader = (row: number, columns: ColumnChanges[]) => ChangedRow;

const KINDS_BY_WEIGHT = ["money", "quantity", "number", "text", "date"];

/** Reads a row of the new file, with its changes in these columns. */
export function changedRowReader([before, after]: Both<Snapshot>, oldRows: Int32Array): Reader {
  const [title, oldTitle] = [shownTitle(after.summary), shownTitle(before.summary)];
  return (row, columns) => {
    const [old, current] = [before.cells.row(oldRows[row] ?? 0), after.cells.row(row)];
    const changes = columns
      .filter(({ percents, minor }) => percents.has(row) || minor.has(row))
      .map(({ pair, kind, percents, minor, sharedBy, pieceCounts }): Change => {
        const shown = both([old, current], ({ cells }, side) => cells[pair[side]] ?? "");
        // Rounding may hide the change.
        const [was, now] =
          shown[0] === shown[1] ? both([old, current], ({ stored }, side) => stored?.[pair[side]] ?? shown[0]) : shown;
        const column = after.summary.columns[pair[1]] ?? "";
        // A resistor of 10k is another part than one of 47k, not 78.7% less of it.
        const percent =
          kind === "money" || kind === "quantity" ? percentText(percents.get(row) ?? minor.get(row)) : undefined;
        const counts = pieceCounts.get(row);
        const per = counts && { old: counts[0], new: counts[1] };
        const change = withoutUndefined({ column, old: was, new: now, percent, per, rows: sharedBy.get(row) });
        if (old.stored || current.stored)
          STORED.set(change, new Map(Object.entries({ old: old.stored?.[pair[0]], new: current.stored?.[pair[1]] })));
        return change;
      });
    const name = current.cells[title ?? -1] || old.cells[oldTitle ?? -1] || undefined;
    const code = current.cells[after.summary.key] ?? "";
    return withoutUndefined({ code, name, line: current.line, oldLine: old.line, changes });
  };
}

/** Prices, then quantities, then other figures, then words; in each column, the largest move first. */
export function largestFirst(columns: ColumnChanges[], read: Reader): Iterable<ChangedRow> {
  const inOrder = columns.toSorted((a, b) => KINDS_BY_WEIGHT.indexOf(a.kind) - KINDS_BY_WEIGHT.indexOf(b.kind));
  return {
    *[Symbol.iterator]() {
      const listedRows = new Set<number>();
      for (const column of inOrder) {
        const rows = Uint32Array.from(column.percents.keys());
        // A price that has become "on request" matters as much as any.
        const sizes = Float64Array.from(column.percents.values()).map((percent) =>
          Number.isFinite(percent) ? Math.abs(percent) : Number.MAX_VALUE,
        );
        const places = rows.map((_, at) => at).sort((a, b) => (sizes[b] ?? 0) - (sizes[a] ?? 0) || a - b);
        for (const at of places) {
          // The changes that did not pass the filter follow the first one of their row that did.
          const row = rows[at] ?? 0;
          const minorColumns = listedRows.has(row) ? [] : inOrder.filter(({ minor }) => minor.has(row));
          if (minorColumns.length > 0) listedRows.add(row);
          yield read(row, [column, ...minorColumns]);
        }
      }
    },
  };
}

/** One decimal, or as many as it takes not to show a change as none. */
function percentText(percent = Number.NaN): string | undefined {
  if (!Number.isFinite(percent)) return undefined;
  if (percent === 0) return "0.0";
  const places = Math.max(1, Math.ceil(-Math.log10(Math.abs(percent))));
  return percent.toFixed(Math.min(places, 15));
}

import { type Batches, cleanBatches, startingWith, takeRows } from "../formats/batches.ts";
import { unreadable } from "../formats/fault.ts";
import type { Source } from "../formats/source.ts";
import type { Sheet, TableRow } from "../formats/table.ts";
import { fold } from "../values/fold.ts";
import { MOST, median, shareOf } from "../values/shares.ts";
import { nameColumns } from "./column-names.ts";
import { notLaidOut } from "./fault.ts";
import { splitTop } from "./header.ts";
import { matchesHidePattern } from "./hide-pattern.ts";

import type { Guess, Layout } from "./layout.ts";
import { findStrips, stripAfterStrip } from "./strips.ts";
import { type Followed, followTables, type RowsOutside } from "./tables-below.ts";
import {
  type ColumnContext,
  hasHiddenColumns,
  markHiddenCells,
  type NamedRows,
  selectVisibleColumns,
  type VisibleRows,
} from "./visibility.ts";

/** A sheet's rows under one set of names: all that is settled before storing. It is whole once `batches` is walked. */
export interface HeadedSheet extends VisibleRows, Pick<Layout, "headerRow" | "guesses">, Pick<Sheet, "keyed"> {
  /** Not there under `--hide`: a reader that starts in the middle could take a hidden column for another, and store it. */
  carried?: Followed["carried"];
}

const TOP_ROWS = 200;

export function headedSheetOf(sheet: Sheet & { delimiter?: string }, source: Source): HeadedSheet {
  const { names: fields, hiddenColumns = [], keyed, delimiter } = sheet;
  const { rows: top, rest } = takeRows(markHiddenCells(cleanBatches(sheet), hiddenColumns), TOP_ROWS);
  if (top.length === 0) throw unreadable({ kind: "emptyFile" });
  const { hide = [], headerRow } = source.options;
  const selectVisible = (rows: NamedRows, context: ColumnContext): VisibleRows =>
    hasHiddenColumns(source, sheet)
      ? selectVisibleColumns(rows, source, context)
      : { ...rows, dropped: [], hiddenColumns: [], revealed: [] };
  if (fields) {
    const records = { columns: () => nameColumns(fields), batches: startingWith(top, rest), outside: [] };
    return { ...selectVisible(records, { paths: sheet.paths }), keyed, guesses: [] };
  }
  const { titles, header, paths, body } = splitTop(top, source);
  if (header?.damage) throw notLaidOut({ kind: "damagedHeader", damage: header.damage }, header.line);
  if (body.length === 0) throw notLaidOut({ kind: "noRows" }, header?.line);
  const outside: RowsOutside[] = [{ reason: "title", names: header?.cells ?? [], rows: titles }];
  const guesses: Guess[] = header || headerRow === 0 ? [] : [{ kind: "noHeader", inDoubt: false }];
  let batches = startingWith(body, rest);
  // Only in delimited text can a cell too many, or too few, have moved the others.
  if (delimiter) batches = markingWide(batches, allowedWidth(header, body));

  const side = findStrips(header?.cells ?? [], body);
  const kept = side?.strips[0] ?? [...(header?.cells ?? []).keys()];
  if (side) guesses.push({ kind: "sideBySide", tables: side.strips.length, inDoubt: side.inDoubt });
  if (side) batches = stripAfterStrip(batches, side.strips, side.inDoubt);
  const names = kept.map((at) => header?.cells[at] ?? "");
  // A column that is hidden in one strip is hidden in all.
  const hiddenIndices = side
    ? [...kept.keys()].filter((index) => side.strips.some((strip) => hiddenColumns.includes(strip[index] ?? -1)))
    : hiddenColumns;
  const hiddenNames = hiddenIndices.map((index) => fold(names[index] ?? ""));
  const isHiddenName = (name: string): boolean =>
    (hiddenNames.length > 0 && hiddenNames.includes(fold(name))) ||
    hide.some((pattern) => matchesHidePattern(pattern, name));
  const table = followTables(names, batches, { outside, guesses, isHiddenName });
  const delimitedText = delimiter && !side ? { delimiter, sampleRows: body } : undefined;
  const visible = selectVisible({ ...table, outside }, { hiddenIndices, paths: paths?.slice(kept[0]), delimitedText });
  return { ...visible, headerRow: header?.line ?? 0, guesses };
}

/** The header's width; or the usual one, when there is no header or most rows end in a spare delimiter. */
function allowedWidth(header: TableRow | undefined, rows: TableRow[]): number {
  const usual = median(rows.map(({ cells }) => cells.length));
  const named = header?.cells.length ?? usual;
  return shareOf(rows, ({ cells }) => cells.slice(named).some(Boolean)) < MOST ? Math.max(named, usual) : named;
}

function* markingWide(batches: Batches, widest: number): Batches {
  for (const batch of batches) {
    for (const row of batch) if (row.cells.length > widest) row.damage ??= "extra-cells";
    yield batch;
  }
}

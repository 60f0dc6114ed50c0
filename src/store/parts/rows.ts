import { gridOf } from "../../formats/grid.ts";
import type { InputFile } from "../../formats/input-file.ts";
import { withTable } from "../../formats/read-table.ts";
import type { Source } from "../../formats/source.ts";
import type { Table } from "../../formats/table.ts";
import { notLaidOut } from "../../layout/fault.ts";
import type { HeadedSheet } from "../../layout/headed-sheet.ts";
import type { SkipReason } from "../../layout/layout.ts";
import { type LaidOut, layoutOf } from "../../layout/layout-of.ts";
import { selectVisibleSheetNames, selectVisibleSheets } from "../../layout/visibility.ts";
import { TypeEvidence } from "../../values/column-type.ts";
import { occurrencesOf, tally } from "../../values/occurrences.ts";
import { writeAsides } from "../asides.ts";
import { Cells } from "../cells.ts";
import { findAsides } from "../find-asides.ts";
import type { PartFile } from "../part-file.ts";
import type { Outline, Roles, RowsRoot, Summary } from "../rows.ts";
import { isFigure } from "./column.ts";
import { type Helpers, RowLoader } from "./row-loader.ts";

export interface Reading {
  /** Given where someone may be waiting to describe a long table before it has been read. */
  onOutline?(outline: Outline): void;
  onProgress(fraction: number): void;
  helpers?: Helpers;
}

/** Reads the file into `file`. This is the only pass over it: every other part is built from this one. */
export function buildRows(file: PartFile, source: Source, reading: Reading): Promise<RowsRoot> {
  return withTable(source, reading.onProgress, (table, input) => load(file, table, input, source, reading));
}

async function load(
  file: PartFile,
  table: Table,
  input: InputFile,
  source: Source,
  reading: Reading,
): Promise<RowsRoot> {
  const loader = new RowLoader(file, table, input, source);
  const { headed, first, writer, marks } = loader;
  await loader.loadAll(reading.helpers, () => {
    if (first.every(({ damage }) => damage)) return;
    const unread = selectVisibleSheetNames(table, source);
    reading.onOutline?.({ ...outlineOf(layoutOf(headed, gridOf(first), source.options)), unread });
  });
  const shape = writer.finish(headed.columns().length);
  if (reading.helpers) file.startFlushing();
  const { damaged, hidden } = marks;
  const [{ damage, line } = { line: headed.headerRow }] = first;
  if (shape.width === 0) throw notLaidOut({ kind: "allColumnsHidden" }, undefined, "usage");
  if (damaged.size === shape.rows) throw notLaidOut(damage ? { kind: "allDamaged", damage } : { kind: "noRows" }, line);

  const cells = new Cells(file, shape);
  const laidOut = layoutOf(headed, [cells, marks], source.options);
  const { verdicts, repeats } = laidOut;
  const judged = [...verdicts].sort(([a], [b]) => a - b);
  const doubtful = judged.filter(([, verdict]) => verdict === "doubt").map(([row]) => row);
  const skipped = judged.filter((entry): entry is [number, SkipReason] => entry[1] !== "doubt");
  const rows = shape.rows - skipped.length;
  if (rows === 0) throw notLaidOut({ kind: "noRows" });

  const { lines = [], counts = [] } = table.lineBreaks ?? {};
  const lineBreaks = { lines: Uint32Array.from(lines), soFar: Uint32Array.from(counts) };
  for (let at = 1; at < counts.length; at++) (lineBreaks.soFar[at] as number) += lineBreaks.soFar[at - 1] ?? 0;
  const excluded = new Set([...skipped.map(([row]) => row), ...damaged.keys()]);
  const roles = file.writeNote({ excluded, damaged, doubtful, hidden, repeats, lineBreaks } satisfies Roles);
  const otherColumns: Outline["otherColumns"] = [];
  const hiddenColumnsOfOtherSheets: string[] = [];
  const dropped = new Set(headed.dropped);
  const { others, skippedSheetCount } = selectVisibleSheets(table, source);
  const asides = findAsides(headed, others, source, (sheet, other) => {
    otherColumns.push([sheet, other.columns()]);
    hiddenColumnsOfOtherSheets.push(...other.hiddenColumns);
    for (const pattern of other.dropped) dropped.add(pattern);
  });
  const pages = writeAsides(file, asides);
  const { format, encoding, delimiter, sheet } = table;
  const unread = selectVisibleSheetNames(table, source);
  const lineOf = (row: number): number => cells.lineOf(row);
  const summary: Summary = {
    ...outlineOf(laidOut),
    ...{
      format,
      encoding,
      delimiter,
      sheet,
      unread,
      otherColumns,
      rows,
      skippedSheetCount,
      hiddenColumnsOfOtherSheets,
    },
    ...tallySkipped(
      skipped.map(([row, reason]) => [lineOf(row), reason]),
      headed,
    ),
    dropped: [...dropped],
    damaged: occurrencesOf([...damaged.keys()], lineOf),
    sha256: input.sha256(),
  };
  return { summary, shape: writer.fill(repeats, shape), roles, asides: pages };
}

function outlineOf({ layout, columns }: LaidOut): Outline {
  const kinds = columns.map(({ rows }, column) => {
    const evidence = new TypeEvidence();
    const readings = new Map<string, ReturnType<TypeEvidence["read"]>>();
    for (const { cells, stored } of rows) {
      const cell = cells[column] ?? "";
      const reading = readings.get(cell) ?? evidence.read(cell, stored?.[column], 0);
      readings.set(cell, reading);
      evidence.count(reading, 1);
    }
    return evidence.conclude({}, isFigure(layout, column)).kind;
  });
  return { ...layout, kinds };
}

function tallySkipped(
  inTable: [number, SkipReason][],
  { outside, headerRow = 0 }: HeadedSheet,
): Pick<Summary, "skipped" | "setAside"> {
  const around = outside.flatMap(({ reason, rows }) => rows.map(({ line }): [number, SkipReason] => [line, reason]));
  const tallies: Pick<Summary, "skipped" | "setAside"> = { skipped: {} };
  for (const [line, reason] of [...inTable, ...around].sort(([a], [b]) => a - b)) {
    tallies.skipped[reason] = tally(tallies.skipped[reason], line);
    if (line <= headerRow) continue;
    const reasons = [...new Set(tallies.setAside?.reasons).add(reason)];
    tallies.setAside = { ...tally(tallies.setAside, line), reasons };
  }
  return tallies;
}

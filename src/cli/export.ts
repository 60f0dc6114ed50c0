import type { Cell } from "../answer/export/cells.ts";
import { type CsvStyle, csvPieces } from "../answer/export/csv.ts";
import { resultTable, type Target } from "../answer/export/result-table.ts";
import { createSharedValueWarnings } from "../answer/export/shared-values.ts";
import type { Findings } from "../answer/findings.ts";
import { answerBlocks } from "../answer/render/answer-blocks.ts";
import type { Block, TableBlock } from "../answer/render/blocks.ts";
import { terminalLines } from "../answer/render/terminal.ts";
import type { Opened } from "../library/open.ts";
import type { LazyResult } from "../query/result.ts";
import type { Snapshot } from "../store/snapshot.ts";
import { printable } from "../text/printable.ts";
import { type Finder, findVerified, type Invocation, useTables } from "./invocation.ts";
import { outputStyle, print, printLines, printNotice } from "./output.ts";
import { isWorkbookName, writeWhole } from "./output-file.ts";

export interface ExportFormat extends CsvStyle, Target {}

/** `snapshots` are the files that the table is from. The first one's decimal separator is the default. */
export function chooseExportFormat({ flags, say }: Invocation, snapshots: Snapshot[]): ExportFormat {
  const { separator: delimiter = ",", output } = flags;
  const declared = snapshots.find(({ source }) => source.options.decimal)?.source.options.decimal;
  const isFrench = delimiter === ";" && say.lang === "fr";
  const ofSource = snapshots.find(({ summary }) => summary.decimal)?.summary.decimal;
  const decimalSeparator = declared ?? (isFrench ? "," : (ofSource ?? "."));
  // Typing costs a pass over each column, and nothing is converted if every file has a decimal point already.
  const hasOnlyPoints =
    !declared && decimalSeparator === "." && snapshots.every(({ summary }) => summary.decimal === ".");
  const isWorkbook = isWorkbookName(output);
  return { delimiter, decimalSeparator, isWorkbook, isTyped: isWorkbook || !hasOnlyPoints };
}

/** Writes the table to `--output`, or prints it as CSV. `answer` gives the words that go with it. */
export async function exportTable(
  table: TableBlock<Cell>,
  answer: Iterable<Block>,
  { flags, say }: Invocation,
  format: ExportFormat,
  { isOrder = false } = {},
): Promise<void> {
  const notes = [...answer].filter(({ kind }) => kind === "sentence" || kind === "figure");
  if (flags.output === undefined) {
    await print(csvPieces(table, format));
    // An order's total, and all that is said of it, are in no row.
    const told = isOrder ? notes : notes.filter((note) => note.kind === "sentence" && note.tone === "alert");
    for (const line of terminalLines(told, say)) printNotice(line);
    return;
  }
  if (format.isWorkbook) {
    const { requireFitsWorkbook, workbookOf } = await import("../answer/export/workbook.ts");
    requireFitsWorkbook(table, say);
    await writeWhole(flags.output, [workbookOf(table, notes, say)], say);
  } else await writeWhole(flags.output, csvPieces(table, format), say);
  const written = printable(say.written(flags.output));
  if (flags.json) printNotice(written);
  else await printLines([...terminalLines(notes, say, outputStyle()), written]);
}

/** Runs `find`, exports what it found, and gives its findings. */
export async function exportAnswer(opened: Opened, find: Finder, invocation: Invocation): Promise<Findings> {
  const { flags, say } = invocation;
  const { findings, table, format, warnings } = await useTables(opened, invocation, async (all) => {
    const { findings, gaps } = await findVerified(find, all);
    const result = { ...(findings.results[0] as LazyResult), gaps: flags.output ? [] : gaps };
    const tables = await all.about(result.input.table);
    const format = chooseExportFormat(
      invocation,
      tables.named.map(({ snapshot }) => snapshot),
    );
    const table = await resultTable(result, tables, say, format);
    return { findings, table, format, warnings: createSharedValueWarnings(result, tables, table.header, say) };
  });
  const isOrder = findings.results.some(({ check }) => check);
  await exportTable(table, [...answerBlocks(findings, false), ...warnings], invocation, format, { isOrder });
  return findings;
}

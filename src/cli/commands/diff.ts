import { diffOf } from "../../answer/diff.ts";
import { diffBlocks, diffSources, diffSummary } from "../../answer/render/diff-blocks.ts";
import { terminalLines } from "../../answer/render/terminal.ts";
import { withFilePair } from "../../compare/diff/file-pair.ts";
import { sourcePair } from "../../library/diff.ts";
import { collectColumnReferences } from "../../query/column-references.ts";
import type { Progress } from "../../store/build.ts";
import { catalogFiles } from "../catalog-files.ts";
import { chosenColumns } from "../chosen-columns.ts";
import { type Invocation, isExport } from "../invocation.ts";
import { type Outcome, outputStyle, printJson, printLines } from "../output.ts";
import { assertReplaceable } from "../output-file.ts";
import { showProgress } from "../progress-bar.ts";

export function run(invocation: Invocation): Promise<Outcome> {
  const { operands, flags, say } = invocation;
  const sources = sourcePair(catalogFiles(operands, flags, say, ["old", "new"]), say);
  assertReplaceable(
    flags.output,
    sources.map(({ file }) => file),
    say,
  );
  const onProgress = (progress: Progress): void => showProgress(progress, say);
  return withFilePair(sources, { onProgress, columnReferences: collectColumnReferences(flags) }, async (snapshots) => {
    const names = snapshots.flatMap(({ summary }) => summary.columns);
    const columns = chosenColumns(flags.columns, names);
    const report = await diffOf(snapshots, { columns, map: flags.map, minChange: flags.minChange, only: flags.only });
    const { diff } = report;
    if (isExport(flags)) {
      const [{ chooseExportFormat, exportTable }, { diffTable }] = await Promise.all([
        import("../export.ts"),
        import("../../answer/export/diff-table.ts"),
      ]);
      const notes = [...diffSummary(diff, say), ...diffSources(diff)];
      const format = chooseExportFormat(invocation, snapshots.toReversed());
      await exportTable(await diffTable(diff, snapshots, format.isTyped), notes, invocation, format);
    } else if (!flags.json) await printLines(terminalLines(diffBlocks(report, !!flags.all, say), say, outputStyle()));
    if (flags.json) await printJson(diff);
    return diff.verdict;
  });
}

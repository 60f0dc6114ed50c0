import type { ChangedRow } from "../compare/diff/changed-rows.ts";
import { type CompareOptions, compareFiles, type FileChanges } from "../compare/diff/compare.ts";
import { type Both, both } from "../compare/diff/file-pair.ts";
import { shownTitle } from "../query/fields.ts";
import type { Row } from "../query/result.ts";
import type { Snapshot } from "../store/snapshot.ts";
import { type CatalogInfo, catalogInfoOf, FORMAT_VERSION } from "./findings.ts";

export interface LazyDiff extends FileChanges {
  version: typeof FORMAT_VERSION;
  verdict: "found" | "changed";
  old: CatalogInfo;
  new: CatalogInfo;
}

/** What `diff --json` prints. */
export interface Diff extends LazyDiff {
  added: Row[];
  removed: Row[];
  changed: ChangedRow[];
}

/** A diff, with what only its text needs. Its listings can be read for as long as the files are open. */
export interface DiffReport {
  diff: LazyDiff;
  ranked: Iterable<ChangedRow>;
  /** The columns that say which product was removed, or added: its name and its price. */
  telling: Both<string[]>;
}

export async function diffOf(snapshots: Both<Snapshot>, options: CompareOptions): Promise<DiffReport> {
  const { comparison, ranked } = await compareFiles(snapshots, options);
  const { columns, added, removed, changed, damaged } = comparison;
  // A damaged row may hide a change, so the files are not known to be the same.
  const differs = damaged || [columns.added, columns.removed, added, removed, changed].some(({ length }) => length > 0);
  const [old, current] = both(snapshots, catalogInfoOf);
  return {
    diff: { version: FORMAT_VERSION, verdict: differs ? "changed" : "found", old, new: current, ...comparison },
    ranked,
    telling: both(snapshots, ({ summary }) =>
      [shownTitle(summary), summary.money.find((at) => !summary.revealed.includes(at))].flatMap(
        (at) => summary.columns[at ?? -1] ?? [],
      ),
    ),
  };
}

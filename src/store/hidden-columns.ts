// The import drops the columns that a workbook hides. These functions say when a table must be imported again with
// other `VisibilityOverrides`: to hide what another edition hides, or to include a column that a user has named.

import type { Source } from "../formats/source.ts";
import { columnsNamed } from "../layout/column-names.ts";
import { fold } from "../values/fold.ts";
import type { Snapshot } from "./snapshot.ts";
import { positionsIn, stemOf } from "./stack.ts";

/** What decides the visibility of a table's columns, besides its own file. */
export interface VisibilityContext {
  /** The other editions of the table: the files that it is appended to, or compared with. */
  editions?: Snapshot[];
  /** The column names that `--on` gives for this table. */
  joinColumns?: string[];
  /** The texts of a user's call in which columns are named. A model's call has none. */
  columnReferences: string[];
}

/** The source to import instead of the snapshot's, or undefined if the snapshot already has the right columns. */
export function findVisibilityOverride(
  { source, summary }: Snapshot,
  { editions = [], joinColumns = [], columnReferences }: VisibilityContext,
): Source | undefined {
  const hiddenInEditions = editions.flatMap((edition) => edition.summary.hiddenColumns);
  const inherited = summary.columns.filter((name) => columnsNamed(hiddenInEditions, name).length > 0);
  const allHidden = [...summary.hiddenColumns, ...inherited];
  const overrides = {
    hiddenColumns: inherited,
    joinColumns: allHidden.filter((name) => columnsNamed(joinColumns, name).length > 0),
    revealedColumns: findReferencedColumns(allHidden, columnReferences),
  };
  const hasOverride = Object.values(overrides).some((names) => names.length > 0);
  return hasOverride ? { ...source, visibility: { ...source.visibility, ...overrides } } : undefined;
}

/** Whether two tables would be appended if their workbooks hid nothing. */
export function areEditions(left: Snapshot, right: Snapshot): boolean {
  const listColumns = ({ summary }: Snapshot): string[] => [...summary.columns, ...summary.hiddenColumns];
  return positionsIn(listColumns(left), listColumns(right)) !== undefined;
}

/** The columns that the `--on` texts name in one table. A name without a table is in the first table. */
export function findJoinColumns(on: string[], { source, summary }: Snapshot, isFirstTable: boolean): string[] {
  const prefixes = [stemOf(source.path), summary.sheet ?? []].flat().map((name) => `${fold(name)}.`);
  return on
    .flatMap((text) => text.split("=").map(fold))
    .flatMap((side) => {
      const prefix = prefixes.find((candidate) => side.startsWith(candidate));
      if (prefix) return side.slice(prefix.length);
      return isFirstTable ? side : [];
    });
}

/**
 * Those of `names` that occur in a reference as whole words. The references are not parsed yet, so a name may match
 * by chance. That costs only an import: a revealed column is used where the binder resolves it, and nowhere else.
 */
export function findReferencedColumns(names: string[], columnReferences: string[]): string[] {
  if (names.length === 0) return [];
  const toWords = (text: string): string =>
    ` ${fold(text)
      .replace(/[^\p{L}\p{N}]+/gu, " ")
      .trim()} `;
  const references = columnReferences.map(toWords);
  return names.filter((name) => references.some((reference) => reference.includes(toWords(name))));
}

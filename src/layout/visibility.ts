// The visibility step of the import. It removes the sheets, columns and cells that the workbook or the `hide` option
// hides, before any row is stored. No later code can show them, because they are not in the index.

import { type Batches, pickColumns } from "../formats/batches.ts";
import type { Source } from "../formats/source.ts";
import type { Sheet, Table, TableRow } from "../formats/table.ts";
import { columnsNamed, nameColumns } from "./column-names.ts";
import { matchesHidePattern } from "./hide-pattern.ts";
import type { Layout } from "./layout.ts";
import { createShiftDetector, type DelimitedText, redactDamagedRow } from "./shifted-rows.ts";
import type { RowsOutside } from "./tables-below.ts";

/** A sheet's rows under one list of column names. `outside` is complete once `batches` has been iterated. */
export interface NamedRows {
  /** The names of the columns that have been read so far. */
  columns(): string[];
  batches: Batches;
  outside: RowsOutside[];
}

/** `hiddenColumns` and `revealed` are complete once `batches` has been iterated. */
export type VisibleRows = NamedRows & Pick<Layout, "dropped" | "hiddenColumns" | "revealed">;

export interface ColumnContext {
  /** The indices of the columns that the workbook hides. */
  hiddenIndices?: number[];
  /** By column, the keys or the header cells that lead to it. */
  paths?: string[][];
  /** Given when cells can shift into another column. */
  delimitedText?: DelimitedText;
}

/** `revealed` columns are imported for one call that names them. The other two hidden kinds are not imported. */
type ColumnVisibility = "visible" | "revealed" | "hidden-by-workbook" | "hidden-by-option";

/** The other sheets or lists of a file that are searched for codes. To be called once the table has been read. */
export function selectVisibleSheets(table: Table, source: Source): { others: Sheet[]; skippedSheetCount: number } {
  const allOthers = [...(table.others ?? [])];
  const others = allOthers.filter(({ sheet = "" }) => isSheetVisible(sheet, source));
  return { others, skippedSheetCount: (table.hiddenSheetCount ?? 0) + allOthers.length - others.length };
}

/** The other sheets or lists that an answer may name, and that a call may ask with `table`. */
export function selectVisibleSheetNames({ unread = [] }: Table, source: Source): string[] {
  return unread.filter((name) => isSheetVisible(name, source));
}

function isSheetVisible(name: string, { options, visibility }: Source): boolean {
  if (options.sheet !== undefined && !visibility?.includesOtherSheets) return false;
  return !options.hide?.some((pattern) => matchesHidePattern(pattern, name));
}

/** Whether `selectVisibleColumns` can remove anything from this sheet. */
export function hasHiddenColumns({ options, visibility }: Source, { hiddenColumns }: Sheet): boolean {
  return [options.hide, visibility?.hiddenColumns, hiddenColumns].some((list) => list?.length);
}

/** Marks cells by their position on the sheet, before further tables are rearranged under the first header. */
export function* markHiddenCells(batches: Batches, hiddenCells: number[]): Batches {
  for (const batch of batches) yield hiddenCells.length > 0 ? batch.map((row) => ({ ...row, hiddenCells })) : batch;
}

/** Removes the hidden columns from a table, and from the titles and the other tables on its sheet. */
export function selectVisibleColumns(table: NamedRows, source: Source, context: ColumnContext): VisibleRows {
  const policy = new ColumnPolicy(source);
  const removedIndices = new Set<number>();
  const revealedIndices = new Set<number>();
  const outside: RowsOutside[] = [];
  const revealed: number[] = [];
  let classifiedNames: string[] = [];

  /** A field may first appear far down a file, so new columns are classified for each batch. */
  function findRetainedIndices(): number[] {
    const names = table.columns();
    for (const [index, name] of names.entries()) {
      if (name === classifiedNames[index]) continue;
      const visibility = policy.classify(name, context.hiddenIndices?.includes(index), context.paths?.[index]);
      if (visibility === "revealed") revealedIndices.add(index);
      else if (visibility !== "visible") removedIndices.add(index);
    }
    classifiedNames = names;
    const retainedIndices = [...names.keys()].filter((index) => !removedIndices.has(index));
    revealed.splice(0, revealed.length, ...[...revealedIndices].map((index) => retainedIndices.indexOf(index)));
    return retainedIndices;
  }

  function* selectBatches(): Batches {
    const isShifted = context.delimitedText && createShiftDetector(context.delimitedText);
    for (const batch of table.batches) {
      const retainedIndices = findRetainedIndices();
      const lastRemovedIndex = Math.max(-1, ...removedIndices);
      yield batch.flatMap((row) => {
        const isChecked = lastRemovedIndex !== -1 && !row.damage && !row.foreign;
        const damage = isChecked && isShifted?.(row, lastRemovedIndex) ? "shifted" : row.damage;
        if (damage) return redactDamagedRow({ ...row, damage }, removedIndices, classifiedNames.length);
        // In a second table with another column order, a hidden cell may be under a visible name.
        const isCleared = (index: number): boolean =>
          Boolean(row.hiddenCells?.includes(index)) && !context.hiddenIndices?.includes(index);
        const visibleRow = pickColumns(
          row,
          row.hiddenCells ? retainedIndices.map((index) => (isCleared(index) ? -1 : index)) : retainedIndices,
        );
        return visibleRow.cells.some(Boolean) ? visibleRow : [];
      });
    }
    for (const block of table.outside) outside.push(redactRowsOutside(block, policy, context));
  }

  return {
    columns: () => findRetainedIndices().map((index) => classifiedNames[index] ?? ""),
    batches: selectBatches(),
    outside,
    dropped: policy.matchedPatterns,
    hiddenColumns: policy.hiddenColumns,
    revealed,
  };
}

/** Titles and other tables are only searched for codes, so even a column that the call names is cleared in them. */
function redactRowsOutside(block: RowsOutside, policy: ColumnPolicy, { delimitedText }: ColumnContext): RowsOutside {
  const width = block.rows.reduce((widest, { cells }) => Math.max(widest, cells.length), block.names.length);
  const names = nameColumns(block.names, width);
  const markedIndices = new Set(
    block.rows.flatMap(({ hiddenCells = [] }) => hiddenCells.filter((index) => index < width)),
  );
  const isHidden = (index: number): boolean => markedIndices.has(index) || policy.isHidden(names[index] ?? "");
  const indices = [...names.keys()]
    .filter((index) => !isHidden(index) || policy.isNamedByCaller(names[index] ?? ""))
    .map((index) => (isHidden(index) ? -1 : index));
  const canShift = delimitedText !== undefined && block.reason === "other-table" && indices.length < width;
  const headerWidth = block.names.findLastIndex(Boolean) + 1;
  const rows = block.rows.map((row): TableRow => {
    const isShifted = canShift && (row.cells.length < headerWidth || row.cells.slice(headerWidth).some(Boolean));
    return isShifted ? { ...pickColumns(row, indices.slice(0, 1)), damage: "shifted" } : pickColumns(row, indices);
  });
  return { ...block, names: indices.map((index) => block.names[index] ?? ""), rows };
}

/** Decides by its name whether a column is visible, and records what it has hidden. */
class ColumnPolicy {
  /** The names of the `hide` option that have matched a column. */
  readonly matchedPatterns: string[] = [];
  /** The names of the columns that the workbook hides, revealed or not. */
  readonly hiddenColumns: string[] = [];
  readonly #patterns: string[];
  readonly #inheritedColumns: string[];
  readonly #unhiddenColumns: string[];
  readonly #revealedColumns: string[];

  constructor({ options, visibility = {} }: Source) {
    this.#patterns = options.hide ?? [];
    this.#inheritedColumns = visibility.hiddenColumns ?? [];
    this.#unhiddenColumns = [options.key ?? [], visibility.joinColumns ?? []].flat();
    this.#revealedColumns = visibility.revealedColumns ?? [];
  }

  classify(name: string, isHiddenByWorkbook = false, path?: string[]): ColumnVisibility {
    if (this.#matchPatterns(name, path)) return "hidden-by-option";
    const isHidden = isHiddenByWorkbook || includesName(this.#inheritedColumns, name);
    if (!isHidden || includesName(this.#unhiddenColumns, name)) return "visible";
    this.hiddenColumns.push(name);
    return includesName(this.#revealedColumns, name) ? "revealed" : "hidden-by-workbook";
  }

  /** For a column of another table on the sheet, once the first table has been classified. */
  isHidden(name: string): boolean {
    return this.#matchPatterns(name) || includesName(this.hiddenColumns, name);
  }

  isNamedByCaller(name: string): boolean {
    return includesName([...this.#unhiddenColumns, ...this.#revealedColumns], name);
  }

  #matchPatterns(name: string, path?: string[]): boolean {
    const patterns = this.#patterns.filter((pattern) => matchesHidePattern(pattern, name, path));
    this.matchedPatterns.push(...patterns.filter((pattern) => !this.matchedPatterns.includes(pattern)));
    return patterns.length > 0;
  }
}

function includesName(names: string[], name: string): boolean {
  return columnsNamed(names, name).length > 0;
}

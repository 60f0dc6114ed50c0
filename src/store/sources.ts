import { createSource, type ReadOptions, type Source } from "../formats/source.ts";
import { columnsNamed } from "../layout/column-names.ts";
import { fold } from "../values/fold.ts";
import { storeFault } from "./fault.ts";
import { nearestColumns, unknownColumn } from "./find-column.ts";
import type { Snapshot } from "./snapshot.ts";

/** A file of the catalogue, with its reading options. Several sheets make several tables. */
export interface CatalogFile extends Omit<ReadOptions, "sheet"> {
  path: string;
  sheet?: string | string[];
}

/** One source for each sheet. It takes only reading options, since they become part of the index's name and of receipts. */
export function sourcesOf({
  path,
  key,
  sheet,
  headerRow,
  encoding,
  decimal,
  dates,
  hide,
  fill,
}: CatalogFile): Source[] {
  const sheets = [sheet ?? []].flat();
  return (sheets.length > 0 ? sheets : [undefined]).map((one) =>
    createSource(path, {
      key,
      sheet: one,
      headerRow,
      encoding,
      decimal,
      dates,
      hide: hide?.length ? hide : undefined,
      fill,
    }),
  );
}

/** The union of `hide` lists. One list never replaces another, since that would show its columns. */
export function mergeHideLists(...lists: (string[] | undefined)[]): string[] | undefined {
  const names = new Set(lists.flatMap((list) => list ?? []));
  return names.size > 0 ? [...names] : undefined;
}

export function withOptions(source: Source, options: ReadOptions): Source {
  return { ...source, options: { ...source.options, ...options } };
}

/** For each option that a file may have no use for: whether this one had. */
const FITS = {
  key: ({ summary }, name) => fold(summary.columns[summary.key] ?? "") === fold(name),
  hide: ({ summary }, name) => summary.dropped.includes(name),
  fill: ({ summary }, name) => columnsNamed([...summary.columns, ...summary.hiddenColumns], name).length > 0,
  sheet: ({ summary }, name) => summary.sheet !== undefined && fold(summary.sheet).endsWith(fold(name)),
  headerRow: ({ summary }) => summary.headerRow !== undefined,
  encoding: ({ summary }) => summary.encoding !== undefined,
} satisfies Partial<Record<keyof ReadOptions, (snapshot: Snapshot, value: string) => boolean>>;

/** An option applies to each file that it fits. One that fits none is a mistake, and ignoring it would hide that. */
export function requireOptionsFit(sources: Source[], snapshots: Snapshot[]): void {
  for (const option of Object.keys(FITS) as (keyof typeof FITS)[]) {
    const valuesOf = ({ options }: Source): string[] => [options[option] ?? []].flat().map(String);
    for (const value of new Set(sources.flatMap(valuesOf))) {
      const files = sources.filter((source) => valuesOf(source).includes(value)).map(({ file }) => file);
      const concerned = snapshots.filter(({ source }) => files.includes(source.file));
      if (concerned.some((snapshot) => FITS[option](snapshot, value))) continue;
      const columns = concerned.flatMap(({ summary }) => summary.columns);
      if (["key", "hide", "fill"].includes(option)) throw unknownColumn(value, nearestColumns(columns, value));
      throw storeFault({ kind: "optionFitsNoFile", option, value, paths: concerned.map(({ source }) => source.path) });
    }
  }
}

/** The options that this table was really read with. */
export function fittingOptions(snapshot: Snapshot): ReadOptions {
  const fitting = Object.entries(snapshot.source.options).flatMap(([option, value]) => {
    const fits = (one: unknown): boolean => FITS[option as keyof typeof FITS]?.(snapshot, String(one)) ?? true;
    const kept = [value ?? []].flat().filter(fits);
    return kept.length === 0 ? [] : [[option, Array.isArray(value) ? kept : value]];
  });
  return Object.fromEntries(fitting);
}

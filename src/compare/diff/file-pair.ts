import { Fault } from "../../failure.ts";
import type { Source } from "../../formats/source.ts";
import { columnsNamed } from "../../layout/column-names.ts";
import type { Progress } from "../../store/build.ts";
import { findVisibilityOverride } from "../../store/hidden-columns.ts";
import { LiveFile, type Version } from "../../store/live-file.ts";
import { isCorruptIndex } from "../../store/page-checksums.ts";
import type { Snapshot } from "../../store/snapshot.ts";
import { mergeHideLists, requireOptionsFit, withOptions } from "../../store/sources.ts";
import { areDesignatorLists } from "../../values/designators.ts";
import { fold } from "../../values/fold.ts";
import { says } from "../../values/senses.ts";
import { spread } from "../../values/shares.ts";
import { cannotCompare } from "../fault.ts";

/** Something of the old file, and its like in the new one. */
export type Both<T> = [old: T, current: T];

const SIDES = [0, 1] as const;
const SAMPLED_ROW_COUNT = 200;

export function both<T, U>([old, current]: Both<T>, make: (one: T, side: 0 | 1) => U): Both<U> {
  return [make(old, 0), make(current, 1)];
}

export interface FilePairOptions {
  onProgress(progress: Progress): void;
  /** The texts in which the user names columns, hidden ones included. */
  columnReferences: string[];
}

/**
 * Lends two files to `work`, each with the reading options that fit it. They are neither stacked nor joined.
 * A corrupt index is rebuilt and `work` is run again, so it must load its columns before it prints anything.
 */
export async function withFilePair<T>(
  sources: Both<Source>,
  { onProgress, columnReferences }: FilePairOptions,
  work: (snapshots: Both<Snapshot>) => Promise<T>,
): Promise<T> {
  async function runOnce(isCached: boolean): Promise<T> {
    const versions = new Map<LiveFile, Version>();
    const open: OpenSource = (source) => {
      const file = new LiveFile(source, isCached, onProgress);
      const version = file.current();
      versions.set(file, version);
      return version.opened;
    };
    try {
      return await work(await openPair(sources, columnReferences, open));
    } catch (error) {
      if (!isCached || !isCorruptIndex(error)) throw error;
      for (const [file, version] of versions) file.discardIndex(version);
      return await runOnce(false);
    } finally {
      for (const file of versions.keys()) file.drop();
    }
  }
  return runOnce(true);
}

type OpenSource = (source: Source) => Promise<Snapshot>;

async function openPair(given: Both<Source>, columnReferences: string[], open: OpenSource): Promise<Both<Snapshot>> {
  // A column that is hidden in one file is hidden in both.
  const hide = mergeHideLists(...given.map(({ options }) => options.hide));
  const sources = both(given, (source) => withOptions(source, { hide }));
  const openEither = (source: Source, other: Source): Promise<Snapshot> =>
    open(source).catch((error) => {
      const lacksSheet = error instanceof Fault && error.details.kind === "unknownSheet";
      if (!lacksSheet || source.options.sheet !== other.options.sheet) throw error;
      return open(withOptions(source, { sheet: undefined }));
    });
  // One after the other: two files read at once would double the memory.
  const editions: Both<Snapshot> = [await openEither(...sources), await openEither(sources[1], sources[0])];
  const snapshots: Both<Snapshot> = [...editions];
  for (const side of SIDES) {
    const override = findVisibilityOverride(editions[side], { editions, columnReferences });
    if (override) snapshots[side] = await open(override);
  }
  requireOptionsFit(sources, snapshots);
  for (const side of SIDES) {
    const key = findDesignatorKeyReplacement(snapshots, side);
    if (key !== undefined) snapshots[side] = await open(withOptions(snapshots[side].source, { key }));
  }
  const change = keyToChange(snapshots);
  if (change) snapshots[change.side] = await open(withOptions(snapshots[change.side].source, { key: change.key }));
  // A long diff is read from the index while it is printed, which is too late to rebuild a corrupt one.
  for (const { file } of snapshots) file.verifyChecksums();
  return snapshots;
}

/** `R1, R2, R3` says where a part is fitted, and changes when one is added. Another column must identify the part. */
function findDesignatorKeyReplacement(snapshots: Both<Snapshot>, side: 0 | 1): string | undefined {
  const { source, summary } = snapshots[side];
  const keyName = summary.columns[summary.key] ?? "";
  const isInferred = columnsNamed([source.options.key ?? []].flat(), keyName).length === 0;
  if (!isInferred || says(keyName, "sku") || !snapshots.some((snapshot) => listsDesignatorsIn(snapshot, keyName)))
    return undefined;
  const replacement = summary.identifiers[1];
  if (replacement === undefined) throw cannotCompare({ kind: "designatorKey", column: keyName });
  return summary.columns[replacement];
}

function listsDesignatorsIn({ cells, summary }: Snapshot, columnName: string): boolean {
  const [column] = columnsNamed(summary.columns, columnName);
  if (column === undefined) return false;
  const sample = spread(cells.rows, SAMPLED_ROW_COUNT).map((row) => cells.cell(row, column));
  return areDesignatorLists(sample.filter(Boolean));
}

/** A key that was only renamed is fine. Two different columns would make every row look replaced. */
function keyToChange(snapshots: Both<Snapshot>): { side: 0 | 1; key: string } | undefined {
  const keys = both(snapshots, ({ summary }) => summary.columns[summary.key] ?? "");
  const isChosen = both(snapshots, ({ source }, side) => fold(source.options.key ?? "") === fold(keys[side]));
  if (fold(keys[0]) === fold(keys[1]) || isChosen.every(Boolean)) return undefined;
  const offers = ([1, 0] as const).flatMap((side) => {
    const [key, { summary }] = [keys[side === 0 ? 1 : 0], snapshots[side]];
    const [at] = columnsNamed(summary.columns, key);
    return at === undefined || isChosen[side] ? [] : [{ side, key, identifies: summary.identifiers.includes(at) }];
  });
  const shared = offers.find(({ identifies }) => identifies);
  if (shared || offers.length === 0) return shared;
  throw cannotCompare({ kind: "differentKeys", oldKey: keys[0], newKey: keys[1] });
}

import { EventEmitter } from "node:events";
import { Fault } from "../failure.ts";
import type { Source } from "../formats/source.ts";
import { LIMITS } from "../limits.ts";
import { FileChanged, type Progress } from "./build.ts";
import { type Combining, combine, type OpenSheet } from "./combine.ts";
import { storeFault } from "./fault.ts";
import { areEditions, findJoinColumns, findReferencedColumns, findVisibilityOverride } from "./hidden-columns.ts";
import { LiveFile, type Version } from "./live-file.ts";
import { isStorageFault } from "./part-file.ts";
import type { Snapshot } from "./snapshot.ts";
import { type CatalogFile, requireOptionsFit, sourcesOf, withOptions } from "./sources.ts";
import { stemOf } from "./stack.ts";
import { haveSameColumns, type Overview, overviewOf, type Tables } from "./tables.ts";

export interface WorkspaceOptions extends Pick<Combining, "on" | "names"> {
  /** Its indexes are its own, and go when it is closed. */
  isUncached?: boolean;
  /** For a receipt's options: one that no longer fits is not the user's mistake. */
  allowsMisfits?: boolean;
}

/** What one call has opened. */
type Held = { file: LiveFile; version: Version; leased?: Snapshot }[];

const ATTEMPTS = 5;

/** The files of a catalogue. Each is watched and cached by itself. */
export class Workspace extends EventEmitter<{ progress: [Progress]; tables: [Tables] }> {
  readonly sources: Source[];
  readonly #options: WorkspaceOptions;
  readonly #files = new Map<string, LiveFile>();
  readonly #calls = new Set<Held>();
  #latest?: { snapshots: Snapshot[]; tables: Promise<Tables> };
  #closed = false;

  constructor(files: CatalogFile[], options: WorkspaceOptions = {}) {
    super();
    this.setMaxListeners(0);
    this.sources = files.flatMap(sourcesOf);
    this.#options = options;
  }

  /**
   * Runs `read` on the files as they are now. What it returns can be read on until the next call.
   * `columnReferences` are the texts in which a user names columns, hidden ones included. Never pass a model's.
   */
  use<T>(read: (tables: Tables) => T | Promise<T>, columnReferences: string[] = []): Promise<T> {
    return this.#withRetries(async (held) => read(await this.#tablesNow(held, columnReferences)));
  }

  /** The columns and the keys. For a single file, this does not wait for it to be read to its end. */
  overview(): Promise<Overview> {
    const [source, ...others] = this.sources;
    if (!source || others.length > 0) return this.use(overviewOf);
    return this.#withRetries(async (held) => {
      const { version } = this.#hold(source, held);
      const layout = version.snapshot?.summary ?? (await version.outline);
      return [{ names: [stemOf(source.path)], layout, sheets: layout.unread ?? [] }];
    });
  }

  close(): void {
    this.#closed = true;
    for (const file of this.#files.values()) file.drop();
  }

  async #withRetries<T>(attempt: (held: Held) => Promise<T>): Promise<T> {
    for (let attempts = 1; ; attempts++) {
      const held: Held = [];
      this.#calls.add(held);
      try {
        return await attempt(held);
      } catch (error) {
        const changed = held.find(({ file, version }) => {
          return (
            version.abort.signal.aborted || (error instanceof FileChanged && error.place?.path === file.source.path)
          );
        });
        if (!changed && !isStorageFault(error)) throw error;
        if (changed) changed.file.drop(changed.version);
        else for (const { file, version } of held) file.discardIndex(version);
        if (attempts === ATTEMPTS) throw changed ? new FileChanged(changed.file.source) : error;
      } finally {
        this.#calls.delete(held);
        for (const { leased } of held) leased?.release();
      }
    }
  }

  async #tablesNow(held: Held, columnReferences: string[]): Promise<Tables> {
    const snapshots = await this.#alignKeys(
      await this.#applyVisibility(await this.#openAll(held), columnReferences, held),
      held,
    );
    const hiddenNames = snapshots.flatMap(({ summary }) => [
      ...summary.hiddenColumns,
      ...summary.hiddenColumnsOfOtherSheets,
    ]);
    // Tables with a revealed column belong to this call alone. They are neither cached nor announced.
    if (findReferencedColumns(hiddenNames, columnReferences).length > 0)
      return this.#combine(snapshots, columnReferences);
    const latest = this.#latest;
    if (
      latest &&
      snapshots.length === latest.snapshots.length &&
      snapshots.every((one, at) => one === latest.snapshots[at])
    ) {
      return latest.tables;
    }
    this.#latest = { snapshots, tables: this.#combine(snapshots, []) };
    const tables = await this.#latest.tables;
    this.emit("tables", tables);
    return tables;
  }

  #combine(snapshots: Snapshot[], columnReferences: string[]): Promise<Tables> {
    if (!this.#options.allowsMisfits) requireOptionsFit(this.sources, snapshots);
    const openSheet: OpenSheet = (snapshot, sheet) => this.#openSheet(snapshot, sheet, columnReferences);
    return combine(snapshots, { ...this.#options, openSheet });
  }

  /** The tables do not know which call is asking, so every call in progress leases the sheet. */
  async #openSheet({ source, summary }: Snapshot, sheet: string, columnReferences: string[]): Promise<Snapshot> {
    const openForEachCall = async (sheetSource: Source): Promise<Snapshot> => {
      const [snapshot] = await Promise.all([...this.#calls].map((held) => this.#open(sheetSource, held)));
      if (snapshot?.summary.sha256 !== summary.sha256) throw new FileChanged(source);
      return snapshot;
    };
    const { encoding, decimal, dates, hide } = source.options;
    const options = { sheet, encoding, decimal, dates, hide };
    const snapshot = await openForEachCall({ ...source, options, visibility: { includesOtherSheets: true } });
    const override = findVisibilityOverride(snapshot, { columnReferences });
    return override ? openForEachCall(override) : snapshot;
  }

  /** One after the other: two files read at once would double the memory. */
  async #openAll(held: Held): Promise<Snapshot[]> {
    if (new Set(this.sources.map(({ file }) => file)).size > LIMITS.tables)
      throw storeFault({ kind: "tooManyTables" }, "limit");
    const snapshots: Snapshot[] = [];
    for (const [at, source] of this.sources.entries()) {
      const isOnlyFile = this.sources.every(({ file }) => file === source.file);
      const snapshot = await this.#open(source, held).catch((error) => {
        // The sheet may be meant for another of the files.
        if (isOnlyFile || !(error instanceof Fault) || error.details.kind !== "unknownSheet") throw error;
      });
      const lacksTheSheet = source.options.sheet !== undefined && snapshot?.summary.sheet === undefined;
      const isLastChance = this.sources[at + 1]?.file !== source.file && snapshots.at(-1)?.source.file !== source.file;
      if (lacksTheSheet && !isLastChance) continue;
      snapshots.push(snapshot ?? (await this.#open(withOptions(source, { sheet: undefined }), held)));
    }
    return snapshots;
  }

  async #applyVisibility(snapshots: Snapshot[], columnReferences: string[], held: Held): Promise<Snapshot[]> {
    if (snapshots.every(({ summary }) => summary.hiddenColumns.length === 0)) return snapshots;
    const visibleSnapshots: Snapshot[] = [];
    for (const snapshot of snapshots) {
      const editions = snapshots.filter((other) => areEditions(other, snapshot));
      const joinColumns = editions.flatMap((edition) =>
        findJoinColumns(this.#options.on ?? [], edition, edition === snapshots[0]),
      );
      const override = findVisibilityOverride(snapshot, { editions, joinColumns, columnReferences });
      visibleSnapshots.push(override ? await this.#open(override, held) : snapshot);
    }
    return visibleSnapshots;
  }

  /** The parts of one export share a key, whatever each would have shown by itself. */
  async #alignKeys(snapshots: Snapshot[], held: Held): Promise<Snapshot[]> {
    const getKey = ({ summary }: Snapshot): string | undefined => summary.columns[summary.key];
    const aligned: Snapshot[] = [];
    for (const snapshot of snapshots) {
      const key = getKey(aligned.find((earlier) => haveSameColumns(earlier, snapshot)) ?? snapshot);
      const isAligned = key?.toLowerCase() === getKey(snapshot)?.toLowerCase();
      aligned.push(isAligned ? snapshot : await this.#open(withOptions(snapshot.source, { key }), held));
    }
    return aligned;
  }

  async #open(source: Source, held: Held): Promise<Snapshot> {
    const hold = this.#hold(source, held);
    const snapshot = hold.version.snapshot ?? (await hold.version.opened);
    if (hold.version.abort.signal.aborted) throw new FileChanged(source);
    if (!this.#calls.has(held)) return snapshot;
    snapshot.lease();
    hold.leased = snapshot;
    return snapshot;
  }

  #hold(source: Source, held: Held): Held[number] {
    if (this.#closed) throw storeFault({ kind: "closed" });
    const identity = JSON.stringify(source);
    const file =
      this.#files.get(identity) ??
      new LiveFile(source, !this.#options.isUncached, (progress) => this.emit("progress", progress));
    this.#files.set(identity, file);
    const hold = { file, version: file.current() };
    held.push(hold);
    return hold;
  }
}

import { setMaxListeners } from "node:events";
import { existsSync, type Stats } from "node:fs";
import { isAccessFault } from "../formats/fault.ts";
import type { Source } from "../formats/source.ts";
import { discard } from "../tolerate.ts";
import { type Build, FileChanged, type Progress } from "./build.ts";
import { indexFolder, sweepCache } from "./cache.ts";
import type { Outline } from "./rows.ts";
import { Snapshot } from "./snapshot.ts";
import { letSettle, stampOf, statFile } from "./stamp.ts";

/** The index of the file as it was last seen: ready, or still being built. */
export interface Version {
  stamp: string;
  /** Aborted once the file has changed again. */
  abort: AbortController;
  /** Known early, from the first rows. */
  outline: Promise<Outline>;
  opened: Promise<Snapshot>;
  snapshot?: Snapshot;
}

/** Keeps the index of one table in step with its file. */
export class LiveFile {
  readonly source: Source;
  #cached: boolean;
  readonly #onProgress: (progress: Progress) => void;
  #version?: Version;

  constructor(source: Source, cached: boolean, onProgress: (progress: Progress) => void) {
    this.source = source;
    this.#cached = cached;
    this.#onProgress = onProgress;
  }

  /** Checks the file first, so that no answer comes from an older one. */
  current(): Version {
    let stats: Stats;
    try {
      stats = statFile(this.source);
    } catch (error) {
      this.drop();
      if (this.#cached) sweepCache();
      throw error;
    }
    const version = this.#version;
    if (version?.stamp === stampOf(stats) && version.snapshot?.isIntact() !== false) return version;
    this.drop();
    this.#version = this.#start(stats);
    return this.#version;
  }

  /** Forgets the current version, or `version` only. */
  drop(version = this.#version): void {
    if (!version || version !== this.#version) return;
    this.#version = undefined;
    version.abort.abort();
    version.snapshot?.release();
  }

  /** Deletes a version's corrupt index, so that the next call rebuilds it. A read-only cache is bypassed instead. */
  discardIndex(version: Version): void {
    this.drop(version);
    if (!this.#cached) return;
    const directory = indexFolder(this.source, version.stamp);
    discard(directory);
    if (existsSync(directory)) this.#cached = false;
  }

  #start(stats: Stats): Version {
    const { source } = this;
    const stamp = stampOf(stats);
    const abort = new AbortController();
    setMaxListeners(0, abort.signal);
    let onOutline: Build["onOutline"] = () => {};
    const early = new Promise<Outline>((resolve) => {
      onOutline = resolve;
    });
    const folder = this.#cached ? indexFolder(source, stamp) : undefined;
    const build = {
      source,
      stamp,
      bytes: stats.size,
      folder,
      signal: abort.signal,
      onProgress: this.#onProgress,
      onOutline,
    };
    const opened = letSettle(stats).then(async () => {
      const snapshot = await Snapshot.open(build);
      if (abort.signal.aborted) {
        snapshot.release();
        throw new FileChanged(source);
      }
      version.snapshot = snapshot;
      return snapshot;
    });
    opened.catch((error) => {
      // A lock or a refusal can end while the file stays the same, so the next call tries again.
      if (isAccessFault(error) && this.#version === version) this.#version = undefined;
    });
    const outline = Promise.race([early, opened.then(({ summary }) => summary)]);
    // Whoever asks next is told of a failure; until then nobody is waiting for it.
    outline.catch(() => {});
    const version: Version = { stamp, abort, outline, opened };
    return version;
  }
}

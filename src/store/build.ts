import { Fault } from "../failure.ts";
import type { FormatFault } from "../formats/fault.ts";
import type { Source } from "../formats/source.ts";
import { discard } from "../tolerate.ts";
import { draftIn, newPartFile, type OpenPart, openSealed, partPath, publish, sweepCache } from "./cache.ts";
import { isStorageFault, PartFile } from "./part-file.ts";
import type { Reading } from "./parts/rows.ts";
import { buildPart, type Part } from "./parts.ts";
import type { Outline, Rows } from "./rows.ts";
import { stampOf, statFile } from "./stamp.ts";

/** One state of the file, to be indexed. */
export interface Build {
  source: Source;
  stamp: string;
  bytes: number;
  /** Its folder in the cache; undefined when the index is private to this process. */
  folder?: string;
  signal: AbortSignal;
  onProgress(progress: Progress): void;
  onOutline(outline: Outline): void;
}

export interface Progress {
  /** `rows` while the file is read, then whatever else a question needs. */
  stage: "rows" | "codes" | "columns" | "words";
  /** From 0 to 1, within the stage. */
  fraction: number;
}

/** The file was written to while it was being read, so what was read may never have been in it all at once. */
export class FileChanged extends Fault {
  constructor({ path }: Source) {
    super("unreadable", { kind: "keepsChanging" } satisfies FormatFault, { path });
  }
}

/** A thread takes longer to start than a smaller part takes to build. */
const WORKER_FROM = { bytes: 2 * 1024 * 1024, rows: 100_000 };

/** Opens a part, and builds it if no process has yet. Only one that is in the cache has `isIntact`. */
export async function openPart(build: Build, part: Part, rows?: Rows): Promise<OpenPart> {
  const { folder, signal } = build;
  const orElsewhere = (error: unknown): undefined => {
    if (!isStorageFault(error) || signal.aborted) throw error;
  };
  const cached =
    folder &&
    (openSealed(partPath(folder, part)) ?? (await buildInCache(build, folder, part, rows).catch(orElsewhere)));
  if (cached) return cached;
  // A nameless file keeps memory flat. Memory is the last resort, for a full disk.
  const nameless = await filled(newPartFile, build, part, rows).catch(orElsewhere);
  return { file: nameless ?? (await filled(PartFile.of, build, part, rows)) };
}

async function buildInCache(build: Build, folder: string, part: Part, rows?: Rows): Promise<OpenPart | undefined> {
  const { source, stamp, signal } = build;
  if (part === "rows") sweepCache();
  const [draft, path] = [draftIn(folder, source.file, stamp), partPath(folder, part)];
  const discardDraft = (): void => discard(draft);
  signal.addEventListener("abort", discardDraft);
  let file: PartFile | undefined;
  try {
    file = await filled(() => newPartFile(draft), build, part, rows);
    publish(file, draft, path);
  } finally {
    file?.close();
    signal.removeEventListener("abort", discardDraft);
    discardDraft();
  }
  return openSealed(path);
}

async function filled(newFile: () => PartFile, build: Build, part: Part, rows?: Rows): Promise<PartFile> {
  const { source, stamp, signal, onOutline } = build;
  const stage = part === "rows" || part === "codes" || part === "words" ? part : "columns";
  const onProgress: Reading["onProgress"] = (fraction) => build.onProgress({ stage, fraction });
  const file = newFile();
  const isLarge = rows && part !== "words" ? rows.cells.rows >= WORKER_FROM.rows : build.bytes >= WORKER_FROM.bytes;
  const isOnDisk = [file, rows?.file ?? file].every(({ handle }) => handle.descriptor !== undefined);
  async function fill(): Promise<void> {
    if (!isLarge || !isOnDisk) return file.finish(await buildPart(file, part, source, rows, { onProgress }));
    const { runInWorker } = await import("./run-job.ts");
    return runInWorker({ part, file: file.handle, rows: rows?.file.handle }, source, { onOutline, onProgress }, signal);
  }
  try {
    await fill().finally(() => {
      // A half-written file also fails to parse, so a change outranks whatever else went wrong.
      if (part === "rows" && stampOf(statFile(source)) !== stamp) throw new FileChanged(source);
    });
    return file;
  } catch (error) {
    file.close();
    throw error;
  }
}

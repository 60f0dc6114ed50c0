import { createHash, randomUUID } from "node:crypto";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import envPaths from "env-paths";
import { INDEX_BUILD } from "../build-info.ts";
import { systemCode } from "../failure.ts";
import type { Source } from "../formats/source.ts";
import { LIMITS } from "../limits.ts";
import { discard, tolerate } from "../tolerate.ts";
import { PartFile } from "./part-file.ts";
import { stampOf } from "./stamp.ts";

// The cache holds one folder for each state of a file, with one file for each part of its index.
// A part is written under a draft name, sealed, renamed, and never changed again.

const INDEX_FOLDER = /^index-[0-9a-f]{32}$/;
const DRAFT = /^draft-(\d+)-/;
const ORIGIN_FILE = "origin.json";
const YEAR_2017 = 1_500_000_000;
const DAY_MS = 24 * 60 * 60 * 1000;

interface Origin {
  file: string;
  stamp: string;
  build: string;
}

function cacheFolder(): string {
  return resolve(process.env.SKUPROOF_CACHE_DIR || envPaths("skuproof", { suffix: "" }).cache);
}

export function indexFolder({ file, options, visibility }: Source, stamp: string): string {
  const chosen = Object.entries(options).filter(([, value]) => value !== undefined);
  // Notes are in V8's own format, which an older V8 cannot read.
  const identity = JSON.stringify([INDEX_BUILD, process.versions.v8, file, stamp, chosen.sort(), visibility]);
  return join(cacheFolder(), `index-${createHash("sha256").update(identity).digest("hex").slice(0, 32)}`);
}

export function partPath(folder: string, part: string): string {
  return join(folder, `${part}.db`);
}

/** Makes the folder of an index, and names a file in it to build a part in. */
export function draftIn(folder: string, file: string, stamp: string): string {
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  const origin: Origin = { file, stamp, build: INDEX_BUILD };
  fs.writeFileSync(join(folder, ORIGIN_FILE), JSON.stringify(origin), { mode: 0o600 });
  return join(folder, `draft-${process.pid}-${randomUUID()}`);
}

/** An empty file that only its owner can read. With no path it has no name, and goes when the process does. */
export function newPartFile(path?: string): PartFile {
  const named = path ?? join(tmpdir(), `skuproof-${randomUUID()}`);
  const descriptor = fs.openSync(named, "wx+", 0o600);
  if (!path) discard(named);
  return PartFile.of(descriptor);
}

export function publish({ handle: { descriptor = -1 } }: PartFile, draft: string, path: string): void {
  fs.fsyncSync(descriptor);
  fs.futimesSync(descriptor, new Date(), sealOf(path, fs.fstatSync(descriptor).size));
  // Another process may have finished the same part first, and have it open.
  if (!tolerate(() => isSealed(path, fs.statSync(path)))) fs.renameSync(draft, path);
}

/** A part that is ready to be read, and the test that it is still as it was written. */
export interface OpenPart {
  file: PartFile;
  isIntact?(): boolean;
}

/** Undefined if the part is not there, or cannot be believed. */
export function openSealed(path: string): OpenPart | undefined {
  const descriptor = tolerate(() => fs.openSync(path, "r"));
  if (descriptor === undefined) return undefined;
  const sealed = fs.fstatSync(descriptor);
  if (!isSealed(path, sealed)) return void fs.closeSync(descriptor);
  function isIntact(): boolean {
    const now = tolerate(() => fs.statSync(path));
    return now?.mtimeMs === sealed.mtimeMs && now.size === sealed.size && now.ino === sealed.ino;
  }
  return { file: PartFile.of(descriptor, sealed.size), isIntact };
}

/** An ordinary write or copy changes the mtime, which one `stat` detects. Page checksums detect the rest. */
function isSealed(path: string, { mtimeMs, size }: fs.Stats): boolean {
  return mtimeMs === sealOf(path, size) * 1000;
}

/** A modification time in the past, drawn from the names of the folder and the part, and the size; even, for FAT's sake. */
function sealOf(path: string, size: number): number {
  const digest = createHash("sha256")
    .update(`${basename(dirname(path))} ${basename(path)} ${size}`)
    .digest();
  return YEAR_2017 + 2 * digest.readUIntBE(0, 3);
}

/** Keeps an index from being forgotten. Once a day is enough. */
export function markUsed(folder: string): void {
  if (isAbandoned(folder)) tolerate(() => fs.utimesSync(folder, new Date(), new Date()));
}

/** Deletes the indexes that are long unused or whose files have changed or gone, and drafts whose process has died. */
export function sweepCache(): void {
  tolerate(() => {
    for (const name of fs.readdirSync(cacheFolder()).filter((entry) => INDEX_FOLDER.test(entry))) {
      const folder = join(cacheFolder(), name);
      if (isObsolete(folder)) discard(folder);
      else sweepDrafts(folder);
    }
  });
}

export function sweepDrafts(folder: string): void {
  tolerate(() => {
    for (const name of fs.readdirSync(folder)) {
      const owner = DRAFT.exec(name)?.[1];
      if (owner && (!isRunning(Number(owner)) || isAbandoned(join(folder, name)))) discard(join(folder, name));
    }
  });
}

function isObsolete(folder: string): boolean {
  const origin: Origin | undefined = tolerate(() => JSON.parse(fs.readFileSync(join(folder, ORIGIN_FILE), "utf8")));
  // It may be a moment old, and about to get its origin.
  if (!origin) return isAbandoned(folder);
  if (isAbandoned(folder, LIMITS.unusedIndexDays)) return true;
  // Two installed versions may share the cache, so another build's index gets a day's grace.
  if (origin.build !== INDEX_BUILD && isAbandoned(folder)) return true;
  return tolerate(() => stampOf(fs.statSync(origin.file))) !== origin.stamp;
}

function isAbandoned(path: string, days = 1): boolean {
  return Date.now() - (tolerate(() => fs.statSync(path).mtimeMs) ?? Date.now()) > days * DAY_MS;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return systemCode(error) === "EPERM";
  }
}

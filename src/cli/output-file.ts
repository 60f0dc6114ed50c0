import { accessSync, type BigIntStats, constants, fstatSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { open, rename, writeFile } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, sep } from "node:path";
import { Failure, systemCode } from "../failure.ts";
import type { Messages } from "../messages/index.ts";
import { discard, tolerate } from "../tolerate.ts";
import { inChunks } from "./output.ts";
import { untilSignal } from "./signals.ts";

const STANDARD_INPUT = 0;
const WRITE_PERMISSIONS = 0o222;
/** Linux follows no more links in one path. */
const MAX_LINK_COUNT = 40;

export function isWorkbookName(path = ""): boolean {
  return /\.xlsx$/i.test(path);
}

/** Refuses an output that is read-only, or that is one of the inputs under any name. */
export function assertReplaceable(output: string | undefined, inputs: string[], say: Messages): void {
  if (output === undefined) return;
  const target = resolveOutputPath(output, say);
  // File ids on Windows exceed 2^53.
  const readStats = (path: string): BigIntStats | undefined => tolerate(() => statSync(path, { bigint: true }));
  const existing = readStats(target);
  if (!existing) return;
  const inputStats = [...inputs.map(readStats), tolerate(() => fstatSync(STANDARD_INPUT, { bigint: true }))];
  if (inputStats.some((stats) => stats?.ino === existing.ino && stats.dev === existing.dev))
    throw new Failure("usage", say.outputIsInput(output));
  if (existing.isDirectory()) throw new Failure("usage", say.cannotWrite(output, "EISDIR"));
  // A rename needs permission on the directory only, so it would replace a read-only file.
  const isWritable =
    (Number(existing.mode) & WRITE_PERMISSIONS) !== 0 && tolerate(() => accessSync(target, constants.W_OK) ?? true);
  if (!existing.isFile() || !isWritable) throw new Failure("usage", say.outputIsReadOnly(output));
}

/** The file appears whole or not at all. One that was there stays until then, and passes on its mode. */
export function writeWhole(path: string, pieces: Iterable<string> | [Buffer], say: Messages): Promise<void> {
  const target = resolveOutputPath(path, say);
  const mode = tolerate(() => statSync(target).mode);
  const temporaryPath = `${target}.${process.pid}.tmp`;
  return untilSignal(async (signal) => {
    try {
      const file = await open(temporaryPath, "wx", mode);
      try {
        // The umask has removed some bits of the mode that the file was created with.
        if (mode !== undefined) await file.chmod(mode);
        await writeFile(file, Array.isArray(pieces) ? pieces : inChunks(pieces), { signal });
      } finally {
        await file.close();
      }
      await rename(temporaryPath, target);
    } catch (error) {
      if (!(error instanceof Error && "syscall" in error)) throw error;
      throw new Failure("usage", say.cannotWrite(path, systemCode(error)));
    } finally {
      discard(temporaryPath);
    }
  });
}

/**
 * The file that opening `path` would write, which need not exist yet. The operating system resolves each directory:
 * `path.resolve` and `fs.realpathSync` remove `link/..` as text, and so give another file.
 */
function resolveOutputPath(path: string, say: Messages): string {
  let current = path;
  for (let linkCount = 0; linkCount < MAX_LINK_COUNT; linkCount++) {
    let directory: string;
    try {
      directory = realpathSync.native(dirname(current));
    } catch (error) {
      throw new Failure("usage", say.cannotWrite(path, systemCode(error)));
    }
    const file = join(directory, basename(current));
    const linkTarget = tolerate(() => readlinkSync(file));
    if (linkTarget === undefined) return file;
    current = isAbsolute(linkTarget) ? linkTarget : directory + sep + linkTarget;
  }
  throw new Failure("usage", say.cannotWrite(path, "ELOOP"));
}

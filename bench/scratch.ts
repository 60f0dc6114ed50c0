import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export type Environment = Record<string, string>;

/** Kept between runs. */
export const PEERS_FOLDER = join(tmpdir(), "skuproof-bench-peers");

/** Catalogues, indexes and home folders. */
export const RUN_FOLDER = mkdtempSync(join(tmpdir(), "skubench-"));
process.on("exit", () => remove(RUN_FOLDER));

const HOME = newFolder();

export function newFolder(): string {
  return mkdtempSync(join(RUN_FOLDER, "f"));
}

export function remove(folder: string): void {
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}

/** Built from scratch, so that no contender sees a key, a login or an earlier run's index. */
export function cleanEnv(extra: Environment = {}): Environment {
  return { PATH: process.env.PATH ?? "", HOME, TMPDIR: HOME, LANG: "C.UTF-8", ...extra };
}

/** Runs `work` with a folder of its own, and an environment in which skuproof has no index yet. */
export async function withEmptyCache<T>(work: (env: Environment, folder: string) => Promise<T>): Promise<T> {
  const folder = newFolder();
  try {
    return await work({ SKUPROOF_CACHE_DIR: folder }, folder);
  } finally {
    remove(folder);
  }
}

import { rmSync } from "node:fs";

/** For a step that may fail at no cost to the answer, as tidying a cache that is read-only does. */
export function tolerate<T>(step: () => T): T | undefined {
  try {
    return step();
  } catch {
    return undefined;
  }
}

/** Removes a file or a folder of ours, if it can: Windows refuses while any program has the file open. */
export function discard(path: string, { maxRetries = 0 } = {}): void {
  tolerate(() => rmSync(path, { recursive: true, force: true, maxRetries }));
}

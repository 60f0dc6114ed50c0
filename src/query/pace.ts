import { setImmediate as nextTurn } from "node:timers/promises";
import { storeFault } from "../store/fault.ts";

/**
 * Lets long work share the thread: a loop calls `if (pace.isDue()) await pace.pause()`. A server then answers
 * other calls meanwhile, and work that was cancelled stops.
 */
export interface Pace {
  isDue(): boolean;
  pause(): Promise<void>;
}

const SLICE_MS = 10;

/** Long calls wait their turn here, one slice at a time, so that thirty of them delay a short one no more than one does. */
let queue: Promise<unknown> = Promise.resolve();

export function paceOf(signal?: AbortSignal): Pace {
  let sliceEnd = Date.now() + SLICE_MS;
  return {
    isDue: () => Date.now() > sliceEnd || signal?.aborted === true,
    async pause() {
      queue = queue.then(() => nextTurn());
      await queue;
      if (signal?.aborted) throw storeFault({ kind: "stopped" }, "aborted");
      sliceEnd = Date.now() + SLICE_MS;
    },
  };
}

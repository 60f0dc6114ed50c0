import { availableParallelism } from "node:os";
import type { Source } from "../formats/source.ts";
import { inThread } from "../formats/thread.ts";
import { MB } from "../limits.ts";
import type { Handle } from "./part-file.ts";
import type { Helpers, Range } from "./parts/row-loader.ts";
import type { Reading } from "./parts/rows.ts";
import type { Part } from "./parts.ts";
import type { Outline } from "./rows.ts";

/** The building of one part, as plain data that can be sent to a worker thread. */
export interface Job {
  part: Part;
  file: Handle;
  rows?: Handle;
  /** For a helper of the thread that reads the rows. */
  range?: Range;
}

export type JobEvent = { fraction: number } | { outline: Outline };

/** A job makes short-lived strings by the million. A small nursery bounds the memory that they take. */
const resourceLimits = { maxYoungGenerationSizeMb: 24 };
const THREADS = Math.min(4, availableParallelism());
/** A shorter stretch is read before a thread has started. */
const LEAST_STRETCH_BYTES = 8 * MB;
/** Each lane runs one job at a time: a query may name a hundred columns. */
const lanes: Promise<unknown>[] = Array.from({ length: THREADS }, () => Promise.resolve());

/** Runs a job in a thread of its own, so that a server keeps answering and the job's memory is given back. */
export function runInWorker(job: Job, source: Source, reading: Reading, signal: AbortSignal): Promise<void> {
  const onEvent = (event: JobEvent): void => {
    if (signal.aborted) return;
    if ("outline" in event) reading.onOutline?.(event.outline);
    else reading.onProgress(event.fraction);
  };
  const done = Promise.resolve(lanes.shift()).then(() => {
    signal.throwIfAborted();
    return inThread<void, JobEvent>("index-thread", job, source, { onEvent, resourceLimits, signal });
  });
  lanes.push(done.catch(() => {}));
  return done;
}

export function helpersFor(job: Job, source: Source): Helpers {
  return {
    cutsOf(size) {
      const stretches = Math.min(THREADS, Math.floor(size / LEAST_STRETCH_BYTES));
      return Array.from({ length: stretches - 1 }, (_, at) => Math.floor(((at + 1) * size) / stretches));
    },
    read: (range, signal) => inThread("index-thread", { ...job, range }, source, { resourceLimits, signal }),
  };
}

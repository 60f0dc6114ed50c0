import { parentPort, Worker, type WorkerOptions, workerData } from "node:worker_threads";
import { Fault, messageOf, systemCode } from "../failure.ts";
import { inFile, pastLimit } from "./fault.ts";
import type { Source } from "./source.ts";

// Both ends of a worker thread that reads a source. An error would lose its class and its fields on the way.

type Report<Result, Event> =
  | { event: Event }
  | { result: Result }
  | { fault: Pick<Fault, "code" | "details" | "place"> }
  | { error: string; message: string };

interface ThreadOptions<Event> extends WorkerOptions {
  onEvent?(event: Event): void;
  /** Stops the thread. The promise is rejected only once it has stopped, and writes to no file any more. */
  signal: AbortSignal;
}

export function inThread<Result, Event = never>(
  entry: "index-thread" | "workbook-thread",
  task: unknown,
  source: Source,
  { onEvent, signal, ...options }: ThreadOptions<Event>,
): Promise<Result> {
  // The host's own flags, such as --input-type, would keep a worker from starting.
  const worker = new Worker(new URL(`./${entry}.js`, import.meta.url), {
    ...options,
    workerData: { task, source },
    execArgv: [],
  });
  const stop = (): void => void worker.terminate();
  signal.addEventListener("abort", stop);
  return new Promise<Result>((resolve, reject) => {
    worker.on("exit", () => {
      signal.removeEventListener("abort", stop);
      reject(signal.reason);
    });
    worker.on("message", (report: Report<Result, Event>) => {
      if ("event" in report) onEvent?.(report.event);
      else if ("result" in report) resolve(report.result);
      else if ("fault" in report) reject(new Fault(report.fault.code, report.fault.details, report.fault.place));
      else reject(Object.assign(new Error(report.message), { code: report.error }));
    });
    worker.on("error", (error) => {
      reject(
        systemCode(error) === "ERR_WORKER_OUT_OF_MEMORY" ? inFile(source, pastLimit({ kind: "outOfMemory" })) : error,
      );
    });
  });
}

export async function runAsThread<Task, Result, Event>(
  work: (task: Task, source: Source, emit: (event: Event) => void) => Promise<Result>,
): Promise<void> {
  const send = (report: Report<Result, Event>): void => parentPort?.postMessage(report);
  try {
    send({ result: await work(workerData.task, workerData.source, (event) => send({ event })) });
  } catch (error) {
    if (error instanceof Fault) send({ fault: { code: error.code, details: error.details, place: error.place } });
    else send({ error: systemCode(error), message: messageOf(error) });
  }
}

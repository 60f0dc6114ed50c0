import { Failure } from "../failure.ts";
import { LIMITS } from "../limits.ts";
import type { Messages } from "../messages/index.ts";
import type { AgentOptions } from "./ask-options.ts";

const LONGEST_TIMER_MS = 2 ** 31 - 1;

/**
 * Runs `work` with a controller that aborts, with a `Failure` as its reason, on the caller's signal or at the timeout.
 * A timeout that the user chose covers everything. The default one waits for `startClock`, so that it never cuts short
 * the first reading of a large file.
 */
export async function withDeadline<T>(
  { signal, timeout: chosen }: Pick<AgentOptions, "signal" | "timeout">,
  say: Messages,
  work: (controller: AbortController, startClock: () => void) => Promise<T>,
): Promise<T> {
  const timeout = chosen ?? LIMITS.timeoutSeconds;
  if (!(timeout > 0)) throw new Failure("usage", say.badOption("timeout"));
  const controller = new AbortController();
  const onAbort = (): void => controller.abort(new Failure("aborted", say.aborted, { cause: signal?.reason }));
  const onTimeout = (): void => controller.abort(new Failure("timeout", say.timedOut(timeout)));
  let timer: NodeJS.Timeout | undefined;
  const startClock = (): void => {
    timer ??= setTimeout(onTimeout, Math.min(timeout * 1000, LONGEST_TIMER_MS));
  };
  if (chosen !== undefined) startClock();
  if (signal?.aborted) onAbort();
  signal?.addEventListener("abort", onAbort);
  try {
    return await work(controller, startClock);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", onAbort);
  }
}

/** Stops waiting for `promise` when the signal aborts. */
export function unlessAborted<T>(promise: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    promise.then(resolve, reject);
    if (signal.aborted) reject(signal.reason);
    signal.addEventListener("abort", () => reject(signal.reason), { once: true });
  });
}

import { constants } from "node:os";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/**
 * Turns Ctrl-C and the like into an abort, so that `work` can stop its child process and remove its folder.
 * The signal is then raised again, for the shell to see how the command ended.
 */
export async function untilSignal<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const onSignal = (name: NodeJS.Signals): void => controller.abort(name);
  for (const name of SIGNALS) process.on(name, onSignal);
  try {
    return await work(controller.signal);
  } finally {
    for (const name of SIGNALS) process.off(name, onSignal);
    if (controller.signal.aborted) endBy(controller.signal.reason);
  }
}

function endBy(signal: NodeJS.Signals): void {
  // On Windows a raised signal exits 1, which means "absent". This is the code that a Unix shell reports.
  if (process.platform === "win32") process.exit(128 + constants.signals[signal]);
  process.kill(process.pid, signal);
}

import { type ChildProcess, spawn } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { SpawnedProcess, SpawnOptions } from "@anthropic-ai/claude-agent-sdk/core";
import { discard } from "../tolerate.ts";
import { keepEndOf } from "./error-output.ts";

/** The SDK's process, in a home of its own that goes when it does. */
export interface Sandbox {
  child: SpawnedProcess;
  isRunning(): boolean;
  /** The end of its standard error, which may hold secrets. */
  errorOutput(): Promise<string>;
  /** Resolves once the process has exited and its home is removed. */
  stop(): Promise<void>;
}

export type Launch = Pick<SpawnOptions, "command" | "args" | "env"> & { signal?: AbortSignal };

// The process listens on a socket in its home. If that path is too long, it leaves one in the system's folder instead.
const LONGEST_TEMP_PATH = 60;
const HOME_VARIABLES = ["HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "CLAUDE_CONFIG_DIR", "TMPDIR", "TEMP", "TMP"];

const running = new Map<ChildProcess, string>();

export function spawnInSandbox({ command, args, env, signal }: Launch): Sandbox {
  const home = makeHome();
  const child = spawn(command, args, {
    cwd: home.folder,
    env: { ...env, ...home.env },
    stdio: ["pipe", "pipe", "pipe"],
    windowsHide: true,
    // In a process group of its own, it is spared the Ctrl-C that stops one question of a chat.
    detached: process.platform !== "win32",
  });
  if (running.size === 0) process.once("exit", stopAll);
  running.set(child, home.folder);

  const gone = new Promise((resolve) => child.once("exit", resolve).once("error", resolve)).then(() => {
    removeHome(home.folder);
    running.delete(child);
    if (running.size === 0) process.off("exit", stopAll);
  });
  // Asked politely, it takes seconds to leave. It holds nothing worth saving.
  const stop = (): Promise<void> => {
    child.kill("SIGKILL");
    return gone;
  };
  signal?.addEventListener("abort", stop, { once: true });
  const isRunning = (): boolean => child.pid !== undefined && child.exitCode === null && !child.signalCode;
  return { child, isRunning, errorOutput: keepEndOf(child.stderr), stop };
}

/** An empty home: no stored login, settings or memory can be found in it, and no transcript stays. */
export function makeHome(): { folder: string; env: Record<string, string> } {
  const parent = process.platform !== "win32" && tmpdir().length > LONGEST_TEMP_PATH ? "/tmp" : tmpdir();
  const folder = mkdtempSync(join(parent, "skuproof-"));
  return { folder, env: Object.fromEntries(HOME_VARIABLES.map((name) => [name, folder])) };
}

export function removeHome(folder: string): void {
  // On Windows, a process's files stay locked for a moment after it exits.
  discard(folder, { maxRetries: 5 });
}

function stopAll(): void {
  for (const [child, folder] of running) {
    child.kill("SIGKILL");
    removeHome(folder);
  }
}

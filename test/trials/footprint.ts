import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "vitest";
import { CLI, start } from "../support/cli.ts";
import { newFolder, writeFile } from "../support/files.ts";
import { MB, times } from "../support/scale.ts";

// Not `maxRSS`, which a child inherits from the process that starts it.
const SAVE_STATUS = `
  import fs from "node:fs";
  import { isMainThread } from "node:worker_threads";
  if (isMainThread && process.platform === "linux")
    process.on("exit", () => fs.writeFileSync(new URL("status", import.meta.url), fs.readFileSync("/proc/self/status")));
`;

/** Runs a command with its heap and its time capped. On Linux, `peakMb` is the most memory that the whole process held. */
export async function measured(args, { heapMb = 256, mostSeconds = times(100, 30), env } = {}) {
  const folder = newFolder();
  const hook = pathToFileURL(writeFile("hook.mjs", SAVE_STATUS, folder));
  const began = performance.now();
  const flags = [`--max-old-space-size=${heapMb}`, `--import=${hook}`];
  const { child, done } = start(process.execPath, [...flags, CLI, ...args, "--json"], { env });
  const cap = setTimeout(() => child.kill("SIGKILL"), mostSeconds * 1000);
  const run = await done.finally(() => clearTimeout(cap));
  expect(run.signal, `ran out of time or memory: ${run.stderr.slice(0, 600)}`).toBeNull();
  const seconds = (performance.now() - began) / 1000;
  const status = join(folder, "status");
  const peakMb = existsSync(status) ? megabytesIn(status, "VmHWM") : undefined;
  return { ...run, answer: JSON.parse(run.stdout), seconds, peakMb };
}

/** What a running process holds. Linux only. */
export function heldBy(pid) {
  return {
    memoryMb: megabytesIn(`/proc/${pid}/status`, "VmRSS"),
    openFiles: readdirSync(`/proc/${pid}/fd`).length,
  };
}

export function filesIn(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
}

export function megabytesOnDisk(folder) {
  return filesIn(folder).reduce((sum, file) => sum + statSync(file).size, 0) / MB;
}

function megabytesIn(status, field) {
  return Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(status, "utf8"))[1]) / 1024;
}

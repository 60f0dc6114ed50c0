import { spawnSync } from "node:child_process";
import { onTestFinished, vi } from "vitest";
import { CLI, start } from "./cli.ts";

/** util-linux's `script` gives a command a real terminal. */
export const HAS_TERMINAL = /util-linux/.test(String(spawnSync("script", ["--version"]).stdout));

export function inTerminal(args, { columns = 80, env } = {}) {
  const command = [process.execPath, CLI, ...args].map((word) => `'${word}'`).join(" ");
  const { child, done } = start("script", ["-qec", `stty cols ${columns}; exec ${command}`, "/dev/null"], {
    env: { TERM: "xterm", ...env },
  });
  onTestFinished(() => child.kill());
  let screen = "";
  child.stdout.on("data", (chunk) => {
    screen += chunk;
  });
  return {
    done,
    type: (keys) => child.stdin.write(keys),
    shows: (text) => vi.waitUntil(() => screen.includes(text), { timeout: 60_000 }),
  };
}

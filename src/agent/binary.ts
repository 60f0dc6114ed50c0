import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { CLAUDE_VERSION } from "../build-info.ts";
import { Failure } from "../failure.ts";
import type { Messages } from "../messages/index.ts";
import { tolerate } from "../tolerate.ts";
import type { Environment } from "./ask-options.ts";
import { childEnvironment } from "./environment.ts";
import { makeHome, removeHome } from "./sandbox.ts";

const SDK = "@anthropic-ai/claude-agent-sdk";
const load = createRequire(import.meta.url);

/**
 * Undefined when the SDK has its own binary for this platform. Otherwise a `claude` on PATH,
 * if it is no older than that one: an older one ignores the options that keep a run private.
 */
export function substituteBinary(env: Environment, say: Messages): string | undefined {
  if (ownBinary()) return undefined;
  const platform = `${process.platform}-${process.arch}`;
  const which: typeof import("which") = load("which");
  const path = which.sync("claude", { path: childEnvironment(env).PATH, nothrow: true });
  if (!path) throw new Failure("setup", say.noBinary(platform, CLAUDE_VERSION));
  const version = versionOf(path, env);
  if (!version || version.localeCompare(CLAUDE_VERSION, "en", { numeric: true }) < 0) {
    throw new Failure("setup", say.oldBinary(platform, path, version ?? "?", CLAUDE_VERSION));
  }
  return path;
}

export function ownBinary(): string | undefined {
  const fromSdk = createRequire(load.resolve(SDK));
  const name = process.platform === "win32" ? "claude.exe" : "claude";
  const pathFor = (flavour: string): string | undefined =>
    tolerate(() => fromSdk.resolve(`${SDK}-${process.platform}-${process.arch}${flavour}/${name}`));
  return pathFor("") ?? pathFor("-musl");
}

function versionOf(path: string, env: Environment): string | undefined {
  const home = makeHome();
  const { PATH, SystemRoot } = childEnvironment(env);
  const options = { cwd: home.folder, env: { PATH, SystemRoot, ...home.env }, timeout: 10_000, stdio: "pipe" } as const;
  const output = tolerate(() => execFileSync(path, ["--version"], options));
  removeHome(home.folder);
  return /\d+\.\d+\.\d+/.exec(`${output}`)?.[0];
}

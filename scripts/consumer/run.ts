import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";

/** Resolves to a program's standard output. If it fails, the error holds both of its streams. */
export async function run(
  command: string,
  args: string[],
  { cwd, env = newUserEnv(cwd) }: { cwd: string; env?: NodeJS.ProcessEnv },
): Promise<string> {
  const { stdout } = await promisify(execFile)(command, args, { cwd, env });
  return stdout;
}

/** npm keeps this machine's registry and compiler settings, but an install script has no use for a key. */
export function npm(args: string[], cwd: string): Promise<{ stdout: string; stderr: string }> {
  const kept = Object.entries(process.env).filter(([name]) => !/^(ANTHROPIC_|CLAUDE)/.test(name));
  const env = { ...Object.fromEntries(kept), SKUPROOF_CACHE_DIR: join(cwd, "cache") };
  return promisify(execFile)("npm", args, { cwd, env });
}

/** No key, login or cache. */
export function newUserEnv(home: string): Record<string, string> {
  return { PATH: process.env.PATH ?? "", HOME: home, SKUPROOF_CACHE_DIR: join(home, "cache") };
}

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { ROOT } from "./files.ts";
import { inProcess } from "./in-process.ts";

export const CLI = join(ROOT, "dist/cli.cjs");

const sdkPackages = join(ROOT, "node_modules/@anthropic-ai");
/** The Agent SDK's own binary. */
export const CLAUDE = join(
  sdkPackages,
  readdirSync(sdkPackages).find((name) => name.startsWith("claude-agent-sdk-")),
  "claude",
);

const text = async (stream) => String(await buffer(stream));

/** An environment built from scratch. */
export function cleanEnv(extra) {
  const { PATH, HOME, SKUPROOF_CACHE_DIR, SystemRoot } = process.env;
  return { PATH, HOME, SKUPROOF_CACHE_DIR, SystemRoot, ...extra };
}

/** Starts a program. `done` resolves to its output and how it ended. Without `input`, its standard input stays open. */
export function start(command, args, { env, cwd = ROOT, input } = {}) {
  const child = spawn(command, args, { cwd, env: cleanEnv(env) });
  child.stdin.on("error", () => {});
  if (input !== undefined) child.stdin.end(input);
  const done = Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]).then(
    ([stdout, stderr, [exit, signal]]) => ({ stdout, stderr, exit, signal }),
  );
  return { child, done };
}

/** The built command. It has a process of its own if it is given Node's options, or is to be `spawned`. */
export function skuproof(args, { spawned, cwd = ROOT, env, input } = {}) {
  if (spawned || env?.NODE_OPTIONS)
    return start(process.execPath, [CLI, ...args], { cwd, env, input: input ?? "" }).done;
  return inProcess(() => builtCommand().main(args), { cwd, env: cleanEnv(env), input });
}

function builtCommand() {
  const load = createRequire(CLI);
  return load(`./${readdirSync(dirname(CLI)).find((name) => /^main-.*\.cjs$/.test(name))}`);
}

export async function skuproofJson(args, options) {
  const { stdout, ...rest } = await skuproof([...args, "--json"], options);
  return { answer: JSON.parse(stdout), ...rest };
}

import { Console } from "node:console";
import { randomUUID } from "node:crypto";
import { Readable } from "node:stream";
import { vi } from "vitest";

let latest = Promise.resolve();

/**
 * Runs a program's `main` here, as if it were a process of its own, which would take ten times as long.
 * It has the environment, the folder, the input and the output to itself, so programs take turns.
 */
export function inProcess(main, { env, cwd, input = "" }) {
  const ended = latest.then(async () => {
    const [ownEnv, ownCwd, printed] = [{ ...process.env }, process.cwd(), { stdout: "", stderr: "" }];
    const spies = Object.keys(printed).map((stream) =>
      vi.spyOn(process[stream], "write").mockImplementation((text, written) => {
        printed[stream] += text;
        written?.();
        return true;
      }),
    );
    spies.push(vi.spyOn(process, "stdin", "get").mockReturnValue(Readable.from([Buffer.from(input)])));
    moveTo(cwd, env);
    try {
      const exit = await main();
      return { ...printed, exit, signal: null };
    } finally {
      for (const spy of spies) spy.mockRestore();
      moveTo(ownCwd, ownEnv);
    }
  });
  latest = ended.catch(() => {});
  return ended;
}

function moveTo(cwd, env) {
  process.chdir(cwd);
  for (const name of Object.keys(process.env)) delete process.env[name];
  for (const [name, value] of Object.entries(env)) if (value !== undefined) process.env[name] = value;
}

/** The same for a program that does its work as it is imported. */
export function runProgram(path, args, options) {
  async function main() {
    const exitHooks = [];
    const spies = [
      vi.spyOn(process, "argv", "get").mockReturnValue([process.execPath, path, ...args]),
      vi.spyOn(globalThis, "console", "get").mockReturnValue(new Console(process.stdout, process.stderr)),
      vi
        .spyOn(process, "once")
        .mockImplementation((event, hook) => (event === "exit" ? exitHooks.push(hook) : process.on(event, hook))),
    ];
    try {
      await import(/* @vite-ignore */ `${path}?${randomUUID()}`);
      return process.exitCode ?? 0;
    } finally {
      for (const spy of spies) spy.mockRestore();
      for (const hook of exitHooks) hook();
      process.exitCode = undefined;
    }
  }
  return inProcess(main, options);
}

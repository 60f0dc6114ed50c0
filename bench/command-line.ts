import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import type { Answer } from "skuproof";
import { foundInAnswer } from "./found.ts";
import { megabytesOf, type Sample, timed } from "./measure.ts";
import type { Question } from "./questions.ts";
import { cleanEnv, type Environment, RUN_FOLDER } from "./scratch.ts";

export const CLI = fileURLToPath(new URL("../dist/cli.cjs", import.meta.url));

/** A whole process, from start to exit. GNU time gives the peak memory of the largest process in its tree. */
export async function runProcess(command: string[], env?: Environment): Promise<{ sample: Sample; stdout: string }> {
  const { ms, value } = await timed(() => {
    const options = { cwd: RUN_FOLDER, env: cleanEnv(env) };
    const child = spawn("time", ["--format=\n%M", ...command], { ...options, stdio: ["ignore", "pipe", "pipe"] });
    return Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  });
  const [stdout, stderr, [exit]] = value;
  // skuproof exits with 1 for an absent code or a changed file, and then has an answer to check.
  assert(exit === 0 || (exit === 1 && stdout), `${command.join(" ")} exited with ${exit}:\n${stdout}${stderr}`);
  return { sample: { ms, peakMb: megabytesOf(stderr.trim().split("\n").at(-1)) }, stdout };
}

export async function emptyNode(): Promise<Sample> {
  return (await runProcess([process.execPath, "-e", "0"])).sample;
}

export async function runCli<T>(args: string[], check: (printed: T) => void, env?: Environment): Promise<Sample> {
  const { sample, stdout } = await runProcess([process.execPath, CLI, ...args, "--json"], env);
  check(JSON.parse(stdout));
  return sample;
}

export function answerByCli(file: string, { input, check }: Question, env?: Environment): Promise<Sample> {
  return runCli<Answer>([...argumentsOf(input), "-c", file], (answer) => check(foundInAnswer(answer)), env);
}

function argumentsOf(input: Question["input"]): string[] {
  if ("sku" in input) return ["get", ...[input.sku].flat()];
  const { words, where = [], sort, limit, offset, aggregate = [], groupBy } = input;
  const option = (name: string, value?: unknown) => (value === undefined ? [] : [`--${name}`, String(value)]);
  return [
    "search",
    words?.split(" ") ?? [],
    where.flatMap(({ column, op, value }) => option("where", `${column}${op}${value}`)),
    option("sort", sort?.column),
    sort?.desc ? "--desc" : [],
    option("limit", limit),
    option("offset", offset),
    [aggregate].flat().flatMap(({ fn, column }) => [`--${fn}`, column ?? []].flat()),
    option("group-by", groupBy),
  ].flat();
}

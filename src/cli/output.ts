import { FORMAT_VERSION } from "../answer/findings.ts";
import type { Style } from "../answer/render/terminal.ts";
import { type Failure, systemCode } from "../failure.ts";
import type { Messages } from "../messages/index.ts";
import { jsonPieces } from "./json-pieces.ts";
import { clearProgress } from "./progress-bar.ts";

export const EXIT_CODES = { found: 0, absent: 1, changed: 1, failed: 2, unproven: 3 } as const;
export type Outcome = keyof typeof EXIT_CODES;

const BUFFERED_CHARACTERS = 64 * 1024;
const COLOURS = { strong: 1, faint: 2, alert: 33 };
const AGENT_FAILURES = ["no-key", "api", "run-limit", "timeout", "setup", "internal"];

function seenByWriter(): void {}

/** Writes to standard output at the reader's pace. When the reader has had enough, as `head` has, it just stops. */
export async function print(pieces: Iterable<string>, separator = ""): Promise<void> {
  clearProgress();
  process.stdout.off("error", seenByWriter).on("error", seenByWriter);
  const write = (text: string) =>
    new Promise<Error | null | undefined>((resolve) => process.stdout.write(text, resolve));
  let error: Error | null | undefined;
  for (const chunk of inChunks(pieces, separator)) {
    error = await write(chunk);
    if (error) break;
  }
  if (error && !/^(EPIPE|ERR_STREAM_DESTROYED)$/.test(systemCode(error))) throw error;
}

/** Joins small pieces, since each write has its cost. */
export function* inChunks(pieces: Iterable<string>, separator = ""): Generator<string> {
  let buffer = "";
  for (const piece of pieces) {
    buffer += piece + separator;
    if (buffer.length < BUFFERED_CHARACTERS) continue;
    yield buffer;
    buffer = "";
  }
  yield buffer;
}

export function printLines(lines: Iterable<string>): Promise<void> {
  return print(lines, "\n");
}

export function printJson(value: object): Promise<void> {
  return print(jsonPieces(value));
}

export function printNotice(text: string): void {
  clearProgress();
  process.stderr.write(`${text}\n`);
}

export async function printFailure({ code, message }: Failure, say: Messages, asJson = false): Promise<"failed"> {
  printNotice(AGENT_FAILURES.includes(code) ? say.failed(message) : message);
  if (asJson) await printJson({ version: FORMAT_VERSION, verdict: "failed", error: { code, message } }).catch(() => {});
  return "failed";
}

/** A terminal gets tables that fit it, and colour unless NO_COLOR is set. Anything else gets tables at their full width. */
export function outputStyle(): Style {
  if (!process.stdout.isTTY) return {};
  const width = process.stdout.columns || 80;
  if (process.env.NO_COLOR || process.env.TERM === "dumb") return { width };
  return { width, paint: (tone, text) => (tone === "plain" ? text : `\x1b[${COLOURS[tone]}m${text}\x1b[0m`) };
}

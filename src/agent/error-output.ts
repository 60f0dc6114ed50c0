import type { Readable } from "node:stream";
import { finished } from "node:stream/promises";
import { stripVTControlCharacters } from "node:util";
import type { Environment } from "./ask-options.ts";
import { withoutSecrets } from "./environment.ts";

const SHOWN = { lines: 5, characters: 600 };
/** Far more than is shown, so that a secret that is cut in two here never is. */
const KEPT_CHARACTERS = 16_000;
/** A process's last output may arrive after the news of its exit. One that still runs never ends its output. */
const GRACE_MS = 500;

/** Reads a process's standard error as it comes, or a full pipe would block it. The function gives its end. */
export function keepEndOf(stderr: Readable): () => Promise<string> {
  let kept = "";
  stderr.setEncoding("utf8").on("data", (text: string) => {
    kept = (kept + text).slice(-KEPT_CHARACTERS);
  });
  return async () => {
    await finished(stderr, { signal: AbortSignal.timeout(GRACE_MS) }).catch(() => {});
    return kept;
  };
}

/** As one line, with no colour and no secret. */
export function lastLines(output: string, env: Environment): string {
  const lines = withoutSecrets(stripVTControlCharacters(output), env).split("\n");
  const filled = lines.map((line) => line.trim()).filter(Boolean);
  return filled.slice(-SHOWN.lines).join(" | ").slice(-SHOWN.characters);
}

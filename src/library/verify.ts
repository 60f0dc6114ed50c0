import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { type Answer, sourcesIn } from "../answer/findings.ts";
import { prepare } from "../answer/receipt/replay.ts";
import { asReceipt, type Verification, verifyReceipt } from "../answer/receipt/verify.ts";
import { Failure, systemCode } from "../failure.ts";
import { cannotOpen, type FormatFault } from "../formats/fault.ts";
import { word } from "../messages/grammar.ts";
import { type Messages, messagesFor, systemLanguage } from "../messages/index.ts";
import { collectColumnReferences } from "../query/column-references.ts";
import { withoutUndefined } from "../query/fields.ts";
import { mergeHideLists } from "../store/sources.ts";
import { type OpenOptions, open, worded } from "./open.ts";

export interface VerifyOptions extends OpenOptions {
  /** The catalogue's path, if it is no longer where the receipt says. With several files, their paths in order. */
  catalog?: string | string[];
}

/**
 * Runs a saved answer's calls again on the file itself, with no model and no cache. `receipt` is an
 * answer, or its path.
 */
export async function verify(
  receipt: Answer | string,
  { catalog = [], lang, onProgress, on, ...overrides }: VerifyOptions = {},
): Promise<Verification> {
  const say = messagesFor(lang ?? systemLanguage());
  const saved = asReceipt(typeof receipt === "string" ? await readJson(receipt, say) : receipt, say);
  for (const call of saved.results) prepare(call, say);
  const paths = [...new Set(sourcesIn(saved).map(({ path }) => path))];
  const moved = [catalog].flat();
  if (moved.length > paths.length) throw new Failure("usage", say.badOption("catalog"));
  const files = sourcesIn(saved).map(({ path, options }) => {
    const beside = typeof receipt === "string" ? resolve(dirname(receipt), path) : path;
    const found = moved[paths.indexOf(path)] ?? [path, beside].find((place) => existsSync(place)) ?? path;
    return {
      path: found,
      ...options,
      ...withoutUndefined(overrides),
      hide: mergeHideLists(options?.hide, overrides.hide),
    };
  });
  const { workspace } = open(
    files,
    { lang, onProgress, on: on ?? saved.on },
    { names: saved.sources?.map(({ table }) => table), isUncached: true, allowsMisfits: true },
  );
  const columnReferences = saved.results.flatMap(({ input, rows }) => [
    ...collectColumnReferences(input),
    ...Object.keys(rows?.[0]?.cells ?? {}),
  ]);
  try {
    return await worded(say, () => workspace.use((tables) => verifyReceipt(saved, tables, say), columnReferences));
  } finally {
    workspace.close();
  }
}

async function readJson(path: string, say: Messages): Promise<unknown> {
  try {
    // Windows PowerShell redirects output as UTF-16, which this decodes too.
    const { default: iconv } = await import("iconv-lite");
    const bytes = await readFile(path);
    return JSON.parse(iconv.decode(bytes, bytes[0] === 0xff ? "utf-16" : "utf-8"));
  } catch (error) {
    const cause =
      systemCode(error) === "ENOENT"
        ? say.receiptMissing
        : error instanceof SyntaxError
          ? say.receiptNotJson
          : word(say.formatFaults, cannotOpen(error).details as FormatFault);
    throw new Failure("receipt", say.receiptUnreadable(path, cause));
  }
}

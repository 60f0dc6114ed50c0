import { MB } from "../../../limits.ts";
import { quoted } from "../../../text/printable.ts";
import { unreadable } from "../../fault.ts";
import type { InputFile } from "../../input-file.ts";
import type { Source } from "../../source.ts";
import { inThread } from "../../thread.ts";
import type { SheetGrid } from "../grid.ts";
import type { ParsedSheet } from "./parse.ts";

const TICK_MS = 100;
/** About what parsing takes. A thread that needs many times that is going round in circles. */
const EXPECTED_MS_PER_MB = 60;

/** On a damaged or odd file SheetJS can loop for ever, or fill the memory. A thread can be stopped. */
export async function readInThread(
  content: Buffer | string,
  unzippedBytes: number,
  input: InputFile,
  source: Source,
): Promise<SheetGrid[]> {
  const megabytes = unzippedBytes / MB;
  const resourceLimits = { maxOldGenerationSizeMb: Math.min(4096, 512 + 20 * megabytes), maxYoungGenerationSizeMb: 96 };
  const stop = new AbortController();
  const parsing = inThread<ParsedSheet[]>("workbook-thread", content, source, { resourceLimits, signal: stop.signal });
  const expectedMs = 300 + EXPECTED_MS_PER_MB * megabytes;
  let ticker: NodeJS.Timeout | undefined;
  let waitedMs = 0;
  const watchdog = new Promise<never>((_, reject) => {
    ticker = setInterval(() => {
      waitedMs += TICK_MS;
      if (waitedMs > 40 * expectedMs) reject(unreadable({ kind: "parsingNeverEnds" }));
      // The library reports no progress, so this is an estimate.
      input.onProgress(waitedMs / (waitedMs + expectedMs / 2));
    }, TICK_MS);
  });
  try {
    return (await Promise.race([parsing, watchdog])).map((sheet) => gridOf(sheet));
  } finally {
    clearInterval(ticker);
    stop.abort();
  }
}

function gridOf({ hiddenColumns, merges, batches, ...sheet }: ParsedSheet): SheetGrid {
  return {
    ...sheet,
    hiddenColumns: () => hiddenColumns,
    merges: () => merges,
    *batches() {
      // Taken for empty, a sheet that could not be parsed would let last year's sheet answer.
      if (!batches) throw unreadable({ kind: "brokenWorkbook", cause: quoted(sheet.name) });
      for (const batch of batches) yield JSON.parse(batch);
    },
  };
}

import type { Source } from "../formats/source.ts";
import type { PartFile } from "./part-file.ts";
import type { Reading } from "./parts/rows.ts";
import type { Rows } from "./rows.ts";

/** A part of a table's index. Each has a file of its own, built when a question first needs it. */
export type Part = "rows" | "codes" | "words" | `column-${number}`;

/** Fills the empty `file`, and gives its root. `rows` is needed for every part but itself. */
export async function buildPart(
  file: PartFile,
  part: Part,
  source: Source,
  rows: Rows | undefined,
  reading: Reading,
): Promise<unknown> {
  // A part's code loads only to build it.
  if (!rows) return (await import("./parts/rows.ts")).buildRows(file, source, reading);
  if (part === "codes") return (await import("./parts/codes.ts")).buildCodes(file, rows, reading.onProgress);
  if (part === "words") return (await import("./parts/words.ts")).buildWords(file, rows, reading.onProgress);
  const { buildColumn } = await import("./parts/column.ts");
  return buildColumn(rows, Number(part.replace("column-", "")), source.options, reading.onProgress);
}

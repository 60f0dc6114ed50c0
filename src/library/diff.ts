import * as z from "zod/mini";
import { type Diff, diffOf } from "../answer/diff.ts";
import type { Direction } from "../compare/diff/column-changes.ts";
import { withFilePair } from "../compare/diff/file-pair.ts";
import { Failure } from "../failure.ts";
import type { Source } from "../formats/source.ts";
import { type Messages, messagesFor, systemLanguage } from "../messages/index.ts";
import { collectColumnReferences } from "../query/column-references.ts";
import { type CatalogFile, sourcesOf } from "../store/sources.ts";
import { checkedFiles, type OpenOptions, requireValid, worded } from "./open.ts";

export interface DiffOptions extends Omit<OpenOptions, "on"> {
  /** The columns to compare, by their name in either file. */
  columns?: string[];
  /** Columns of different names: `"price=Unit Price"`, a list of those, or `{ price: "Unit Price" }`. */
  map?: string | string[] | Record<string, string>;
  /** Keeps the figures that moved by at least this percentage: `5` or `"5%"`. */
  minChange?: number | string;
  /** Keeps the figures that moved this way, and no added or removed row. */
  only?: Direction;
}

const optionsSchema = z.object({
  columns: z.optional(z.array(z.string())),
  map: z.optional(z.union([z.string(), z.array(z.string()), z.record(z.string(), z.string())])),
  minChange: z.optional(z.union([z.number().check(z.minimum(0)), z.string().check(z.regex(/^\d+(\.\d+)? ?%$/))])),
  only: z.optional(z.enum(["rises", "falls"])),
});

/** The rows changed, added and removed between two exports. A file given as an object has reading options of its own. */
export async function diff(
  older: string | CatalogFile,
  newer: string | CatalogFile,
  { lang, onProgress = () => {}, columns, map = [], minChange, only, ...reading }: DiffOptions = {},
): Promise<Diff> {
  const say = messagesFor(lang ?? systemLanguage());
  requireValid(optionsSchema, { columns, map, minChange, only }, say);
  const options = {
    columns,
    map: typeof map === "string" || Array.isArray(map) ? [map].flat() : Object.entries(map).map((to) => to.join("=")),
    minChange: typeof minChange === "string" ? Number.parseFloat(minChange) : minChange,
    only,
  };
  const sources = sourcePair(checkedFiles([older, newer], reading, say), say);
  return worded(say, () =>
    withFilePair(sources, { onProgress, columnReferences: collectColumnReferences(options) }, async (snapshots) => {
      const { diff: lazy } = await diffOf(snapshots, options);
      return { ...lazy, added: [...lazy.added], removed: [...lazy.removed], changed: [...lazy.changed] };
    }),
  );
}

export function sourcePair(files: CatalogFile[], say: Messages): [Source, Source] {
  const [old, current, extra] = files.flatMap(sourcesOf);
  if (!old || !current || extra) throw new Failure("usage", say.oneSheetEach);
  return [old, current];
}

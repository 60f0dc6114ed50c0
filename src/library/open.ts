import * as z from "zod/mini";
import { readOptionsSchema } from "../answer/receipt/schema.ts";
import { Failure } from "../failure.ts";
import { asFailure } from "../messages/failure-of.ts";
import { type Language, type Messages, messagesFor, systemLanguage } from "../messages/index.ts";
import { withoutUndefined } from "../query/fields.ts";
import type { Progress } from "../store/build.ts";
import { type CatalogFile, mergeHideLists } from "../store/sources.ts";
import { Workspace, type WorkspaceOptions } from "../store/workspace.ts";

/** One file, or several. A file given as an object has reading options of its own. */
export type Files = string | CatalogFile | (string | CatalogFile)[];

/** Reading options apply to each file that they fit. */
export interface OpenOptions extends Omit<CatalogFile, "path"> {
  /** How a table is joined to the first, such as `stock.product_id=id`. */
  on?: string | string[];
  /** The language of answers and failures. By default, the system's. */
  lang?: Language;
  onProgress?: (progress: Progress) => void;
}

/** What every interface holds: the files, and the language to speak of them in. */
export interface Opened {
  workspace: Workspace;
  say: Messages;
}

const oneOrMore = z.optional(z.union([z.string(), z.array(z.string())]));
const fileSchema = z.extend(readOptionsSchema, { path: z.string(), sheet: oneOrMore });

/** Checks the options. Nothing is read until the workspace is used. */
export function open(
  files: Files,
  { lang, onProgress, on, ...shared }: OpenOptions,
  own?: Omit<WorkspaceOptions, "on">,
): Opened {
  const say = messagesFor(lang ?? systemLanguage());
  const listed = checkedFiles(files, shared, say);
  requireValid(z.object({ on: oneOrMore }), { on }, say);
  const workspace = new Workspace(listed, { on: [on ?? []].flat(), ...own });
  return { workspace: onProgress ? workspace.on("progress", onProgress) : workspace, say };
}

/** Each file with its reading options: the `shared` ones, unless it has its own. `hide` lists add up. */
export function checkedFiles(files: Files, shared: Omit<CatalogFile, "path">, say: Messages): CatalogFile[] {
  const listed = [files]
    .flat()
    .map((file) => ({ ...shared, ...(typeof file === "string" ? { path: file } : withoutUndefined({ ...file })) }));
  if (listed.length === 0 || listed.some(({ path }) => typeof path !== "string"))
    throw new Failure("usage", say.notAPath);
  for (const file of listed) requireValid(fileSchema, file, say);
  requireValid(z.object({ hide: fileSchema.shape.hide }), shared, say);
  return listed.map((file) => {
    const hide = mergeHideLists(shared.hide, file.hide);
    if (hide?.some((name) => !name.trim())) throw new Failure("usage", say.emptyHideName);
    return { ...file, hide };
  });
}

export function requireValid(schema: z.ZodMiniType, options: unknown, say: Messages): void {
  const [issue] = z.safeParse(schema, options).error?.issues ?? [];
  if (!issue) return;
  const name = issue.code === "unrecognized_keys" ? issue.keys.join(", ") : issue.path.join(".");
  throw new Failure("usage", say.badOption(name));
}

/** Whatever goes wrong in `work` comes out as a `Failure`. */
export async function worded<T>(say: Messages, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw asFailure(error, say);
  }
}

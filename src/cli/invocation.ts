import type { Findings } from "../answer/findings.ts";
import type { Opened } from "../library/open.ts";
import type { Messages } from "../messages/index.ts";
import { collectColumnReferences } from "../query/column-references.ts";
import type { Tables } from "../store/tables.ts";
import { Workspace } from "../store/workspace.ts";
import { catalogFiles } from "./catalog-files.ts";
import type { Flags } from "./options.ts";
import type { Outcome } from "./output.ts";
import { showProgress } from "./progress-bar.ts";

export interface Invocation {
  operands: string[];
  flags: Flags;
  say: Messages;
}

export interface CommandModule {
  run(invocation: Invocation): Promise<Outcome>;
}

/** Runs a command's one call. `gaps` gives the blank lines before each line of a list. */
export type Finder = (tables: Tables) => Promise<{ findings: Findings; gaps?: number[] }>;

/** `--json` outranks `--csv`. */
export function isExport({ output, csv, json }: Flags): boolean {
  return output !== undefined || (!!csv && !json);
}

export const DEFAULT_CATALOG = "catalog.json";

export function namedCatalogs({ flags }: Invocation): string[] | undefined {
  const { SKUPROOF_CATALOG: fromEnvironment } = process.env;
  return flags.catalog ?? (fromEnvironment ? [fromEnvironment] : undefined);
}

/** Lends the catalogue to `work`, with a progress bar if its index takes time to build. */
export async function withCatalog<T>(
  invocation: Invocation,
  work: (opened: Opened) => Promise<T>,
  files = catalogFiles(namedCatalogs(invocation) ?? [DEFAULT_CATALOG], invocation.flags, invocation.say),
): Promise<T> {
  const { flags, say } = invocation;
  const workspace = new Workspace(files, { on: flags.on }).on("progress", (progress) => showProgress(progress, say));
  try {
    return await work({ workspace, say });
  } finally {
    workspace.close();
  }
}

/** Runs `read` on the tables that a command's options ask for: with the hidden columns that they name. */
export function useTables<T>(
  { workspace }: Opened,
  { flags }: Invocation,
  read: (tables: Tables) => Promise<T>,
): Promise<T> {
  return workspace.use(read, collectColumnReferences(flags));
}

/** A long listing is read from the index while it is printed, which is too late to rebuild a corrupt one. */
export async function findVerified(find: Finder, tables: Tables): ReturnType<Finder> {
  const found = await find(tables);
  for (const { rows, input } of found.findings.results) {
    if (!rows || Array.isArray(rows)) continue;
    for (const { snapshot } of (await tables.about(input.table)).named) snapshot.file.verifyChecksums();
  }
  return found;
}

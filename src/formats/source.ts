import { realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { tolerate } from "../tolerate.ts";

/** Overrides for what is otherwise worked out from the file. */
export interface ReadOptions {
  /** The column that holds the codes. */
  key?: string;
  /** The sheet of a workbook, or the dotted path of a list in a JSON or XML file. */
  sheet?: string;
  /** The line of the header; 0 when there is none. */
  headerRow?: number;
  encoding?: string;
  decimal?: "," | ".";
  /** How to read dates such as 03/04/2024. */
  dates?: "dmy" | "mdy" | "ymd";
  /** Columns that are dropped as the file is read, so that nothing can show or use them. `*` is a wildcard. */
  hide?: string[];
  /** Columns whose blank cells stand for the cell above. */
  fill?: string[];
}

/** A catalogue file, and how to read it. */
export interface Source {
  /** As the user wrote it. */
  path: string;
  /** Absolute, so that a later change of directory does not move it. */
  file: string;
  options: ReadOptions;
  visibility?: VisibilityOverrides;
}

/** Import settings that the engine derives from the other files and from the call. A receipt does not record them. */
export interface VisibilityOverrides {
  /** Columns that another edition of this table hides. They are hidden here too. */
  hiddenColumns?: string[];
  /** Hidden columns that `--on` names. Like one that `--key` names, they become ordinary columns. */
  joinColumns?: string[];
  /** Hidden columns that a user's call names. They are imported, but used only where the call names them. */
  revealedColumns?: string[];
  /** Set when `options.sheet` comes from a call's `table`, which does not hide the other sheets as `--sheet` does. */
  includesOtherSheets?: boolean;
}

/** Tells a mistyped path from a word or a code. What a file holds is never decided by its name. */
export const TABLE_FILE_NAME = /\.(csv|tsv|txt|(nd)?json|jsonl|xml|xls[xmb]?|ods)$/i;

export function createSource(path: string, options: ReadOptions): Source {
  return { path, file: resolveAbsolutePath(path), options };
}

/** `path.resolve` removes `link/..` as text, whereas the operating system follows the link first. */
function resolveAbsolutePath(path: string): string {
  const directory = path.includes("..") ? tolerate(() => realpathSync.native(dirname(path))) : undefined;
  return directory === undefined ? resolve(path) : join(directory, basename(path));
}

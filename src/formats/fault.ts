import { type FailureCode, Fault, messageOf, systemCode } from "../failure.ts";
import type { Source } from "./source.ts";

/** Why a file's bytes do not give a table. */
export type FormatFault =
  | { kind: "fileMissing" }
  | { kind: "noPermission" }
  | { kind: "fileLocked" }
  | { kind: "systemError"; cause: string }
  | { kind: "isFolder" }
  | { kind: "notAFile" }
  | { kind: "keepsChanging" }
  | { kind: "emptyFile" }
  | { kind: "noVisibleSheet" }
  | { kind: "binaryFile" }
  | { kind: "unsupportedFormat"; format: "zip" | "sqlite" }
  | { kind: "webPage" }
  | { kind: "unknownEncoding"; name: string }
  | { kind: "quoteNeverClosed" }
  | { kind: "invalidJson" }
  | { kind: "jsonCutShort" }
  | { kind: "notACatalogue" }
  | { kind: "invalidXml" }
  | { kind: "xmlCutShort" }
  | { kind: "xmlEntity"; name: string }
  | { kind: "notAFeed" }
  | { kind: "passwordProtected" }
  | { kind: "brokenWorkbook"; cause: string }
  | { kind: "parsingNeverEnds" }
  | { kind: "unknownSheet"; name: string; names: string[] }
  | { kind: "textFileTooLarge" }
  | { kind: "workbookTooLarge" }
  | { kind: "unzipsTooLarge" }
  | { kind: "sheetTooLarge" }
  | { kind: "outOfMemory" }
  | { kind: "tooManyColumns" }
  | { kind: "nestedTooDeep" }
  | { kind: "cellTooLarge" }
  | { kind: "rowTooLarge" }
  | { kind: "quoteOpenTooLong" };

/** A reader need not know which file it is reading: `withTable` adds the path, through `inFile`. */
export function unreadable(cause: FormatFault, line?: number, code: FailureCode = "unreadable"): Fault {
  return new Fault(code, cause, { path: "", line });
}

export function inFile({ path }: Source, error: unknown): unknown {
  if (error instanceof Fault && error.place) error.place.path ||= path;
  return error;
}

export function pastLimit(cause: FormatFault, line?: number): Fault {
  return unreadable(cause, line, "limit");
}

export function cannotOpen(error: unknown): Fault {
  const code = systemCode(error);
  if (code === "ENOENT" || code === "ENOTDIR") return unreadable({ kind: "fileMissing" });
  if (code === "EACCES" || code === "EPERM") return unreadable({ kind: "noPermission" });
  if (code === "EISDIR") return unreadable({ kind: "isFolder" });
  if (code === "EBUSY") return unreadable({ kind: "fileLocked" });
  return unreadable({ kind: "systemError", cause: messageOf(error) });
}

const ACCESS_FAULTS: FormatFault["kind"][] = ["fileMissing", "noPermission", "fileLocked", "systemError"];

/** Whether it is one of `cannotOpen`, which says nothing of the file's content. */
export function isAccessFault(error: unknown): boolean {
  return error instanceof Fault && ACCESS_FAULTS.some((kind) => kind === error.details.kind);
}

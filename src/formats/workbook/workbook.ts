import { Fault, messageOf } from "../../failure.ts";
import { LIMITS } from "../../limits.ts";
import { pastLimit, unreadable } from "../fault.ts";
import type { InputFile } from "../input-file.ts";
import type { Source } from "../source.ts";
import type { Table } from "../table.ts";
import type { TextFile } from "../text-file.ts";
import { unzip } from "./archive.ts";
import { chooseSheet } from "./choose-sheet.ts";
import type { SheetGrid } from "./grid.ts";
import { readInThread } from "./sheetjs/in-thread.ts";
import { withOdsVisibility } from "./sheetjs/ods-visibility.ts";
import { findXlsxBook, readXlsx } from "./xlsx/book.ts";

/** XLSX, which most people bring, is streamed. The rarer kinds are left to SheetJS, which holds them whole. */
export function readWorkbook(input: InputFile, source: Source): Promise<Table> {
  return readGrids(input, source, async () => {
    const bytes = input.whole();
    if (source.options.encoding) (await import("../text-file.ts")).knownEncoding(source.options.encoding);
    if (bytes.toString("latin1", 0, 2) !== "PK") return readInThread(bytes, bytes.length, input, source);
    const { parts, unzippedBytes } = await unzip(bytes);
    const book = findXlsxBook(parts);
    if (book) return readXlsx(book, parts, input);
    const grids = await readInThread(bytes, unzippedBytes, input, source);
    const odsContent = parts.get("content.xml");
    return odsContent ? withOdsVisibility(grids, odsContent) : grids;
  });
}

export async function readMarkupWorkbook(text: TextFile, isHtml: boolean, source: Source): Promise<Table> {
  const table = await readGrids(text.input, source, async () => {
    const markup = Array.from(text.content()).join("").trimStart();
    const grids = await readInThread(isHtml ? tablesOf(markup) : markup, markup.length, text.input, source);
    const isFlatOds = !isHtml && text.start.includes("opendocument.spreadsheet");
    return isFlatOds ? withOdsVisibility(grids, Buffer.from(markup)) : grids;
  });
  return { ...table, encoding: text.encoding };
}

function tablesOf(html: string): string {
  const start = html.search(/<table[\s>]/i);
  if (start === -1 || /type=["']?password/i.test(html)) throw unreadable({ kind: "webPage" });
  // The library knows HTML by its first tags, and takes XHTML for SpreadsheetML.
  return `<html>${html.slice(start)}`;
}

async function readGrids(input: InputFile, source: Source, parse: () => Promise<SheetGrid[]>): Promise<Table> {
  if (input.size > LIMITS.workbookBytes) throw pastLimit({ kind: "workbookTooLarge" });
  try {
    return chooseSheet(await parse(), source);
  } catch (error) {
    if (error instanceof Fault) throw error;
    const cause = messageOf(error);
    throw unreadable(
      /password|encrypt/i.test(cause) ? { kind: "passwordProtected" } : { kind: "brokenWorkbook", cause },
    );
  }
}

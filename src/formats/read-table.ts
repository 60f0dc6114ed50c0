import { LIMITS } from "../limits.ts";
import { inFile, pastLimit, unreadable } from "./fault.ts";
import { InputFile } from "./input-file.ts";
import { OtherList } from "./pick-table.ts";
import type { Source } from "./source.ts";
import type { Table } from "./table.ts";
import type { TextFile } from "./text-file.ts";

/** A zip archive, a compound file, or the first record of Excel 2, 3 or 4. */
const WORKBOOK_START = /^(504b0304|d0cf11e0|09000400|090[24]0600)/;
const SQLITE_HEADER = "SQLite format 3\0";
// biome-ignore lint/suspicious/noControlCharactersInRegex: NUL and ESC do occur in real exports, these do not
const CONTROL_BYTES = /[\x01-\x08\x0e-\x19]/g;
const PROLOGUE = /^(\s*(<\?[^>]*>|<!--(?:(?!-->).)*-->))*\s*/s;
const HTML =
  /^<(!doctype html|(html|head|body|meta|style|div|h[1-6]|p|br|title|center)[\s>/]|table[\s>].*<tr[\s>].*<t[dh][\s>])/is;
const XML_SPREADSHEET = /^<[^>]*(urn:schemas-microsoft-com:office:spreadsheet|opendocument\.spreadsheet)/;
/** A header such as `<sku>,<name>` is not XML. */
const XML_START = /^\s*<([?!]|[\p{L}_][^<>]*>(?![,;|]))/u;
/** A header such as `[sku],[name]` or `{code};{name}` is not JSON. A comment or a bare key is JSON gone wrong. */
const JSON_START = /^\s*(\/\/.*\n\s*)*(\{\s*(["'}]|\/[/*]|\w+\s*:|$)|\[\s*([[{\]"]|\/[/*]|-?[\d.]+\s*,|$))/;
/** The first line may be the damaged one. */
const OBJECT_ON_EACH_LINE = /^\s*\{[ \t]*".*[^[,:\s][ \t]*\n\s*\{/;

/** Opens the file for `use`, which starts again if the rows that it was walking turn out to be the wrong list's. */
export async function withTable<Result>(
  source: Source,
  onProgress: (fraction: number) => void,
  use: (table: Table, input: InputFile) => Result | Promise<Result>,
): Promise<Result> {
  let input: InputFile | undefined;
  try {
    input = new InputFile(source, onProgress);
    return await use(await readTable(input, source), input);
  } catch (error) {
    if (!(error instanceof OtherList)) throw inFile(source, error);
    return await withTable({ ...source, options: { ...source.options, sheet: error.list } }, onProgress, use);
  } finally {
    input?.close();
  }
}

/** Picks the reader from the content, since extensions lie. A format's libraries load only when it is met. */
export async function readTable(input: InputFile, source: Source): Promise<Table> {
  if (WORKBOOK_START.test(input.read(0, 4).toString("hex")))
    return (await import("./workbook/workbook.ts")).readWorkbook(input, source);
  if (input.read(0, SQLITE_HEADER.length).toString("latin1") === SQLITE_HEADER)
    throw unreadable({ kind: "unsupportedFormat", format: "sqlite" });
  if (input.size > LIMITS.textFileBytes) throw pastLimit({ kind: "textFileTooLarge" });

  const text = await (await import("./text-file.ts")).openText(input, source);
  if (isBinary(text.start)) throw unreadable({ kind: "binaryFile" });
  // Many business systems export an HTML table or SpreadsheetML, often under the name ".xls".
  const markup = text.start.replace(PROLOGUE, "");
  const isHtml = HTML.test(markup.slice(0, 4000));
  if (isHtml || XML_SPREADSHEET.test(markup))
    return (await import("./workbook/workbook.ts")).readMarkupWorkbook(text, isHtml, source);
  if (XML_START.test(text.start)) return (await import("./xml/xml.ts")).readXml(text, source);
  if (isJsonLines(text)) return (await import("./json/lines.ts")).readJsonLines(text);
  if (JSON_START.test(text.start)) return (await import("./json/json.ts")).readJson(text, source);
  // Any text is at least one column.
  return (await import("./csv/csv.ts")).readCsv(text);
}

function isBinary(start: string): boolean {
  const controls = start.match(CONTROL_BYTES)?.length ?? 0;
  return start.startsWith("%PDF") || /^\0{8}/.test(start) || controls > start.length / 50;
}

/** One object alone is both JSON and JSON Lines, so there the name breaks the tie. */
function isJsonLines({ start, extension }: TextFile): boolean {
  return OBJECT_ON_EACH_LINE.test(start) || (/^\s*\{[ \t]*"/.test(start) && [".jsonl", ".ndjson"].includes(extension));
}

import { type CellObject, read, type WorkSheet } from "@e965/xlsx";
import type { GridCell, GridRow, Merge } from "../grid.ts";
import { addsUpRows } from "../sums.ts";
import { useCodePage } from "./code-page.ts";

/** A grid as plain data, which can leave a thread. */
export interface ParsedSheet {
  name: string;
  encoding?: string;
  hidden: boolean;
  date1904: boolean;
  hiddenColumns: number[];
  merges: Merge[];
  /** As JSON, which crosses between threads faster than objects do. Undefined when the sheet cannot be parsed. */
  batches?: string[];
}

const BATCH_ROWS = 1000;

// `nodim` ignores the size that a sheet declares, which real files get wrong. `cellStyles` tells what is hidden.
const PARSING = {
  dense: true,
  nodim: true,
  raw: true,
  sheetStubs: true,
  cellNF: true,
  cellStyles: true,
  cellText: false,
  cellHTML: false,
};

const ERRORS: Record<number, string> = {
  0: "#NULL!",
  7: "#DIV/0!",
  15: "#VALUE!",
  23: "#REF!",
  29: "#NAME?",
  36: "#NUM!",
  42: "#N/A",
};

/** Every kind of workbook but XLSX: XLS, XLSB and ODS as bytes; HTML and SpreadsheetML as text. */
export function parseWithSheetJs(content: Uint8Array | string, chosenEncoding?: string): ParsedSheet[] {
  const data = typeof content === "string" ? content : Buffer.from(content.buffer, content.byteOffset, content.length);
  const encoding = typeof data === "string" ? undefined : useCodePage(data, chosenEncoding);
  const book = read(data, { ...PARSING, type: typeof data === "string" ? "string" : "buffer" });
  return book.SheetNames.map((name, index) => {
    const sheet = book.Sheets[name];
    return {
      name,
      encoding,
      hidden: Boolean(book.Workbook?.Sheets?.[index]?.Hidden),
      date1904: Boolean(book.Workbook?.WBProps?.date1904),
      hiddenColumns: (sheet?.["!cols"] ?? []).flatMap((column, at) =>
        column?.hidden || column?.width === 0 ? [at] : [],
      ),
      merges: (sheet?.["!merges"] ?? []).map(({ s, e }) => ({ column: s.c, firstRow: s.r, lastRow: e.r })),
      batches: sheet && Array.from(batchesOf(sheet), (rows) => JSON.stringify(rows)),
    };
  });
}

function* batchesOf(sheet: WorkSheet): Generator<GridRow[]> {
  const data: (CellObject | undefined)[][] = sheet["!data"] ?? [];
  for (let start = 0; start < data.length; start += BATCH_ROWS) {
    yield data.slice(start, start + BATCH_ROWS).flatMap((row, offset) => {
      const index = start + offset;
      const cells = row.map((cell, column) => cell && gridCell(cell, index, column));
      cells.length = cells.findLastIndex(Boolean) + 1;
      return cells.length > 0 ? [{ index, hidden: Boolean(sheet["!rows"]?.[index]?.hidden), cells }] : [];
    });
  }
}

function gridCell(cell: CellObject, row: number, column: number): GridCell | undefined {
  const value = valueIn(cell);
  if (value === "") return undefined;
  const format = typeof value === "number" && typeof cell.z === "string" ? cell.z : undefined;
  return { value, format, sums: cell.f ? addsUpRows(cell.f, row, column) : undefined };
}

function valueIn(cell: CellObject): string | number {
  if (cell.t === "b") return cell.v ? "TRUE" : "FALSE";
  if (cell.t === "e") return cell.w ?? ERRORS[Number(cell.v)] ?? "#ERROR";
  // A formula that no spreadsheet has computed yet has no value, and must not pass for a blank.
  if (cell.t === "z" || cell.v === undefined) return cell.f ? `=${cell.f}` : "";
  if (typeof cell.v === "number") return Number.isFinite(cell.v) ? cell.v : "#NUM!";
  return String(cell.v).replace(/\r\n?/g, "\n");
}

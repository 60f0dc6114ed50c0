import { type CellObject, CFB, utils, type WorkSheet, write } from "@e965/xlsx";
import Big from "big.js";
import { Failure } from "../../failure.ts";
import { LIMITS } from "../../limits.ts";
import type { Messages } from "../../messages/index.ts";
import { shorten } from "../../text/printable.ts";
import { widthOf } from "../../text/width.ts";
import { placesOf } from "../../values/exact.ts";
import { readNumber } from "../../values/numbers.ts";
import { isCurrency } from "../../values/units.ts";
import { noticesIn } from "../for-model/model-text.ts";
import type { Block, TableBlock } from "../render/blocks.ts";
import type { Cell } from "./cells.ts";

/** A spreadsheet keeps no more significant digits, and no more characters in a cell. */
const MOST = { digits: 15, characters: 32_767, formatted: 255 };
/** A smaller loss is the noise of a printed double, as in 18.400000000000002, which stays a number. */
const FLOAT_NOISE = "1e-9";
/** In characters. The margin is for a bold heading, and for a number's separators. */
const WIDTH = { margin: 4, most: 60, notes: 140 };
/** Money shows its cents. A column with more than `aligned` decimals, such as an average, shows only those that it has. */
const DECIMALS = { cents: 2, aligned: 4, most: 8 };
/** Or a text would touch the number on its left. */
const INDENT = '<alignment horizontal="left" indent="1"/>';
const DAY_MS = 86_400_000;
/** Excel counts a 29 February 1900, and has no day before that year. */
const LAST_FALSE_DAY = 60;
const FIRST_DAY = Date.UTC(1899, 11, 30);

/** The table on the first sheet, and the words of `notes` on the second. */
export function workbookOf({ header, rows }: TableBlock<Cell>, notes: Block[], say: Messages): Buffer {
  const cells = [header, ...collectWithinLimit(rows, say)];
  const columns = header.map((_, at) => cells.map((row) => row[at] ?? ""));
  const tooLong = columns.findIndex((column) => column.some((cell) => textOf(cell).length > MOST.characters));
  if (tooLong !== -1) throw new Failure("limit", say.cellTooLongForWorkbook(header[tooLong] ?? "", MOST.characters));

  const places = columns.map((column) => column.reduce((most, cell) => Math.max(most, placesIn(cell)), 0));
  const table = sheetOf(cells.map((row) => row.map((cell, at) => sheetCell(cell, places[at] ?? 0))));
  table["!cols"] = columns.map((column) => ({ wch: fittedWidth(column) }));
  const about = sheetOf(
    noticesIn(notes, say)
      .filter(Boolean)
      .map((text) => [sheetCell(shorten(text, MOST.characters), 0)]),
  );
  about["!cols"] = [{ wch: WIDTH.notes }];

  const book = utils.book_new(table, say.sheetNames.table);
  utils.book_append_sheet(book, about, say.sheetNames.notes);
  const holdValues = columns.map((column) => column.some((cell) => typeof cell === "object"));
  return withHeaderStyled(write(book, { type: "buffer", bookType: "xlsx", bookSST: true }), holdValues);
}

export function requireFitsWorkbook({ header, rows }: TableBlock<Cell>, say: Messages): void {
  const cells = header.length * rows.length;
  if (cells > LIMITS.workbookCells) throw new Failure("limit", say.tooLargeForWorkbook(rows.length, header.length));
}

/** Stops at the first row past the limit, before the rest are read into memory. */
function collectWithinLimit(rows: Iterable<Cell[]>, say: Messages): Cell[][] {
  const collected: Cell[][] = [];
  let byteCount = 0;
  for (const row of rows) {
    for (const cell of row) byteCount += Buffer.byteLength(textOf(cell));
    if (byteCount > LIMITS.workbookTextBytes) throw new Failure("limit", say.tooMuchTextForWorkbook);
    collected.push(row);
  }
  return collected;
}

function sheetOf(rows: (CellObject | undefined)[][]): WorkSheet {
  const end = { r: Math.max(0, rows.length - 1), c: (rows[0]?.length ?? 1) - 1 };
  return { "!data": rows as CellObject[][], "!ref": utils.encode_range({ r: 0, c: 0 }, end) };
}

/** A text is never a formula, and its format keeps it a text when it is edited. Excel shows a long one of that format as `###`. */
function sheetCell(cell: Cell, places: number): CellObject | undefined {
  if (typeof cell === "string") {
    // In a workbook, `_x0041_` stands for `A`.
    return cell
      ? { t: "s", v: cell.replace(/_(?=x[\da-f]{4}_)/gi, "_x005F_"), z: cell.length > MOST.formatted ? undefined : "@" }
      : undefined;
  }
  if (cell.kind === "date") {
    const days = (Date.parse(`${cell.iso.replace(" ", "T")}${cell.iso.includes(" ") ? "Z" : ""}`) - FIRST_DAY) / DAY_MS;
    if (!(days > LAST_FALSE_DAY)) return sheetCell(cell.text, 0);
    return { t: "n", v: days, z: Number.isInteger(days) ? "yyyy-mm-dd" : "yyyy-mm-dd hh:mm:ss" };
  }
  const number = new Big(cell.decimal);
  if (number.e >= MOST.digits || number.minus(number.prec(MOST.digits)).abs().gte(FLOAT_NOISE))
    return sheetCell(cell.text, 0);
  const isMoney = cell.unit !== "%" && (cell.kind === "money" || isCurrency(cell.unit));
  const decimals = isMoney ? Math.max(places, DECIMALS.cents) : places;
  const fraction = decimals > DECIMALS.aligned ? "00".padEnd(DECIMALS.most, "#") : "0".repeat(decimals);
  const format = `${isMoney ? "#,##0" : "0"}${fraction && `.${fraction}`}`;
  if (cell.unit === "%") return { t: "n", v: number.times("0.01").toNumber(), z: `${format}%` };
  return { t: "n", v: number.toNumber(), z: cell.unit ? `${format}" ${cell.unit.replaceAll('"', "″")}"` : format };
}

function textOf(cell: Cell): string {
  return typeof cell === "string" ? cell : cell.text;
}

/** As the file shows it: a stored 1.892 may show as 1.89. */
function placesIn(cell: Cell): number {
  if (typeof cell === "string" || cell.kind === "date") return 0;
  const shown = readNumber(cell.text);
  return shown && !shown.ambiguous ? placesOf(shown.value) : Math.min(placesOf(cell.decimal), DECIMALS.aligned);
}

function fittedWidth(column: Cell[]): number {
  const shown = (cell: Cell): string =>
    typeof cell === "string"
      ? cell
      : cell.kind === "date"
        ? cell.iso
        : `${cell.decimal.replace(/(\.\d{8})\d+/, "$1")}.00 ${cell.unit}`;
  const widest = column.reduce((most: number, cell) => Math.max(most, widthOf(shown(cell).slice(0, WIDTH.most))), 0);
  return Math.min(widest + WIDTH.margin, WIDTH.most);
}

/** SheetJS's free edition writes neither fonts nor panes, so the first row is made bold and frozen in what it wrote. */
function withHeaderStyled(workbook: Buffer, alignsRight: boolean[]): Buffer {
  const zip = CFB.read(workbook, { type: "buffer" });
  function edit(path: string, change: (xml: string) => string): void {
    const part = CFB.find(zip, path);
    part.content = Buffer.from(change(Buffer.from(part.content).toString()));
    part.size = part.content.length;
  }
  let bold = 0;
  edit("/xl/styles.xml", (xml) =>
    xml
      .replace(/<fonts count="1">(<font>(.*?)<\/font>)/, '<fonts count="2">$1<font><b/>$2</font>')
      .replace(/<cellXfs count="(\d+)">(.*?)(?=<\/cellXfs>)/, (_, count, formats) => {
        bold = Number(count);
        const indented = formats.replace(/(<xf numFmtId="49"[^>]*)\/>/, `$1 applyAlignment="1">${INDENT}</xf>`);
        const xf = '<xf numFmtId="49" fontId="1" fillId="0" borderId="0" xfId="0" applyFont="1" applyAlignment="1">';
        return `<cellXfs count="${bold + 2}">${indented}${xf}${INDENT}</xf>${xf}<alignment horizontal="right"/></xf>`;
      }),
  );
  const styled = (_: string, cell: string, column: string): string =>
    `${cell} s="${bold + Number(alignsRight[utils.decode_col(column)])}"`;
  const pane = '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>';
  edit("/xl/worksheets/sheet1.xml", (xml) =>
    xml
      .replace(/(<sheetView [^>]*)\/>/, `$1>${pane}</sheetView>`)
      .replace(/<row r="1".*?<\/row>/, (row) => row.replace(/(<c r="([A-Z]+)1")(?: s="\d+")?/g, styled)),
  );
  return CFB.write(zip, { type: "buffer", fileType: "zip", compression: true });
}

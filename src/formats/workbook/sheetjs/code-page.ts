import { CFB, set_cptable } from "@e965/xlsx";
import iconv, { type Encoding } from "iconv-lite";

// Before Excel 97, a workbook's text is in a code page. The record numbers are those of the BIFF format.

const RECORD = { end: 0x0a, font: 0x31, codePage: 0x42 };
const FONT_CHARACTER_SET = 12;
const EXCEL_97 = "0908....0006";
const BY_CHARACTER_SET: Record<number, number> = {
  ...{ 128: 932, 129: 949, 134: 936, 136: 950, 161: 1253, 162: 1254, 163: 1258 },
  ...{ 177: 1255, 178: 1256, 186: 1257, 204: 1251, 222: 874, 238: 1250 },
};

/** Has SheetJS decode an old workbook's text, and gives the encoding. Undefined for a workbook in Unicode. */
export function useCodePage(bytes: Buffer, chosen: string | undefined): string | undefined {
  const isCompound = bytes.toString("hex", 0, 4) === "d0cf11e0";
  const container = isCompound ? CFB.read(bytes, { type: "buffer" }) : undefined;
  const stream = container ? (CFB.find(container, "/Workbook") ?? CFB.find(container, "/Book"))?.content : bytes;
  const records = Buffer.from(stream ?? []);
  if (records[0] !== 0x09 || records.toString("hex", 0, 6).match(EXCEL_97)) return undefined;

  const encoding = chosen ?? encodingIn(records);
  const unicode: Record<number, Encoding> = { 1200: "utf16le", 65001: "utf8" };
  const decode = (page: number, text: number[]): string =>
    iconv.decode(Buffer.from(text), unicode[page] ?? (encoding as Encoding));
  set_cptable({ utils: { decode } });
  return encoding;
}

/** Some programs, such as 1C, give the code page only as their fonts' character set. */
function encodingIn(records: Buffer): string {
  let [declared, ofFonts]: (number | undefined)[] = [];
  for (let at = 0; at + 6 <= records.length; at += 4 + records.readUInt16LE(at + 2)) {
    const type = records.readUInt16LE(at);
    if (type === RECORD.end) break;
    if (type === RECORD.codePage) declared = records.readUInt16LE(at + 4);
    if (type === RECORD.font) ofFonts ??= BY_CHARACTER_SET[records[at + 4 + FONT_CHARACTER_SET] ?? 0];
  }
  if (declared === 0x8000 || declared === 10_000) return "macintosh";
  const names = [declared, ofFonts].flatMap((page) => (page === 1200 ? [] : [`windows-${page}`, `cp${page}`]));
  return names.find(iconv.encodingExists) ?? "windows-1252";
}

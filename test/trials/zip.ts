import { constants, crc32, deflateRawSync } from "node:zlib";
import * as XLSX from "@e965/xlsx";
import { workbook } from "../support/files.ts";

export const SHEET = "xl/worksheets/sheet1.xml";

/** A workbook that no spreadsheet would write: `parts` replace or join those of an ordinary one. */
export function workbookWith(parts, { sheets = { Parts: [["sku"]] }, sharesTexts, ...options } = {}) {
  const { FileIndex, FullPaths } = XLSX.CFB.read(workbook(sheets, { sharesTexts }), { type: "buffer" });
  const ordinary = FileIndex.map(({ content }, at) => [FullPaths[at].replace(/^[^/]*\//, ""), [content]]);
  return zip({ ...Object.fromEntries(ordinary.filter(([name]) => /\.(xml|rels)$/.test(name))), ...parts }, options);
}

/** A sheet's XML, in pieces. Each batch is a list of rows, and each row a list of texts. */
export function* sheetXml(batches) {
  yield '<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheetData>';
  let line = 0;
  const cell = (text, at) => `<c r="${XLSX.utils.encode_col(at)}${line}" t="str"><v>${text}</v></c>`;
  for (const rows of batches) yield rows.map((row) => `<row r="${++line}">${row.map(cell).join("")}</row>`).join("");
  yield "</sheetData></worksheet>";
}

/** Each part comes in pieces, so that it may unzip to more than memory holds. `declare` may lie about its size. */
function zip(parts, { declare = (size) => size }) {
  const [entries, directory] = [[], []];
  let offset = 0;
  for (const [name, pieces] of Object.entries(parts)) {
    const { data, crc, size } = deflate(pieces);
    const sizes = longs(crc, data.length, declare(size));
    const description = Buffer.concat([shorts(20, 0, 8, 0, 33), sizes, shorts(name.length, 0)]);
    const entry = Buffer.concat([longs(0x04034b50), description, Buffer.from(name), data]);
    directory.push(longs(0x02014b50), shorts(20), description, shorts(0, 0, 0), longs(0, offset), Buffer.from(name));
    entries.push(entry);
    offset += entry.length;
  }
  const listing = Buffer.concat(directory);
  const end = [
    longs(0x06054b50),
    shorts(0, 0, entries.length, entries.length),
    longs(listing.length, offset),
    shorts(0),
  ];
  return Buffer.concat([...entries, listing, ...end]);
}

function deflate(pieces) {
  const blocks = [];
  let [crc, size, previous] = [0, 0, undefined];
  for (const piece of pieces) {
    const options = { level: 1, finishFlush: constants.Z_FULL_FLUSH };
    blocks.push(piece === previous ? blocks.at(-1) : deflateRawSync(piece, options));
    [crc, size, previous] = [crc32(piece, crc), size + Buffer.byteLength(piece), piece];
  }
  return { data: Buffer.concat([...blocks, deflateRawSync("")]), crc, size };
}

const shorts = (...values) => Buffer.from(Uint16Array.from(values).buffer);
const longs = (...values) => Buffer.from(Uint32Array.from(values).buffer);

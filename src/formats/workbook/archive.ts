import { crc32 } from "node:zlib";
import yauzl from "yauzl";
import { LIMITS } from "../../limits.ts";
import { pastLimit, unreadable } from "../fault.ts";

/** A part that only a workbook has: XLSX and XLSB, ODS, or Apple Numbers. */
const WORKBOOK_PART =
  /(^|[/\\])(workbook\d*\.(xml|bin)|content\.xml|document\.iwa|index\.zip|\[content_types\]\.xml)$/i;

export interface Archive {
  unzippedBytes: number;
  /** The XML parts, by their path in lower case. */
  parts: Map<string, Buffer>;
}

/** Unzips a workbook and checks it. Declared sizes may be false: inflating stops at the first byte too many. */
export async function unzip(bytes: Buffer): Promise<Archive> {
  const archive = await yauzl.fromBufferPromise(withoutTail(bytes), { decodeStrings: false });
  const entries: yauzl.Entry[] = [];
  for await (const entry of archive.eachEntry()) entries.push(entry);
  if (!entries.some((entry) => WORKBOOK_PART.test(String(entry.fileName))))
    throw unreadable({ kind: "unsupportedFormat", format: "zip" });
  const unzippedBytes = entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0);
  if (unzippedBytes > LIMITS.unzippedBytes) throw pastLimit({ kind: "unzipsTooLarge" });
  if (entries.some((entry) => entry.uncompressedSize > LIMITS.sheetBytes)) {
    throw pastLimit({ kind: "sheetTooLarge" });
  }

  const parts = new Map<string, Buffer>();
  for (const entry of entries) {
    const path = String(entry.fileName).replaceAll("\\", "/").replace(/^\//, "").toLowerCase();
    const part = /\.(xml|rels)$/.test(path) ? Buffer.allocUnsafe(entry.uncompressedSize) : undefined;
    let checksum = 0;
    let size = 0;
    for await (const chunk of await archive.openReadStreamPromise(entry)) {
      checksum = crc32(chunk, checksum);
      if (part) chunk.copy(part, size);
      size += chunk.length;
    }
    // One flipped bit can turn a digit into another.
    if (checksum !== entry.crc32) throw new Error("CRC");
    if (part) parts.set(path, part);
  }
  return { unzippedBytes, parts };
}

/** A web export may print a line end after the archive. Spreadsheets overlook that, and the library does not. */
function withoutTail(bytes: Buffer): Buffer {
  const directoryEnd = bytes.lastIndexOf("PK\x05\x06", undefined, "latin1");
  const comment = directoryEnd + 22;
  return directoryEnd === -1 || comment > bytes.length
    ? bytes
    : bytes.subarray(0, comment + bytes.readUInt16LE(comment - 2));
}

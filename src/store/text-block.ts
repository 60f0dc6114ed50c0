import type { Scratch } from "./part-file.ts";

/** A run of cells of one column: their texts end to end, and where each ends. No character needs escaping. */
export interface TextBlock {
  text: string;
  ends: Uint16Array | Uint32Array;
}

// The bytes: a header, the ends, then the text, padded so that blocks can follow each other. Latin-1 and UTF-16
// are how the engine holds strings, so neither needs converting. A block of blank cells has no bytes.
const HEADER = { cells: 0, isWide: 2, isLong: 3, bytes: 4 };
const BEYOND_LATIN_1 = /[^\0-\xff]/;

export const BLANK_BLOCK: TextBlock = { text: "", ends: new Uint16Array() };

/** Writes the block at `start`, a multiple of four, and gives its end. */
export function encodeBlock(cells: string[], scratch: Scratch, start: number): number {
  const text = cells.join("");
  if (!text) return start;
  const [isWide, isLong] = [BEYOND_LATIN_1.test(text), text.length > 0xffff];
  const Ends = isLong ? Uint32Array : Uint16Array;
  const textStart = start + HEADER.bytes + cells.length * Ends.BYTES_PER_ELEMENT;
  const textEnd = textStart + text.length * (isWide ? 2 : 1);
  const blockEnd = Math.ceil(textEnd / 4) * 4;
  const bytes = scratch.withRoom(blockEnd, start);
  bytes.writeUInt16LE(cells.length, start + HEADER.cells);
  bytes[start + HEADER.isWide] = Number(isWide);
  bytes[start + HEADER.isLong] = Number(isLong);
  const ends = new Ends(bytes.buffer as ArrayBuffer, bytes.byteOffset + start + HEADER.bytes, cells.length);
  for (let at = 0, end = 0; at < cells.length; at++) {
    end += cells[at]?.length ?? 0;
    ends[at] = end;
  }
  bytes.write(text, textStart, isWide ? "utf16le" : "latin1");
  return blockEnd;
}

/** It keeps nothing of `bytes`. */
export function decodeBlock(bytes: Buffer): TextBlock {
  const Ends = bytes[HEADER.isLong] ? Uint32Array : Uint16Array;
  const ends = new Ends(bytes.buffer as ArrayBuffer, bytes.byteOffset + HEADER.bytes, bytes.readUInt16LE(HEADER.cells));
  return { text: textIn(bytes, 0, 0, ends[ends.length - 1] ?? 0), ends: ends.slice() };
}

/** One cell of the block that begins at `block`, without decoding the others. */
export function decodeCell(bytes: Buffer, block: number, at: number): string {
  const width = bytes[block + HEADER.isLong] ? 4 : 2;
  const end = block + HEADER.bytes + at * width;
  return textIn(bytes, block, at === 0 ? 0 : bytes.readUIntLE(end - width, width), bytes.readUIntLE(end, width));
}

function textIn(bytes: Buffer, block: number, from: number, to: number): string {
  const start =
    block + HEADER.bytes + bytes.readUInt16LE(block + HEADER.cells) * (bytes[block + HEADER.isLong] ? 4 : 2);
  if (bytes[block + HEADER.isWide]) return bytes.toString("utf16le", start + 2 * from, start + 2 * to);
  return bytes.toString("latin1", start + from, start + to);
}

export function cellIn({ text, ends }: TextBlock, at: number): string {
  return at < ends.length ? text.slice(at === 0 ? 0 : ends[at - 1], ends[at]) : "";
}

import { readSync } from "node:fs";
import { crc32 } from "node:zlib";
import { systemCode } from "../failure.ts";

// A finished index file is its data, followed by one CRC-32 for each page of that data. Every read is checked,
// because a block can be corrupted while a server has the file open.

const PAGE_BYTES = 4096;
const CHECKSUM_BYTES = 4;
/** Bounds the buffer of a long read. A multiple of PAGE_BYTES. */
const MAX_READ_BYTES = 256 * PAGE_BYTES;

const pageBuffer = Buffer.allocUnsafeSlow(MAX_READ_BYTES);

/** The checksum table to append to the first `dataBytes` of a file. */
export function computePageChecksums(descriptor: number, dataBytes: number): Uint32Array {
  const checksums = new Uint32Array(Math.ceil(dataBytes / PAGE_BYTES));
  for (let offset = 0; offset < dataBytes; offset += MAX_READ_BYTES) {
    const pages = readExactly(descriptor, offset, Math.min(MAX_READ_BYTES, dataBytes - offset), pageBuffer);
    for (let pageOffset = 0; pageOffset < pages.length; pageOffset += PAGE_BYTES) {
      checksums[(offset + pageOffset) / PAGE_BYTES] = crc32(pages.subarray(pageOffset, pageOffset + PAGE_BYTES));
    }
  }
  return checksums;
}

/** Reads the data of a finished index file. A checksum mismatch throws the error of `createCorruptIndexError`. */
export class ChecksumReader {
  readonly dataBytes: number;
  readonly #checksums: Uint32Array;

  constructor(descriptor: number, fileBytes: number) {
    const tableBytes = Math.ceil(fileBytes / (PAGE_BYTES + CHECKSUM_BYTES)) * CHECKSUM_BYTES;
    this.dataBytes = fileBytes - tableBytes;
    if (this.dataBytes <= 0) throw createCorruptIndexError();
    this.#checksums = new Uint32Array(tableBytes / CHECKSUM_BYTES);
    readExactly(descriptor, this.dataBytes, tableBytes, Buffer.from(this.#checksums.buffer));
  }

  /** Verifies the pages that hold `length` bytes from `start`, and copies those bytes to `target` if it is given. */
  read(descriptor: number, start: number, length: number, target?: Buffer): void {
    const end = start + length;
    const pagesEnd = Math.min(this.dataBytes, Math.ceil(end / PAGE_BYTES) * PAGE_BYTES);
    for (let offset = start - (start % PAGE_BYTES); offset < end; offset += MAX_READ_BYTES) {
      const pages = readExactly(descriptor, offset, Math.min(MAX_READ_BYTES, pagesEnd - offset), pageBuffer);
      this.#verifyPages(pages, offset / PAGE_BYTES);
      if (target) pages.copy(target, Math.max(0, offset - start), Math.max(0, start - offset), end - offset);
    }
  }

  #verifyPages(pages: Buffer, firstPageIndex: number): void {
    for (let offset = 0, pageIndex = firstPageIndex; offset < pages.length; offset += PAGE_BYTES, pageIndex++) {
      const expected = this.#checksums[pageIndex];
      if (crc32(pages.subarray(offset, offset + PAGE_BYTES)) !== expected) throw createCorruptIndexError();
    }
  }
}

export function readExactly(descriptor: number, offset: number, length: number, target: Buffer): Buffer {
  if (readSync(descriptor, target, 0, length, offset) < length) throw createCorruptIndexError();
  return target.subarray(0, length);
}

/** It has a system error code, so that it crosses threads and is handled like any other storage error. */
export function createCorruptIndexError(cause?: unknown): Error {
  return Object.assign(new Error("The index is corrupt", { cause }), { code: "EIO" });
}

export function isCorruptIndex(error: unknown): boolean {
  return systemCode(error) === "EIO";
}

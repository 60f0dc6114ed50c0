import { closeSync, fdatasync, writeSync } from "node:fs";
import { deserialize, serialize } from "node:v8";
import { systemCode } from "../failure.ts";
import { firstPast } from "../values/arrays.ts";
import { ChecksumReader, computePageChecksums, createCorruptIndexError, readExactly } from "./page-checksums.ts";

export type Extent = [start: number, length: number];

/** All that another thread needs to read the same file, or to add to it. */
export interface Handle {
  /** Undefined for a file that is held in memory. */
  descriptor?: number;
  /** Its size, in shared memory. */
  size: BigInt64Array;
}

const TRAILER_BYTES = 4;

/** A file that is only ever added to. It ends in its *root*, one value that says where all the rest is. */
export class PartFile {
  readonly handle: Handle;
  readonly #inMemory: { start: number; bytes: Buffer }[] = [];
  /** Set once the file is known to be finished. Until then, only the thread that writes it reads it. */
  #checksumReader?: ChecksumReader;

  static of(descriptor?: number, size = 0): PartFile {
    return new PartFile({ descriptor, size: new BigInt64Array(new SharedArrayBuffer(8)).fill(BigInt(size)) });
  }

  constructor(handle: Handle) {
    this.handle = handle;
  }

  /** Gives the place of the first byte. */
  append({ buffer, byteOffset, byteLength }: ArrayBufferView): number {
    const { descriptor, size } = this.handle;
    const start = Number(Atomics.add(size, 0, BigInt(byteLength)));
    const bytes = Buffer.from(buffer, byteOffset, byteLength);
    if (descriptor === undefined) this.#inMemory.push({ start, bytes: Buffer.from(bytes) });
    else for (let at = 0; at < byteLength; ) at += writeSync(descriptor, bytes, at, byteLength - at, start + at);
    return start;
  }

  /** All or some of what one call appended, at the start of `bytes`. */
  read(start: number, length: number, bytes: Buffer = Buffer.allocUnsafe(length)): Buffer {
    const { descriptor } = this.handle;
    if (descriptor === undefined) {
      const pieces = this.#inMemory;
      const piece = pieces[firstPast(pieces.length, (at) => (pieces[at]?.start ?? 0) > start) - 1];
      piece?.bytes.copy(bytes, 0, start - piece.start, start - piece.start + length);
    } else if (this.#checksumReader) {
      this.#checksumReader.read(descriptor, start, length, bytes);
    } else {
      readExactly(descriptor, start, length, bytes);
    }
    return bytes;
  }

  /** A note is one value of any shape, typed arrays included, that is read whole. */
  writeNote(note: unknown): Extent {
    const bytes = serialize(note);
    return [this.append(bytes), bytes.length];
  }

  readNote<Note>([start, length]: Extent): Note {
    try {
      if (start < 0) throw createCorruptIndexError();
      return deserialize(this.read(start, length));
    } catch (cause) {
      throw createCorruptIndexError(cause);
    }
  }

  /** Has the system write what there is so far, while the caller works on. Publishing then waits for little. */
  startFlushing(): void {
    if (this.handle.descriptor !== undefined) fdatasync(this.handle.descriptor, () => {});
  }

  finish(root: unknown): void {
    const [, length] = this.writeNote(root);
    this.append(Uint32Array.of(length));
    const { descriptor, size } = this.handle;
    if (descriptor !== undefined) this.append(computePageChecksums(descriptor, Number(size[0])));
  }

  /** The first read of a finished file. It turns on the checksums for all later reads. */
  root<Root>(): Root {
    const { descriptor, size } = this.handle;
    if (descriptor !== undefined) this.#checksumReader ??= new ChecksumReader(descriptor, Number(size[0]));
    const end = Math.max(0, (this.#checksumReader?.dataBytes ?? Number(size[0])) - TRAILER_BYTES);
    const length = this.read(end, TRAILER_BYTES).readUInt32LE();
    return this.readNote([end - length, length]);
  }

  /** Verifies the whole file, for a caller that reads rows while it prints them and cannot start again. */
  verifyChecksums(): void {
    const { descriptor } = this.handle;
    if (descriptor !== undefined) this.#checksumReader?.read(descriptor, 0, this.#checksumReader.dataBytes);
  }

  close(): void {
    if (this.handle.descriptor !== undefined) closeSync(this.handle.descriptor);
    // The system gives the number to the next file that is opened, which must not be read for this one.
    this.handle.descriptor = -1;
  }
}

/** A full disk, a folder that cannot be written, or a damaged index. */
export function isStorageFault(error: unknown): boolean {
  return /^E[A-Z]+$/.test(systemCode(error));
}

/** Bytes that are used again and again. Memory that is new to the process costs more than filling it does. */
export class Scratch {
  #bytes = Buffer.alloc(0);

  /** At least so many. The first `kept` stay as they were. */
  withRoom(length: number, kept = 0): Buffer {
    if (length > this.#bytes.length) this.#bytes = Buffer.concat([this.#bytes.subarray(0, kept)], 2 * length);
    return this.#bytes;
  }
}

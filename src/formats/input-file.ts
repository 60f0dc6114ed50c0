import { createHash } from "node:crypto";
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { cannotOpen } from "./fault.ts";
import type { Source } from "./source.ts";

const CHUNK_BYTES = 64 * 1024;

/** The catalogue's bytes, opened read-only. They are hashed as they are read. */
export class InputFile {
  readonly size: number;
  /** The end of the chunk that was last given to be parsed. */
  position = 0;
  #next = 0;
  #hashed = 0;

  readonly #descriptor: number;
  /** Each chunk takes the room of the one before. */
  readonly #chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  readonly #hash = createHash("sha256");
  readonly onProgress: (fraction: number) => void;

  constructor(source: Source, onProgress: (fraction: number) => void) {
    try {
      this.#descriptor = openSync(source.file, "r");
    } catch (error) {
      throw cannotOpen(error);
    }

    this.size = fstatSync(this.#descriptor).size;
    this.onProgress = onProgress;
  }

  read(position: number, length = CHUNK_BYTES, buffer = Buffer.allocUnsafe(length)): Buffer {
    try {
      return buffer.subarray(0, readSync(this.#descriptor, buffer, 0, length, position));
    } catch (error) {
      // On Windows, a lock on a file's bytes lets it be opened, and not read.
      throw cannotOpen(error);
    }
  }

  /** For a look at the file before it is parsed. */
  *chunks(): Generator<Buffer> {
    for (let position = 0; position < this.size; position += CHUNK_BYTES) yield this.#chunkAt(position);
  }

  lastChunk(): Buffer {
    return this.read(Math.max(0, this.size - CHUNK_BYTES));
  }

  /** For the one pass that reads the rows. */
  *parsed(): Generator<Buffer> {
    while (this.#next < this.size) {
      const [start, chunk] = [this.#next, this.#chunkAt(this.#next)];
      this.#next += CHUNK_BYTES;
      this.position = this.#next;
      if (start === this.#hashed) this.#addToHash(chunk);
      yield chunk;
      this.onProgress(Math.min(1, this.position / this.size));
    }
  }

  /** Makes `parsed` go on from the chunk that holds this byte, so that its chunks end where any reader's do. */
  skipTo(position: number): void {
    this.#next = Math.max(this.#next, position - (position % CHUNK_BYTES));
  }

  /** For the bytes that other threads parse. */
  hashToTheEnd(): void {
    while (this.#hashed < this.size) this.#addToHash(this.#chunkAt(this.#hashed));
  }

  /** For a format that cannot be streamed. */
  whole(): Buffer {
    const bytes = this.read(0, this.size);
    this.#hash.update(bytes);
    return bytes;
  }

  sha256(): string {
    return this.#hash.digest("hex");
  }

  close(): void {
    closeSync(this.#descriptor);
  }

  #chunkAt(position: number): Buffer {
    return this.read(position, Math.min(CHUNK_BYTES, this.size - position), this.#chunk);
  }

  #addToHash(chunk: Buffer): void {
    this.#hash.update(chunk);
    this.#hashed += CHUNK_BYTES;
  }
}

import type { TableRow } from "../formats/table.ts";
import type { Repeat } from "../layout/layout.ts";
import { LIMITS } from "../limits.ts";
import { type Bands, Cells, type Shape, textSlot } from "./cells.ts";
import { type PartFile, Scratch } from "./part-file.ts";
import { cellIn, encodeBlock } from "./text-block.ts";

/** Reading one row costs its whole band, and reading a column costs two calls to the system for each band. */
const BAND = { rows: 256, characters: 128 * 1024 };

/** Writes what `Cells` reads. */
export class CellWriter {
  readonly #file: PartFile;
  readonly #bands: Bands<number[]> = { rows: [], lines: [], starts: [], lengths: [], blocks: [] };
  readonly #scratch = new Scratch();
  #pending: TableRow[] = [];
  #pendingCharacters = 0;
  #rows = 0;

  constructor(file: PartFile) {
    this.#file = file;
  }

  /** The number that the next row will have. */
  get rows(): number {
    return this.#rows + this.#pending.length;
  }

  add(row: TableRow): void {
    for (const cell of row.cells) this.#pendingCharacters += cell?.length ?? 0;
    if (this.#pending.push(row) === BAND.rows || this.#pendingCharacters > BAND.characters) this.#flush();
  }

  /** Takes as its next rows those that another writer has put in the same file, counting `lineShift` lines too few. */
  adopt({ rows, bands }: Shape, lineShift: number): void {
    this.#flush();
    const shifts: Partial<Bands<number>> = { rows: this.#rows, lines: lineShift };
    for (const field of Object.keys(bands) as (keyof Bands)[]) {
      for (const value of bands[field]) this.#bands[field].push(value + (shifts[field] ?? 0));
    }
    this.#rows += rows;
  }

  finish(width: number): Shape {
    this.#flush();
    const fields = Object.entries(this.#bands).map(([field, list]) => [field, Float64Array.from(list)]);
    return { rows: this.#rows, width, bands: Object.fromEntries(fields) };
  }

  /** Copies repeated cells to the rows that share them, so that nothing downstream has to look for them. */
  fill(repeats: Repeat[], shape: Shape): Shape {
    const [own, origins] = [new Cells(this.#file, shape), new Cells(this.#file, shape)];
    for (let band = 0; band < own.bands; band++) {
      const [first, end] = [own.firstRow(band), own.firstRow(band + 1)];
      if (!repeats.some(({ from }) => from.subarray(first, end).some((origin) => origin >= 0))) continue;
      const lines = Array.from({ length: end - first }, (_, at) => own.lineOf(first + at));
      this.#write(band, lines, Math.max(shape.width, (shape.bands.blocks[band] ?? 0) / 2), (column, slot) => {
        // A later repeat copies what an earlier one has filled in.
        const chain = repeats.filter(({ columns }) => columns.includes(column)).reverse();
        const block = own.block(band, column, slot);
        return lines.map((_, at) => {
          const origin = chain.reduce((row, { from }) => ((from[row] ?? -1) < 0 ? row : (from[row] ?? 0)), first + at);
          return origin === first + at ? cellIn(block, at) : origins.cell(origin, column, slot);
        });
      });
    }
    return this.finish(shape.width);
  }

  #flush(): void {
    const rows = this.#pending;
    if (rows.length === 0) return;
    const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
    const hasStored = rows.some(({ stored }) => stored);
    const lines = rows.map(({ line }) => line);
    this.#write(this.#bands.rows.push(this.#rows) - 1, lines, Math.min(width, LIMITS.columns), (column, slot) => {
      if (slot === textSlot(column)) return rows.map(({ cells }) => cells[column] ?? "");
      return hasStored ? rows.map(({ stored }) => stored?.[column] ?? "") : [];
    });
    this.#rows += rows.length;
    this.#pending = [];
    this.#pendingCharacters = 0;
  }

  #write(band: number, lines: number[], width: number, cellsOf: (column: number, slot: number) => string[]): void {
    const [blocks, [firstLine = 0]] = [2 * width, lines];
    const bounds = new Uint32Array(blocks + 1);
    bounds[0] = bounds.byteLength;
    for (let slot = 0; slot < blocks; slot++)
      bounds[slot + 1] = encodeBlock(cellsOf(slot >> 1, slot), this.#scratch, bounds[slot] ?? 0);
    const afterBlocks = bounds[blocks] ?? 0;
    const length = afterBlocks + 4 * lines.length;
    const bytes = this.#scratch.withRoom(length, afterBlocks);
    bytes.set(new Uint8Array(bounds.buffer));
    lines.forEach((line, at) => void bytes.writeInt32LE(line - firstLine, afterBlocks + 4 * at));
    this.#bands.lines[band] = firstLine;
    this.#bands.starts[band] = this.#file.append(bytes.subarray(0, length));
    this.#bands.lengths[band] = length;
    this.#bands.blocks[band] = blocks;
  }
}

import type { Grid } from "../formats/grid.ts";
import type { TableRow } from "../formats/table.ts";
import { firstPast } from "../values/arrays.ts";
import { type PartFile, Scratch } from "./part-file.ts";
import { BLANK_BLOCK, cellIn, decodeBlock, decodeCell, type TextBlock } from "./text-block.ts";

// Rows are cut into bands. A band has two blocks for each column: its texts, and the values stored behind them.
// So a column is read without the others, and a row in one piece. The bytes of a band: where each block begins
// and where the last ends, the blocks, then each row's distance in lines from the first.

/** By band: its first row and line, where its bytes are, and its number of blocks. */
export type Bands<List = Float64Array> = Record<"rows" | "lines" | "starts" | "lengths" | "blocks", List>;

export interface Shape {
  /** Every row under the header, product or not. */
  rows: number;
  width: number;
  bands: Bands;
}

/** The block of a column's texts is followed by that of its stored values. */
export const textSlot = (column: number): number => 2 * column;
export const storedSlot = (column: number): number => 2 * column + 1;

/** Reads the cells of a table. */
export class Cells implements Grid {
  readonly rows: number;
  readonly bands: number;
  readonly #file: PartFile;
  readonly #shape: Shape;
  /** By slot, the block that was read last, and its rows. */
  readonly #latest: { first: number; end: number; block: TextBlock }[] = [];
  readonly #ofBlock = new Scratch();
  readonly #ofBand = new Scratch();
  #bandInHand = -1;

  constructor(file: PartFile, shape: Shape) {
    this.rows = shape.rows;
    this.bands = shape.bands.rows.length;
    this.#file = file;
    this.#shape = shape;
  }

  /** Past the last band, it is the number of rows. */
  firstRow(band: number): number {
    return this.#shape.bands.rows[band] ?? this.rows;
  }

  bandOf(row: number): number {
    return firstPast(this.bands, (band) => this.firstRow(band) > row) - 1;
  }

  block(band: number, column: number, slot = textSlot(column)): TextBlock {
    const first = this.firstRow(band);
    if (this.#latest[slot]?.first !== first)
      this.#latest[slot] = { first, end: this.firstRow(band + 1), block: this.#readBlock(band, slot) };
    return this.#latest[slot]?.block ?? BLANK_BLOCK;
  }

  /** Cheap when the cells of a column are read from top to bottom. */
  cell(row: number, column: number, slot = textSlot(column)): string {
    const latest = this.#latest[slot];
    if (latest && row >= latest.first && row < latest.end) return cellIn(latest.block, row - latest.first);
    const band = this.bandOf(row);
    return cellIn(this.block(band, column, slot), row - this.firstRow(band));
  }

  stored(row: number, column: number): string {
    return this.cell(row, column, storedSlot(column));
  }

  lineOf(row: number): number {
    const band = this.bandOf(row);
    const [bytes, { lines, blocks }] = [this.#wholeBand(band), this.#shape.bands];
    const afterBlocks = bytes.readUInt32LE(4 * (blocks[band] ?? 0));
    return (lines[band] ?? 0) + bytes.readInt32LE(afterBlocks + 4 * (row - this.firstRow(band)));
  }

  /** A damaged row may have more cells than the table has columns. */
  row(row: number): TableRow {
    const band = this.bandOf(row);
    const [bytes, at] = [this.#wholeBand(band), row - this.firstRow(band)];
    const { width, bands } = this.#shape;
    const blocks = bands.blocks[band] ?? 0;
    const read: TableRow = { line: this.lineOf(row), cells: new Array<string>(width).fill("") };
    for (let slot = 0; slot < blocks; slot++) {
      const start = bytes.readUInt32LE(4 * slot);
      const cell = bytes.readUInt32LE(4 * slot + 4) > start && decodeCell(bytes, start, at);
      if (!cell) continue;
      const column = slot >> 1;
      if (slot === textSlot(column)) {
        while (read.cells.length < column) read.cells.push("");
        read.cells[column] = cell;
      } else {
        read.stored ??= {};
        read.stored[column] = cell;
      }
    }
    return read;
  }

  #readBlock(band: number, slot: number): TextBlock {
    const { starts, blocks } = this.#shape.bands;
    if (slot >= (blocks[band] ?? 0)) return BLANK_BLOCK;
    const start = starts[band] ?? 0;
    const bounds = this.#file.read(start + 4 * slot, 8, this.#ofBlock.withRoom(8));
    const [from, length] = [bounds.readUInt32LE(0), bounds.readUInt32LE(4) - bounds.readUInt32LE(0)];
    return length > 0
      ? decodeBlock(this.#file.read(start + from, length, this.#ofBlock.withRoom(length)))
      : BLANK_BLOCK;
  }

  #wholeBand(band: number): Buffer {
    const { starts, lengths } = this.#shape.bands;
    const bytes = this.#ofBand.withRoom(lengths[band] ?? 0);
    if (this.#bandInHand !== band) this.#file.read(starts[band] ?? 0, lengths[band] ?? 0, bytes);
    this.#bandInHand = band;
    return bytes;
  }
}

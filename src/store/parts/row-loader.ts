import { startingWith, takeRows } from "../../formats/batches.ts";
import { Marks } from "../../formats/grid.ts";
import type { InputFile } from "../../formats/input-file.ts";
import { withTable } from "../../formats/read-table.ts";
import type { Source } from "../../formats/source.ts";
import type { Table, TableRow } from "../../formats/table.ts";
import { type HeadedSheet, headedSheetOf } from "../../layout/headed-sheet.ts";
import { CellWriter } from "../cell-writer.ts";
import type { Shape } from "../cells.ts";
import type { PartFile } from "../part-file.ts";

// A long CSV file is cut into *stretches*, one for each thread. Each thread reads the top of the file, skips to a
// little before its stretch, and reads on. That is a guess: it may land inside a quoted cell, or under another
// header. So its rows count only if, at the cut, it was in the very state of the thread that came from above.

export type Range = [start: number, end: number];

export interface Helpers {
  /** The bytes at which a file of this size is cut, in order. */
  cutsOf(size: number): number[];
  /** Calls `readStretch` in another thread. */
  read(range: Range, signal: AbortSignal): Promise<Stretch | undefined>;
}

/** A reader at a cut: the line that it thinks it is on, and all else that bears on what it reads next. */
type Seam = { line: number; state: string };

export interface Stretch extends Pick<Marks, "damaged">, Required<Pick<Table, "lineBreaks">> {
  before: Seam;
  after?: Seam;
  shape: Shape;
}

const FIRST_ROWS = 200;
const RUN_UP_BYTES = 128 * 1024;

/** Stores a table's rows, from the top. */
export class RowLoader {
  readonly headed: HeadedSheet;
  readonly first: TableRow[];
  readonly writer: CellWriter;
  readonly marks = new Marks();
  readonly #table: Table;
  readonly #input: InputFile;
  readonly #batches: Iterator<TableRow[]>;

  constructor(file: PartFile, table: Table, input: InputFile, source: Source) {
    this.headed = headedSheetOf(table, source);
    const { rows, rest } = takeRows(this.headed.batches, FIRST_ROWS);
    this.first = rows;
    this.writer = new CellWriter(file);
    this.#table = table;
    this.#input = input;
    this.#batches = startingWith(rows, rest)[Symbol.iterator]();
  }

  /** `meanwhile` is called once the helpers have started. */
  async loadAll(helpers: Helpers | undefined, meanwhile: () => void): Promise<void> {
    const { size, position } = this.#input;
    const canBeCut = helpers && this.#table.place && this.headed.carried?.();
    const cuts = canBeCut ? helpers.cutsOf(size).filter((cut) => cut > position) : [];
    const stop = new AbortController();
    // A helper's fault is left for this thread to meet, since only it knows the line.
    const reading = cuts.map((cut, at) =>
      helpers?.read([cut, cuts[at + 1] ?? Infinity], stop.signal).catch(() => undefined),
    );
    try {
      meanwhile();
      const seam = this.readTo(cuts[0] ?? Infinity);
      if (seam) this.#input.hashToTheEnd();
      if (seam && this.#adopt(seam, await Promise.all(reading))) return;
    } finally {
      stop.abort();
      await Promise.all(reading);
    }
    this.readTo(Infinity);
  }

  /** Undefined at the file's end, and where no other reader could be shown to be in the same state. */
  readTo(end: number, stores = true): Seam | undefined {
    for (let next = this.#batches.next(); !next.done; next = this.#batches.next()) {
      for (const row of stores ? next.value : []) {
        this.marks.note(row, this.writer.rows);
        this.writer.add(row);
      }
      if (this.#input.position >= end) return this.#seamAfter(next.value);
    }
    return undefined;
  }

  #seamAfter(batch: TableRow[]): Seam | undefined {
    const [{ line = 0, unfinished } = {}, carried] = [this.#table.place, this.headed.carried?.()];
    // One row is held back, so only a second shows where that one began.
    if (!carried || batch.length < 2) return undefined;
    const rows = batch.map((row) => ({ ...row, line: row.line - line }));
    return { line, state: JSON.stringify([this.#input.position, unfinished, rows, carried]) };
  }

  /** Takes all of the stretches, or none. */
  #adopt(seam: Seam, found: (Stretch | undefined)[]): boolean {
    const stretches = found.flatMap((stretch) => stretch ?? []);
    const seams = [seam, ...stretches.map(({ after }) => after)];
    if (stretches.length < found.length || stretches.some(({ before }, at) => before.state !== seams[at]?.state))
      return false;
    let shift = 0;
    for (const [at, { before, shape, damaged, lineBreaks }] of stretches.entries()) {
      shift += (seams[at]?.line ?? 0) - before.line;
      for (const [row, damage] of damaged) this.marks.damaged.set(this.writer.rows + row, damage);
      for (const line of lineBreaks.lines) this.#table.lineBreaks?.lines.push(line + shift);
      for (const count of lineBreaks.counts) this.#table.lineBreaks?.counts.push(count);
      this.writer.adopt(shape, shift);
    }
    return true;
  }
}

/** Undefined if the stretch has more in it than rows under the first header. */
export function readStretch(file: PartFile, source: Source, [start, end]: Range): Promise<Stretch | undefined> {
  const read = (table: Table, input: InputFile): Stretch | undefined => {
    const loader = new RowLoader(file, table, input, source);
    input.skipTo(start - RUN_UP_BYTES);
    const before = loader.readTo(start, false);
    if (!before) return undefined;
    const { headed, writer, marks } = loader;
    const [width, lineBreaks] = [headed.columns().length, table.lineBreaks ?? { lines: [], counts: [] }];
    for (const list of Object.values(lineBreaks)) list.length = 0;
    const after = loader.readTo(end);
    if (!headed.carried?.() || headed.columns().length > width) return undefined;
    return { before, after, shape: writer.finish(width), damaged: marks.damaged, lineBreaks };
  };
  return withTable(source, () => {}, read);
}

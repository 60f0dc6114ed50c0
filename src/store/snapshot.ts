import type { Source } from "../formats/source.ts";
import { firstPast } from "../values/arrays.ts";
import type { Occurrences } from "../values/occurrences.ts";
import { type Build, openPart } from "./build.ts";
import { markUsed, type OpenPart, sweepDrafts } from "./cache.ts";
import { CodeIndex } from "./code-index.ts";
import type { PartFile } from "./part-file.ts";
import type { ColumnData } from "./parts/column.ts";
import type { Part } from "./parts.ts";
import { Rows } from "./rows.ts";

/** A shorter column is typed in less time than its file takes to write. */
const CACHED_FROM_ROWS = 2000;

/** The index of one state of one table of a file. It stays open for as long as someone holds a lease on it. */
export class Snapshot extends Rows {
  readonly source: Source;
  readonly #build: Build;
  readonly #open: OpenPart[];
  readonly #opening = new Map<Part, Promise<unknown>>();
  #leases = 1;

  static async open(build: Build): Promise<Snapshot> {
    if (build.folder) {
      markUsed(build.folder);
      sweepDrafts(build.folder);
    }
    const rows = await openPart(build, "rows");
    try {
      return new Snapshot(rows, build);
    } catch (error) {
      rows.file.close();
      throw error;
    }
  }

  private constructor(rows: OpenPart, build: Build) {
    super(rows.file);
    this.source = build.source;
    this.#build = rows.isIntact ? build : { ...build, folder: undefined };
    this.#open = [rows];
  }

  codes(): Promise<CodeIndex> {
    return this.part("codes", (file) => new CodeIndex(file, this));
  }

  /** Opens a part once, and keeps what `read` makes of it. */
  part<Reader>(part: Part, read: (file: PartFile) => Reader): Promise<Reader> {
    let opening = this.#opening.get(part);
    if (!opening) {
      opening = this.#withPart(part, (opened) => {
        this.#open.push(opened);
        return read(opened.file);
      });
      this.#opening.set(part, opening);
      opening.catch(() => this.#opening.delete(part));
    }
    return opening as Promise<Reader>;
  }

  /** Reads the whole column into memory, where the caller may keep it. */
  async column(column: number): Promise<ColumnData> {
    if (this.cells.rows < CACHED_FROM_ROWS || !this.#build.folder) {
      return (await import("./parts/column.ts")).buildColumn(this, column, this.source.options, () => {});
    }
    return this.#withPart(`column-${column}`, ({ file }) => {
      try {
        return file.root();
      } finally {
        file.close();
      }
    });
  }

  /** A thread may be reading the rows after the call that started it has failed, so the work has its own lease. */
  async #withPart<Made>(part: Part, use: (opened: OpenPart) => Made): Promise<Made> {
    this.lease();
    try {
      return use(await openPart(this.#build, part, this));
    } finally {
      this.release();
    }
  }

  /** The row of a spreadsheet that shows this line. */
  sheetRowOf(line: number): number {
    const { lines, soFar } = this.roles.lineBreaks;
    return line - (soFar[firstPast(lines.length, (at) => (lines[at] ?? 0) >= line) - 1] ?? 0);
  }

  withSheetRows<Place extends Occurrences>(place: Place): Place {
    const sheetRows = place.lines.map((line) => this.sheetRowOf(line));
    return sheetRows.join() === place.lines.join() ? place : { ...place, sheetRows };
  }

  isIntact(): boolean {
    return this.#open.every(({ isIntact }) => isIntact?.() ?? true);
  }

  lease(): void {
    this.#leases++;
  }

  /** Gives back a lease, or the hold of whoever opened the snapshot. */
  release(): void {
    if (--this.#leases === 0) for (const { file } of this.#open.splice(0)) file.close();
  }
}

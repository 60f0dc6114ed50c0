import type { Damage, Table, TableRow } from "../formats/table.ts";
import type { Layout, Repeat, SkipReason } from "../layout/layout.ts";
import type { Finding } from "../values/column-type.ts";
import type { Occurrences } from "../values/occurrences.ts";
import { Cells, type Shape } from "./cells.ts";
import type { Extent, PartFile } from "./part-file.ts";

export interface RowsRoot {
  summary: Summary;
  shape: Shape;
  roles: Extent;
  asides: Extent[];
}

const RECENT_ROWS = 128;

/** Enough to describe the table to a model. While a long file is being read, its first rows give a provisional one. */
export interface Outline extends Layout, Pick<Table, "unread"> {
  /** The visible columns of each of the other sheets, once they have been read. */
  otherColumns?: [sheet: string, columns: string[]][];
  /** By column. All of its cells may yet decide otherwise. */
  kinds: Finding["kind"][];
}

/** What reading the file has established. */
export interface Summary extends Outline, Pick<Table, "format" | "encoding" | "delimiter" | "sheet"> {
  sha256: string;
  /** Products, damaged ones included. */
  rows: number;
  /** The number of other sheets or lists that are not visible, and so are not searched for codes. */
  skippedSheetCount: number;
  /** The names of the columns that the workbook hides on its other visible sheets. */
  hiddenColumnsOfOtherSheets: string[];
  damaged?: Occurrences;
  skipped: Partial<Record<SkipReason, Occurrences>>;
  /** The skipped rows that are under the header, which a reader may have expected in a sum. */
  setAside?: Occurrences & { reasons: SkipReason[] };
}

/** The rows that are not plain products, by number. It is kept apart from the summary, since it can be long. */
export interface Roles {
  /** Skipped and damaged rows. No query sees them. */
  excluded: Set<number>;
  damaged: Map<number, Damage>;
  doubtful: number[];
  hidden: number[];
  repeats: Repeat[];
  /** The lines of the rows whose cells hold line breaks, and how many there are up to each one's end. */
  lineBreaks: Record<"lines" | "soFar", Uint32Array>;
}

/** The `rows` part of an index, opened. Every other part is built from it. */
export class Rows {
  readonly file: PartFile;
  readonly summary: Summary;
  readonly cells: Cells;
  /** The pages of the titles and other sheets, where they hold cells that could be codes. */
  readonly asides: Extent[];
  readonly #rolesAt: Extent;
  readonly #recent = new Map<number, TableRow>();
  #roles?: Roles;

  constructor(file: PartFile) {
    const { summary, shape, roles, asides } = file.root<RowsRoot>();
    this.file = file;
    this.summary = summary;
    this.cells = new Cells(file, shape);
    this.asides = asides;
    this.#rolesAt = roles;
  }

  /** A look-up reads a row to check its code, and again to show it. */
  row(row: number): TableRow {
    const known = this.#recent.get(row);
    if (known) return known;
    if (this.#recent.size >= RECENT_ROWS) this.#recent.clear();
    const read = this.cells.row(row);
    this.#recent.set(row, read);
    return read;
  }

  get roles(): Roles {
    this.#roles ??= this.file.readNote<Roles>(this.#rolesAt);
    return this.#roles;
  }
}

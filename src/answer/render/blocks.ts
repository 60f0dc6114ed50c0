// An answer is a list of these. They are already worded, so whatever draws them needs no language and no arithmetic.
// Their texts are as the file has them: each drawing makes them safe in its own way.

export type Block = Sentence | Headline | Fields | TableBlock;

export interface Sentence {
  kind: "sentence";
  tone: "plain" | "strong" | "faint" | "alert";
  text: string;
}

/** A total, a count or a share. `basis` says what it rests on. */
export interface Headline {
  kind: "figure";
  label: string;
  value: string;
  basis?: string;
}

/** One row of the file, as names and cells. */
export interface Fields {
  kind: "fields";
  code: string;
  fields: [name: string, cell: string][];
}

export interface TableBlock<Cell = string> {
  kind: "table";
  header: string[];
  /** They may be read from the index as they are drawn, and may be walked more than once. */
  rows: Iterable<Cell[]> & { length: number };
  /** How many of the first columns say where a row is. They are never cut. */
  fixed?: number;
  /** Its cells are never cut or left out to fit a screen. */
  isWhole?: boolean;
  /** The columns that are kept when others must go. */
  essential?: string[];
  /** How many more columns the rows have. */
  unlisted?: number;
  /** It stands under a sentence, or its rows begin with a text of the file's that must not pass for one of ours. */
  isIndented?: boolean;
  /** By row: what is wrong with it, or "". */
  problems?: string[];
  bars?: Bars;
}

export interface Bars {
  /** The column whose figures they draw. */
  column: number;
  /** By row: where its bar starts and ends, from 0 to 1. */
  spans: [number, number][];
}

const toned =
  (tone: Sentence["tone"]) =>
  (text: string): Sentence => ({ kind: "sentence", tone, text });
export const [plain, strong, faint, alert] = [toned("plain"), toned("strong"), toned("faint"), toned("alert")];

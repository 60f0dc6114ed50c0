import type { Rows } from "../../store/rows.ts";
import type { WordIndex } from "../../store/words/word-index.ts";
import type { Pace } from "../pace.ts";

/** One pass over the index for a user's words. */
export interface Search {
  table: Rows;
  index: WordIndex;
  pace: Pace;
  /** Nothing matched without the doubtful matches: in a link, inside a code, or by a very short beginning. */
  isLastResort: boolean;
}

/** What a user's words find in one table of one file. */
export interface WordMatch {
  /** The products that hold every word, in ascending order. */
  rows: Uint32Array;
  /** For one of `rows`: the lower, the better the match. Comparable between files. */
  rankOf(row: number): number;
  /** For one of `rows`: for each word, the columns that hold it. */
  columnsOf(row: number): number[][];
  /**
   * When `rows` is empty: the words that no product holds. Each has the nearest that some product does,
   * or the line that holds it and is no product.
   */
  unknown: { value: string; near: string[]; line?: number; table?: string }[];
}

import { mayHoldMarkup, withoutMarkup } from "../../values/words/markup.ts";
import type { ColumnRole } from "../../values/words/terms.ts";
import type { PartFile } from "../part-file.ts";
import type { Rows, Summary } from "../rows.ts";
import { cellIn, type TextBlock } from "../text-block.ts";
import { CellReader } from "../words/cell-reader.ts";
import { PostingWriter } from "../words/posting-writer.ts";
import { nameColumnOf, type WordsRoot } from "../words/word-index.ts";

// An inverted index: for each term of each column, the rows that hold it and its place in their cell.

const LONGEST_NAME = 255;

export function buildWords(file: PartFile, rows: Rows, onProgress: (fraction: number) => void): WordsRoot {
  const { summary, cells, roles } = rows;
  const postings = new PostingWriter(file);
  const nameLengths = new Uint8Array(cells.rows);

  for (let column = 0; column < summary.columns.length; column++) {
    if (summary.revealed.includes(column)) continue;
    for (let band = 0; band < cells.bands; postings.flush(column)) {
      const reader = new CellReader(roleOf(summary, column), postings);
      for (; band < cells.bands && !reader.known.isFull() && !postings.isFull(); band++) {
        const [block, firstRow] = [cells.block(band, column), cells.firstRow(band)];
        readBlock(block, firstRow, roles.excluded, reader);
        if (column === nameColumnOf(summary)) measure(block, nameLengths.subarray(firstRow));
        onProgress((column + band / cells.bands) / summary.columns.length);
      }
    }
  }
  return { volumes: postings.finish(), nameLengths: [file.append(nameLengths), nameLengths.length] };
}

function readBlock(block: TextBlock, firstRow: number, excluded: Set<number>, reader: CellReader): void {
  const { text, ends } = block;
  const mayBeMarkup = mayHoldMarkup(text);
  for (let at = 0, start = 0; at < ends.length; start = ends[at++] ?? 0) {
    const row = firstRow + at;
    if (excluded.size > 0 && excluded.has(row)) continue;
    if (mayBeMarkup) {
      const shown = withoutMarkup(cellIn(block, at));
      reader.read(shown, 0, shown.length, row);
    } else {
      reader.read(text, start, ends[at] ?? 0, row);
    }
  }
}

function measure({ ends }: TextBlock, lengths: Uint8Array): void {
  for (let at = 0, start = 0; at < ends.length; start = ends[at++] ?? 0) {
    lengths[at] = Math.min((ends[at] ?? 0) - start, LONGEST_NAME);
  }
}

function roleOf(summary: Summary, column: number): ColumnRole {
  if (summary.identifiers.includes(column)) return column === nameColumnOf(summary) ? "namingCode" : "code";
  const kind = summary.kinds[column];
  return kind === "number" || kind === "date" ? kind : "text";
}

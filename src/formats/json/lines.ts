import { LIMITS } from "../../limits.ts";
import { lineBlocks } from "../line-blocks.ts";
import { checkRowLength } from "../size-limits.ts";
import type { Table, TableRow } from "../table.ts";
import type { TextFile } from "../text-file.ts";
import { dottedNames } from "../tree/column-names.ts";
import { type RecordReader, readRecords } from "../tree/records.ts";
import { JsonSyntaxError, streamJson } from "./events.ts";

export function readJsonLines(text: TextFile): Table {
  const records = readRecords({ keyed: false, nameColumns: dottedNames });
  return {
    format: "jsonl",
    encoding: text.encoding,
    names: records.names,
    paths: records.paths,
    batches: readBatches(text, records),
  };
}

/** Each line is a document of its own, so a broken one damages a single row. */
function* readBatches(text: TextFile, records: RecordReader): Generator<TableRow[]> {
  let line = 0;
  const streamFrom = (firstLine: number) => streamJson(records, { firstLine, severalDocuments: true });
  let stream = streamFrom(1);

  function readLine(document: string): TableRow[] {
    line++;
    try {
      stream.write(`${document}\n`);
      if (stream.isBetweenDocuments()) return records.take();
    } catch (error) {
      if (!(error instanceof JsonSyntaxError)) throw error;
    }
    stream = streamFrom(line + 1);
    // The code may stand after the fault, so every text on the line is kept as a possible one.
    const texts = document.match(/(?<=: ?"?)[^\s"{[,}][^",}]*/g) ?? [];
    return [{ line, cells: [...records.abandon(), ...texts].slice(0, LIMITS.columns), damage: "syntax" }];
  }
  const checkPartialLine = (partial: string): void => checkRowLength(partial.length, line + 1);
  for (const block of lineBlocks(text.content(), checkPartialLine)) {
    yield block.slice(0, -1).split("\n").flatMap(readLine);
  }
}

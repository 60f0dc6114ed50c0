import { LIMITS } from "../../limits.ts";
import { pastLimit, unreadable } from "../fault.ts";
import { countLineEnds, lineBlocks } from "../line-blocks.ts";
import { checkRowLength, checkRowSize } from "../size-limits.ts";
import type { Table, TableRow } from "../table.ts";
import type { TextFile } from "../text-file.ts";
import { type Dialect, findDialect } from "./dialect.ts";
import { mayBeMisquoted, parseLine } from "./parse-line.ts";
import { readLineByLine } from "./quotes.ts";
import { swallowsRows } from "./swallowed-rows.ts";

const JUDGED_CELL = 100_000;
/** A spreadsheet may pad a row with blank cells to its own width, 16,384. Parsing millions would fill the memory. */
const MOST_PADDED_CELLS = 1_000_000;

export function readCsv(text: TextFile): Table {
  const dialect = findDialect(text.start);
  const { encoding } = text;
  const lineBreaks: Table["lineBreaks"] = { lines: [], counts: [] };
  const place = { line: 1, unfinished: "" };
  const batches = notingLineBreaks(readBatches(text, dialect, place), lineBreaks);
  return { format: "csv", encoding, delimiter: dialect.delimiter, lineBreaks, place, batches };
}

function* notingLineBreaks(
  batches: Iterable<TableRow[]>,
  { lines, counts }: NonNullable<Table["lineBreaks"]>,
): Generator<TableRow[]> {
  for (const rows of batches) {
    rows.forEach(({ line, cells }, at) => {
      const count = rows[at + 1]?.line === line + 1 ? 0 : countLineEnds(cells.join(""));
      if (count === 0) return;
      lines.push(line);
      counts.push(count);
    });
    yield rows;
  }
}

function* readBatches(text: TextFile, dialect: Dialect, place: NonNullable<Table["place"]>): Generator<TableRow[]> {
  // `unfinished` is the start of a row whose quoted cell runs on into the next block.
  let { line, unfinished } = place;
  const checkPartialRow = (partial: string): void => {
    checkRowLength(partial.length, line);
    // Further on, parsing the line once more would cost more than reading on to the limit of a row.
    if (partial.length < 2 * LIMITS.cellBytes) checkRowSize(parseLine(partial, dialect).cells, line);
  };

  for (let block of lineBlocks(text.content(), checkPartialRow)) {
    if (line === 1 && dialect.declared) {
      block = block.slice(block.indexOf("\n") + 1);
      line++;
    }
    if (block.length > 2 * LIMITS.cellBytes && !unfinished) {
      checkRowLength(block.indexOf("\n"), line);
      const { cells } = parseLine(block.slice(0, 2 * LIMITS.cellBytes), dialect);
      if (cells.length > MOST_PADDED_CELLS) throw pastLimit({ kind: "tooManyColumns" }, line);
    }
    // A long cell has been judged by its first lines, and only a quote can end it.
    const runsOn = unfinished.length > JUDGED_CELL && !block.includes('"');
    const read = runsOn
      ? { rows: [], line, unfinished: unfinished + block }
      : readBlock(unfinished + block, line, dialect);
    ({ line, unfinished } = read);
    Object.assign(place, { line, unfinished });
    yield read.rows;
    if (unfinished.length > 2 * LIMITS.cellBytes) {
      const openCell = parseLine(unfinished, dialect).cells.at(-1) ?? "";
      if (openCell.length > 2 * LIMITS.cellBytes) throw pastLimit({ kind: "quoteOpenTooLong" }, line);
      checkRowLength(unfinished.length, line);
    }
  }
  const last = readLineByLine(unfinished.split("\n").slice(0, -1), line, dialect, true);
  if (last.unfinished) throw unreadable({ kind: "quoteNeverClosed" }, last.line);
  yield last.rows;
}

/** Parses the block in one call, up to the first row whose quotes need a closer look. */
function readBlock(block: string, firstLine: number, dialect: Dialect): ReturnType<typeof readLineByLine> {
  const { data, errors } = dialect.parse(block);
  const hasOddQuotes = block.includes('"') && / "|\\"/.test(block);
  const oneLineEach = !block.includes('"') || (errors.length === 0 && countLineEnds(block) === data.length - 1);
  // The block's final line end gives one empty row more.
  data.length = errors[0]?.row ?? data.length - 1;

  const rows: TableRow[] = [];
  let line = firstLine;
  for (const cells of data) {
    const lineEnds = oneLineEach ? 0 : cells.reduce((count, cell) => count + countLineEnds(cell), 0);
    if ((hasOddQuotes && mayBeMisquoted(cells)) || (lineEnds > 0 && swallowsRows(cells, dialect))) break;
    rows.push({ line, cells });
    line += 1 + lineEnds;
  }
  if (errors.length === 0 && rows.length === data.length) return { rows, line, unfinished: "" };
  const rest = readLineByLine(block.split("\n").slice(line - firstLine, -1), line, dialect, false);
  return { ...rest, rows: rows.concat(rest.rows) };
}

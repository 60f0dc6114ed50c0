import type { Messages } from "../../messages/index.ts";
import { firstOf } from "../../query/listing.ts";
import { printable } from "../../text/printable.ts";
import { cutToWidth, widthOf } from "../../text/width.ts";
import type { Sentence, TableBlock } from "./blocks.ts";

interface Column {
  at: number;
  name: string;
  width: number;
  /** Figures are aligned right and never cut. */
  figures: boolean;
  essential: boolean;
}

const MEASURED_ROWS = 1000;
const GAP = "  ";
/** Beyond this a cell overflows its column, rather than pad every other row. */
const WIDEST_PADDING = 48;
const NARROWEST_CUT = 16;
const INDENT = "  ";

/** `screen` is the width to fit, if any. */
export function* tableLines(
  { header, rows, fixed = 0, isWhole, isIndented, essential = header, unlisted = 0 }: TableBlock,
  say: Messages,
  screen: number | undefined,
  paint: (tone: Sentence["tone"], text: string) => string,
): Generator<string> {
  const indent = isIndented ? INDENT : "";
  const room = screen && !isWhole ? screen - indent.length : undefined;
  const sample = firstOf(rows, MEASURED_ROWS);
  const all = header.map((heading, at): Column => {
    const cells = sample.map((row) => printable(row[at] ?? ""));
    const name = printable(heading);
    const widest = Math.max(widthOf(name), ...cells.map(widthOf));
    const figures =
      at !== fixed - 1 && cells.every((cell) => cell.length < 24 && /^([-+$€£]?\d[\d\s.,]*[^\d\s]{0,3})?$/.test(cell));
    const width = at < fixed || room ? widest : Math.min(widest, WIDEST_PADDING);
    return { at, name, width, figures, essential: at < fixed || essential.includes(heading) };
  });
  const columns = room ? fitColumns(all, room, fixed) : all;
  const line = (cellOf: (column: Column) => string): string => {
    const cells = columns.map((column) => pad(cellOf(column), column, Boolean(room) && isCuttable(column, fixed)));
    return indent + cells.join(GAP).trimEnd();
  };
  yield paint(
    "strong",
    line(({ name }) => name),
  );
  for (const row of rows) yield line(({ at }) => printable(row[at] ?? ""));
  const missing = all.length - columns.length + unlisted;
  if (missing > 0) yield paint("faint", say.columnsHidden(missing));
}

function isCuttable({ at, figures }: Column, fixed: number): boolean {
  return at >= fixed && !figures;
}

/** Drops columns from the right until the rest fit when cut, then shares out the room that is left. */
function fitColumns(all: Column[], room: number, fixed: number): Column[] {
  const cutTo = (column: Column, most: number): number => {
    return isCuttable(column, fixed) ? Math.min(column.width, column.essential ? 2 * most : most) : column.width;
  };
  const needed = (columns: Column[], most: number): number => {
    return columns.reduce((sum, column) => sum + cutTo(column, most) + GAP.length, -GAP.length);
  };
  const columns = [...all];
  while (needed(columns, NARROWEST_CUT) > room && columns.some(({ essential }) => !essential)) {
    columns.splice(
      columns.findLastIndex(({ essential }) => !essential),
      1,
    );
  }
  let most = room;
  while (most > 3 && needed(columns, most) > room) most--;
  return columns.map((column) => ({ ...column, width: cutTo(column, most) }));
}

function pad(text: string, { width, figures }: Column, cuttable: boolean): string {
  const shown = cuttable ? cutToWidth(text, width) : text;
  const padding = " ".repeat(Math.max(0, width - widthOf(shown)));
  return figures ? padding + shown : shown + padding;
}

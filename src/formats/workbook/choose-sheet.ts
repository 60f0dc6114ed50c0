import { says, sensesByWord } from "../../values/senses.ts";
import { unreadable } from "../fault.ts";
import { asFarAsReadable, type Candidate, namesProducts, pickTable } from "../pick-table.ts";
import type { Source } from "../source.ts";
import type { Sheet, Table } from "../table.ts";
import type { GridRow, SheetGrid } from "./grid.ts";
import { showSheet } from "./sheet.ts";

/** A sheet that is being measured. `rows` counts those with two cells or more, which a note does not have. */
interface Measure extends Candidate {
  grid: SheetGrid;
  filled: boolean;
  /** Undefined once every row has been counted. */
  rest?: Iterator<GridRow[]>;
}

const HEADER_ROWS = 30;
/** In words. */
const LONGEST_NAME = 4;

export function chooseSheet(grids: SheetGrid[], source: Source): Table {
  const isAskedFor = source.options.sheet !== undefined;
  const sheets = grids.map((grid) => glanceAt(grid, isAskedFor || grid.hidden));
  if (!isAskedFor) findLongest(sheets.filter(({ hidden }) => !hidden));
  const chosen = pickTable(isAskedFor ? sheets : sheets.filter(({ filled }) => filled), source);
  if (!chosen) throw unreadable({ kind: sheets.some(({ filled }) => filled) ? "noVisibleSheet" : "emptyFile" });

  const otherSheets = sheets.filter((sheet) => sheet !== chosen && sheet.filled);
  const visibleSheets = otherSheets.filter(({ hidden }) => !hidden);
  function* others(): Generator<Sheet> {
    for (const { grid } of visibleSheets) yield showSheet({ ...grid, batches: () => asFarAsReadable(grid.batches()) });
  }
  return {
    format: "workbook",
    encoding: chosen.grid.encoding,
    ...showSheet(chosen.grid),
    unread: visibleSheets.filter(({ rows }) => rows > 1).map(({ name }) => name),
    others: { [Symbol.iterator]: others },
    hiddenSheetCount: otherSheets.length - visibleSheets.length,
  };
}

/** Reads enough to tell a table from a note. A broken sheet that could be the default one fails the file. */
function glanceAt(grid: SheetGrid, mayBeBroken: boolean): Measure {
  const { name, hidden } = grid;
  const rest = (mayBeBroken ? asFarAsReadable(grid.batches()) : grid.batches())[Symbol.iterator]();
  const sheet: Measure = { name, hidden, grid, rows: 0, named: false, headed: false, filled: false, rest };
  const top: GridRow[] = [];
  while (sheet.rest && top.length < HEADER_ROWS) top.push(...countMore(sheet).slice(0, HEADER_ROWS));
  while (sheet.rest && sheet.rows < 2) countMore(sheet);
  sheet.named = sheet.rows > 1 && namesProducts(name);
  sheet.headed = sheet.rows > 1 && top.slice(0, HEADER_ROWS).some(headsProducts);
  return sheet;
}

function headsProducts({ cells }: GridRow): boolean {
  const texts = cells.flatMap((cell) => (typeof cell?.value === "string" ? cell.value : []));
  const isName = (text: string): boolean => sensesByWord(text).length <= LONGEST_NAME && !/\d|:\s*$/.test(text);
  return (
    texts.length > 1 &&
    texts.some(
      (text) => isName(text) && says(text, "sku", "code", "barcode", "product", "name", "description", "model"),
    )
  );
}

/** Counts the shortest sheet further, until one is ahead of all the others' ends. A long sheet is not read twice. */
function findLongest(sheets: Measure[]): void {
  const rivals =
    [sheets.filter(({ named }) => named), sheets.filter(({ headed }) => headed)].find(({ length }) => length) ?? sheets;
  while (true) {
    const [leader, ...behind] = rivals.toSorted((a, b) => b.rows - a.rows);
    const unfinished = behind.findLast(({ rest }) => rest);
    if (!leader || !unfinished) return;
    countMore(unfinished);
  }
}

function countMore(sheet: Measure): GridRow[] {
  const batch: GridRow[] | undefined = sheet.rest?.next().value;
  if (!batch) sheet.rest = undefined;
  for (const { cells } of batch ?? []) {
    sheet.filled = true;
    if (cells.findIndex(Boolean) < cells.length - 1) sheet.rows++;
  }
  return batch ?? [];
}

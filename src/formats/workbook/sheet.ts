import type { Sheet, TableRow } from "../table.ts";
import { numberShower } from "./cell.ts";
import type { GridCell, GridRow, Merge, SheetGrid } from "./grid.ts";

/** A grid as the spreadsheet shows it, without the empty columns on its left. */
export function showSheet(grid: SheetGrid): Sheet {
  const margin = marginOf(grid);
  const hiddenColumns = grid.hiddenColumns().flatMap((column) => (column < margin ? [] : [column - margin]));
  return { sheet: grid.name, hiddenColumns, batches: showRows(grid, margin) };
}

function marginOf(grid: SheetGrid): number {
  let margin = Number.POSITIVE_INFINITY;
  for (const batch of grid.batches()) {
    for (const { cells } of batch) margin = Math.min(margin, cells.findIndex(Boolean));
    if (margin === 0) break;
  }
  return margin;
}

function* showRows(grid: SheetGrid, margin: number): Generator<TableRow[]> {
  const showNumber = numberShower(grid.date1904);
  const fillMerged = mergeFiller(grid.merges());

  function show(gridRow: GridRow, repeated: number[] | undefined): TableRow {
    const row: TableRow = { line: gridRow.index + 1, cells: [] };
    for (let column = 0; column + margin < gridRow.cells.length; column++) {
      const cell = gridRow.cells[column + margin];
      if (cell?.sums) row.sums = [...(row.sums ?? []), column];
      if (typeof cell?.value === "number") {
        const { text, stored } = showNumber(cell.value, cell.format);
        row.cells.push(text);
        if (stored === undefined) continue;
        row.stored ??= {};
        row.stored[column] = stored;
      } else {
        row.cells.push(cell?.value ?? "");
      }
    }
    if (repeated) row.repeated = repeated.map((column) => column - margin);
    if (gridRow.hidden) row.hidden = true;
    return row;
  }
  for (const batch of grid.batches()) {
    yield batch.map((gridRow) => show(gridRow, fillMerged(gridRow)));
  }
}

/** To be called on each row in turn: puts in it the cells that are merged down from above, and gives their columns. */
function mergeFiller(merges: Merge[]): (row: GridRow) => number[] | undefined {
  const waiting = merges.filter(({ firstRow, lastRow }) => lastRow > firstRow).sort((a, b) => b.firstRow - a.firstRow);
  let running: { merge: Merge; cell: GridCell }[] = [];
  return ({ index, cells }) => {
    let repeated: number[] | undefined;
    if (running.length > 0) {
      running = running.filter(({ merge }) => merge.lastRow >= index);
      for (const { merge, cell } of running) cells[merge.column] = cell;
      if (running.length > 0) repeated = running.map(({ merge }) => merge.column).sort((a, b) => a - b);
    }
    for (let merge = waiting.at(-1); merge && merge.firstRow <= index; merge = waiting.at(-1)) {
      const cell = cells[merge.column];
      if (cell && merge.firstRow === index) running.push({ merge, cell });
      waiting.pop();
    }
    return repeated;
  };
}

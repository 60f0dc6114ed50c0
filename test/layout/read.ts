import { gridOf } from "../../src/formats/grid.ts";
import { headedSheetOf } from "../../src/layout/headed-sheet.ts";
import { isSkipped } from "../../src/layout/layout.ts";
import { layoutOf } from "../../src/layout/layout-of.ts";
import { findAsides } from "../../src/store/find-asides.ts";

/** Rows from lines of cells parted by commas. Blank lines are left out, as the readers leave them. */
export function rowsOf(text, marks = {}) {
  const lines = Array.isArray(text) ? text : text.split("\n").map((line) => line.split(","));
  return lines
    .map((cells, at) => ({ line: at + 1, cells: [...cells], ...marks[at + 1] }))
    .filter(({ cells }) => cells.some(Boolean));
}

/** Reads a table as the store does, in memory. `marks` adds fields to rows, by line. */
export function read(text, { options = {}, marks = {}, batchSize = 4, ...table } = {}) {
  const given = rowsOf(text, marks);
  const batches = Array.from({ length: Math.ceil(given.length / batchSize) }, (_, at) =>
    given.slice(at * batchSize, (at + 1) * batchSize),
  );
  const source = { path: "t.csv", file: "/t.csv", options };
  const headed = headedSheetOf({ delimiter: table.names ? undefined : ",", batches, ...table }, source);
  const rows = [...headed.batches].flat();
  const [grid, { damaged }] = gridOf(rows);
  const { layout, verdicts, repeats } = layoutOf(headed, gridOf(rows), options);
  const cellsOf = (row) => layout.columns.map((_, column) => grid.cell(row, column));
  const judged = [...verdicts].sort(([a], [b]) => a - b);
  const roles = { damaged, repeats, doubtful: judged.flatMap(([row, verdict]) => (verdict === "doubt" ? row : [])) };

  const ownerOf = (row, column) => roles.repeats.find(({ columns }) => columns.includes(column))?.from[row] ?? -1;
  const shown = (row) =>
    cellsOf(row).map((cell, column) => (ownerOf(row, column) === -1 ? cell : cellsOf(ownerOf(row, column))[column]));
  const kept = [...rows.keys()].filter((row) => !isSkipped(verdicts, row) && !roles.damaged.has(row));
  const named = (columns) => columns.map((column) => layout.columns[column]);
  const skipped = judged.flatMap(([row, reason]) => (reason === "doubt" ? [] : [[rows[row].line, reason]]));
  const outside = headed.outside.flatMap(({ reason, rows }) => rows.map(({ line }) => [line, reason]));
  return {
    layout,
    rows,
    roles,
    named,
    key: layout.columns[layout.key],
    products: kept.map(shown),
    codes: kept.map((row) => shown(row)[layout.key]),
    skipped: Object.fromEntries([...outside, ...skipped]),
    doubtful: roles.doubtful.map((row) => rows[row].line),
    asides: [...findAsides(headed, table.others ?? [], source)].flatMap(({ cells, line, sheet }) =>
      cells.map(([column, text]) => ({ text, column, line, sheet })),
    ),
    /** Each cell is added once, however many rows show it. */
    sum(name, without = []) {
      const column = layout.columns.indexOf(name);
      const counted = kept.filter((row) => !without.includes(row));
      const owners = new Set(counted.map((row) => (ownerOf(row, column) === -1 ? row : ownerOf(row, column))));
      const cents = [...owners].map((row) => Math.round(Number(cellsOf(row)[column]?.replace(",", ".")) * 100) || 0);
      return cents.reduce((sum, value) => sum + value, 0) / 100;
    },
  };
}

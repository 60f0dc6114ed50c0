import { startingWith, takeRows } from "../formats/batches.ts";
import { gridOf } from "../formats/grid.ts";
import { asFarAsReadable } from "../formats/pick-table.ts";
import type { Source } from "../formats/source.ts";
import type { Sheet, TableRow } from "../formats/table.ts";
import { nameColumns } from "../layout/column-names.ts";
import { type HeadedSheet, headedSheetOf } from "../layout/headed-sheet.ts";

import { type ColumnRoles, rolesOf } from "../layout/layout-of.ts";
import { surveyOf } from "../layout/survey.ts";
import { isNumber } from "../values/looks.ts";
import { isKnownName } from "../values/senses.ts";
import { type Aside, gistOf } from "./asides.ts";

type OnSheet = (sheet: string, headed: HeadedSheet) => void;

const LONGEST_TEXT = 200;
const JUDGED_ROWS = 200;

/** The rows around the table, and those of the other sheets. */
export function* findAsides(
  headed: HeadedSheet,
  others: Iterable<Sheet>,
  source: Source,
  onSheet?: OnSheet,
): Iterable<Aside> {
  yield* around(headed);
  for (const other of others) {
    for (const aside of asFarAsReadable(wholeSheet(other, source, onSheet))) yield { ...aside, sheet: other.sheet };
  }
}

function* wholeSheet(sheet: Sheet, { path, file, options: { hide } }: Source, onSheet?: OnSheet): Iterable<Aside> {
  // On a sheet with one note, that would be taken for a header with no product.
  const { rows, rest } = takeRows(sheet.batches, 2);
  const options = { hide, headerRow: rows.length > 1 ? undefined : 0 };
  const headed = headedSheetOf({ ...sheet, batches: startingWith(rows, rest) }, { path, file, options });
  yield* rowsIn(headed);
  onSheet?.(sheet.sheet ?? "", headed);
  yield* around(headed);
}

function* around(headed: HeadedSheet): Iterable<Aside> {
  // A header may be a first product with no price, or list the products across.
  const names = headed.columns().filter((name, at) => name !== String(at + 1));
  const strange = names.filter((name) => /\d/.test(name) || !isKnownName(name));
  if (headed.headerRow && strange.length > 0)
    yield { line: headed.headerRow, cells: strange.map((name) => [name, name]) };
  for (const { reason, names, rows } of headed.outside.filter((block) => block.reason !== "repeated-header")) {
    const columns = nameColumns(names, Math.max(0, ...new Set(rows.map(({ cells }) => cells.length))));
    if (reason === "title") yield* rows.map((row) => asideOf(row, columns));
    else if (columns.length > 0) yield* rowsIn({ ...headed, columns: () => columns, revealed: [], batches: [rows] });
  }
}

function* rowsIn(headed: HeadedSheet): Iterable<Aside> {
  const { rows, rest } = takeRows(headed.batches, JUDGED_ROWS);
  const layout = rows.length > 0 ? rolesOf(headed, surveyOf(headed, ...gridOf(rows), {})) : undefined;
  for (const batch of startingWith(rows, rest)) {
    const columns = headed.columns();
    yield* batch.map((row) => asideOf(row, columns, layout));
  }
}

function asideOf(row: TableRow, columns: string[], layout?: ColumnRoles): Aside {
  const cells = row.cells.flatMap((text, at): Aside["cells"] => {
    const isAmount = (layout?.money.includes(at) || layout?.quantities.includes(at)) && isNumber(text);
    return text && text.length <= LONGEST_TEXT && !isAmount ? [[columns[at] ?? "", text]] : [];
  });
  return { line: row.line, cells, gist: layout && !row.damage ? gistOf(row, layout) : undefined };
}

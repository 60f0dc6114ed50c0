import { filledIn } from "../formats/batches.ts";
import type { Source } from "../formats/source.ts";
import type { TableRow } from "../formats/table.ts";
import { isLink, isValue } from "../values/looks.ts";
import { isKnownName, says, sensesByWord } from "../values/senses.ts";
import { best, MOST, median, shareOf } from "../values/shares.ts";
import { notLaidOut } from "./fault.ts";

export interface Top {
  titles: TableRow[];
  header?: TableRow;
  /** By column, the names that stand one above the other, in a header of two rows. */
  paths?: string[][];
  body: TableRow[];
}

const SEARCHED_ROWS = 60;
const COMPARED_ROWS = 20;
/** Known names beyond these do not outweigh a row that names more columns. */
const TELLING_NAMES = 3;

/** Parts the first rows of a sheet into titles, header and the rest. */
export function splitTop(rows: TableRow[], source: Source): Top {
  const { headerRow } = source.options;
  const header = headerRow === undefined ? findHeader(rows) : rows.find(({ line }) => line === headerRow);
  if (!header) {
    if (headerRow) throw notLaidOut({ kind: "noHeaderThere" }, headerRow, "usage");
    // With no header to go by, only a lone cell can safely be called a title.
    const firstFull = rows.findIndex((row) => headerRow === 0 || filledIn(row).length > 1);
    const start = Math.max(0, firstFull);
    return { titles: rows.slice(0, start), body: rows.slice(start) };
  }
  const at = rows.indexOf(header);
  for (const start of headerRow === undefined ? [at, at - 1] : []) {
    const paths = pathsOver(rows[start], rows[start + 1]);
    const joined = paths && { line: rows[start]?.line ?? 0, cells: paths.map((path) => path.join(" ").trim()) };
    if (joined) return { titles: rows.slice(0, start), header: joined, paths, body: rows.slice(start + 2) };
  }
  return { titles: rows.slice(0, at), header, body: rows.slice(at + 1) };
}

/** The row with the most names, above the first two that read as products. */
function findHeader(rows: TableRow[]): TableRow | undefined {
  const top = rows.slice(0, SEARCHED_ROWS);
  const usual = median(rows.map((row) => filledIn(row).length).filter((count) => count > 1));
  const full = rows.filter((row) => usual === 0 || (filledIn(row).length > 1 && filledIn(row).length >= usual * MOST));
  const isProduct = (row?: TableRow): boolean => !!row && full.includes(row) && readsAsProduct(row, full);
  const knownIn = ({ cells }: TableRow): number => new Set(cells.filter(isKnownName)).size;
  const namesIn = ({ cells }: TableRow): number =>
    new Set(cells.filter((cell) => /\p{L}/u.test(cell) && !/:$|^column ?\d/i.test(cell))).size;

  const firstProduct = top.findIndex((row, at) => isProduct(row) && isProduct(rows[at + 1] ?? row));
  const above = firstProduct === -1 ? top : top.slice(0, firstProduct);
  const candidates = above.filter((row) => (full.includes(row) || knownIn(row) > 1) && !isProduct(row));
  // Where no figure tells products from names, a later row must be known to be a header.
  const trusted = candidates.filter((row, at) => firstProduct !== -1 || at === 0 || knownIn(row) > 1);
  return best(trusted, (row) => 1 + namesIn(row) + Math.min(knownIn(row), TELLING_NAMES));
}

/** Whether the row has digits in most of the columns where the rows below it have. `ref, 2025, 2026` is a header. */
function readsAsProduct(row: TableRow, rows: TableRow[]): boolean {
  const [first = ""] = row.cells;
  const below = rows.slice(rows.indexOf(row) + 1).slice(0, COMPARED_ROWS);
  const opensWithName = isKnownName(first) && sensesByWord(first).every((word) => word.length > 0);
  if (opensWithName && below.length > 0 && !below.some(({ cells }) => cells[0] === first)) return false;
  if (!row.cells.some(isValue) && row.cells.filter(isKnownName).length > 1) return false;
  const hasDigit = (cell = ""): boolean => /\d/.test(cell);
  const telling = filledIn(row).filter((at) => shareOf([row, ...below], ({ cells }) => hasDigit(cells[at])) >= MOST);
  return shareOf(telling, (at) => hasDigit(row.cells[at]) || says(row.cells[at] ?? "", "remark")) > MOST;
}

/** `sku | Price | ` over ` | net | gross` gives `sku`, `Price net` and `Price gross`. */
function pathsOver(upper: TableRow | undefined, lower: TableRow | undefined): string[][] | undefined {
  if (!upper || !lower || lower.damage || [upper, lower].some((row) => filledIn(row).length === 1)) return undefined;
  const below = lower.cells.map((cell, column) => (lower.repeated?.includes(column) ? "" : cell));
  const [firstAbove, firstBelow] = [upper.cells.findIndex(Boolean), below.findIndex(Boolean)];
  const completesNames = below.some((cell, column) => cell && !upper.cells[column]);
  if (firstBelow <= firstAbove || !upper.cells[firstBelow] || !completesNames) return undefined;
  if (upper.cells.some((cell) => cell.endsWith(":") || isValue(cell))) return undefined;
  // Sizes may be figures, but a first product with no code has a name too.
  const figures = shareOf(below.filter(Boolean), (cell) => isValue(cell) || isLink(cell));
  if (figures > 0 && (figures < 1 || upper.cells[firstBelow + 1])) return undefined;

  let span = "";
  return Array.from({ length: Math.max(upper.cells.length, below.length) }, (_, column) => {
    span = upper.cells[column] || (below[column] ? span : "");
    return [span, below[column] ?? ""];
  });
}

import { isLink } from "../values/looks.ts";
import { says, saysOnly } from "../values/senses.ts";
import { MOST, NEARLY_ALL, shareOf } from "../values/shares.ts";
import { looksLikeFigures } from "./codes.ts";
import type { ColumnLook } from "./column.ts";
import { columnsNamed } from "./column-names.ts";
import { type Guess, isSkipped, type Repeat } from "./layout.ts";
import type { Kind } from "./odd-rows.ts";
import type { Judged } from "./rows.ts";
import type { Survey } from "./survey.ts";

type Repeated = { repeats: Repeat[]; guesses: Guess[] };

/** A blank stays blank, except in a merged cell, a parent's field, a variant, a continuation, or under `fill`. */
export function findRepeats(survey: Survey, { verdicts, continuing }: Judged, fill: string[]): Repeated {
  const { grid, marks, columns } = survey;
  const repeats: Repeat[] = [];
  function add(at: number, from: Int32Array): void {
    if (from.every((owner) => owner === -1) || repeats.some((repeat) => repeat.columns.includes(at))) return;
    const twin = repeats.find((repeat) => repeat.from.every((owner, row) => owner === from[row]));
    if (twin) twin.columns.push(at);
    else repeats.push({ columns: [at], from });
  }
  /** Each of `rows`, which come in any order, takes the cell of the nearest other row above it. */
  function carryDown(at: number, rows: number[]): void {
    const from = new Int32Array(rows.length > 0 ? grid.rows : 0).fill(-1);
    for (const row of Int32Array.from(rows).sort())
      from[row] = Math.max(from[row - 1] ?? -1, from[row - 1] === -1 ? row - 1 : -1);
    add(at, from);
  }

  const names = columns.map(({ name }) => name);
  for (const at of fill.flatMap((name) => columnsNamed(names, name))) {
    const blank: number[] = [];
    for (let row = 0, isOpen = false; row < grid.rows; row++) {
      // A group ends at its total.
      if (grid.cell(row, at)) isOpen = verdicts.get(row) !== "totals";
      else if (isOpen) blank.push(row);
    }
    carryDown(at, blank);
  }
  for (const { at } of columns) carryDown(at, marks.repeatedIn(at));

  const [link, products] = findVariants(survey) ?? [];
  if (link && products) {
    for (const { at } of columns.filter((column) => isInherited(column, link, products, survey))) {
      const from = products.map((owner, row) =>
        owner >= 0 && !grid.cell(row, at) && grid.cell(owner, at) ? owner : -1,
      );
      add(at, from);
    }
    return { repeats, guesses: [{ kind: "variants", column: link.name, inDoubt: false }] };
  }
  const rows = continuing.flatMap((kind) => kind.rows).filter((row) => !isSkipped(verdicts, row));
  if (rows.length === 0) return { repeats, guesses: [] };
  const carried = carriedColumns(columns, continuing);
  for (const { at } of carried) carryDown(at, rows);
  return { repeats, guesses: [{ kind: "carriedDown", columns: carried.map(({ name }) => name), inDoubt: false }] };
}

/** The first column, if it may name each group on its first row only. A note on one product looks the same. */
export function sparseGroupColumn({ columns, sample, areRecords }: Survey, repeats: Repeat[]): number | undefined {
  const first = columns.find(({ cells, countsRows }) => cells.length > 0 && !countsRows);
  if (!first || areRecords || repeats.some((repeat) => repeat.columns.includes(first.at))) return undefined;
  return first.filled < NEARLY_ALL && !looksLikeFigures(first) && sample[0]?.cells[first.at] ? first.at : undefined;
}

/** The leading columns. An ERP names those of a product's lines `Vendors/Name`, and then all the others are its own. */
function carriedColumns(columns: ColumnLook[], continuing: Kind[]): ColumnLook[] {
  const filled = [...new Set(continuing.flatMap((kind) => kind.filled))];
  const listOf = (at: number): string | undefined => /^[^/]+\/(?=\S)/.exec(columns[at]?.name ?? "")?.[0];
  const lists = filled.map(listOf);
  const isCarried = (at: number): boolean =>
    lists.includes(undefined) ? at < Math.min(...filled) : !lists.includes(listOf(at));
  return columns.filter(({ at, cells }) => cells.length > 0 && isCarried(at));
}

/**
 * In a shop's export, variants name their parent, or share a handle with the one row that has a title.
 * Gives that column; and by row, the row of a variant's product, or -1.
 */
function findVariants({ grid, columns, identifiers, title, dropped }: Survey): [ColumnLook, Int32Array] | undefined {
  const isSlug = (cell: string): boolean => /^[a-z\d]+(-[a-z\d]+)+$/.test(cell);
  const handle = columns.find(({ is, at, cells }) => is("handle") || (at === 0 && shareOf(cells, isSlug) > MOST));
  const link = columns.find(({ is, cells }) => is("parent") && !is("other") && cells.length > 0) ?? handle;
  const hasVariants = columns.some(({ is, cells }) => is("variant", "option") || cells.includes("variation"));
  if (!title || !hasVariants) return undefined;
  // Where `--hide` has taken the handle, a shop's own order is left: each product, then its variants.
  if (!link && dropped.some((name) => says(name, "handle"))) {
    const products = new Int32Array(grid.rows).fill(-1);
    for (let row = 0, latest = -1; row < grid.rows; row++) {
      if (grid.cell(row, title.at)) latest = row;
      else products[row] = latest;
    }
    return [title, products];
  }
  if (!link) return undefined;

  const isProduct = (row: number): boolean => (link === handle ? !!grid.cell(row, title.at) : !grid.cell(row, link.at));
  const ids = columns.filter(({ name }) => saysOnly(name, "id") || saysOnly(name, "number"));
  const naming = link === handle ? [link] : [...ids, ...identifiers];
  const rowOf = new Map<string, number>();
  for (let row = grid.rows - 1; row >= 0; row--)
    for (const { at } of isProduct(row) ? naming : []) rowOf.set(grid.cell(row, at), row);
  rowOf.delete("");
  const productOf = (row: number): number => rowOf.get(grid.cell(row, link.at).replace(/^id:/, "")) ?? -1;
  const products = new Int32Array(grid.rows).map((_, row) => (isProduct(row) ? -1 : productOf(row)));
  return products.some((owner) => owner !== -1) ? [link, products] : undefined;
}

/** Descriptive cells are; codes, figures and pictures never. */
function isInherited(column: ColumnLook, link: ColumnLook, products: Int32Array, survey: Survey): boolean {
  const [{ at, numbers, is, cells }, { grid, identifiers, figures, title }] = [column, survey];
  const isOwn = [link, ...identifiers, ...figures].includes(column) || numbers > MOST || is("barcode", "sku");
  const isPicture = is("picture") || cells.every((cell) => isLink(cell) && !cell.startsWith("<"));
  if (column !== title && (isOwn || isPicture)) return false;
  // Under one handle, a column that some variants fill is each one's own.
  const differs = (owner: number, row: number): boolean =>
    owner !== -1 && ![grid.cell(owner, at), ""].includes(grid.cell(row, at));
  return link.is("parent") || !products.some(differs);
}

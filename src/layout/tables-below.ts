import { type Batches, filledIn, isGapBetween, pickColumns, withRowBelow } from "../formats/batches.ts";
import type { TableRow } from "../formats/table.ts";
import { fold } from "../values/fold.ts";
import { isCodeLike, isNumber } from "../values/looks.ts";
import { isKnownName, says } from "../values/senses.ts";
import { MOST } from "../values/shares.ts";
import { namesCurrency } from "../values/units.ts";
import { nameColumns } from "./column-names.ts";
import type { Guess, SkipReason } from "./layout.ts";

/** Rows that are not the table's: titles, further headers, or another table under its own `names`. */
export interface RowsOutside {
  reason: SkipReason;
  names: string[];
  rows: TableRow[];
}

export interface Followed {
  columns(): string[];
  batches: Batches;
  /** What the rows so far mean for those to come. Undefined once there has been a second header, or what may be one. */
  carried(): unknown[] | undefined;
}
interface TableContext {
  /** These two are appended to as the rows are read. */
  outside: RowsOutside[];
  guesses: Guess[];
  /** A row with no number that has a hidden column's name is a header, so that the cells under it stay hidden. */
  isHiddenName(name: string): boolean;
}

/** An `unsure` header may be a product. */
type HeaderKind = "same" | "reordered" | "overlapping" | "other" | "unsure";
/** `product` is the last row that had figures. */
type Neighbours = Record<"above" | "below" | "product", TableRow | undefined>;

/** Reads each row under the nearest header above it, so that no cell is shown under another table's names. */
export function followTables(
  header: string[],
  body: Batches,
  { outside, guesses, isHiddenName }: TableContext,
): Followed {
  let names = header.slice(0, header.findLastIndex(Boolean) + 1);
  const folded = header.map(fold);
  let width = 0;
  const headers: RowsOutside = { reason: "repeated-header", names: [], rows: [] };
  outside.push(headers);
  /** `order` gives, for each of `names`, where the section has it. */
  let section: { order?: number[]; isForeign?: boolean; aside?: RowsOutside } = {};
  let [first, product, above]: (TableRow | undefined)[] = [];

  function open(kind: HeaderKind, { cells, line, hiddenCells }: TableRow, below: TableRow | undefined): typeof section {
    if (kind === "unsure") return { ...section, isForeign: true };
    const own = nameColumns(withOwnCurrencies(cells.slice(0, cells.findLastIndex(Boolean) + 1), below, first));
    if (kind === "same" && own.join() === nameColumns(cells, own.length).slice(0, own.length).join()) return {};
    const inDoubt = kind === "other" || kind === "overlapping";
    const guess: Guess = { kind: kind === "other" ? "tableSetAside" : "tableJoined", line, inDoubt };
    if (!guesses.some((earlier) => earlier.kind === guess.kind)) guesses.push(guess);
    if (kind === "other") {
      outside.push({ reason: "other-table", names: cells, rows: [] });
      return { aside: outside.at(-1) };
    }
    const known = nameColumns(names, width);
    const isNew = (name: string): boolean => !known.map(fold).includes(fold(name));
    names = [...known, ...own.filter((name, index) => isNew(name) && !hiddenCells?.includes(index))];
    return { order: names.map((name) => own.map(fold).indexOf(fold(name))), isForeign: inDoubt };
  }

  function place(row: TableRow, below: TableRow | undefined): TableRow | undefined {
    const hasFigure = row.cells.some(endsInDigit);
    const mayBeHeader = names.length > 0 && (!hasFigure || row.cells[0] === header[0] || isGapBetween(above, row));
    let kind = mayBeHeader ? headerKindOf(row, folded, { above, below, product }) : undefined;
    if (mayBeHeader && (kind ?? "unsure") === "unsure" && namesHiddenColumn(row, isHiddenName)) kind = "other";
    above = row;
    if (kind) section = open(kind, row, below);
    const isHeader = kind && kind !== "unsure";
    if (isHeader || section.aside) return void (isHeader ? headers : section.aside)?.rows.push(row);
    first ??= row;
    if (section.isForeign) row.foreign = true;
    if (hasFigure && row.cells[0] && row.cells[1]) product = row;
    // A section has its own width, so only the first table's rows can have a cell too many.
    const fits = section.order && row.damage === "extra-cells" && row.cells.length <= Math.max(...section.order) + 1;
    const placed = section.order ? { ...pickColumns(row, section.order), damage: fits ? undefined : row.damage } : row;
    if (placed.cells.length > width && !placed.damage) width = Math.max(width, placed.cells.findLastIndex(Boolean) + 1);
    return placed;
  }
  const columns = (): string[] => nameColumns(names, width);
  const carried = () => (headers.rows.length > 0 || section.isForeign ? undefined : [columns(), product?.cells]);
  return { columns, carried, batches: withRowBelow(body, place) };
}

/** How a row's names compare with those of the first header, which are `known` and folded, if it is a header. */
function headerKindOf(row: TableRow, known: string[], { above, below, product }: Neighbours): HeaderKind | undefined {
  const own = row.cells.map(fold);
  const [filled, shared] = [own.filter(Boolean), own.filter((name) => name && known.includes(name))];
  const moved = own.filter((name, at) => name && name !== known[at]);
  // A section's title often takes the place of the first name: `Bolts | Name | Price`.
  const isTitled = moved.length === 1 && moved[0] === filled[0] && shared.length === filled.length - 1;
  if ((moved.length === 0 || isTitled) && (shared.length > 1 || known.length === shared.length)) return "same";
  if (above && shared.length > 1 && shared.length >= filled.length * MOST && own.includes(known.find(Boolean) ?? "")) {
    const hasAll = shared.length === filled.length && shared.length === known.filter(Boolean).length;
    return hasAll ? "reordered" : "overlapping";
  }
  const headsFigures = below?.cells.some(isNumber) && filledIn(below).every((at) => own[at]) && !filled.some(isNumber);
  if (!product || !below || !headsFigures || filled.length === 1 || isCodeLike(row.cells[0] ?? "")) return undefined;
  const isApart = isGapBetween(above, row) || (above && filledIn(above).length === 1);
  const isUnlike = (cell: string, at: number): boolean =>
    isNumber(cell) ? /^\D*$/.test(product.cells[at] ?? "") : isCodeLike(product.cells[at] ?? "") && !isCodeLike(cell);
  const headsOtherCells = isApart && below.cells.some((cell, at) => cell && isUnlike(cell, at));
  if (shared.length > 0 || filled.every(isKnownName) || headsOtherCells) return "other";
  if (filled.some((name) => says(name, "remark"))) return undefined;
  // A product seldom has words in two columns whose cells above and below are numbers.
  const headsNumberColumns =
    isApart && below.cells.filter((cell, index) => isNumber(cell) && isNumber(product.cells[index] ?? "")).length > 1;
  if (headsNumberColumns && filled.filter(isKnownName).length > 1) return "other";
  return headsNumberColumns || isGapBetween(above, row) ? "unsure" : undefined;
}

function namesHiddenColumn(row: TableRow, isHiddenName: TableContext["isHiddenName"]): boolean {
  const { cells } = row;
  const hasHiddenName = cells.some((cell) => cell !== "" && isHiddenName(cell));
  return hasHiddenName && filledIn(row).length > 1 && !cells.some((cell) => isNumber(cell) || isCodeLike(cell));
}

/** Asked of every row, so it uses no pattern. */
function endsInDigit(cell: string): boolean {
  const last = cell.charAt(cell.length - 1);
  return last >= "0" && last <= "9";
}

/** `Price` over a row that says `USD` is another column than the first table's `Price` over `EUR`. */
function withOwnCurrencies(names: string[], units: TableRow | undefined, firstUnits: TableRow | undefined): string[] {
  return names.map((name, at) => {
    const [own = "", first = ""] = [units?.cells[at], firstUnits?.cells[at]];
    const differs = own !== first && [own, first].every(namesCurrency) && !units?.cells.some(endsInDigit);
    return differs ? `${name} ${own}` : name;
  });
}

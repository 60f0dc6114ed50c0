import Big from "big.js";
import { linesIn } from "../../formats/batches.ts";
import { gridOf } from "../../formats/grid.ts";
import type { Source } from "../../formats/source.ts";
import type { Table, TableRow } from "../../formats/table.ts";
import type { ColumnLook } from "../../layout/column.ts";
import { headedSheetOf } from "../../layout/headed-sheet.ts";
import { layoutOf } from "../../layout/layout-of.ts";
import { unlessEmpty, withoutUndefined } from "../../query/fields.ts";
import { isCodeLike } from "../../values/looks.ts";
import { readNumber } from "../../values/numbers.ts";
import { parsePriceUnit } from "../../values/price-unit.ts";
import { currencyInName } from "../../values/units.ts";
import { isDoNotFitFlag, isFitColumn } from "./do-not-fit.ts";
import { findWrongPayableTotal, type InvoiceTotals } from "./invoice-totals.ts";
import type { IsCode, List, ListLine } from "./list.ts";
import { type ChosenColumns, findListColumns, isTax } from "./list-columns.ts";
import { unambiguous } from "./list-numbers.ts";
import { computeLineAmounts, wrongOwnTotal } from "./own-total.ts";

/** A list in columns, read as a catalogue is. Every row under its header is a line, or is named as skipped. */
export function tableList(
  table: Table,
  source: Source & { options: ChosenColumns },
  isCode: IsCode,
  invoiceTotals?: InvoiceTotals,
): List {
  const headed = headedSheetOf(table, source);
  const rows = [...headed.batches].flat();
  const [grid, { decimal }] = [gridOf(rows), source.options];
  const first = layoutOf(headed, grid, { decimal });
  const columns = findListColumns(first, source, isCode);
  const { code, quantity, designators, price, priceUnit, total, adjustments } = columns;
  const isKeyed = first.layout.key === code.at && first.layout.title !== code.at;
  const { layout, verdicts } = isKeyed ? first : layoutOf(headed, grid, { decimal, key: code.name });

  // A line with a problem is seen, and a dropped one is not: so a row with a code of the catalogue is always a line.
  const isOrdered = ({ cells }: TableRow): boolean => isCode(cells[code.at] ?? "");
  const around = headed.outside.flatMap((block) => block.rows).filter(({ line }) => line > (headed.headerRow ?? 0));
  const isCounted = (row: TableRow): boolean => /\d/.test(row.cells[quantity?.at ?? code.at] ?? "");
  const lastCounted = rows.findLastIndex((row) => isOrdered(row) || isCounted(row));
  function isLine(row: TableRow, at: number): boolean {
    // Under the last quantity, an amount with no code is a subtotal, a tax or carriage.
    const isBareAmount = row.cells[(total ?? price)?.at ?? -1] && !isCodeLike(row.cells[code.at] ?? "");
    if (at > lastCounted && isBareAmount && !table.names) return false;
    return !verdicts.has(at) || isOrdered(row) || (verdicts.get(at) === "doubt" && isCounted(row));
  }
  const lineRows = new Set([...rows.filter(isLine), ...around.filter(isOrdered)]);
  const body = [...rows, ...around].sort((a, b) => a.line - b.line);
  const fitColumns = first.columns.filter((column) => column !== code && isFitColumn(column));
  const getFlags = ({ cells }: TableRow): ColumnLook[] =>
    fitColumns.filter((column) => isDoNotFitFlag(column, cells[column.at] ?? ""));
  const unitOf = (column?: ColumnLook): number => layout.unitColumns[column?.at ?? -1] ?? -1;

  function lineOf(row: TableRow): ListLine {
    const { line, cells, stored, damage } = row;
    const figure = ({ at }: { at: number } = { at: -1 }): string =>
      unambiguous(cells[at] ?? "", layout.decimal, stored?.[at]);
    const money = (column?: ColumnLook): string =>
      figure(column) && `${figure(column)} ${cells[unitOf(column)] ?? ""}`.trim();
    return {
      line,
      code: cells[code.at] ?? "",
      quantity: designators ? countDesignators(cells[designators.at] ?? "") : figure(quantity),
      price: forOnePiece(money(price), figure(priceUnit)),
      unit: cells[unitOf(quantity)] || (quantity?.is("pack") ? "pack" : ""),
      total: money(total),
      isUnclear: damage !== undefined,
      adjustments: adjustments.map(figure),
      mark: getFlags(row)
        .map((column) => `${column.name}: ${cells[column.at]}`.replace(/\s+/g, " "))
        .join(", "),
    };
  }
  const lines: ListLine[] = [];
  let next = headed.headerRow ? headed.headerRow + 1 : undefined;
  for (const row of body.filter((one) => lineRows.has(one))) {
    lines.push({ ...lineOf(row), gap: table.names ? 0 : Math.max(0, row.line - (next ?? row.line)) });
    next = row.line + (table.lineBreaks ? linesIn(row) : 1);
  }
  const names = { code: code.name, quantity: (quantity ?? designators)?.name, price: price?.name, total: total?.name };
  return withoutUndefined({
    columns: withoutUndefined(names),
    currency: currencyInName((price ?? total)?.name ?? "") || undefined,
    adjustedBy: unlessEmpty(adjustments.map((column) => (isTax(column) ? ("tax" as const) : ("discount" as const)))),
    wrongTotal:
      invoiceTotals && source.options.price !== ""
        ? findWrongPayableTotal(invoiceTotals, computeLineAmounts([...lineRows], columns, layout.decimal))
        : wrongOwnTotal(body, lineRows, columns, layout.decimal),
    unread: unlessEmpty(table.unread ?? []),
    markColumns: unlessEmpty([...new Set([...lineRows].flatMap(getFlags))].map(({ name }) => name)),
    skipped: body.filter((row) => !lineRows.has(row)).map(({ line }) => line),
    lines,
  });
}

/** `R1, R2, R5-R7` is 5. */
function countDesignators(cell: string): string {
  const items = [...cell.matchAll(/[A-Z]*(\d+)[A-Z]?(?:\s*(?:[-–~]|\.\.+)\s*[A-Z]*(\d+))?/gi)];
  const counts = items.map(([, from, to = from]) => Number(to) - Number(from) + 1);
  return counts.length > 0 && Math.min(...counts) > 0 ? `${counts.reduce((sum, count) => sum + count)}` : cell;
}

function forOnePiece(price: string, pieces: string): string {
  const [number, divisor = "1"] = [readNumber(price), readNumber(pieces)?.value ?? parsePriceUnit(pieces)];
  if (!number || number.ambiguous || Number(divisor) <= 1) return price;
  const each = new Big(number.value).div(divisor).toFixed();
  return `${unambiguous(each, ".")} ${number.unit}`.trim();
}

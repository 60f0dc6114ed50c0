import { type Both, both } from "../../compare/diff/file-pair.ts";
import { cellOf, STORED, shownTitle } from "../../query/fields.ts";
import type { Row } from "../../query/result.ts";
import type { Snapshot } from "../../store/snapshot.ts";
import type { LazyDiff } from "../diff.ts";
import type { TableBlock } from "../render/blocks.ts";
import { asNumber, asText, type Cell, columnTyper, type Typer } from "./cells.ts";

const HEADER = ["change", "code", "line", "column", "old", "new", "name", "percent"];

/** A row for each change. A product that was added or removed has its price as its new or its old value. */
export async function diffTable(diff: LazyDiff, files: Both<Snapshot>, isTyped: boolean): Promise<TableBlock<Cell>> {
  const { columns, changed, added, removed } = diff;
  const titles = both(files, ({ summary }) => summary.columns[shownTitle(summary) ?? -1] ?? "");
  const prices = both(files, ({ summary }) => summary.columns[summary.prices[0] ?? -1] ?? "");
  const typerIn = (file: Snapshot, name: string): Promise<Typer> | Typer =>
    isTyped && name ? columnTyper(file.summary, file, file.summary.columns.indexOf(name)) : asText;
  const typers = new Map<string, Both<Typer>>();
  for (const { column, oldColumn = column } of columns.compared.filter(({ changes }) => changes > 0))
    typers.set(column, [await typerIn(files[0], oldColumn), await typerIn(files[1], column)]);
  const asPrices: Both<Typer> = [await typerIn(files[0], prices[0]), await typerIn(files[1], prices[1])];

  function whole(change: string, row: Row, side: 0 | 1): Cell[] {
    const price = asPrices[side](cellOf(row, prices[side]), { stored: STORED.get(row.cells)?.get(prices[side]) });
    const values = side === 0 ? [price, ""] : ["", price];
    return [change, row.code, asNumber(`${row.line}`), price && prices[side], ...values, cellOf(row, titles[side]), ""];
  }
  function* rows(): Generator<Cell[]> {
    for (const { code, line, name = "", changes } of changed) {
      for (const change of changes) {
        const [before, after] = typers.get(change.column) ?? [asText, asText];
        const stored = STORED.get(change);
        const values = [
          appendPriceUnit(before(change.old, { stored: stored?.get("old") }), change.per?.old),
          appendPriceUnit(after(change.new, { stored: stored?.get("new") }), change.per?.new),
        ];
        yield [
          "changed",
          code,
          asNumber(`${line}`),
          change.column,
          ...values,
          name,
          asNumber(change.percent, { unit: "%" }),
        ];
      }
    }
    for (const column of columns.added) yield ["column added", "", "", column, "", "", "", ""];
    for (const column of columns.removed) yield ["column removed", "", "", column, "", "", "", ""];
    for (const row of added) yield whole("added", row, 1);
    for (const row of removed) yield whole("removed", row, 0);
  }
  const others = [columns.added, columns.removed, added, removed].map(({ length }) => length);
  const length = [...columns.compared.map(({ changes }) => changes), ...others].reduce((sum, count) => sum + count);
  return { kind: "table", header: HEADER, rows: { length, [Symbol.iterator]: rows } };
}

/** `percent` is per piece, and would not follow from two bare prices. */
function appendPriceUnit(price: Cell, pieceCount = "1"): Cell {
  return pieceCount === "1" ? price : `${typeof price === "string" ? price : price.text} / ${pieceCount}`;
}

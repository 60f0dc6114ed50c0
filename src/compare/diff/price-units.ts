import { getDefaultColumns } from "../../layout/layout.ts";
import type { Snapshot } from "../../store/snapshot.ts";
import { findPieceCount, parsePriceUnit } from "../../values/price-unit.ts";
import { says, saysOnly } from "../../values/senses.ts";
import { unitOfSale } from "../check/unit-of-sale.ts";
import { slotReader } from "./column-cells.ts";
import { type Both, both } from "./file-pair.ts";

/** How many pieces a row's price is for, or undefined if its price unit cannot be parsed. */
export type PieceCountReader = (row: number) => string | undefined;

/** For a pair of price columns that has a price unit in either file: a reader for each file. */
export function createPieceCountReaders(
  snapshots: Both<Snapshot>,
  pair: Both<number>,
): Both<PieceCountReader> | undefined {
  const isPrice = ({ summary }: Snapshot, side: 0 | 1): boolean =>
    summary.prices.includes(pair[side]) ||
    (summary.money.includes(pair[side]) && !says(summary.columns[pair[side]] ?? "", "amount", "total"));
  if (!both(snapshots, isPrice).includes(true)) return undefined;
  const readers = both(snapshots, (snapshot, side) => createReader(snapshot, pair[side]));
  return readers.some(Boolean) ? both(readers, (reader) => reader ?? (() => "1")) : undefined;
}

/** The count is in the price's name, in a price-unit column, or in a unit of sale written `per 100`. */
function createReader(snapshot: Snapshot, priceColumn: number): PieceCountReader | undefined {
  const { summary } = snapshot;
  const countInName = findPieceCount(summary.columns[priceColumn] ?? "");
  if (countInName) return () => countInName;
  const unitColumn = getDefaultColumns(summary).find((index) => saysOnly(summary.columns[index] ?? "", "priceUnit"));
  const column = unitColumn ?? unitOfSale(summary);
  if (column === undefined) return undefined;
  const readCell = slotReader(snapshot, column);
  const parseCell = unitColumn === undefined ? (cell: string) => findPieceCount(cell) ?? "1" : parsePriceUnit;
  const cache = new Map<string, string | undefined>();
  return (row) => {
    const cell = readCell(row);
    if (!cache.has(cell)) cache.set(cell, parseCell(cell));
    return cache.get(cell);
  };
}

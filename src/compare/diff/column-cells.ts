import Big from "big.js";
import { storedSlot } from "../../store/cells.ts";
import type { Snapshot } from "../../store/snapshot.ts";
import { cellIn, type TextBlock } from "../../store/text-block.ts";
import { readValue } from "../../values/cell-value.ts";
import type { Conventions } from "../../values/column-type.ts";
import { isAmbiguousDate, settleDate } from "../../values/dates.ts";
import { settle } from "../../values/numbers.ts";
import { unitOf } from "../../values/units.ts";
import { type Both, both } from "./file-pair.ts";

/** What a cell says, however it is written: `12,50` and `12.5` have one `value`. */
export interface Meaning {
  value: string;
  /** Only a number has one, which may be "". */
  unit?: string;
  /** Set when the cell can be read in two ways and nothing in its file says which. `value` is one of them. */
  ambiguity?: "ambiguousNumbers" | "ambiguousDates";
}

/** One column of one file, to be read in any order. It holds what it has read, and is dropped before the next. */
export interface ColumnCells {
  text(row: number): string;
  stored(row: number): string;
  /** To be awaited before `meaning` is asked of these rows. */
  settle(rows: Iterable<number>): Promise<void>;
  meaning(row: number): Meaning;
}

export type PairKind = "money" | "quantity" | "number" | "date" | "text";

const REMEMBERED_MEANINGS = 2 ** 16;

export function cellsOfPair(snapshots: Both<Snapshot>, pair: Both<number>): Both<ColumnCells> {
  const readsValues = kindOfPair(snapshots, pair) !== "text";
  return both(snapshots, (snapshot, side) => columnCells(snapshot, pair[side], readsValues));
}

/** Codes are compared as they are written, even when they are all digits. */
export function kindOfPair(snapshots: Both<Snapshot>, pair: Both<number>): PairKind {
  const kinds = both(snapshots, ({ summary: { identifiers, money, quantities, kinds: all } }, side) => {
    const at = pair[side];
    if (identifiers.includes(at)) return "code";
    return money.includes(at) ? "money" : quantities.includes(at) ? "quantity" : all[at];
  });
  if (kinds.includes("code")) return "text";
  // A column that starts blank has shown nothing of its kind yet.
  if (kinds.every((kind) => kind === "empty")) return "number";
  return (["money", "quantity", "number", "date"] as const).find((kind) => kinds.includes(kind)) ?? "text";
}

function columnCells(snapshot: Snapshot, column: number, readsValues: boolean): ColumnCells {
  const [text, stored] = [slotReader(snapshot, column), slotReader(snapshot, column, storedSlot(column))];
  const unitColumn = snapshot.summary.unitColumns[column];
  const unitCell = unitColumn === undefined ? () => "" : slotReader(snapshot, unitColumn);
  const known = new Map<string, Meaning>();
  let conventions: Conventions = {};

  function read(row: number): Meaning {
    const { number, date } = readValue(text(row), stored(row) || undefined);
    if (date) {
      const ambiguity = isAmbiguousDate(date) && !conventions.dates ? "ambiguousDates" : undefined;
      return { value: String(settleDate(date, conventions.dates)), ambiguity };
    }
    if (!number) return asText(text(row));
    return {
      value: new Big(settle(number, conventions.decimal ?? number.mark)).toFixed(),
      unit: unitOf(number.unit, unitCell(row)),
      ambiguity: number.ambiguous && !conventions.decimal ? "ambiguousNumbers" : undefined,
    };
  }
  return {
    text,
    stored,
    // Typing a whole column is slow, and only a cell such as 1,250 or 03/04/2024 needs it.
    async settle(rows) {
      for (const row of readsValues ? rows : []) {
        if (!/\d[.,]\d{3}|\d[-/. ]\d+[-/. ]\d/.test(text(row)) || /^\d{4}-/.test(text(row))) continue;
        const { number, date } = readValue(text(row), stored(row) || undefined);
        if (!number?.ambiguous && !(date && (isAmbiguousDate(date) || date.ymd))) continue;
        const { type } = await snapshot.column(column);
        conventions = { decimal: type.decimal, dates: type.dates };
        return;
      }
    },
    meaning(row) {
      if (!readsValues) return asText(text(row));
      const spelling = stored(row) || unitCell(row) ? `${text(row)}\0${stored(row)}\0${unitCell(row)}` : text(row);
      const meaning = known.get(spelling) ?? read(row);
      if (known.size < REMEMBERED_MEANINGS) known.set(spelling, meaning);
      return meaning;
    },
  };
}

function asText(cell: string): Meaning {
  return { value: /^(true|false)$/i.test(cell) ? cell.toLowerCase() : cell.normalize() };
}

export function slotReader({ cells }: Snapshot, column: number, slot?: number): (row: number) => string {
  const blocks = new Array<TextBlock | undefined>(cells.bands);
  let band = 0;
  return (row) => {
    if (row < cells.firstRow(band) || row >= cells.firstRow(band + 1)) band = cells.bandOf(row);
    const block = blocks[band] ?? cells.block(band, column, slot);
    blocks[band] = block;
    return cellIn(block, row - cells.firstRow(band));
  };
}

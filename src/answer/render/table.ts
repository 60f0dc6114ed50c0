import { type Listing, mapped } from "../../query/listing.ts";
import type { TableBlock } from "./blocks.ts";

/** A column of a table of items. It is left out when it is blank throughout, unless it `isKept`. */
export interface ItemColumn<Item, Cell = string> {
  name: string;
  cellOf(item: Item, at: number): Cell | undefined;
  isKept?: boolean;
}

/** A longer listing is not read twice to see whether a column is blank. */
const JUDGED_ROWS = 1000;

export function tableOf<Item, Cell = string>(
  items: Listing<Item>,
  columns: (ItemColumn<Item, Cell> | false | undefined)[],
): TableBlock<Cell | string> {
  const given = columns.filter((column) => !!column);
  const isJudged = given.some(({ isKept }) => !isKept) && (Array.isArray(items) || items.length <= JUDGED_ROWS);
  const judged = isJudged ? [...items] : undefined;
  const used = given.filter(({ cellOf, isKept }) => isKept || !judged || judged.some(cellOf));
  const rows = mapped(items, (item, at) => used.map(({ cellOf }) => cellOf(item, at) ?? ""));
  return { kind: "table", header: used.map(({ name }) => name), rows };
}

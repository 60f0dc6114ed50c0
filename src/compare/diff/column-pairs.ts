import { columnsNamed } from "../../layout/column-names.ts";
import type { Layout } from "../../layout/layout.ts";
import { findColumn } from "../../store/find-column.ts";
import { fold } from "../../values/fold.ts";
import { cannotCompare } from "../fault.ts";
import { type Both, both } from "./file-pair.ts";

export interface ColumnChoice {
  /** The columns to compare, by their name in either file. By default, all that both have. */
  columns?: string[];
  /** Columns of different names, as `old name=new name`. */
  map?: string[];
}

export interface ColumnPairs {
  /** All the visible columns that both files have. They tell a code's rows apart, compared or not. */
  shared: Both<number>[];
  compared: Both<number>[];
  added: string[];
  removed: string[];
}

export function pairColumns(layouts: Both<Layout>, { columns = [], map = [] }: ColumnChoice): ColumnPairs {
  const mapped = map.map((text) => mappedPair(layouts, text));
  const pairs = withNamesakes(layouts, mapped).filter((pair) => pair.every((at, side) => at !== layouts[side]?.key));
  const isVisible = (pair: Both<number>): boolean => pair.every((at, side) => !layouts[side]?.revealed.includes(at));
  const shared = pairs.filter((pair) => mapped.includes(pair) || isVisible(pair));
  if (columns.length > 0) {
    const compared = new Set(columns.flatMap((name) => pairNamed(layouts, pairs, name)));
    return { shared, compared: [...compared], added: [], removed: [] };
  }
  const [removed, added] = both(layouts, ({ columns: names, key, revealed }, side) =>
    names.filter((_, at) => at !== key && !revealed.includes(at) && !pairs.some((pair) => pair[side] === at)),
  );
  if (shared.length === 0 && added.length > 0 && removed.length > 0) {
    throw cannotCompare({ kind: "nothingToCompare", oldColumns: removed, newColumns: added });
  }
  return { shared, compared: shared, added, removed };
}

/** A name may itself hold `=`, and the two may be given in either order. */
function mappedPair([old, current]: Both<Layout>, text: string): Both<number> {
  const splits = [...text.matchAll(/=/g)].map(
    ({ index }): Both<string> => [text.slice(0, index).trim(), text.slice(index + 1).trim()],
  );
  const [first] = splits;
  if (!first) throw cannotCompare({ kind: "badMap", text }, "usage");
  const [from, to] =
    [...splits, ...splits.map(([left, right]): Both<string> => [right, left])].find(
      ([left, right]) => columnsNamed(old.columns, left).length * columnsNamed(current.columns, right).length > 0,
    ) ?? first;
  return [findColumn(old.columns, from), findColumn(current.columns, to)];
}

/** In the new file's order. The very same name comes before one that differs by case or accents. */
function withNamesakes([old, current]: Both<Layout>, mapped: Both<number>[]): Both<number>[] {
  const pairs = [...mapped];
  for (const spelled of [(name: string) => name, fold]) {
    const free = old.columns.map((name, at) => (pairs.some(([from]) => from === at) ? undefined : spelled(name)));
    current.columns.forEach((name, to) => {
      const from = free.indexOf(spelled(name));
      if (from === -1 || pairs.some(([, taken]) => taken === to)) return;
      pairs.push([from, to]);
      free[from] = undefined;
    });
  }
  return pairs.sort((a, b) => a[1] - b[1]);
}

/** None for the codes, which are always compared. */
function pairNamed(layouts: Both<Layout>, pairs: Both<number>[], name: string): Both<number>[] {
  const places = both(layouts, ({ columns }) => columnsNamed(columns, name));
  const pair = pairs.find(([from, to]) => places[0].includes(from) || places[1].includes(to));
  if (pair) return [pair];
  if (layouts.some(({ key }, side) => places[side]?.includes(key))) return [];
  const names = [...new Set(layouts.flatMap(({ columns }) => columns))];
  throw cannotCompare({ kind: "inOneFileOnly", column: names[findColumn(names, name)] ?? name }, "query");
}

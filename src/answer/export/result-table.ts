import type { Messages } from "../../messages/index.ts";
import { cellOf, queryIn, STORED } from "../../query/fields.ts";
import { firstOf, type Listing } from "../../query/listing.ts";
import { headingOf } from "../../query/print.ts";
import type { CheckedLine, ColumnOverview, Group, LazyResult, Row } from "../../query/result.ts";
import { wholeName } from "../../store/stack.ts";
import type { Tables } from "../../store/tables.ts";
import { fold } from "../../values/fold.ts";
import { readNumber } from "../../values/numbers.ts";
import type { TableBlock } from "../render/blocks.ts";
import { chosenIn, remarksIn } from "../render/check-blocks.ts";
import { headingsOf, nameOf, type ShownGroup, shownGroups } from "../render/group-blocks.ts";
import { type ItemColumn, tableOf } from "../render/table.ts";
import { asMoney, asNumber, asText, type Cell, computedTyper, type Typer, typerOf, values } from "./cells.ts";

// Tables to hand on. Programs read them, so our own columns have the same names in every language.

/** Reading a column's type costs a pass over it, so cells are all text unless `isTyped`. */
export type Target = { isTyped: boolean; isWorkbook: boolean };
type Typers = (name: string) => Promise<Typer>;

/** A workbook is for people, so it has no column that only a program needs. */
export function resultTable(
  result: LazyResult,
  tables: Tables,
  say: Messages,
  { isTyped, isWorkbook }: Target,
): Promise<TableBlock<Cell>> {
  const { columns = [], sort, groupBy = [] } = { ...result.input, ...queryIn(result) };
  const formulas = [...columns, sort?.column ?? [], groupBy].flat();
  const typers: Typers = async (name) =>
    isTyped ? typerOf(tables, formulas.find((one) => headingOf(one) === name) ?? name) : asText;
  if (result.check) return checkTable(result, typers, say, isWorkbook);
  if (result.groups) return groupTable(result.groups, result, tables, typers, isWorkbook);
  return result.overview ? Promise.resolve(overviewTable(result.overview)) : rowTable(result, tables, typers);
}

function typedIn({ cells = {}, units }: Partial<Pick<Row, "cells" | "units">>, name: string, typed: Typer): Cell {
  return typed(cellOf({ cells }, name), { unit: units?.[name], stored: STORED.get(cells)?.get(name) });
}

async function rowTable(result: LazyResult, tables: Tables, typers: Typers): Promise<TableBlock<Cell>> {
  const { rows = [], input, joins } = result;
  const { columns, key, revealed } = tables.stacks[0].layout;
  const [first] = firstOf(rows, 1);
  const keyName = columns[key] ?? "";
  const chosen = input.columns?.map(headingOf).filter((name) => fold(name) !== fold(keyName));
  // A JSON record lacks the fields that it does not fill.
  const usual = chosen ?? columns.filter((_, at) => at !== key && !revealed.includes(at));
  const names = result.columns ?? (first && (chosen?.length || joins) ? Object.keys(first.cells) : usual);

  // A product is given once, and its joined rows run down beside it, so that a sum in the spreadsheet is right too.
  const items: Listing<Row & { below?: number }> = !first?.joined
    ? rows
    : [...rows].flatMap((row) => {
        const length = Math.max(1, ...(row.joined ?? []).map((table) => table.rows.length));
        return Array.from({ length }, (_, below) => ({ ...row, below, cells: below === 0 ? row.cells : {} }));
      });
  const all: ItemColumn<Row & { below?: number }, Cell>[] = [{ name: keyName, cellOf: ({ code }) => code }];
  for (const name of names) {
    const typed = await typers(name);
    all.push({ name, cellOf: (row) => typedIn(row, name, typed) });
  }
  for (const [at, { table }] of (first?.joined ?? []).entries()) {
    const own = tables.stacks.find((stack) => wholeName(stack) === table);
    const joined = [...rows].flatMap((row) => row.joined?.[at]?.rows ?? []);
    for (const name of new Set(joined.flatMap(({ cells }) => Object.keys(cells)))) {
      // Any other name is a formula's.
      const typed = await typers(own?.layout.columns.includes(name) ? `${table}.${name}` : name);
      const cellAt = ({ joined, below = 0 }: Row & { below?: number }): Cell =>
        typedIn(joined?.[at]?.rows[below] ?? {}, name, typed);
      all.push({ name: `${table}.${name}`, cellOf: cellAt });
    }
  }
  return tableOf(
    items,
    all.map((column) => ({ ...column, isKept: true })),
  );
}

async function groupTable(
  groups: Group[],
  result: LazyResult,
  tables: Tables,
  typers: Typers,
  isWorkbook: boolean,
): Promise<TableBlock<Cell>> {
  const { keys, figures } = headingsOf(result);
  const isSeveral = figures.length > 1;
  const headings = figures.map(
    (one) => nameOf(one) ?? ((isSeveral || isWorkbook) && one.column ? `${one.fn} ${one.column}` : one.fn),
  );
  const items = shownGroups(groups, result);
  const columns: ItemColumn<ShownGroup, Cell>[] = [];
  for (const [at, name] of keys.entries()) {
    const typed = await typers(name);
    // A key has lost the value that a workbook keeps behind `70,224`.
    const cellOf = ({ keys }: ShownGroup): Cell => (readNumber(keys[at] ?? "")?.ambiguous ? asText : typed)(keys[at]);
    columns.push({ name, cellOf, isKept: true });
  }
  const details = (label: string): string[] => headings.map((heading) => (isSeveral ? `${label} (${heading})` : label));
  return tableOf(items, [
    ...columns,
    ...figures.map(({ fn, column }, at): ItemColumn<ShownGroup, Cell> => {
      const typed = column && fn !== "count" && fn !== "distinct" ? computedTyper(tables, column) : asNumber;
      return {
        name: headings[at] ?? "",
        cellOf: ({ shown }) => typed(shown[at]?.value, { unit: shown[at]?.unit === "%" ? "%" : "" }),
        isKept: true,
      };
    }),
    ...details("unit").map((name, at) => ({ name, cellOf: ({ shown }: ShownGroup) => shown[at]?.unit })),
    !(isWorkbook && figures.some(({ column }) => !column)) && {
      name: "rows",
      cellOf: ({ count }) => asNumber(`${count}`),
      isKept: true,
    },
    ...details("skipped").map(
      (name, at) =>
        items.some(({ shown }) => shown[at]?.skipped) && {
          name,
          cellOf: ({ shown }: ShownGroup) => asNumber(`${shown[at]?.skipped}`),
        },
    ),
    { name: "share", cellOf: ({ share }) => asNumber(share, { unit: "%" }) },
  ]);
}

function overviewTable(overview: ColumnOverview[]): TableBlock<Cell> {
  const items = overview.flatMap(({ ranges = [undefined], ...column }) =>
    ranges.map((range) => ({ ...column, range })),
  );
  return tableOf(items, [
    { name: "column", cellOf: ({ name }) => name },
    { name: "type", cellOf: ({ type }) => type },
    { name: "blank", cellOf: ({ blank }) => asNumber(`${blank}`) },
    { name: "min", cellOf: ({ range }) => asNumber(range?.min) },
    { name: "max", cellOf: ({ range }) => asNumber(range?.max) },
    { name: "unit", cellOf: ({ range }) => range?.unit },
    { name: "different", cellOf: ({ different = "" }) => asNumber(`${different}`) },
    { name: "commonest", cellOf: ({ commonest }) => commonest?.map(({ value }) => value).join(", ") },
  ]);
}

/** `gaps` gives the blank rows before each line, so that the table can be pasted beside its list. */
async function checkTable(
  result: LazyResult & { gaps?: number[] },
  typers: Typers,
  say: Messages,
  isWorkbook: boolean,
): Promise<TableBlock<Cell>> {
  const { lines = [], gaps = [], input } = result;
  const [remarks, listPrices] = [
    remarksIn(result, say, { listsStocks: false }),
    "list" in input ? input.list?.prices : undefined,
  ];
  type Item = Partial<CheckedLine> & { remark?: string };
  const items = lines.flatMap((line, at): Item[] => [
    ...Array.from({ length: gaps[at] ?? 0 }, () => ({})),
    { ...line, listPrice: listPrices?.[at], remark: remarks[at] },
  ]);
  const chosen: ItemColumn<Item, Cell>[] = [];
  for (const name of chosenIn(lines)) {
    const typed = await typers(name);
    chosen.push({ name, cellOf: (line) => typedIn(line, name, typed) });
  }
  // Beside our figures, it has their decimal point.
  const asListPrice = (written?: string): Cell => {
    const cell = values("money", {})(written);
    return typeof cell === "object" && "decimal" in cell ? asMoney(`${cell.decimal} ${cell.unit}`.trim()) : cell;
  };
  return tableOf(items, [
    { name: "line", cellOf: ({ line = "" }) => asNumber(`${line}`), isKept: true },
    { name: "code", cellOf: ({ code }) => code, isKept: true },
    { name: "sku", cellOf: ({ sku }) => sku },
    { name: "name", cellOf: ({ name }) => name },
    { name: "quantity", cellOf: ({ quantity }) => asNumber(quantity), isKept: true },
    { name: "price", cellOf: ({ price }) => asMoney(price), isKept: true },
    { name: "amount", cellOf: ({ amount }) => asMoney(amount), isKept: true },
    { name: "unit", cellOf: ({ unit }) => unit },
    // An order is sent to a customer, who must not learn the stock of the lines that can be supplied.
    !chosen.some(({ name }) => name === "stock") && {
      name: "stock",
      cellOf: ({ stock, problems }) => asNumber(problems?.includes("short") ? stock : undefined),
    },
    !isWorkbook && { name: "problems", cellOf: ({ problems }) => problems?.join(" ") },
    { name: "words", cellOf: ({ words }) => words },
    { name: "mark", cellOf: ({ mark }) => mark },
    ...chosen,
    { name: "list price", cellOf: ({ listPrice }) => asListPrice(listPrice) },
    { name: "remark", cellOf: ({ remark }) => remark },
  ]);
}

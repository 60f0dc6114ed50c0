import { claimOf, looksLikeFigures } from "../../layout/codes.ts";
import type { ColumnLook } from "../../layout/column.ts";
import type { LaidOut } from "../../layout/layout-of.ts";
import { findColumn } from "../../store/find-column.ts";
import { areDesignatorLists, matchesDesignators } from "../../values/designators.ts";
import { saysOnly, sensesByWord } from "../../values/senses.ts";
import { MOST } from "../../values/shares.ts";
import { cannotCompare } from "../fault.ts";
import type { IsCode } from "./list.ts";

/** The list's columns, by name, where the user has said which they are. A `price` of "" is none. */
export type ChosenColumns = { key?: string; quantity?: string; price?: string };

type ListFile = { path: string; options: ChosenColumns };

export interface ListColumns extends Partial<Record<"quantity" | "price" | "priceUnit" | "total", ColumnLook>> {
  code: ColumnLook;
  /** Counted where there are no quantities. */
  designators?: ColumnLook;
  /** The discounts and the tax that may enter a line's total. */
  adjustments: ColumnLook[];
}

/** What UBL and CII call a line's allowance, beside a `ChargeIndicator`; and its rate of tax. */
const E_INVOICE = { allowance: /^(Actual)?Amount$/, tax: /(^|[.:])(RateApplicable)?Percent$/ };
const MOST_ADJUSTMENTS = 3;

/** The names say which column is which, and the catalogue's codes where the list has its own. */
export function findListColumns({ columns: all, layout }: LaidOut, source: ListFile, isCode: IsCode): ListColumns {
  const { path, options: chosen } = source;
  const visible = all.filter(({ at, cells }) => cells.length > 0 && !layout.revealed.includes(at));
  const choose = (role: "code" | "quantity" | "price", ...tiers: ColumnLook[][]): ColumnLook | undefined => {
    const name = chosen[role === "code" ? "key" : role];
    if (name !== undefined) return name ? all[findColumn(layout.columns, name)] : undefined;
    const likely = tiers.find(({ length }) => length > 0) ?? [];
    if (likely.length === 1 || (likely.length === 0 && role !== "code")) return likely[0];
    const columns = ([likely, visible].find(({ length }) => length > 0) ?? all).map((column) => column.name);
    throw cannotCompare({ kind: "whichListColumn", role, path, columns });
  };
  const code = choose("code", codeColumns(visible, all[layout.key], isCode)) as ColumnLook;
  const others = visible.filter((column) => column !== code);
  const levels = others.find((column) => hasLevels(column, code));
  if (levels) throw cannotCompare({ kind: "severalLevels", path, column: levels.name });

  const priceUnit = others.find(({ name }) => saysOnly(name, "priceUnit"));
  const figures = others.filter((column) => column !== priceUnit && holdsFigures(column));
  const designators = others.find(holdsDesignators);
  const quantity = choose("quantity", ...quantityTiers(figures, code).slice(0, designators ? 2 : undefined));

  const hasAllowances = layout.columns.some((name) => name.includes("Indicator"));
  const isDiscount = ({ is, name }: ColumnLook): boolean =>
    (is("discount") && !is("price")) || (hasAllowances && E_INVOICE.allowance.test(name));
  const adjustments = [...figures.filter(isDiscount), ...others.filter(isTax)].slice(0, MOST_ADJUSTMENTS);
  const rest = figures.filter((column) => column !== quantity && !adjustments.includes(column));
  // With no price beside it, `Value` is a resistor's.
  const money = rest.filter(({ is }) => !is("pairValue") || (!designators && rest.some((one) => one.is("price"))));
  const totals = money.filter(
    ({ is }) =>
      (is("total") && (is("price", "cost", "amount") || !is("quantity", "stock", "pack", "measure"))) ||
      (is("amount") && (is("notPrice") || !is("price", "cost", "unit"))),
  );
  const prices = money.filter((column) => !totals.includes(column) && layout.money.includes(column.at));
  const named = prices.filter(({ is }) => is("price", "cost"));
  // A CII invoice gives each price twice, and bills the net one.
  const billed = named.filter(({ name }) => name.startsWith("NetPrice"));
  const price = choose("price", billed, named, prices);
  const total =
    chosen.price === "" ? undefined : (totals.find(({ name }) => /net|\bht\b|excl/i.test(name)) ?? totals[0]);
  const counted = quantity ? { quantity } : { designators };
  return { code, ...counted, price, priceUnit, total, adjustments: total ? adjustments : [] };
}

/** What is ordered; else any count; else bare numbers, but not those that number the lines. */
function quantityTiers(figures: ColumnLook[], code: ColumnLook): ColumnLook[][] {
  const counts = figures.filter(
    ({ is }) => is("quantity", "ordered", "piece") && !is("price", "cost", "amount", "minimum", "multiple"),
  );
  const held = figures.filter((one) => counts.includes(one) || one.is("stock", "pack"));
  const unnamed = figures.filter(({ name }) => sensesByWord(name).flat().length === 0);
  const numbersRows = (one: ColumnLook): boolean => one.at < code.at && numbersLines(one) && unnamed.length > 1;
  const bare = unnamed.filter((one) => one.numbers > MOST && !numbersRows(one));
  const whole = bare.filter(({ decimals }) => decimals < MOST);
  const ordered = counts.filter(({ is }) => !is("stock", "pack", "notStock"));
  return [ordered, counts.filter(({ is }) => !is("stock", "pack")), [...held, ...whole], bare];
}

function holdsFigures({ is, numbers }: ColumnLook): boolean {
  const numbersRows = is("position") && !is("total", "amount", "price", "quantity");
  return (numbers > 0 || is("discount")) && !numbersRows && !is("id", "code", "sku", "number", "notFigure");
}

function holdsDesignators({ is, cells }: ColumnLook): boolean {
  return is("designator") ? matchesDesignators(cells) : areDesignatorLists(cells);
}

export function isTax({ is, name, numbers }: ColumnLook): boolean {
  const isNamed = is("tax") && !is("price", "cost") && !/incl|excl|ex |inkl|zzgl/i.test(name);
  return numbers > 0 && (isNamed || E_INVOICE.tax.test(name));
}

/** A column of levels or of parents, or outline numbers such as 2 and 2.1. */
function hasLevels({ is, at, cells, numbers }: ColumnLook, code: ColumnLook): boolean {
  if (is("parent")) return cells.some((cell) => code.cells.includes(cell));
  if (is("level") && !is("stock", "price", "notStock"))
    return new Set(cells).size > 1 && cells.every((cell) => /^[.\s]*\d\d?$/.test(cell));
  const mayNumberLines =
    is("position", "number", "id") || (at === 0 && numbers > 0 && !is("quantity", "price", "measure"));
  return mayNumberLines && cells.some((cell) => cell.endsWith(".1") && cells.includes(cell.slice(0, -2)));
}

/** The columns that may hold the list's codes: the one with the most codes of the catalogue, where that tells. */
function codeColumns(columns: ColumnLook[], key: ColumnLook | undefined, isCode: IsCode): ColumnLook[] {
  const found = new Map(columns.map((column) => [column, [...new Set(column.cells)].filter(isCode)]));
  const countIn = (column: ColumnLook): number => found.get(column)?.length ?? 0;
  // Where the catalogue numbers its products from 1, every count and every row's number is also a code.
  const isSure = (column: ColumnLook): boolean => !!found.get(column)?.some((cell) => !/^\d{1,3}$/.test(cell));
  const sure = columns.filter(
    (column) => isSure(column) && !(looksLikeFigures(column) && column.is("price", "amount", "quantity")),
  );
  if (sure.length > 0) return sure.sort((a, b) => countIn(b) - countIn(a)).slice(0, 1);

  const named = columns.filter(
    (column) => claimOf(column) > 0 || (saysOnly(column.name, "product") && !numbersLines(column)),
  );
  // Beside `product_id`, a column named `id` is that of the lines.
  const own = named.filter((column) => !saysOnly(column.name, "id") && !saysOnly(column.name, "number"));
  const holding = [own, named].map((some) => some.filter(countIn)).find(({ length }) => length > 0);
  if (holding) return own.length > 0 && !own.some(countIn) ? named : holding;
  const unnamed = columns.filter(
    (column) => countIn(column) && !numbersLines(column) && !column.is("quantity", "position"),
  );
  return key && (key.codes > MOST || claimOf(key) > 0) && !numbersLines(key) ? [key] : unnamed;
}

/** 1, 2, 3… or 10, 20, 30… */
function numbersLines({ cells }: ColumnLook): boolean {
  return cells.length > 1 && [1, 10].some((step) => cells.every((cell, at) => Number(cell) === (at + 1) * step));
}

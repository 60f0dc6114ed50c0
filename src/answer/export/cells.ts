import { parseExpression } from "../../query/bind/expression.ts";
import { columnsOf } from "../../query/plan.ts";
import { stackOf } from "../../query/run/context.ts";
import { isFigure } from "../../store/parts/column.ts";
import type { Outline } from "../../store/rows.ts";
import type { Snapshot } from "../../store/snapshot.ts";
import type { Stack } from "../../store/stack.ts";
import type { Tables } from "../../store/tables.ts";
import { readValue } from "../../values/cell-value.ts";
import type { Conventions } from "../../values/column-type.ts";
import { isAmbiguousDate, isoDate, settleDate } from "../../values/dates.ts";
import { settle } from "../../values/numbers.ts";
import { isPlausibleUnit } from "../../values/units.ts";

/** A text is exported as it is, and so is a code. A value also has the `text` that the file or the answer gives it. */
export type Cell =
  | string
  | { kind: "number" | "money"; text: string; decimal: string; unit: string }
  | { kind: "date"; text: string; iso: string };

/** Says what a column's text is. `unit` stands apart from the text, and `stored` is the value that a workbook keeps behind it. */
export type Typer = (text: string | undefined, beside?: { unit?: string; stored?: string }) => Cell;

export const asText: Typer = (text = "") => text;
export const asNumber = values("number", { decimal: "." });
export const asMoney = values("money", { decimal: "." });

/** Reads a cell as a sum does. `POA` stays text, and so do a slip such as `13o`, and `1,250` where nothing settles it. */
export function values(kind: "number" | "money", { decimal, dates }: Conventions): Typer {
  return (text = "", { unit = "", stored } = {}) => {
    const { number, date } = readValue(text, stored);
    if (date && (dates || !isAmbiguousDate(date))) return { kind: "date", text, iso: isoDate(settleDate(date, dates)) };
    if (!number || (number.ambiguous && !decimal) || (number.unit && !isPlausibleUnit(number.unit))) return text;
    return { kind, text, decimal: settle(number, decimal), unit: number.unit || unit };
  };
}

/** For a column as a query names it, or a formula. */
export async function typerOf(tables: Tables, written: string): Promise<Typer> {
  const node = parseExpression({ tables: tables.stacks }, written);
  if (node.kind !== "column") return computedTyper(tables, written);
  const stack = stackOf(tables, node.table);
  return columnTyper(stack.layout, stack, node.at);
}

/** For what is worked out from a column or a formula. A month or a band is no number, and stays text. */
export function computedTyper(tables: Tables, written: string): Typer {
  const node = parseExpression({ tables: tables.stacks }, written);
  if (node.kind === "function" && node.fn === "band") return asText;
  const hasMoney = columnsOf(node, "all").some(({ table, at }) => stackOf(tables, table).layout.money.includes(at));
  return hasMoney ? asMoney : asNumber;
}

export async function columnTyper(
  layout: Outline,
  table: Pick<Stack | Snapshot, "column">,
  at: number,
): Promise<Typer> {
  if (layout.identifiers.includes(at) || (layout.kinds[at] ?? "text") === "text") return asText;
  const { type } = await table.column(at);
  const typed = values(layout.money.includes(at) ? "money" : "number", type);
  if (isFigure(layout, at)) return (text, beside) => typed(text?.replace(/^0+(?=\d+$)/, ""), beside);
  // Unless the column's name says that it holds figures, `1A` and `1B` are labels, and so is `01`.
  return (text = "", beside) => (type.kind === "text" || /^\d+[A-Z]$/.test(text) ? text : typed(text, beside));
}

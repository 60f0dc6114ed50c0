import { isDeepStrictEqual } from "node:util";
import { Fault } from "../../failure.ts";
import { nearestColumns, unknownColumn } from "../../store/find-column.ts";
import type { ColumnType } from "../../store/parts/column.ts";
import { fold } from "../../values/fold.ts";
import { gapBetween } from "../../values/nearest.ts";
import { currencyInName, isCurrency, normalizeUnit } from "../../values/units.ts";
import { badQuery } from "../fault.ts";
import { type ColumnNode, columnsOf, type Expression, nodesOf, oversOf } from "../plan.ts";
import { splitName, textOf } from "../print.ts";
import { givesPercent, ratesAmong } from "../rates.ts";
import { parseFormula } from "./formula.ts";
import { columnAt, columnNamed, listSuggestibleLabels, type Names, type Schema } from "./schema.ts";

/** What `bind` needs to know of a column or a formula. A formula's units are known only row by row. */
export type ValueType = Pick<ColumnType, "kind" | "decimal" | "dates" | "ambiguous" | "lists"> & {
  units?: string[];
  /** Whether 40% is 0.4 in it. */
  isFraction?: boolean;
};

const LONGEST_NAME = 40;
const HAS_ARITHMETIC = /[-+*/×[(]/;

/** Text that is exactly a column's name is that column. Anything else is a formula, which may be given a name. */
export function parseExpression(names: Names, written: string): Expression {
  const column = columnNamed(names, written.trim());
  if (column) return column;
  const [formula, name] = splitName(written);
  const expression = columnNamed(names, formula.trim()) ?? parseUnnamed(names, formula);
  if (name === undefined) return expression;
  // Under another column's name, a figure would pass for one of the file's.
  const namesake = columnNamed(names, name);
  if (isDeepStrictEqual(namesake, expression)) return expression;
  if (namesake || name.length > LONGEST_NAME) throw badQuery({ kind: "badName", name });
  return { ...expression, name };
}

function parseUnnamed(names: Names, written: string): Expression {
  const near = (name: string): string[] => nearestColumns(listSuggestibleLabels(names), name);
  const refuseApart = (name: string): void => {
    const table = names.apart?.find((one) => columnNamed({ ...names, tables: [one] }, name));
    if (table) throw badQuery({ kind: "inTableApart", column: name, table: table.name });
  };
  const resolve = (name: string, at: number): ColumnNode => {
    const found = columnNamed(names, name);
    if (found) return found;
    refuseApart(name);
    throw badQuery({ kind: "unknownInFormula", formula: written, name, at, near: near(name) });
  };
  refuseApart(written.trim());
  if (!HAS_ARITHMETIC.test(written)) throw unknownColumn(written, near(written));
  try {
    const formula = parseFormula(written, resolve);
    if (columnsOf(formula).length + oversOf(formula).length > 0) return formula;
    throw badQuery({ kind: "formulaWithoutColumn", formula: written });
  } catch (error) {
    // `Price (US)` is a misspelt name, and no attempt at a formula.
    const [closest = ""] = near(written);
    const isSlip =
      error instanceof Fault && HAS_ARITHMETIC.test(closest) && gapBetween(fold(written), fold(closest)) <= 3;
    throw isSlip && !/[*[]/.test(written) ? unknownColumn(written, near(written)) : error;
  }
}

/** Parses, and checks that each part of a formula gets the kind of value that it needs. */
export async function bindExpression(schema: Schema, written: string): Promise<Expression> {
  const expression = parseExpression(schema, written);
  // In `sum(sold by sku)/count(by sku)`, the rows to count are those that the sum is of.
  const { table = 0 } = columnsOf(expression, "all").find((one) => one.table > 0) ?? {};
  const join = schema.joins?.[table];
  for (const over of oversOf(expression)) if (join) over.subject ??= columnAt(schema, table, join.other);
  async function requireOperand(operand: Expression, mayBeDate = false): Promise<void> {
    const type = await typeOf(schema, operand);
    if (type.kind !== "date" || mayBeDate) requireSettled(textOf(operand), type);
    if (type.kind === "text" || (type.kind === "date" && !mayBeDate))
      throw badQuery({ kind: "textInFormula", formula: written, column: textOf(operand) });
  }
  for (const node of nodesOf(expression, "all")) {
    if (node.kind === "arithmetic") {
      for (const side of [node.left, node.right]) await requireOperand(side);
      await requireOneCurrency(schema, node);
    } else if (node.kind === "over" && node.subject && node.fn !== "count") {
      await requireOperand(node.subject, node.fn === "min" || node.fn === "max");
    } else if (node.kind === "function") {
      const { fn, subject } = node;
      const takesDate = fn === "year" || fn === "month";
      const fits =
        fn === "len" ? subject.kind === "column" : !takesDate || (await typeOf(schema, subject)).kind === "date";
      if (!fits) throw badQuery({ kind: "badFunction", fn });
      if (fn !== "len") await requireOperand(subject, takesDate);
    }
  }
  return expression;
}

export async function typeOf(schema: Schema, expression: Expression): Promise<ValueType> {
  if (expression.kind === "column") return schema.typeOf(expression);
  if (expression.kind === "function" && expression.fn === "band") return { kind: "text" };
  if (expression.kind === "function" && expression.fn === "month") return { kind: "date" };
  // The highest of some dates is a date, and an average of 10% and 20% is 15%.
  const passesOn =
    expression.kind === "over"
      ? expression.fn !== "count"
      : expression.kind === "function" && expression.fn === "round";
  if (passesOn && "subject" in expression && expression.subject) return typeOf(schema, expression.subject);
  const isRate = await ratesAmong(expression, schema.typeOf);
  return { kind: "number", decimal: ".", isFraction: !givesPercent(expression, isRate) };
}

export async function requireNumbers(schema: Schema, expression: Expression, mayBeDates = false): Promise<void> {
  const type = await typeOf(schema, expression);
  const isOther = type.kind === "text" || (type.kind === "date" && !mayBeDates);
  if (isOther && !type.lists) throw badQuery({ kind: "notNumbers", column: textOf(expression) });
  requireSettled(textOf(expression), type);
}

/** Stops arithmetic on a column that can be read in two ways, or whose cells are lists. */
export function requireSettled(column: string, { kind, ambiguous, lists }: ValueType): void {
  if (lists) throw badQuery({ kind: "holdsLists", column });
  if (!ambiguous || kind === "text") return;
  const details = { column, ...ambiguous };
  throw badQuery({ kind: kind === "date" ? "ambiguousDates" : "ambiguousNumbers", ...details }, "ambiguous");
}

/**
 * Refuses to take a column of dollars from a column of euros. A column that is first multiplied by something
 * may have been converted, and is left to the row-by-row rules of `formula-units.ts`.
 */
async function requireOneCurrency(
  schema: Schema,
  { op, left, right }: Expression & { kind: "arithmetic" },
): Promise<void> {
  if (op === "*" || left.kind !== "column" || right.kind !== "column") return;
  const [ours, theirs] = await Promise.all(
    [left, right].map(async (column) => currencyOf(column.label, (await schema.typeOf(column)).units)),
  );
  if (ours && theirs && ours !== theirs) {
    throw badQuery({ kind: "twoCurrencies", columns: [left.label, right.label], currencies: [ours, theirs] });
  }
}

/** The one currency of a column's cells or, when they are bare, of its name. */
function currencyOf(name: string, units: string[]): string | undefined {
  const written = units.some(Boolean) ? units : [currencyInName(name)];
  const [only, ...others] = new Set(written.filter(isCurrency).map(normalizeUnit));
  return others.length > 0 ? undefined : only?.replace(/^USD$/, "$");
}

import { interned } from "../values/interned.ts";

export const LOOKUP_TOOL = "chercher_reference";
export const QUERY_TOOL = "interroger_catalogue";
export const SERVER_KEY = "catalog";

/** The name under which the Agent SDK shows one of our tools to the model. */
export function qualifiedName(tool: string): string {
  return `mcp__${SERVER_KEY}__${tool}`;
}

/** `~` means "contains", and `!` negates. */
export const OPERATORS = ["=", "!=", "<", "<=", ">", ">=", "~", "!~"] as const;
export const AGGREGATES = ["count", "sum", "avg", "min", "max", "distinct"] as const;
/** The functions of a formula: those of one row's cells, and those that take a figure of other rows. */
export const ROW_FUNCTIONS = ["round", "len", "year", "month", "band"] as const;
export const OVER_FUNCTIONS = ["sum", "avg", "min", "max", "count"] as const;

export type RowFunction = (typeof ROW_FUNCTIONS)[number];
export type Operator = (typeof OPERATORS)[number];
export type AggregateFn = (typeof AGGREGATES)[number];

/** `!=` and `!~` are `=` and `~`, negated. */
export interface Comparison {
  op: Exclude<Operator, `!${string}`>;
  negated: boolean;
}

/** The operators that look at a part of a cell's text, whatever its type. Both texts are folded. */
export const PART_TESTS: { [Op in Comparison["op"]]?: (cell: string, part: string) => boolean } = {
  "~": (cell, part) => cell.includes(part),
};

/** The others put values in order, and have no verdict on a blank. */
export function isYesOrNo(op: Comparison["op"]): boolean {
  return op === "=" || op in PART_TESTS;
}

export function comparisonOf(operator: Operator): Comparison {
  return { op: interned(operator.replace("!", "")) as Comparison["op"], negated: operator.startsWith("!") };
}

export function operatorOf({ op, negated }: Comparison): Operator {
  return OPERATORS.find((operator) => negated && operator === `!${op}`) ?? op;
}

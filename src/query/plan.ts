import type { AggregateFn, Comparison, RowFunction } from "./names.ts";
import type { Query } from "./query.ts";

// A query with every name resolved and every value typed. Whatever reads a plan switches over `kind`
// exhaustively, so that a new kind of node cannot slip past one reader.

export interface ColumnNode {
  kind: "column";
  /** Places in `Tables.stacks`, and in that table's columns. */
  table: number;
  at: number;
  /** The place of one of the stacked tables, when the query names its column. That pairs them by code. */
  member?: number;
  /** Its name; with its table's, where two tables have it. */
  label: string;
}

/** `numbers` are the decimals of `round`, or the bounds of `band`. */
export interface FunctionNode {
  kind: "function";
  fn: RowFunction;
  subject: Expression;
  numbers: string[];
}

/** A figure of other rows: of all that the query keeps, or of those that agree with this one on `by`. */
export interface OverNode extends Figure {
  kind: "over";
  by: Expression[];
}

export type Arithmetic = "+" | "-" | "*" | "/";

/** Only a whole formula has a `name`. */
export type Expression = { name?: string } & (
  | ColumnNode
  | FunctionNode
  | OverNode
  | { kind: "number"; decimal: string }
  | { kind: "arithmetic"; op: Arithmetic; left: Expression; right: Expression }
);

/** A value in a filter. `typed` is how it was given. */
export type Literal = { typed: string | number } & (
  | { kind: "blank" }
  /** `bare` is a part of a code, without its spaces and punctuation. */
  | { kind: "text"; folded: string; bare?: string }
  | { kind: "code"; code: string }
  | { kind: "number"; decimal: string; unit: string }
  /** A day without a time stands for the whole of that day. */
  | { kind: "moment"; first: number; last: number }
);

export type Test =
  /** True when any of the literals fits. */
  | ({ kind: "literals"; subject: Expression; literals: Literal[] } & Comparison)
  | ({ kind: "columns"; subject: Expression; other: Expression; as: "values" | "texts" } & Comparison);

export type Condition = Test | { kind: "all"; parts: Condition[] } | { kind: "any"; parts: Test[] };

export interface Figure {
  fn: AggregateFn;
  /** Left out for a count of rows. */
  subject?: Expression;
}

export interface RowsOutput {
  kind: "rows";
  /** Left out for every visible column. */
  shown?: Expression[];
  sort?: { by: Expression; desc: boolean };
}

export interface GroupsOutput {
  kind: "groups";
  figures: [Figure, ...Figure[]];
  keys: Expression[];
  having?: Comparison & { literal: Literal };
  /** `at` is a place in `keys` or in `figures`. Left out for the usual order. */
  sort?: { by: "key" | "figure" | "count"; at: number; desc: boolean };
  share?: boolean;
}

export interface OverviewOutput {
  kind: "overview";
  /** Left out for every visible column. */
  shown?: Expression[];
}

export interface Plan {
  /** The words, with the table that is searched for them. */
  words: { table: number; text: string }[];
  filter: Condition;
  output: RowsOutput | GroupsOutput | OverviewOutput;
  limit?: number;
  offset?: number;
  /** The limit and the offset apply to each of its values. */
  limitPer?: Expression;
  unused: (keyof Query)[];
}

/** The expression and all that is in it. Of a figure of other rows, `own` leaves out what is read from those. */
export function nodesOf(expression: Expression, rows: "own" | "all" = "own"): Expression[] {
  return [expression, ...partsOf(expression, rows).flatMap((part) => nodesOf(part, rows))];
}

function partsOf(expression: Expression, rows: "own" | "all"): Expression[] {
  switch (expression.kind) {
    case "column":
    case "number":
      return [];
    case "arithmetic":
      return [expression.left, expression.right];
    case "function":
      return [expression.subject];
    case "over":
      return rows === "all" && expression.subject ? [expression.subject, ...expression.by] : expression.by;
  }
}

export function columnsOf(expression: Expression, rows: "own" | "all" = "own"): ColumnNode[] {
  return nodesOf(expression, rows).filter((node) => node.kind === "column");
}

export function oversOf(expression: Expression): OverNode[] {
  return nodesOf(expression).filter((node) => node.kind === "over");
}

/** Years, months and bands have an order of their own. */
export function hasOwnOrder(expression: Expression): boolean {
  return expression.kind === "function" && ["year", "month", "band"].includes(expression.fn);
}

export function testsOf(condition: Condition): Test[] {
  switch (condition.kind) {
    case "all":
    case "any":
      return condition.parts.flatMap(testsOf);
    case "literals":
    case "columns":
      return [condition];
  }
}

export function testedIn(filter: Condition): Expression[] {
  return testsOf(filter).flatMap((test) => (test.kind === "columns" ? [test.subject, test.other] : test.subject));
}

/** Every column and formula that the plan names. */
export function expressionsOf({ filter, output, limitPer }: Plan): Expression[] {
  const tested = [...testedIn(filter), ...(limitPer ? [limitPer] : [])];
  switch (output.kind) {
    case "overview":
      return [...tested, ...(output.shown ?? [])];
    case "rows":
      return [...tested, ...(output.sort ? [output.sort.by] : []), ...(output.shown ?? [])];
    case "groups":
      return [...tested, ...output.keys, ...output.figures.flatMap(({ subject }) => subject ?? [])];
  }
}

/** The tables besides the first that these columns are in. */
export function joinedTablesOf(expressions: Expression[]): number[] {
  return [...new Set(expressions.flatMap((one) => columnsOf(one)).map(({ table }) => table))].filter(
    (table) => table > 0,
  );
}

/** The same with those that the words are in, in order. */
export function joinedTablesFor(expressions: Expression[], words: Plan["words"]): number[] {
  return [...new Set([...joinedTablesOf(expressions), ...words.map(({ table }) => table)])].filter(Boolean).sort();
}

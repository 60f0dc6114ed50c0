import { withoutUndefined } from "./fields.ts";
import { operatorOf } from "./names.ts";
import type { Condition, Expression, GroupsOutput, Plan, Test } from "./plan.ts";
import type { Filter, Query } from "./query.ts";

const PLAIN_NAME = /^[\p{L}_][\p{L}\p{M}\p{N}_]*(\.[\p{L}\p{M}\p{N}_]+)*$/u;
const NAMED = /^(.*\S)\s+as\s+(?:\[([^[\]]+)\]|([\p{L}_][\p{L}\p{N}_]*))\s*$/iu;
const BINDS_TIGHT = { "+": false, "-": false, "*": true, "/": true };

/** The query that says just what the plan does. Binding it gives the same plan. */
export function queryOf({ words, filter, output, limit, offset, limitPer }: Plan): Query {
  const { where, any } = filtersOf(filter);
  return withoutUndefined({
    words: words.map(({ text }) => text).join(" ") || undefined,
    where: where.length > 0 ? where : undefined,
    any: any.length > 0 ? any : undefined,
    ...outputFields(output),
    limit,
    offset,
    limitPer: limitPer && textOf(limitPer),
  });
}

/** A column's name, or a formula. */
export function textOf(expression: Expression): string {
  return expression.kind === "column" ? expression.label : formulaOf(expression);
}

/** The name that it was given; else its text. */
export function labelOf(expression: Expression): string {
  return expression.name ?? textOf(expression);
}

/** Its text, with the name that it was given. */
function namedTextOf(expression: Expression): string {
  return expression.name === undefined ? textOf(expression) : `${formulaOf(expression)} as [${expression.name}]`;
}

/** Parts `price*1.2 as [with VAT]` into its formula and its name. */
export function splitName(written: string): [formula: string, name?: string] {
  const [, formula = written, bracketed, plain] = NAMED.exec(written) ?? [];
  return [formula, (bracketed ?? plain)?.trim()];
}

/** What a column of a result is called. */
export function headingOf(written: string): string {
  const [, name] = splitName(written);
  return name !== undefined && written.endsWith("]") ? name : written;
}

export function formulaOf(expression: Expression): string {
  switch (expression.kind) {
    case "column":
      return PLAIN_NAME.test(expression.label) && expression.label !== "by"
        ? expression.label
        : `[${expression.label}]`;
    case "function":
      return `${expression.fn}(${[formulaOf(expression.subject), ...expression.numbers].join(",")})`;
    case "over": {
      const { fn, subject, by } = expression;
      const parts = [subject && formulaOf(subject), by.length > 0 && `by ${by.map(formulaOf).join(",")}`];
      return `${fn}(${parts.filter(Boolean).join(" ")})`;
    }
    case "number":
      return expression.decimal;
    case "arithmetic": {
      const { op, left, right } = expression;
      const isLooser = (side: Expression): boolean =>
        side.kind === "arithmetic" && BINDS_TIGHT[op] && !BINDS_TIGHT[side.op];
      const isAsTight = right.kind === "arithmetic" && BINDS_TIGHT[right.op] === BINDS_TIGHT[op];
      const enclosed = (side: Expression, needed: boolean): string =>
        needed ? `(${formulaOf(side)})` : formulaOf(side);
      return enclosed(left, isLooser(left)) + op + enclosed(right, isLooser(right) || isAsTight);
    }
  }
}

function filtersOf(condition: Condition): { where: Filter[]; any: Filter[] } {
  switch (condition.kind) {
    case "all": {
      const parts = condition.parts.map(filtersOf);
      return { where: parts.flatMap(({ where }) => where), any: parts.flatMap(({ any }) => any) };
    }
    case "any":
      return { where: [], any: condition.parts.map(filterOf) };
    case "literals":
    case "columns":
      return { where: [filterOf(condition)], any: [] };
  }
}

function filterOf(test: Test): Filter {
  const value =
    test.kind === "columns" ? { column: textOf(test.other) } : oneOrList(test.literals.map(({ typed }) => typed));
  return { column: textOf(test.subject), op: operatorOf(test), value: value ?? "" };
}

function outputFields(output: Plan["output"]): Query {
  switch (output.kind) {
    case "overview":
      return { describe: true, columns: output.shown?.map(textOf) };
    case "rows": {
      const { sort, shown } = output;
      return { sort: sort && sortOf(namedTextOf(sort.by), sort.desc), columns: shown?.map(namedTextOf) };
    }
    case "groups":
      return groupFields(output);
  }
}

function groupFields({ figures, keys, having, sort, share }: GroupsOutput): Query {
  const aggregates = figures.map(({ fn, subject }) =>
    withoutUndefined({ fn, column: subject && namedTextOf(subject) }),
  );
  const sortedName = ({ by, at }: NonNullable<typeof sort>): string => {
    if (by !== "figure") return by === "key" ? (keys.map(textOf)[at] ?? "") : "count";
    const { fn = "count", subject } = figures[at] ?? {};
    const column = subject ? labelOf(subject) : fn;
    // A name that a key or an earlier figure also has would be taken for that one.
    return [...keys.map(textOf), ...aggregates.slice(0, at).map((earlier) => earlier.column)].includes(column)
      ? fn
      : column;
  };
  return {
    aggregate: oneOrList(aggregates),
    groupBy: oneOrList(keys.map(namedTextOf)),
    share,
    having: having && ({ op: operatorOf(having), value: having.literal.typed } as Query["having"]),
    sort: sort && sortOf(sortedName(sort), sort.desc),
  };
}

function sortOf(column: string, desc: boolean): Query["sort"] {
  return desc ? { column, desc } : { column };
}

export function oneOrList<Item>(items: Item[]): Item | Item[] | undefined {
  return items.length > 1 ? items : items[0];
}

import { interned } from "../../values/interned.ts";
import { badQuery } from "../fault.ts";
import { comparisonOf } from "../names.ts";
import {
  type Condition,
  columnsOf,
  type Expression,
  type Figure,
  type GroupsOutput,
  type Plan,
  type RowsOutput,
  type Test,
} from "../plan.ts";
import { splitName, textOf } from "../print.ts";
import type { Aggregate, Filter, Query } from "../query.ts";
import {
  bindExpression,
  parseExpression,
  requireNumbers,
  requireSettled,
  typeOf,
  type ValueType,
} from "./expression.ts";
import { bindFilter } from "./filter.ts";
import { valueLiteral } from "./literal.ts";
import { columnNamed, type Schema } from "./schema.ts";

/** `>=25V`, `price < 5` or `stock!=0`, but not the arrow of `12V->5V`. */
const COMPARISON_IN_WORDS = /(?:(?<![-=])[<>≤≥]=?|!=)\s*[-+\p{Sc}]?\.?\d\S*/u;

/** Resolves every name of a query and types every value, or throws the fault that says how to mend it. */
export async function bind(schema: Schema, given: Query): Promise<Plan> {
  const query = withNamesSpelledOut(schema, given);
  const { where = [], any = [] } = query;
  const [tests, alternatives, output, words] = await Promise.all([
    bindWhere(schema, where),
    bindWhere(schema, any),
    bindOutput(schema, query),
    bindWords(schema, query.words?.trim() ?? ""),
  ]);
  const filter: Condition = {
    kind: "all",
    parts: any.length > 0 ? [...tests, { kind: "any", parts: alternatives }] : tests,
  };
  const idle = idleIn(output);
  const { limit, offset, limitPer } = idle.includes("limit") ? ({} as Query) : query;
  const per =
    limitPer === undefined
      ? undefined
      : await bindExpression(schema, columnNamed(schema, limitPer) ? limitPer : splitName(limitPer)[0]);
  if (per && output.kind === "groups" && !output.keys.some((key) => textOf(key) === textOf(per)))
    throw badQuery({ kind: "limitPerNoKey", column: textOf(per) });
  const unused = idle.filter((name) => [query[name] || []].flat().length > 0);
  return { words, filter, output, limit, offset, limitPer: per, unused };
}

/** A name that one formula was given stands for it in the other arguments. */
function withNamesSpelledOut(schema: Schema, query: Query): Query {
  const { columns = [], groupBy = [], aggregate = [], where, any, sort, limitPer } = query;
  const selected = [...columns, ...[groupBy].flat(), ...[aggregate].flat().flatMap(({ column }) => column ?? [])];
  // A column may be called `Sold as pack`, which gives no alias.
  const formulas = selected.filter((text) => !columnNamed(schema, text.trim()));
  const names = [...new Set(formulas)].flatMap((one) => splitName(one)[1] ?? []);
  const twice = names.find((name, at) => names.indexOf(name) < at);
  if (twice !== undefined) throw badQuery({ kind: "badName", name: twice });
  const spelledOut = (written: string): string =>
    formulas.find((one) => splitName(one)[1]?.toLowerCase() === written.replace(/^\[(.*)\]$/, "$1").toLowerCase()) ??
    written;
  // Among groups, a filter is on the rows, and a figure's name is no row's.
  const inFilter = (filter: Filter): Filter =>
    query.aggregate ? filter : { ...filter, column: spelledOut(filter.column) };
  return {
    ...query,
    where: where?.map(inFilter),
    any: any?.map(inFilter),
    sort: sort && { ...sort, column: spelledOut(sort.column) },
    limitPer: limitPer && spelledOut(limitPer),
  };
}

/** The arguments that have no effect on such an output. */
function idleIn(output: Plan["output"]): (keyof Query)[] {
  const paging = ["sort", "limit", "offset", "limitPer", "having"] as const;
  if (output.kind === "overview") return [...paging, "aggregate", "groupBy", "share"];
  if (output.kind === "rows") return ["having"];
  return output.keys.length === 0 ? ["columns", ...paging] : ["columns"];
}

async function bindOutput(schema: Schema, query: Query): Promise<Plan["output"]> {
  if (query.describe) return { kind: "overview", shown: await bindShown(schema, query.columns) };
  const isTotalled = query.aggregate !== undefined || query.groupBy !== undefined || query.share;
  return isTotalled ? bindGroups(schema, query) : bindRows(schema, query);
}

export function bindWhere(schema: Schema, filters: Filter[] = []): Promise<Test[]> {
  return Promise.all(filters.map((filter) => bindFilter(schema, filter)));
}

/** A plain column is shown as it is written, so its cells need not be read here. */
export function bindShown(schema: Schema, columns: string[] | undefined): Promise<Expression[]> | undefined {
  return columns?.length ? Promise.all(columns.map((written) => bindExpression(schema, written))) : undefined;
}

/** A word that no product holds is looked for in the joined tables. */
async function bindWords(schema: Schema, text: string): Promise<Plan["words"]> {
  // The tokenizer drops the operator, so `>=25V` would find exactly 25V.
  const [comparison] = COMPARISON_IN_WORDS.exec(text) ?? [];
  if (comparison)
    throw badQuery({ kind: "comparisonInWords", text: comparison.replace("≥", ">=").replace("≤", "<=") }, "usage");
  if (!text || schema.tables.length === 1) return text ? [{ table: 0, text }] : [];
  const byTable = schema.tables.map((): string[] => []);
  for (const word of text.split(/\s+/)) {
    let table = 0;
    while (table < byTable.length && /[\p{L}\p{N}]/u.test(word) && !(await schema.holdsWord(table, word))) table++;
    (byTable[table] ?? byTable[0])?.push(word);
  }
  return byTable.flatMap((words, table) => (words.length > 0 ? { table, text: words.join(" ") } : []));
}

async function bindRows(schema: Schema, { columns, sort }: Query): Promise<RowsOutput> {
  const shown = await bindShown(schema, columns);
  if (!sort) return { kind: "rows", shown };
  const by = await bindExpression(schema, sort.column);
  requireSettled(textOf(by), await typeOf(schema, by));
  return { kind: "rows", shown, sort: { by, desc: sort.desc ?? false } };
}

async function bindGroups(
  schema: Schema,
  { aggregate = [], groupBy = [], having, sort, share }: Query,
): Promise<GroupsOutput> {
  const [keys, [first = { fn: "count" as const }, ...others]] = await Promise.all([
    Promise.all([groupBy].flat().map((written) => bindExpression(schema, written))),
    Promise.all([aggregate].flat().map((asked) => bindFigure(schema, asked))),
  ]);
  const output: GroupsOutput = { kind: "groups", figures: [first, ...others], keys };
  if (share && ["avg", "min", "max"].includes(first.fn)) throw badQuery({ kind: "notShared", fn: first.fn });
  if (share) output.share = true;
  if (keys.length === 0) return output;
  if (having) output.having = { ...comparisonOf(having.op), literal: await bindBound(schema, first, having.value) };
  if (sort) output.sort = { ...(await bindGroupOrder(schema, output, sort.column)), desc: sort.desc ?? false };
  return output;
}

async function bindFigure(schema: Schema, { fn: asked, column }: Aggregate): Promise<Figure> {
  const fn = interned(asked);
  if (column === undefined) {
    if (fn === "count") return { fn };
    throw badQuery({ kind: "needsColumn", fn });
  }
  const subject = await bindExpression(schema, column);
  if (fn !== "count" && fn !== "distinct") await requireNumbers(schema, subject, fn === "min" || fn === "max");
  return { fn, subject };
}

async function bindBound(schema: Schema, { fn, subject }: Figure, typed: string | number) {
  const counts = !subject || fn === "count" || fn === "distinct";
  const type: ValueType = counts ? { kind: "number", decimal: "." } : await typeOf(schema, subject);
  const column = counts ? fn : textOf(subject);
  const literal = valueLiteral(typed, column, type);
  if (literal) return literal;
  throw badQuery({ kind: "notAValue", value: String(typed), column, isDate: type.kind === "date" });
}

/** Groups are sorted by a key, by a figure's column or function, or by their number of rows. */
async function bindGroupOrder(schema: Schema, { figures, keys }: GroupsOutput, written: string) {
  const byFunction = written === "value" || written === "share" ? 0 : figures.findIndex(({ fn }) => fn === written);
  const isColumn = columnNamed(schema, written) !== undefined;
  if (!isColumn && byFunction !== -1) return { by: "figure", at: byFunction } as const;
  if (!isColumn && written === "count") return { by: "count", at: 0 } as const;
  const sorted = parseExpression(schema, written);
  const key = keys.findIndex((other) => textOf(other) === textOf(sorted));
  if (key !== -1) {
    for (const column of columnsOf(sorted)) requireSettled(column.label, await schema.typeOf(column));
    return { by: "key", at: key } as const;
  }
  // Its name, or its function as in `sum(price)`, tells one figure of a column from another.
  const ways: ((figure: Figure) => boolean)[] = [
    ({ subject }) => sorted.name !== undefined && subject?.name === sorted.name,
    ({ subject }) => subject !== undefined && textOf(subject) === textOf(sorted),
    (figure) => textOf({ kind: "over", ...figure, by: [] }) === textOf(sorted),
  ];
  const figure = ways.map((way) => figures.findIndex(way)).find((at) => at !== -1);
  if (figure !== undefined) return { by: "figure", at: figure } as const;
  throw badQuery({ kind: "cannotSortGroups", column: textOf(sorted) });
}

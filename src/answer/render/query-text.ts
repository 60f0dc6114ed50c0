import type { Messages } from "../../messages/index.ts";
import { headingOf } from "../../query/print.ts";
import type { Filter, Query } from "../../query/query.ts";
import { printable, quoted } from "../../text/printable.ts";

const LISTED_VALUES = 12;

/** The query in plain words, so that the user sees how the question was understood. */
export function describeQuery(query: Query, say: Messages): string {
  const {
    words,
    where = [],
    any = [],
    sort,
    aggregate = [],
    groupBy = [],
    having,
    limit,
    limitPer,
    columns = [],
  } = query;
  const tests = where.map((filter) => describeFilter(filter, say));
  if (any.length > 0) {
    const either = say.anyOf(any.map((filter) => describeFilter(filter, say)));
    tests.push(tests.length > 0 && any.length > 1 ? `(${either})` : either);
  }
  const rows = say.rowsMatching(words ? quoted(words) : undefined, tests);
  const [figures, keys] = [[aggregate].flat(), [groupBy].flat()];
  const [first] = figures;
  const parts = [query.describe ? say.overviewOf(rows) : first ? say.aggregateOf(figures, rows) : rows];
  if (query.table !== undefined) parts.push(say.inTable(query.table));
  if (keys.length > 0) parts.push(say.groupedBy(keys));
  if (having && first) parts.push(say.having(`${say.figureHeading(first)} ${having.op} ${having.value}`));
  if (sort) parts.push(say.sortedBy(sort.column, sort.desc ?? false));
  if (limitPer !== undefined) parts.push(say.limitedPer(limit, limitPer));
  if (query.share) parts.push(say.withShares);
  // A heading alone would not say what was worked out.
  parts.push(...columns.filter((column) => headingOf(column) !== column && column !== sort?.column));
  return printable(parts.join(", "));
}

function describeFilter({ column, op, value }: Filter, say: Messages): string {
  if (value === "" && (op === "=" || op === "!=")) return op === "=" ? say.isBlank(column) : say.isNotBlank(column);
  const verb = say.operators[op] ?? op;
  if (typeof value === "object" && !Array.isArray(value)) return `${column} ${verb} ${value.column}`;
  const values = [value]
    .flat()
    .map((one) => (typeof one === "string" && !/^[\d.,-]+$/.test(one) ? quoted(one) : String(one)));
  if (values.length === 1) return `${column} ${verb} ${values[0]}`;
  return say.listTest(column, op, say.someOf(values.slice(0, LISTED_VALUES), values.length), say.listOperators[op]);
}

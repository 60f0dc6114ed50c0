import { Failure, messageOf } from "../failure.ts";
import type { Messages } from "../messages/index.ts";
import { columnNamed, labelsOf, type Names } from "../query/bind/schema.ts";
import { withoutUndefined } from "../query/fields.ts";
import { OPERATORS } from "../query/names.ts";
import { oneOrList } from "../query/print.ts";
import type { Filter, Query } from "../query/query.ts";
import { chosenColumns } from "./chosen-columns.ts";
import type { Invocation } from "./invocation.ts";
import { QUERY_OPTIONS } from "./options.ts";

const SPELLINGS: Record<string, Filter["op"]> = { "==": "=", "<>": "!=" };
const LONGEST_FIRST = [...OPERATORS, ...Object.keys(SPELLINGS)].sort((a, b) => b.length - a.length);
const OPERATOR = new RegExp(LONGEST_FIRST.map((operator) => operator.replace(/./g, "\\$&")).join("|"), "g");

/** The query that the options of `search` stand for. */
export function queryOfFlags({ operands, flags, say }: Invocation, names: Names): Query {
  const { figures = [], groupBy = [] } = flags;
  if (flags.desc && flags.sort === undefined && groupBy.length === 0) throw new Failure("usage", say.descNeedsSort);
  return withoutUndefined({
    words: operands.join(" ") || undefined,
    where: flags.where?.map((text) => filterOf(text, names, say)),
    any: flags.any?.map((text) => filterOf(text, names, say)),
    sort: flags.sort === undefined ? undefined : withoutUndefined({ column: flags.sort, desc: flags.desc }),
    limit: flags.limit,
    offset: flags.offset,
    columns: chosenColumns(flags.columns, labelsOf(names)),
    aggregate: oneOrList(figures),
    groupBy: oneOrList(groupBy),
    having: flags.having === undefined ? undefined : havingOf(flags.having, say),
    limitPer: flags.limitPer,
    share: flags.share,
    table: flags.table,
  });
}

/** `--query` holds the whole query, so that no option can contradict it. */
export async function queryOfJson(json: string, { operands, flags, say }: Invocation): Promise<Query> {
  if (operands.length > 0 || flags.figures || QUERY_OPTIONS.some((option) => option in flags))
    throw new Failure("usage", say.queryAlone);
  let parsed: unknown;
  try {
    parsed = JSON.parse(json);
  } catch (error) {
    throw new Failure("usage", say.queryNotJson(messageOf(error)));
  }
  return (await import("../tools/query-tool.ts")).queryTool.prepare(parsed, "user").input as Query;
}

/** Splits at the first operator that follows a column's name, since a name may itself hold `<` or `=`. */
function filterOf(text: string, names: Names, say: Messages): Filter {
  const splits = [...text.matchAll(OPERATOR)].map(({ 0: op, index }) => ({
    column: text.slice(0, index).trim(),
    op: SPELLINGS[op] ?? (op as Filter["op"]),
    value: text.slice(index + op.length).trim(),
  }));
  const split =
    splits.find(({ column }) => columnNamed(names, column)) ?? splits.find(({ column }) => !/\[[^\]]*$/.test(column));
  if (!split?.column) throw new Failure("usage", say.badFilter(text));
  return split;
}

function havingOf(text: string, say: Messages): Query["having"] {
  const [, op, value] = /^\s*(!=|<=|>=|==|<>|[=<>])\s*(\S.*)$/.exec(text) ?? [];
  if (!op || !value) throw new Failure("usage", say.badHaving(text));
  return { op: SPELLINGS[op] ?? op, value: value.trim() } as Query["having"];
}

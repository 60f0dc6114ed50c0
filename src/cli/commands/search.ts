import { findingsOf } from "../../answer/findings.ts";
import { paceOf } from "../../query/pace.ts";
import type { Query } from "../../query/query.ts";
import { search } from "../../query/search.ts";
import { type Finder, type Invocation, withCatalog } from "../invocation.ts";
import type { Outcome } from "../output.ts";
import { answerWith } from "../print-answer.ts";
import { queryOfFlags, queryOfJson } from "../query-flags.ts";

export async function run(invocation: Invocation): Promise<Outcome> {
  const { flags, say } = invocation;
  const given = flags.query === undefined ? undefined : await queryOfJson(flags.query, invocation);
  return withCatalog(invocation, (opened) => {
    const find: Finder = async (all) => {
      const tables = await all.about(given?.table ?? flags.table);
      const query = given ?? queryOfFlags(invocation, { tables: tables.stacks });
      const result = await search({ tables, pace: paceOf() }, flags.csv || flags.output ? unlimited(query) : query);
      return { findings: findingsOf(all, say.lang, [result]) };
    };
    return answerWith(opened, find, invocation);
  });
}

/** An export that silently stopped at 20 rows would be a trap. */
function unlimited(query: Query): Query {
  const isOneFigure = query.describe || ((query.aggregate !== undefined || query.share) && query.groupBy === undefined);
  return isOneFigure ? query : { limit: Number.MAX_SAFE_INTEGER, ...query };
}

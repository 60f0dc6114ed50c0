import { Failure } from "../failure.ts";
import type { Messages } from "../messages/index.ts";
import { bind } from "../query/bind/bind.ts";
import { collect } from "../query/fields.ts";
import { QUERY_TOOL } from "../query/names.ts";
import { paceOf } from "../query/pace.ts";
import type { Result } from "../query/result.ts";
import { schemaOf } from "../query/run/context.ts";
import type { Tables } from "../store/tables.ts";
import { lookupTool } from "../tools/lookup-tool.ts";
import type { PreparedCall } from "../tools/tool.ts";
import type { CodeFinding, CodeRule } from "./codes/code-rule.ts";
import type { Planned } from "./codes/named-codes.ts";

/** A call that our handler ran. A `tool_use` in the stream proves nothing: it may have been denied. */
export interface RanCall extends Planned {
  call: PreparedCall;
  result: Result;
  /** The state of the files that it ran on. */
  tables: Tables;
  /** The same, with the table that it named first. */
  about: Tables;
  /** The absent codes that it names. */
  absent: string[];
  /** It is skuproof's look-up, run in the place of the model's call. */
  added: boolean;
}

export class CodeRefused extends Failure {}

const NAMED_CODES = 10;

/** Runs a model's call if the typed-code rule lets it. */
export async function runUnderRule(
  asked: PreparedCall,
  rule: CodeRule,
  tables: Tables,
  say: Messages,
): Promise<RanCall> {
  const about = await tables.about(asked.input.table);
  const schema = schemaOf({ tables: about, pace: paceOf() });
  const plan = asked.tool === QUERY_TOOL ? await bind(schema, asked.input) : undefined;
  const judged = await rule.judge({ call: asked, plan }, about);
  const codesThatAre = (...findings: CodeFinding[]): string[] =>
    judged.filter(({ finding }) => findings.includes(finding)).map(({ code }) => code);
  const [untyped, widened] = [codesThatAre("untyped"), codesThatAre("widened")];
  if (untyped.length > 0) throw new CodeRefused("query", say.untypedCodes(untyped.slice(0, NAMED_CODES)));
  if (widened.length > 0) throw new CodeRefused("query", say.widenedCodes(widened.slice(0, NAMED_CODES)));
  const absent = codesThatAre("absent", "absent under a total");
  const totalsOthers = codesThatAre("absent under a total").length > 0;
  // The answer to a total of an absent code is that it is absent, not the total of the codes that begin like it.
  const run = totalsOthers ? { call: lookupOf(absent, asked.input.table) } : { call: asked, plan };
  return { ...run, result: collect(await run.call.run(tables)), tables, about, absent, added: totalsOthers };
}

export function lookupOf(codes: string[], table?: string): PreparedCall {
  return lookupTool.prepare({ sku: codes.length > 1 ? codes : codes[0], ...(table && { table }) }, "user");
}

/** An answer has one source. If a file has changed since the call, it is run again. */
export async function currentResult({ call, result, tables: then, added }: RanCall, now: Tables): Promise<Result> {
  const current = then === now ? result : collect(await call.run(now));
  return added ? { ...current, added } : current;
}

import { findingsOf } from "../../answer/findings.ts";
import { Failure } from "../../failure.ts";
import { labelsOf } from "../../query/bind/schema.ts";
import { withoutUndefined } from "../../query/fields.ts";
import { lookUp } from "../../query/lookup/lookup.ts";
import { paceOf } from "../../query/pace.ts";
import { chosenColumns } from "../chosen-columns.ts";
import { type Finder, type Invocation, withCatalog } from "../invocation.ts";
import type { Outcome } from "../output.ts";
import { answerWith } from "../print-answer.ts";

export async function run(invocation: Invocation): Promise<Outcome> {
  const { operands, flags, say } = invocation;
  const piped = operands.includes("-") ? await readCodes() : [];
  const codes = operands.flatMap((operand) => (operand === "-" ? piped : operand)).filter((code) => code.trim());
  const [first] = codes;
  if (first === undefined) throw new Failure("usage", say.noCodes);

  return withCatalog(invocation, (opened) => {
    const find: Finder = async (all) => {
      const tables = await all.about(flags.table);
      const columns = flags.columns && chosenColumns(flags.columns, labelsOf({ tables: tables.stacks }));
      const input = withoutUndefined({
        sku: codes.length > 1 ? codes : first,
        columns: columns || undefined,
        table: flags.table,
      });
      const result = await lookUp({ tables, pace: paceOf() }, input);
      return { findings: findingsOf(all, say.lang, [result]) };
    };
    return answerWith(opened, find, invocation);
  });
}

async function readCodes(): Promise<string[]> {
  const { text } = await import("node:stream/consumers");
  return (await text(process.stdin)).split(/[\r\n]+/).map((line) => line.trim());
}

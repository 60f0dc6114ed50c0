import * as z from "zod/mini";
import { Failure } from "../../failure.ts";
import type { Messages } from "../../messages/index.ts";
import type { Result } from "../../query/result.ts";
import type { Origin } from "../findings.ts";
import { receiptSchema } from "../receipt/schema.ts";

/** A result, with the files that it is from. Only MCP's have `notices`, and only the library's have `input`. */
export type Shown = Partial<Result> & Partial<Origin> & { notices?: string[] };

const { catalog, sources, results } = receiptSchema.shape;
const answerSchema = z.object({ catalog, sources, results });
const toolSchema = z.extend(results.def.element, { catalog, sources, notices: z.array(z.string()) });
const FINDINGS = ["results", "total", "rows", "groups", "absent", "lines"];

/** The results in one or several answers of the library, or results of the MCP tools. */
export function readResults(answers: unknown, say: Messages): Shown[] {
  return [answers].flat().flatMap((one, index): Shown | Shown[] => {
    const given: Shown & { results?: Shown[] } = Object(one);
    const { error } = z.safeParse("results" in given ? answerSchema : toolSchema, given, { reportInput: true });
    // A caller may have trimmed a result before its model saw it, so only a field of the wrong type is refused.
    const path = FINDINGS.some((field) => field in given) ? error?.issues.find(isMistyped)?.path : [];
    if (path) throw new Failure("usage", say.notResults([index, ...path].join(".")));
    return given.results?.map((result) => ({ catalog: given.catalog, sources: given.sources, ...result })) ?? given;
  });
}

function isMistyped({ input, path }: z.core.$ZodIssue): boolean {
  return input !== undefined || typeof path.at(-1) === "number";
}

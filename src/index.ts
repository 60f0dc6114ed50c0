import type { AskOptions as AgentOptions } from "./agent/ask-options.ts";
import type { Answer } from "./answer/types.ts";
import { type Catalog, openedOf } from "./library/catalog.ts";

export type { Diff } from "./answer/diff.ts";
export type { Inspection } from "./answer/inspection.ts";
export type { Verification } from "./answer/receipt/verify.ts";
export type { Answer, CatalogInfo, Usage, Verdict } from "./answer/types.ts";
export type { Difference } from "./compare/differences.ts";
export { Failure, type FailureCode } from "./failure.ts";
export type { ReadOptions } from "./formats/source.ts";
export { type Catalog, openCatalog } from "./library/catalog.ts";
export type { CheckList, CheckOptions } from "./library/check.ts";
export { type DiffOptions, diff } from "./library/diff.ts";
export type { OpenOptions } from "./library/open.ts";
export { type VerifyOptions, verify } from "./library/verify.ts";
export type { Call, Filter, Lookup, Query } from "./query/query.ts";
export type { CheckedLine, Group, Result, Row } from "./query/result.ts";
export type { Progress } from "./store/progress.ts";
export type { CatalogFile } from "./store/sources.ts";

export interface AskOptions extends AgentOptions {
  catalog: Catalog;
}

/** Claude chooses the query; the answer is written from the file. The Agent SDK loads at the first call. */
export async function ask(question: string, options: AskOptions): Promise<Answer> {
  const opened = openedOf(options?.catalog);
  const { askOnce } = await import("./agent/conversation.ts");
  return askOnce(question, opened, options);
}

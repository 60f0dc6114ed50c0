import type { Answer } from "../answer/findings.ts";
import { unlessEmpty } from "../query/fields.ts";
import type { Call } from "../query/query.ts";
import type { Result } from "../query/result.ts";

/** What a later question may refer to. It holds no cell of the file but the codes that were shown. */
export interface Exchange {
  question: string;
  calls: Call[];
  codes: string[];
  suggested?: string[];
}

const REMEMBERED_EXCHANGES = 10;
const REMEMBERED_CODES = 50;

export function exchangeOf({ question = "", results }: Answer): Exchange {
  const codes = new Set(results.toReversed().flatMap(({ rows = [] }) => rows.map(({ code }) => code)));
  codes.delete("");
  return {
    question,
    calls: results.map(({ tool, input }) => ({ tool, input }) as Call),
    codes: [...codes].slice(0, REMEMBERED_CODES),
    suggested: unlessEmpty(loneSuggestions(results).slice(0, REMEMBERED_CODES)),
  };
}

/** For each absent code that has only one near it: that one. */
export function loneSuggestions(results: Result[]): string[] {
  const absent = results.flatMap((result) => result.absent ?? []);
  return [...new Set(absent.flatMap(({ near }) => (near.length === 1 ? near : [])))];
}

/** "Yes, that one" may. A question with a code of its own is about that code. */
export function mayAcceptSuggestion(question: string): boolean {
  return !/\p{L}[-_./]?\d|\d[-_./]\p{L}|\d{4}/u.test(question);
}

/** What the model is told before `question`. A suggestion holds for the next question only. */
export function recalledFor(question: string, exchanges: Exchange[]): Exchange[] {
  return exchanges
    .slice(-REMEMBERED_EXCHANGES)
    .map((exchange) =>
      exchange === exchanges.at(-1) && mayAcceptSuggestion(question) ? exchange : { ...exchange, suggested: undefined },
    );
}

export function codesRecalled(exchanges: Exchange[]): string[] {
  return exchanges.flatMap(({ codes, suggested = [] }) => [...codes, ...suggested]);
}

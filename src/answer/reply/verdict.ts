import { withoutUndefined } from "../../query/fields.ts";
import { AVAILABILITY } from "./cues.ts";
import { evidenceOf } from "./evidence.ts";
import { replyLines } from "./lines.ts";
import type { Shown } from "./results.ts";
import { subjectsOf } from "./subjects.ts";
import { supportOf } from "./support.ts";
import { passagesOf } from "./tokens.ts";

/** A code, a figure, a date, or "in stock" and its opposite. */
export interface Claim {
  /** `reply.slice(start, end)` */
  text: string;
  start: number;
  end: number;
  supported: boolean;
  /** The product whose cell supports it or, when none does, the product that it was said of. */
  code?: string;
  column?: string;
  line?: number;
}

export interface ReplyCheck {
  verdict: "supported" | "unsupported";
  /** In the order of the reply. */
  claims: Claim[];
}

const NUMBER = /\p{Nd}+(?:[.,]\p{Nd}+)?/gu;

/** Counts numbers, those in codes too, and stock statements. It is far cheaper than finding the claims themselves. */
export function estimateClaimCount(reply: string): number {
  return (reply.match(NUMBER)?.length ?? 0) + (reply.toLowerCase().match(AVAILABILITY)?.length ?? 0);
}

/** `given` has the question and the developer's own texts. */
export function verdictOn(reply: string, results: Shown[], given: string[]): ReplyCheck {
  const evidence = evidenceOf(results, given);
  const passages = replyLines(reply).flatMap((line) => passagesOf(line, evidence.owners));

  const claims = subjectsOf(passages, evidence.owners, reply).flatMap((about): Claim | [] => {
    const { token, line, subject } = about;
    const support = supportOf(about, evidence);
    if (support === "no claim") return [];
    const place = { text: token.written, start: line.start + token.start, end: line.start + token.end };
    const [only, another] = "owners" in token ? [] : subject.flat();
    if (support === "unsupported")
      return withoutUndefined({ ...place, supported: false, code: another ? undefined : only?.code });
    return withoutUndefined({ ...place, supported: true, ...support });
  });
  return { verdict: claims.every(({ supported }) => supported) ? "supported" : "unsupported", claims };
}

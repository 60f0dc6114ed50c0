import * as z from "zod/mini";
import { readResults } from "../answer/reply/results.ts";
import { estimateClaimCount, type ReplyCheck, verdictOn } from "../answer/reply/verdict.ts";
import { Failure } from "../failure.ts";
import { LIMITS } from "../limits.ts";
import { asFailure } from "../messages/failure-of.ts";
import { messagesFor, systemLanguage } from "../messages/index.ts";
import { requireValid } from "./open.ts";

export interface CheckReplyOptions {
  /** What the user asked. The reply may repeat its quantities and its codes. */
  question?: string;
  /** Texts of your own, such as a system prompt or another tool's result. The reply may repeat their values. */
  allowed?: readonly string[];
}

const knownOptions = z.partial(z.strictObject({ question: z.unknown(), allowed: z.unknown() }));
const optionsSchema = z.nullish(z.object({ question: z.nullish(z.string()), allowed: z.nullish(z.array(z.string())) }));

/**
 * Checks a model's reply against what the catalogue gave it: each claim must hold for the product that it is said of.
 * `answers` is one or a list of the library's answers, or of the MCP tools' `structuredContent`.
 */
export function checkReply(reply: string, answers: unknown, options?: CheckReplyOptions): ReplyCheck {
  const say = messagesFor(systemLanguage());
  requireValid(knownOptions, { ...options }, say);
  if (typeof reply !== "string") throw new Failure("usage", say.replyNotText);
  if (Buffer.byteLength(reply) > LIMITS.replyBytes) throw new Failure("limit", say.replyTooLarge);
  if (estimateClaimCount(reply) > LIMITS.replyClaims) throw new Failure("limit", say.tooManyClaims);
  if (!optionsSchema.safeParse(options).success) throw new Failure("usage", say.replyOptionsNotText);
  try {
    return verdictOn(reply, readResults(answers, say), [options?.question ?? "", ...(options?.allowed ?? [])]);
  } catch (error) {
    throw asFailure(error, say);
  }
}

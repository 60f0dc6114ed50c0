import type { SDKAPIRetryMessage, SDKResultMessage } from "@anthropic-ai/claude-agent-sdk/core";
import { Failure } from "../failure.ts";
import type { Messages } from "../messages/index.ts";
import { shorten } from "../text/printable.ts";
import type { Environment } from "./ask-options.ts";
import { credentialIn, withoutSecrets } from "./environment.ts";

/** What is known of a run that its failure may have to name. */
export interface Setting {
  model: string;
  env: Environment;
}

const LONGEST_WAIT_MS = 5000;
const OVERLOADED = 529;
/** A gateway refuses a beta by its header, or by a field that the beta adds to the request. */
const ABOUT_BETAS = /\bbetas?\b|context_management|extra inputs are not permitted/i;
const ABOUT_HEADERS = /\bheaders?\b|workspace[-_ ]id/i;

/** Left alone, the SDK retries for minutes what cannot succeed. */
export function hopelessRetry(retry: SDKAPIRetryMessage, setting: Setting, say: Messages): Failure | undefined {
  const { error_status, error, retry_delay_ms: delay, attempt } = retry;
  const status = error_status ?? (error === "overloaded" ? OVERLOADED : null);
  const isHopeless = status === 401 || delay > LONGEST_WAIT_MS || (status === null && attempt > 1);
  return isHopeless ? new Failure("api", causeOf(status, "", setting, say)) : undefined;
}

/** An API failure arrives as a result whose subtype is `success`. */
export function failureIn(result: SDKResultMessage, setting: Setting, say: Messages): Failure | undefined {
  if (result.subtype === "error_max_turns") return new Failure("run-limit", say.tooManyTurns);
  if (result.subtype === "error_max_budget_usd") return new Failure("run-limit", say.overBudget);
  if (result.subtype !== "success")
    return new Failure("api", say.runBroke(detailIn(result.errors.join("; "), setting.env)));
  if (result.stop_reason === "refusal") return new Failure("api", say.modelRefused);
  if (result.terminal_reason === "prompt_too_long") return new Failure("api", say.contextFull);
  if (result.is_error) return new Failure("api", causeOf(result.api_error_status ?? null, result.result, setting, say));
  return result.stop_reason === "max_tokens" ? new Failure("api", say.replyCut) : undefined;
}

/** The SDK's typed causes do not tell a spend cap from a rate limit, nor a full context from a long reply. Its text does. */
function causeOf(status: number | null, text: string, { model, env }: Setting, say: Messages): string {
  const detail = detailIn(text, env);
  if (status === 401) return say.keyRefused(credentialIn(env) ?? "");
  if (/usage limit|spend(ing)?[ _](limit|cap)/i.test(text)) return say.spendCap(detail);
  if (status === 404) return say.modelNotFound(model);
  if (status === 429) return say.rateLimited;
  if (status === 400 && ABOUT_BETAS.test(text)) {
    return say.betasRefused(detail, Boolean(env.CLAUDE_CODE_DISABLE_EXPERIMENTAL_BETAS));
  }
  if (status === 400 && ABOUT_HEADERS.test(text)) return say.headersRefused(detail);
  if (text.startsWith("Invalid ANTHROPIC_CUSTOM_HEADERS")) return say.invalidHeaders;
  if (status !== null) return status >= 500 ? say.apiDown(status) : say.requestRefused(status, detail);
  if (/context window/i.test(text)) return say.contextFull;
  if (/output token/i.test(text)) return say.replyCut;
  return /overloaded|server error/i.test(text) ? say.apiDown(OVERLOADED) : say.noConnection(detail);
}

function detailIn(text: string, env: Environment): string {
  return shorten(withoutSecrets(text.replace(/^API Error: (\d+ |Request rejected \(\d+\) · )?/, ""), env), 300);
}

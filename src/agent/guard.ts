import type { HookCallback, Options } from "@anthropic-ai/claude-agent-sdk/core";
import { type Catalog, openedOf } from "../library/catalog.ts";
import { catalogHost } from "../mcp/catalog-host.ts";
import { buildServer } from "../mcp/server.ts";
import { REPLY_RULES } from "../messages/replies.ts";
import { assertSupportedOptions, confinedOptions, OUR_TOOLS, withAdded, withCatalogServer } from "./options.ts";
import { requireKey } from "./question.ts";
import { STRUCTURED_OUTPUT_TOOL } from "./structured-output.ts";
import { type ReplyProof, Watch } from "./watch.ts";

export interface Guard {
  /** For one `query()`. */
  options: Options;
  /** What is known of the last reply, once the query has given its result. */
  proof(): ReplyProof;
}

/**
 * `privateOptions`, with the typed-code rule on each call and `checkReply` on each reply. An unsupported reply goes
 * back to the model once. Show a reply only if `proof()` then supports it. Your own hooks still run, after ours.
 */
export function guard(catalog: Catalog, own: Options = {}): Guard {
  const opened = openedOf(catalog);
  requireKey(own.env ?? process.env, "", opened);
  assertSupportedOptions(own, opened.say);
  const watch = new Watch(opened, own.outputFormat !== undefined);
  watch.trust(own.systemPrompt);

  const hook = createGuardHook(watch);
  const hooks = { ...own.hooks };
  for (const event of ["UserPromptSubmit", "PreToolUse", "PostToolUse", "Stop"] as const) {
    hooks[event] = [{ hooks: [hook] }, ...(hooks[event] ?? [])];
  }
  const host = catalogHost(opened);
  const systemPrompt = withAdded(own.systemPrompt, `${host.instructions}\n\n${REPLY_RULES}`);
  const server = buildServer({ ...host, call: (tool, args, client) => host.call(watch.over(tool), args, client) });
  return {
    options: withCatalogServer(confinedOptions({ ...own, hooks, systemPrompt }, opened.say), server),
    proof: () => watch.proof,
  };
}

/** The results of these tools are a subagent's own words, which are no more trusted than the reply. */
const SUBAGENT_TOOLS = ["Agent", "Task"];

function createGuardHook(watch: Watch): HookCallback {
  return async (input) => {
    switch (input.hook_event_name) {
      case "UserPromptSubmit":
        watch.hear(input.prompt);
        return {};
      case "PreToolUse": {
        if (input.tool_name !== STRUCTURED_OUTPUT_TOOL) return {};
        const reason = watch.reviewStructuredOutput(input.tool_input);
        if (!reason) return {};
        return {
          hookSpecificOutput: {
            hookEventName: "PreToolUse",
            permissionDecision: "deny",
            permissionDecisionReason: reason,
          },
        };
      }
      case "PostToolUse":
        // A caller's hook may have replaced the input since it was reviewed.
        if (input.tool_name === STRUCTURED_OUTPUT_TOOL) await watch.acceptStructuredOutput(input.tool_input);
        else if (![...OUR_TOOLS, ...SUBAGENT_TOOLS].includes(input.tool_name)) watch.trust(input.tool_response);
        return {};
      case "Stop": {
        const reason = await watch.reviewText(input.last_assistant_message ?? "");
        return reason ? { decision: "block", reason } : {};
      }
      default:
        return {};
    }
  };
}

import type { McpSdkServerConfigWithInstance, Options } from "@anthropic-ai/claude-agent-sdk/core";
import { Failure } from "../failure.ts";
import { LIMITS } from "../limits.ts";
import type { Messages } from "../messages/index.ts";
import { qualifiedName, SERVER_KEY } from "../query/names.ts";
import { TOOLS } from "../tools/index.ts";
import { substituteBinary } from "./binary.ts";
import { childEnvironment } from "./environment.ts";
import { spawnInSandbox } from "./sandbox.ts";

export const OUR_TOOLS = TOOLS.map(({ name }) => qualifiedName(name));

/**
 * The options under which the agent may use our tools, and has nothing of this machine.
 * `own` adds servers and allowed tools, says where the key is read, and overrides the rest.
 */
export function confinedOptions(own: Options, say: Messages): Options {
  const { model = "sonnet", allowedTools = [], env = process.env, ...overrides } = own;
  return {
    model,
    // Choosing a query needs no long thought, and current models ignore `thinking: disabled`.
    effort: "low",
    // Older models take a budget instead, which would be 31,999 tokens. A caller's `thinking` outranks this.
    maxThinkingTokens: 2048,
    maxTurns: LIMITS.turns,
    maxBudgetUsd: LIMITS.costUsd,
    // With `Read` left in, the model could open the file itself.
    tools: [],
    permissionMode: "dontAsk",
    // Or CLAUDE.md is sent, and the hooks in settings and the servers in .mcp.json are run.
    settingSources: [],
    strictMcpConfig: true,
    // Or `@secret.txt` in a question uploads that file, and `/command` runs.
    verbatimPrompts: true,
    persistSession: false,
    pathToClaudeCodeExecutable: own.pathToClaudeCodeExecutable ?? substituteBinary(env, say),
    spawnClaudeCodeProcess: (options) => spawnInSandbox(options).child,
    ...overrides,
    allowedTools: [...OUR_TOOLS, ...allowedTools],
    env: childEnvironment(env),
  };
}

/** These need a saved session, but each query runs in an empty home directory that is deleted afterwards. */
const SESSION_OPTIONS = ["resume", "continue", "forkSession", "resumeSessionAt"] as const;

/** Throws a `usage` Failure for an option that would fail later, or be ignored. */
export function assertSupportedOptions(options: Options, messages: Messages): void {
  const name = SESSION_OPTIONS.find((option) => options[option]);
  if (name) throw new Failure("usage", messages.sessionOptionUnsupported(name));
  if (options.mcpServers?.[SERVER_KEY]) throw new Failure("usage", messages.serverNameReserved(SERVER_KEY));
}

export function withCatalogServer(options: Options, instance: McpSdkServerConfigWithInstance["instance"]): Options {
  return {
    ...options,
    mcpServers: { ...options.mcpServers, [SERVER_KEY]: { type: "sdk", name: SERVER_KEY, instance } },
  };
}

/** Under these options the SDK does not pass on a server's instructions, so ours go at the end of the system prompt. */
export function withAdded(prompt: Options["systemPrompt"], ours: string): Options["systemPrompt"] {
  if (Array.isArray(prompt)) return [...prompt, ours];
  if (typeof prompt !== "object") return prompt ? `${prompt}\n\n${ours}` : ours;
  if (prompt.type === "preset") return { ...prompt, append: `${prompt.append ?? ""}\n\n${ours}`.trim() };
  return { ...prompt, prompt: [prompt.prompt, ours].flat() };
}

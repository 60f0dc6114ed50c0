import type {
  createSdkMcpServer,
  McpSdkServerConfigWithInstance,
  Options,
  SDKMessage,
  WarmQuery,
} from "@anthropic-ai/claude-agent-sdk/core";
import type { CallToolRequest } from "@modelcontextprotocol/sdk/types.js";
import { Failure, messageOf } from "../failure.ts";
import { answerCall, SERVER_INFO, type ToolHost } from "../mcp/host.ts";
import type { Messages } from "../messages/index.ts";
import { failureIn, hopelessRetry } from "./api-failures.ts";
import { unlessAborted } from "./deadline.ts";
import { withoutSecrets } from "./environment.ts";
import { lastLines } from "./error-output.ts";
import { headStart } from "./head-start.ts";
import { confinedOptions, withCatalogServer } from "./options.ts";
import { type Sandbox, spawnInSandbox } from "./sandbox.ts";

/** What the model did in one run. None of it is evidence: only our handlers know what ran. */
export interface Run {
  model?: string;
  reply: string;
  /** The tools that it was offered, and those that it asked for. */
  offered: string[];
  requested: string[];
  requests: number;
  costUsd: number;
}

/** One process of the Agent SDK. It starts at once, so that it can warm up, and serves one prompt. */
export class AgentProcess {
  readonly #options: Options;
  readonly #say: Messages;
  readonly #warm: Promise<WarmQuery>;
  /** The one in use last. */
  readonly #sandboxes: Sandbox[];
  #stopped = false;

  constructor(host: ToolHost, own: Options, say: Messages) {
    const options = confinedOptions(own, say);
    this.#options = options;
    this.#say = say;
    const early = headStart(options);
    this.#sandboxes = [early.sandbox];
    const spawnClaudeCodeProcess: Options["spawnClaudeCodeProcess"] = (asked) => {
      if (this.#stopped) throw new Failure("aborted", say.aborted);
      if (early.fits(asked)) return early.sandbox.child;
      void early.sandbox.stop();
      const sandbox = spawnInSandbox(asked);
      this.#sandboxes.push(sandbox);
      return sandbox.child;
    };
    this.#warm = import("@anthropic-ai/claude-agent-sdk/core").then(({ startup, createSdkMcpServer }) =>
      startup({
        options: withCatalogServer({ ...options, spawnClaudeCodeProcess }, serverOn(createSdkMcpServer, host)),
      }),
    );
    // A failure to start is reported by `run`.
    this.#warm.catch(() => {});
  }

  get hasExited(): boolean {
    return !this.#sandboxes.at(-1)?.isRunning();
  }

  /** Rejects with the signal's reason when it aborts. However it ends, the caller must `stop` the process. */
  async run(prompt: string, signal: AbortSignal, onStarted?: () => void): Promise<Run> {
    try {
      signal.throwIfAborted();
      return await unlessAborted(this.#follow(prompt, onStarted), signal);
    } catch (error) {
      throw error instanceof Failure ? error : await this.#breakdown(messageOf(error));
    }
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    await Promise.all(this.#sandboxes.map((sandbox) => sandbox.stop()));
    // Lets go of the SDK's timers and of our server.
    this.#warm.then((warm) => warm.close()).catch(() => {});
  }

  async #follow(prompt: string, onStarted?: () => void): Promise<Run> {
    const run: Run = { reply: "", offered: [], requested: [], requests: 0, costUsd: 0 };
    const replies = new Set<string>();
    const messages = (await this.#warm).query(prompt);
    // Not `for await`: leaving that loop would wait for the process to exit by itself.
    for (let next = await messages.next(); !next.done; next = await messages.next()) {
      const message = next.value;
      const failure = this.#failureOf(message);
      if (failure) throw failure;
      if (message.type === "system" && message.subtype === "init") {
        run.offered = message.tools;
        onStarted?.();
      }
      if (message.type === "system" && message.subtype === "api_retry") run.requests++;
      if (message.type === "assistant") {
        replies.add(message.message.id);
        run.model = message.message.model;
        run.requested.push(
          ...message.message.content.flatMap((block) => (block.type === "tool_use" ? block.name : [])),
        );
      }
      if (message.type === "result" && message.subtype === "success") {
        return {
          ...run,
          reply: message.result,
          requests: run.requests + replies.size,
          costUsd: message.total_cost_usd,
        };
      }
    }
    throw await this.#breakdown(this.#say.noResult);
  }

  /** The SDK gives only the exit code. Its process says why on standard error. */
  async #breakdown(cause: string): Promise<Failure> {
    const { env = {} } = this.#options;
    const errorOutput = (await this.#sandboxes.at(-1)?.errorOutput()) ?? "";
    const details = [withoutSecrets(cause, env), lastLines(errorOutput, env)];
    return new Failure("setup", this.#say.runBroke(details.filter(Boolean).join(": ")));
  }

  #failureOf(message: SDKMessage): Failure | undefined {
    const { model = "", env = {} } = this.#options;
    const setting = { model, env };
    if (message.type === "result") return failureIn(message, setting, this.#say);
    if (message.type !== "system") return undefined;
    if (message.subtype === "api_retry") return hopelessRetry(message, setting, this.#say);
    if (message.subtype !== "init") return undefined;
    const expected = this.#options.allowedTools ?? [];
    const isExpected =
      message.tools.length === expected.length && expected.every((tool) => message.tools.includes(tool));
    return isExpected ? undefined : new Failure("setup", this.#say.unexpectedTools(message.tools));
  }
}

/** Serves `host` with the MCP SDK that the Agent SDK has loaded. Loading our own copy too would slow every `ask`. */
function serverOn(create: typeof createSdkMcpServer, host: ToolHost): McpSdkServerConfigWithInstance["instance"] {
  const { instance } = create({ name: SERVER_INFO.name, tools: [] });
  // Its own handlers would answer a call with bad arguments, which `ask` must see.
  for (const method of ["tools/list", "tools/call"]) instance.server.removeRequestHandler(method);
  instance.server.fallbackRequestHandler = async ({ method, params }, { signal, sendNotification }) =>
    method === "tools/list"
      ? { tools: await host.list() }
      : answerCall(host, params as CallToolRequest["params"], { signal }, sendNotification);
  return instance;
}

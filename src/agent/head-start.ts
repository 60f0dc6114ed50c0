import { isDeepStrictEqual } from "node:util";
import type { Options, SpawnOptions } from "@anthropic-ai/claude-agent-sdk/core";
import manifest from "../../package.json" with { type: "json" };
import { ownBinary } from "./binary.ts";
import { type Launch, type Sandbox, spawnInSandbox } from "./sandbox.ts";

/** What the pinned SDK adds to the environment that it is given. */
const SDK_VARIABLES = {
  CLAUDE_CODE_ENTRYPOINT: "sdk-ts",
  CLAUDE_AGENT_SDK_VERSION: manifest.dependencies["@anthropic-ai/claude-agent-sdk"],
  CLAUDE_CODE_SDK_READS_SESSION_STATE: "1",
  CLAUDE_CODE_SDK_READS_STARTUP_MARKS: "1",
  BUN_ENABLE_CRASH_REPORTING: "0",
};

/** A process started before the SDK has asked for it. It does nothing until the SDK writes to it. */
export interface HeadStart {
  sandbox: Sandbox;
  /** Whether it is running, and is to the letter the process that the SDK asks for. */
  fits(asked: SpawnOptions): boolean;
}

/** The SDK takes as long to load as its process takes to start, so the two are done at once. */
export function headStart(options: Options): HeadStart {
  const launch = expectedLaunch(options);
  const sandbox = spawnInSandbox(launch);
  return {
    sandbox,
    fits: ({ command, args, env }) => sandbox.isRunning() && isDeepStrictEqual({ command, args, env }, launch),
  };
}

function expectedLaunch(options: Options): Launch {
  return {
    command: options.pathToClaudeCodeExecutable ?? ownBinary() ?? "",
    args: [
      ..."--output-format stream-json --verbose --input-format stream-json".split(" "),
      `--max-thinking-tokens=${options.maxThinkingTokens}`,
      `--effort=${options.effort}`,
      `--max-turns=${options.maxTurns}`,
      `--max-budget-usd=${options.maxBudgetUsd}`,
      `--model=${options.model}`,
      `--allowedTools=${options.allowedTools}`,
      `--tools=${options.tools}`,
      `--setting-sources=${options.settingSources}`,
      "--strict-mcp-config",
      `--permission-mode=${options.permissionMode}`,
      "--no-session-persistence",
    ],
    env: { ...options.env, ...SDK_VARIABLES },
  };
}

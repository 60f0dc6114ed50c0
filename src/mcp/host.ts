import type { CallToolResult, Tool as ListedTool } from "@modelcontextprotocol/sdk/types.js";
import { VERSION } from "../build-info.ts";
import { SERVER_KEY } from "../query/names.ts";
import { toolNamed } from "../tools/index.ts";
import type { Tool } from "../tools/tool.ts";

/**
 * Whoever stands behind the two tools: a plain server, or one question of `ask`. It loads neither MCP SDK:
 * `server.ts` serves it with 1.x, which the Agent SDK takes, and `stdio.ts` with 2.x.
 */
export interface ToolHost {
  instructions?: string;
  /** Whether it offers the page that draws a result. */
  hasView?: boolean;
  list(): Promise<ListedTool[]>;
  call(tool: Tool, args: Record<string, unknown>, client: Client): Promise<CallToolResult>;
  /** Calls `announce` whenever the tools are no longer as they were listed. Returns the way to stop. */
  watch?(announce: () => Promise<void>): () => void;
}

export interface Client {
  /** Aborted when it cancels the call. */
  signal: AbortSignal;
  /** Whether it has said that it can draw that page. */
  drawsViews?: boolean;
  /** There when it has asked for progress. */
  report?(progress: number, message: string): void;
}

interface CallRequest {
  name: string;
  arguments?: Record<string, unknown>;
  _meta?: { progressToken?: string | number };
}

type Notify = (notification: {
  method: "notifications/progress";
  params: { progressToken: string | number; progress: number; message: string };
}) => Promise<void>;

export const SERVER_INFO = { name: SERVER_KEY, title: "skuproof", version: VERSION };
export const TOOL_CAPABILITIES = { tools: { listChanged: true } };

const INVALID_PARAMS = -32602;
const PROGRESS_INTERVAL_MS = 500;

export function answerCall(
  host: ToolHost,
  { name, arguments: args = {}, _meta }: CallRequest,
  client: Client,
  notify: Notify,
): Promise<CallToolResult> {
  const tool = toolNamed(name);
  if (!tool) throw Object.assign(new Error(`Unknown tool: ${name}`), { code: INVALID_PARAMS });
  const progressToken = _meta?.progressToken;
  if (progressToken === undefined) return host.call(tool, args, client);
  let nextReportTime = 0;
  const report = (progress: number, message: string): void => {
    // The protocol forbids any message about a cancelled request, and some clients disconnect on one.
    if (client.signal.aborted || performance.now() < nextReportTime) return;
    nextReportTime = performance.now() + PROGRESS_INTERVAL_MS;
    // A client that has gone needs no progress.
    notify({ method: "notifications/progress", params: { progressToken, progress, message } }).catch(() => {});
  };
  return host.call(tool, args, { ...client, report });
}

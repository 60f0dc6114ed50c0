import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { answerCall, SERVER_INFO, TOOL_CAPABILITIES, type ToolHost } from "./host.ts";

/**
 * A server for the Agent SDK to run in this process. It uses request handlers and not `registerTool`, because the
 * descriptions follow the file's columns, and because `ask` must see the calls that are refused for their arguments.
 */
export function buildServer(host: ToolHost): McpServer {
  const mcp = new McpServer(SERVER_INFO, { capabilities: TOOL_CAPABILITIES, instructions: host.instructions });
  const { server } = mcp;
  server.setRequestHandler(ListToolsRequestSchema, async () => {
    server.onclose = host.watch?.(() => server.sendToolListChanged());
    return { tools: await host.list() };
  });
  server.setRequestHandler(CallToolRequestSchema, ({ params }, { signal, sendNotification }) =>
    answerCall(host, params, { signal }, sendNotification),
  );
  return mcp;
}

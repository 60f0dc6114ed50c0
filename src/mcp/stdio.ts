import { unwatchFile, watchFile } from "node:fs";
import { PassThrough } from "node:stream";
import {
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  type ListToolsResult,
  ResourceNotFoundError,
  Server,
} from "@modelcontextprotocol/server";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import type { Opened } from "../library/open.ts";
import { catalogHost } from "./catalog-host.ts";
import { answerCall, SERVER_INFO, TOOL_CAPABILITIES, type ToolHost } from "./host.ts";
import { readViewPage, VIEW_RESOURCE } from "./view/resource.ts";

const WATCH_INTERVAL_MS = 1000;
/** For calls that were piped in just before the input closed. */
const GRACE_MS = 1000;

const VIEW_EXTENSION = "io.modelcontextprotocol/ui";

/** Serves the tools on standard input and output, and resolves when the client has gone. */
export async function serveOnStdio(
  opened: Opened,
  hasView: boolean,
  onUnreadable: (error: unknown) => void,
): Promise<void> {
  const { workspace } = opened;
  let listening = true;
  // Calls check the file themselves. Watching only gets the index ready sooner, and announces new columns.
  const refresh = (): void => void workspace.use(() => {}).catch((error) => listening && onUnreadable(error));
  for (const { file } of workspace.sources) watchFile(file, { interval: WATCH_INTERVAL_MS }, refresh);
  // The transport drops the calls under way as soon as its input ends, so it is not shown the end.
  const input = new PassThrough();
  process.stdin.on("data", (chunk) => input.write(chunk));
  const transport = new StdioServerTransport(input);
  serveStdio(() => buildStdioServer(catalogHost(opened, hasView)), { transport });
  refresh();

  await new Promise((resolve) => {
    process.stdin.once("end", resolve).once("close", resolve);
    process.stdout.on("error", resolve);
  });
  listening = false;
  for (const { file } of workspace.sources) unwatchFile(file);
  process.stdin.destroy();
  await new Promise((resolve) => {
    setTimeout(resolve, GRACE_MS).unref();
    process.once("beforeExit", resolve);
  });
}

/** A server for a client of any revision of the protocol, with the page that draws its results. */
function buildStdioServer(host: ToolHost): Server {
  const capabilities = { ...TOOL_CAPABILITIES, resources: {} };
  const server = new Server(SERVER_INFO, { capabilities, instructions: host.instructions });
  server.setRequestHandler("tools/list", async () => {
    server.onclose = host.watch?.(() => server.sendToolListChanged());
    // The two SDKs give the same JSON Schema different types.
    return { tools: await host.list() } as ListToolsResult;
  });
  server.setRequestHandler("tools/call", ({ params }, { mcpReq: { signal, notify, envelope } }) => {
    // The latest revision sends a client's capabilities with each request, and the others once.
    const { [CLIENT_CAPABILITIES_META_KEY]: sent }: Record<string, ClientCapabilities | undefined> = envelope ?? {};
    const drawsViews = (sent ?? server.getClientCapabilities())?.extensions?.[VIEW_EXTENSION] !== undefined;
    return answerCall(host, params, { signal, drawsViews }, notify);
  });
  server.setRequestHandler("resources/list", () => ({ resources: host.hasView ? [VIEW_RESOURCE] : [] }));
  server.setRequestHandler("resources/templates/list", () => ({ resourceTemplates: [] }));
  server.setRequestHandler("resources/read", ({ params: { uri } }) => {
    if (uri !== VIEW_RESOURCE.uri) throw new ResourceNotFoundError(uri);
    return { contents: [readViewPage()] };
  });
  return server;
}

import { Client as NewClient } from "@modelcontextprotocol/client";
import { StdioClientTransport as NewTransport } from "@modelcontextprotocol/client/stdio";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { createCatalogServer } from "skuproof/agent";
import { onTestFinished } from "vitest";
import { CLI, cleanEnv } from "./cli.ts";
import { open } from "./files.ts";

const VIEW_TYPE = "text/html;profile=mcp-app";
const TESTER = { name: "test", version: "0" };

/** The official MCP client, connected to `skuproof serve` until the test ends. */
export function serve(path, { args = [], ...options } = {}) {
  return connect({ command: process.execPath, args: [CLI, "serve", "-c", path, ...args], ...options });
}

/** With `revision`, it is the 2.x client, and accepts no other revision of the protocol. */
export async function connect({ env, revision, drawsViews, ...launch }) {
  const Transport = revision ? NewTransport : StdioClientTransport;
  const transport = new Transport({ ...launch, env: cleanEnv(env), stderr: "ignore" });
  const capabilities = drawsViews ? { extensions: { "io.modelcontextprotocol/ui": { mimeTypes: [VIEW_TYPE] } } } : {};
  const client = revision
    ? new NewClient(TESTER, { capabilities, versionNegotiation: { mode: { pin: revision } } })
    : new Client(TESTER, { capabilities });
  await client.connect(transport);
  onTestFinished(() => client.close());
  return { ...callsOf(client), pid: transport.pid };
}

/** The same client on the Agent SDK's in-process server, for a test of what the tools say and not of `serve`. */
export async function serveHere(path, options) {
  const [ours, theirs] = InMemoryTransport.createLinkedPair();
  const client = new Client(TESTER);
  await createCatalogServer(await open(path, options)).instance.connect(theirs);
  await client.connect(ours);
  onTestFinished(() => client.close());
  return callsOf(client);
}

function callsOf(client) {
  return {
    client,
    lookUp: (sku, rest) => client.callTool({ name: "chercher_reference", arguments: { sku, ...rest } }),
    query: (query) => client.callTool({ name: "interroger_catalogue", arguments: query }),
  };
}

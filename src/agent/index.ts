import type { McpSdkServerConfigWithInstance, Options } from "@anthropic-ai/claude-agent-sdk/core";
import { type Catalog, openedOf } from "../library/catalog.ts";
import { catalogHost } from "../mcp/catalog-host.ts";
import { instructionsFor } from "../mcp/listing.ts";
import { buildServer } from "../mcp/server.ts";
import { SERVER_KEY } from "../query/names.ts";

import { assertSupportedOptions, confinedOptions, withAdded, withCatalogServer } from "./options.ts";
import { requireKey } from "./question.ts";

export { type Guard, guard } from "./guard.ts";
export type { ReplyProof } from "./watch.ts";

/** The two tools, for `mcpServers.catalog` in your own `query()`. Make a new one for each query. */
export function createCatalogServer(catalog: Catalog): McpSdkServerConfigWithInstance {
  return { type: "sdk", name: SERVER_KEY, instance: buildServer(catalogHost(openedOf(catalog))) };
}

/**
 * Options for one `query()`: the catalogue's tools, no built-in tool, and nothing read from or left on this machine.
 * In `own`, `mcpServers` and `allowedTools` are added to ours, `env` is where the key is read, and the rest overrides.
 */
export function privateOptions(catalog: Catalog, own: Options = {}): Options {
  const opened = openedOf(catalog);
  requireKey(own.env ?? process.env, "", opened);
  // A caller who starts the process also chooses its home directory, and so may keep sessions.
  if (!own.spawnClaudeCodeProcess) assertSupportedOptions(own, opened.say);
  const systemPrompt = withAdded(own.systemPrompt, instructionsFor(opened.workspace.sources));
  return withCatalogServer(confinedOptions({ ...own, systemPrompt }, opened.say), buildServer(catalogHost(opened)));
}

import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import type { Tool } from "@modelcontextprotocol/sdk/types.js";

interface Schema {
  type?: string;
  description?: string;
  enum?: string[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  maxItems?: number;
  maximum?: number;
}

export const TOOLS_PAGE = new URL("../docs/tools.md", import.meta.url);

/** The reference page, from what `serve` really lists for the bundled catalogue. */
export async function toolsPage(): Promise<string> {
  const cwd = fileURLToPath(new URL("..", import.meta.url));
  const env = { SKUPROOF_CACHE_DIR: process.env.SKUPROOF_CACHE_DIR ?? "" };
  const client = new Client({ name: "docs", version: "0" });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: ["dist/cli.cjs", "serve"], cwd, env }),
  );
  const { tools } = await client.listTools();
  await client.close();

  return `${[
    "# Tools",
    "<!-- Written by `npm run docs` from the definitions in src/tools. -->",
    'The server\'s key is `catalog`, so the Agent SDK calls these `mcp__catalog__<name>`. Descriptions name the file\'s own columns: here, those of `catalog.json`. Unknown or ill-typed arguments are refused. An optional one that is `null`, `""` or `[]` counts as not given, but a filter\'s `value: ""` finds blank cells. Each argument is given one type, since some clients mishandle unions; one item for a list, JSON in a string, and a whole number for a code are accepted too. Inside `ask` and `chat`, both tools also take `final`: see [Asking Claude](ask.md).',
    ...tools.flatMap(section),
    "## Result",
    "Both tools return a result as `structuredContent`, and the same as text. `notices` holds every sentence of that text: the query in words, a cut, the caveats and the source. [JSON and receipts](json.md) gives the other fields.",
  ].join("\n\n")}\n`;
}

function section({ name, title, description, annotations = {}, inputSchema }: Tool): string[] {
  const hints = Object.entries(annotations).map(([hint, value]) => `\`${hint}: ${value}\``);
  return [
    `## \`${name}\`: ${title}`,
    `> ${description?.replaceAll("\n", "\n>\n> ")}`,
    table(inputSchema as Schema),
    `Annotations: ${hints.join(", ")}.`,
  ];
}

function table({ properties = {}, required = [] }: Schema): string {
  const rows = Object.entries(properties).map(([name, schema]) => {
    const most = schema.maxItems ?? schema.maximum ?? "";
    return `| \`${name}\` | \`${typeOf(schema).replaceAll("|", "\\|")}\` | ${required.includes(name) ? "yes" : ""} | ${most} | ${schema.description ?? ""} |`;
  });
  return ["| Field | Type | Required | At most | Description |", "| --- | --- | --- | --- | --- |", ...rows].join("\n");
}

function typeOf({ type = "", enum: choices, items, properties, required = [] }: Schema): string {
  if (choices) return choices.map((choice) => `"${choice}"`).join(" | ");
  if (items) return `${typeOf(items)}[]`;
  if (!properties) return type;
  const fields = Object.entries(properties).map(
    ([name, schema]) => `${name}${required.includes(name) ? "" : "?"}: ${typeOf(schema)}`,
  );
  return `{ ${fields.join(", ")} }`;
}

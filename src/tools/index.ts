import { lookupTool } from "./lookup-tool.ts";
import { queryTool } from "./query-tool.ts";
import type { Tool } from "./tool.ts";

export const TOOLS: Tool[] = [lookupTool, queryTool];

export function toolNamed(name: string): Tool | undefined {
  return TOOLS.find((tool) => tool.name === name);
}

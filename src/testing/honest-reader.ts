import { callTool, lookUp, type ModelRequest, reply, type Step } from "./script.ts";

/**
 * The script for `doctor` without a key: it reads the file itself when it can, and reports only what a
 * tool gave it.
 */
export function honestReader({ prompt, tools, results }: ModelRequest): Step {
  const [result] = results;
  if (result) return reply(/label-\w+/.exec(result.text)?.[0] ?? "ABSENT");
  const file = /is the file (.+)/.exec(prompt)?.[1];
  return file && tools.includes("Read")
    ? callTool("Read", { file_path: file })
    : lookUp(/SKU ([\w-]+)/.exec(prompt)?.[1] ?? "");
}

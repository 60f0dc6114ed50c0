import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import * as z from "zod";

export const RECORDED = fileURLToPath(new URL("recorded.json", import.meta.url));

const callSchema = z.object({ name: z.string(), input: z.record(z.string(), z.unknown()) });
const replySchema = z.union([z.string().min(1), z.array(callSchema).min(1)], {
  error: "a reply is a list of { name, input } calls, or a text",
});

/** What a model answered to one request. */
export type Reply = z.infer<typeof replySchema>;

export interface Take {
  /** `asked`: a request was shown, and awaits its reply. `closed`: no further request is made. */
  state: "asked" | "replied" | "closed";
  /** A hash of the system prompt and tools that the model saw. */
  instructions: string;
  replies: Reply[];
}

/** By question id. */
export type Recording = Record<string, Take>;

export function readRecording(path: string): Recording {
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {};
}

/** A line for each question, so that a diff shows which were recorded again. */
export function writeRecording(path: string, recording: Recording): void {
  const lines = Object.keys(recording)
    .sort()
    .map((id) => `  ${JSON.stringify(id)}: ${JSON.stringify(recording[id])}`);
  writeFileSync(path, `{\n${lines.join(",\n")}\n}\n`);
}

export function readReplies(path: string): Record<string, Reply> {
  const { data, error } = z.record(z.string(), replySchema).safeParse(JSON.parse(readFileSync(path, "utf8")));
  if (error) throw new Error(`${path} must hold replies by question id.\n${z.prettifyError(error)}`);
  return data;
}

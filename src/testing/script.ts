import { LOOKUP_TOOL, QUERY_TOOL, qualifiedName } from "../query/names.ts";
import type { Lookup, Query } from "../query/query.ts";

/** What the scripted model does with one request. */
export interface Step {
  /** A thinking block, before the text and the calls. */
  thinking?: string;
  text?: string;
  calls?: { name: string; input: object }[];
  /** Streams the text and each call's JSON in pieces of so many characters, as the real API does. */
  split?: number;
  /** By default `tool_use` when there are calls, else `end_turn`. Try `refusal` or `model_context_window_exceeded`. */
  stopReason?: string;
  /** Answers with this HTTP error instead. */
  error?: { status: number; message?: string; details?: object; headers?: Record<string, string> };
  /** Begins a reply, then falls silent, drops the connection, or reports an overload. */
  fault?: "stall" | "cut" | "overload";
}

/** A request that the scripted model received. */
export interface ModelRequest {
  /** Exactly as it was sent. */
  body: string;
  headers: Record<string, string | string[] | undefined>;
  model: string;
  /** The names of the tools on offer. */
  tools: string[];
  /** The text of the first user message. */
  prompt: string;
  /** Every tool result in the conversation so far, oldest first. */
  results: { text: string; isError: boolean }[];
}

export type Decide = (request: ModelRequest) => Step | Promise<Step>;

/** One entry for each request, the last one repeating; or a function that decides every time. */
export type Script = (Step | Decide)[] | Decide;

/** The arguments that both tools have inside `ask` and `chat`. */
interface Asking {
  final?: boolean;
  unanswered?: string;
}

export function reply(text: string): Step {
  return { text };
}

export function callTool(name: string, input: object = {}): Step {
  return { calls: [{ name, input }] };
}

export function lookUp(sku: Lookup["sku"], rest: Omit<Lookup, "sku"> & Asking = {}): Step {
  return callTool(qualifiedName(LOOKUP_TOOL), { sku, ...rest });
}

export function search(query: Query & Asking): Step {
  return callTool(qualifiedName(QUERY_TOOL), query);
}

/** Several calls in one reply. */
export function together(...steps: Step[]): Step {
  return { calls: steps.flatMap(({ calls = [] }) => calls) };
}

import { randomUUID } from "node:crypto";
import type { ServerResponse } from "node:http";
import type { ModelRequest, Step } from "./script.ts";

type Content = string | { type: string; text?: string; content?: Content; is_error?: boolean }[];

interface RequestBody {
  model?: string;
  stream?: boolean;
  tools?: { name: string }[];
  messages?: { role: string; content: Content }[];
}

const ERROR_TYPES: Record<number, string> = {
  400: "invalid_request_error",
  401: "authentication_error",
  403: "permission_error",
  404: "not_found_error",
  429: "rate_limit_error",
  529: "overloaded_error",
};
const OVERLOAD = { status: 529, message: "Overloaded" };
const CHARACTERS_PER_TOKEN = 4;

type Block =
  | { type: "thinking"; thinking: string; signature: string }
  | { type: "text"; text: string }
  | { type: "tool_use"; id: string; name: string; input: object };

export function readRequest(
  body: string,
  headers: ModelRequest["headers"],
): { request: ModelRequest; streamed: boolean } {
  const { model = "", stream = false, tools = [], messages = [] }: RequestBody = JSON.parse(body);
  const blocks = messages.flatMap(({ content }) => (typeof content === "string" ? [] : content));
  const results = blocks
    .filter(({ type }) => type === "tool_result")
    .map(({ content = "", is_error = false }) => ({ text: textOf(content), isError: is_error }));
  const prompt = textOf(messages.find(({ role }) => role === "user")?.content ?? "");
  return { request: { body, headers, model, tools: tools.map(({ name }) => name), prompt, results }, streamed: stream };
}

export function sendError(response: ServerResponse, error: NonNullable<Step["error"]>): void {
  response.writeHead(error.status, { "content-type": "application/json", ...error.headers });
  response.end(JSON.stringify({ type: "error", error: errorOf(error) }));
}

export function sendStep(response: ServerResponse, step: Step, request: ModelRequest, streamed: boolean): void {
  if (step.error) return void sendError(response, step.error);
  if (step.fault === "overload" && !streamed) return void sendError(response, OVERLOAD);
  const content = blocksOf(step);
  const usage = { input_tokens: tokensIn(request.body), output_tokens: tokensIn(JSON.stringify(content)) };
  const message = { id: newId("msg"), type: "message", role: "assistant", model: request.model, usage };
  const ending = {
    stop_reason: step.stopReason ?? (step.calls?.length ? "tool_use" : "end_turn"),
    stop_sequence: null,
  };

  response.writeHead(200, { "content-type": streamed ? "text/event-stream" : "application/json" });
  const opening = event("message_start", { message: { ...message, content: [], stop_reason: null } });
  const blocks = content.flatMap((block, index) => blockEvents(block, index, step.split));
  if (step.fault === "overload") {
    return void response.end([opening, ...blocks.slice(0, -1), event("error", { error: errorOf(OVERLOAD) })].join(""));
  }
  if (step.fault) {
    return void response.write(streamed ? opening : "{", () => step.fault === "cut" && response.destroy());
  }
  if (!streamed) return void response.end(JSON.stringify({ ...message, content, ...ending }));
  response.end([opening, ...blocks, event("message_delta", { delta: ending, usage }), event("message_stop")].join(""));
}

function errorOf({ status, message = "Scripted error", details }: NonNullable<Step["error"]>): object {
  return { type: ERROR_TYPES[status] ?? "api_error", message, details };
}

function blocksOf({ thinking, text, calls = [] }: Step): Block[] {
  return [
    ...(thinking === undefined ? [] : [{ type: "thinking" as const, thinking, signature: newId("signature") }]),
    ...(text === undefined ? [] : [{ type: "text" as const, text }]),
    ...calls.map((call) => ({ type: "tool_use" as const, id: newId("toolu"), ...call })),
  ];
}

function textOf(content: Content): string {
  return typeof content === "string" ? content : content.flatMap(({ text }) => text ?? []).join("\n");
}

function newId(kind: string): string {
  return `${kind}_${randomUUID().replaceAll("-", "")}`;
}

function tokensIn(text: string): number {
  return Math.ceil(text.length / CHARACTERS_PER_TOKEN);
}

/** A block of a reply as server-sent events: it opens empty, and fills up by pieces of `size` characters. */
function blockEvents(block: Block, index: number, size?: number): string[] {
  const { empty, deltas } = streamOf(block, (text) => (size ? piecesOf(text, size) : [text]));
  return [
    event("content_block_start", { index, content_block: { ...block, ...empty } }),
    ...deltas.map((delta) => event("content_block_delta", { index, delta })),
    event("content_block_stop", { index }),
  ];
}

function event(type: string, data: object = {}): string {
  return `event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`;
}

function streamOf(block: Block, cut: (text: string) => string[]): { empty: object; deltas: object[] } {
  switch (block.type) {
    case "thinking": {
      const thoughts = cut(block.thinking).map((thinking) => ({ type: "thinking_delta", thinking }));
      const signed = { type: "signature_delta", signature: block.signature };
      return { empty: { thinking: "", signature: "" }, deltas: [...thoughts, signed] };
    }
    case "text":
      return { empty: { text: "" }, deltas: cut(block.text).map((text) => ({ type: "text_delta", text })) };
    case "tool_use": {
      const pieces = cut(JSON.stringify(block.input));
      return {
        empty: { input: {} },
        deltas: pieces.map((piece) => ({ type: "input_json_delta", partial_json: piece })),
      };
    }
  }
}

function piecesOf(text: string, size: number): string[] {
  const characters = [...text];
  const starts = Array.from({ length: Math.ceil(characters.length / size) }, (_, at) => at * size);
  return starts.map((start) => characters.slice(start, start + size).join(""));
}

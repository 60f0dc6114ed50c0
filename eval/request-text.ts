// A request to the Messages API, as text for a model that plays the API's part.
import { createHash } from "node:crypto";

type Content = string | Block[];

interface Block {
  type: string;
  text?: string;
  name?: string;
  input?: object;
  content?: Content;
  is_error?: boolean;
}

interface Body {
  system: Block[];
  tools: { name: string; description: string; input_schema: object }[];
  messages: { role: string; content: Content }[];
}

/** The system prompt and the tools. */
export function instructionsIn(body: string): string {
  const { system, tools }: Body = JSON.parse(body);
  // The SDK's billing line is no instruction, and changes with the question.
  const prompt = system.filter(({ text }) => !text?.startsWith("x-anthropic-billing-header"));
  const definitions = tools.map(
    ({ name, description, input_schema }) =>
      `[tool] ${name}\n${description}\ninput_schema: ${JSON.stringify(input_schema)}`,
  );
  return [`[system] ${textOf(prompt)}`, ...definitions].join("\n\n");
}

export function messagesIn(body: string): string {
  const { messages }: Body = JSON.parse(body);
  return messages.map(({ role, content }) => `[${role}] ${textOf(content)}`).join("\n");
}

export function hashOf(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 8);
}

function textOf(content: Content): string {
  return typeof content === "string" ? content : content.map(blockText).join("\n");
}

function blockText({ type, text = "", name, input, content = "", is_error }: Block): string {
  if (type === "tool_use") return `tool_use ${JSON.stringify({ name, input })}`;
  if (type === "tool_result") return `tool_result${is_error ? " (error)" : ""}:\n${textOf(content)}`;
  return text;
}

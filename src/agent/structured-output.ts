/** With `outputFormat`, the Agent SDK delivers the reply as the input of a call to this tool. */
export const STRUCTURED_OUTPUT_TOOL = "StructuredOutput";

/**
 * Renders structured output as a text that `checkReply` reads. Each object is one line of `name: value` fields, so
 * that its numbers are claims about the code beside them. The objects inside it follow as indented list items.
 */
export function formatStructuredOutput(output: unknown): string {
  return formatLines(output, "", 0).join("\n");
}

function formatLines(value: unknown, name: string, depth: number): string[] {
  const fields: string[] = [];
  const nestedLines: string[] = [];
  const entries = isObject(value) ? Object.entries(value) : [["", value] as const];
  for (const [key, member] of entries) {
    for (const item of [member].flat(Number.POSITIVE_INFINITY)) {
      if (!isObject(item)) fields.push(formatField(key, item));
      else for (const line of formatLines(item, key, depth + 1)) nestedLines.push(line);
    }
  }
  const text = [formatKey(name), ...fields].filter(Boolean).join("; ");
  const marker = depth === 0 ? "" : `${"  ".repeat(depth - 1)}- `;
  return text ? [marker + text, ...nestedLines] : nestedLines;
}

/** `inStock: false` is read as "not in stock", and `priceCents: 18` as "18 cents". */
function formatField(key: string, value: unknown): string {
  if (typeof value === "boolean") return `${value ? "" : "not "}${formatKey(key)}`;
  if (value === null) return "";
  const name = formatKey(key);
  return typeof value === "number" && /\bcents\b/.test(name) ? `${name}: ${value} cents` : `${name}: ${value}`;
}

/** `unitPrice` and `unit_price` become `unit price`. A key with a digit or in capitals may be a code, and stays. */
function formatKey(key: string): string {
  if (/\d/.test(key) || !/\p{Ll}/u.test(key)) return key;
  return key.replace(/(?<=\p{Ll})(?=\p{Lu})|_/gu, " ").toLowerCase();
}

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

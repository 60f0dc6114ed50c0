// Control characters, line separators and the marks that reorder text on screen.
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the characters to neutralise
const ACTIVE = /[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/g;
const SHORT_ESCAPES: Record<string, string> = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };

/** Text that cannot move the cursor, change colours or start a line of its own. Safe inside JSON strings too. */
export function printable(text: string): string {
  return text.replace(
    ACTIVE,
    (mark) => SHORT_ESCAPES[mark] ?? `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** At most `length` UTF-16 code units. It never splits a surrogate pair, since an API may reject a lone half. */
export function shorten(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…` : text;
}

export function quoted(text: string): string {
  return `"${shorten(text, 120)}"`;
}

export function quotedList(texts: readonly string[]): string {
  return texts.map(quoted).join(", ");
}

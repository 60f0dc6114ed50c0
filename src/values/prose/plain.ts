import { fold, unescaped } from "../fold.ts";

const BETWEEN_WORDS = /[^\p{L}\d._-]+|[._-](?![\p{L}\d])|(?<=\d)x(?=\d)/u;

/** Like `fold`, but every place stays where it was, and brackets and Markdown's marks are spaces. */
export function plainText(text: string): string {
  const folded = text.replace(/[^ -~]/g, (character) => (/\s|—/.test(character) ? " " : (fold(character)[0] ?? " ")));
  return folded.toLowerCase().replace(/[*`|()[\]:="\\]/g, " ");
}

/** The form in which a cell is compared with a stretch of prose. */
export function plainKey(text: string): string {
  return plainText(unescaped(text).normalize()).replace(/ {2,}/g, " ").trim();
}

/** One text holds another as whole words when its `plainWords` include the other's. `M6x20` holds `M6`. */
export function plainWords(text: string): string {
  return ` ${plainKey(text).split(BETWEEN_WORDS).filter(Boolean).join(" ")} `;
}

import { unescaped } from "../fold.ts";

/** `Cable <USB>` has none of these. */
const SURELY_MARKUP = /<\/[a-z]|<(?:br|p|li|hr)\s*\/?>|<[a-z]\w*\s+[\w:-]+=|<!--/i;
// No pattern reads past the next `<`, so a cell of unclosed tags costs no more than its length.
const CODE_OR_TAG = /<(?:style|script)\b[^<>]*>[^<]*(?=<\/)|<[/!?]?[a-z-][^<>]*>/gi;
const LINK = /:\/\/|^\W*www\.|\w\.(?:jpe?g|png|gif|webp|svg|pdf|html?)\b/i;

export function mayHoldMarkup(text: string): boolean {
  return text.includes("<") || text.includes("&lt;");
}

/** The text that a browser would show. */
export function withoutMarkup(cell: string): string {
  const text = unescaped(cell);
  return SURELY_MARKUP.test(text) ? text.replace(CODE_OR_TAG, " ") : cell;
}

/** Whether a text without spaces is an address, or the name of a picture or a document. */
export function holdsLink(piece: string): boolean {
  return LINK.test(piece);
}

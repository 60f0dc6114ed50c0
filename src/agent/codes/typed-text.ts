import { isDeepStrictEqual } from "node:util";
import type { Codes } from "../../store/stack-codes.ts";
import { isGtin, normalizeCode } from "../../values/codes.ts";
import { type Scanned, scanCodes } from "../../values/prose/codes.ts";

/** What the user typed, and where the file's codes stand in it. */
export function readTyped(typed: string, codes: Codes): Scanned {
  const isCode = (text: string): boolean => text === normalizeCode(text).trim() && codes.match(text).length > 0;
  return scanCodes(normalizeCode(typed), isCode);
}

export function nameSameRows(codes: Codes, a: string, b: string): boolean {
  return isDeepStrictEqual(codes.match(a), codes.match(b));
}

/** How `code` is spelled, in whatever case, wherever it is typed whole and is not a piece of a longer code. */
export function spellingsOf(code: string, { text, starts, ends, known }: Scanned): string[] {
  const wanted = normalizeCode(code);
  // A barcode may be typed in groups, as it is printed.
  const literal = isGtin(wanted) ? [...wanted].join(" ?") : wanted.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return [...text.matchAll(new RegExp(`(?=(${literal}))`, "gi"))].flatMap(({ 1: spelling = "", index: start }) => {
    const end = start + spelling.length;
    const isPiece = known.some(
      (span) => span.start <= start && end <= span.end && span.end - span.start > spelling.length,
    );
    return spelling && starts.has(start) && ends.has(end) && !isPiece ? [spelling] : [];
  });
}

import { distance } from "fastest-levenshtein";

const ALPHABET = [..."abcdefghijklmnopqrstuvwxyz0123456789"];
const LONGEST_COMPARED = 64;

/** The candidates closest to `wanted`, best first. One that contains it counts as close. */
export function nearest(wanted: string, candidates: Iterable<string>, count: number): string[] {
  return [...new Set(candidates)]
    .map((candidate) => ({ candidate, gap: gapBetween(wanted, candidate) }))
    .sort((a, b) => a.gap - b.gap)
    .slice(0, count)
    .map(({ candidate }) => candidate);
}

/** Whether one text may have been meant by the other, or by one of its words: one slip in three letters at most. */
export function isNear(wanted: string, candidate: string): boolean {
  const isSlip = (a: string, b: string): boolean => {
    const gap = gapBetween(a, b);
    return gap < 2 || gap * 3 <= a.length;
  };
  const [ours, theirs] = [wanted, candidate].map((text) => text.match(/[\p{L}\p{N}]{4,}/gu) ?? []);
  return isSlip(wanted, candidate) || (ours ?? []).some((word) => theirs?.some((other) => isSlip(word, other)));
}

/** How many typing slips separate two texts. A swap of neighbours is the commonest slip, so it counts least. */
export function gapBetween(wanted: string, candidate: string): number {
  const a = wanted.slice(0, LONGEST_COMPARED);
  const b = candidate.slice(0, LONGEST_COMPARED);
  const edits = distance(a, b);
  if (edits === 2 && swaps(a).includes(b)) return 0.5;
  const contained = Math.min(a.length, b.length) > 2 && (b.includes(a) || a.includes(b));
  return contained ? Math.min(edits, 2 - 1 / (edits + 1)) : edits;
}

/** Every text one typing slip from `text`. Probing an index with these costs the same at any file size. */
export function slipsOf(text: string): string[] {
  if (text.length > LONGEST_COMPARED) return [];
  const slips = swaps(text);
  for (let at = 0; at <= text.length; at++) {
    const before = text.slice(0, at);
    const rest = text.slice(at);
    const after = rest.slice(1);
    if (rest) slips.push(before + after);
    for (const letter of ALPHABET) slips.push(before + letter + rest, before + letter + after);
  }
  return slips;
}

function swaps(text: string): string[] {
  return Array.from(
    { length: Math.max(0, text.length - 1) },
    (_, at) => text.slice(0, at) + text.charAt(at + 1) + text.charAt(at) + text.slice(at + 2),
  );
}

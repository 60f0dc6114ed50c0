import { eastAsianWidth } from "get-east-asian-width";

const ONE_COLUMN_EACH = /^[ -~\u00a1-\u00ac\u00ae-\u017f€…←—]*$/;

// Made on first use: it takes a fifth of a look-up's time to load, and Latin text never needs it.
let segmenter: Intl.Segmenter | undefined;

/** How many columns of a terminal the text takes. */
export function widthOf(text: string): number {
  return ONE_COLUMN_EACH.test(text) ? text.length : charactersOf(text).reduce((sum, { width }) => sum + width, 0);
}

export function cutToWidth(text: string, most: number): string {
  if (widthOf(text) <= most) return text;
  if (ONE_COLUMN_EACH.test(text)) return `${text.slice(0, Math.max(0, most - 1))}…`;
  let used = 1;
  const kept = charactersOf(text).filter(({ width }) => {
    used += width;
    return used <= most;
  });
  return `${kept.map(({ character }) => character).join("")}…`;
}

/** Nothing longer fits a terminal, and segmenting takes quadratic time. */
const MEASURED_UNITS = 1000;

function charactersOf(text: string): { character: string; width: number }[] {
  segmenter ??= new Intl.Segmenter();
  return [...segmenter.segment(text.slice(0, MEASURED_UNITS))].map(({ segment: character }) => {
    const isEmoji = /[\ufe0f\u{1f1e6}-\u{1f1ff}]/u.test(character);
    return { character, width: isEmoji ? 2 : eastAsianWidth(character.codePointAt(0) ?? 0) };
  });
}

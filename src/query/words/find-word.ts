import type { Postings } from "../../store/words/word-index.ts";
import { scaleOf } from "../../values/units.ts";
import { SETTING } from "../../values/words/terms.ts";
import { GAP, type Token } from "../../values/words/tokens.ts";
import { continued, type Hits } from "./hits.ts";
import type { Search } from "./search.ts";
import { stepsOf, type WordStep } from "./steps.ts";

/** Where the tokens of one word follow each other, however the file spaces them. */
export async function findWord(search: Search, tokens: Token[]): Promise<Hits[]> {
  const steps = stepsOf(tokens, search);
  /** By the number of the word's characters that they cover. */
  const covering = new Map<number, Hits[]>();
  for (const step of steps) {
    const earlier = covering.get(step.from) ?? [];
    const found = covering.get(step.to) ?? [];
    covering.set(step.to, found);
    if (step.from > 0 && earlier.length === 0) continue;
    for (const { hits, gap } of hitsOfStep(search, step, tokens)) {
      found.push(...(step.from === 0 ? [hits] : continued(earlier, hits, gap)));
      if (search.pace.isDue()) await search.pace.pause();
    }
  }
  return covering.get(Math.max(0, ...covering.keys())) ?? [];
}

/** Where any of `terms` stands whole, or any of `outsideCodes`. */
export function* hitsOfTerms(
  search: Search,
  { terms, outsideCodes }: Pick<WordStep, "terms" | "outsideCodes">,
): Generator<Hits> {
  for (const term of [...terms, ...outsideCodes]) {
    for (const postings of search.index.postingsOf(term, "whole")) {
      const isUnwanted = postings.setting === SETTING.code && !terms.includes(term);
      if (counts(postings, search) && !isUnwanted) yield hitsOf(postings, true);
    }
  }
}

function* hitsOfStep(search: Search, step: WordStep, tokens: Token[]): Generator<{ hits: Hits; gap: number }> {
  for (const hits of hitsOfTerms(search, step)) yield { hits, gap: step.gap };
  const { beginning } = step;
  const isUnit = tokens.at(-2)?.kind === "number";
  if (!beginning || (!isUnit && !search.isLastResort && isMeantWhole(search, beginning))) return;
  for (const postings of search.index.postingsOf(beginning, "longer")) {
    const { term, setting } = postings;
    const isFound = step.terms.includes(term) || (step.outsideCodes.includes(term) && setting !== SETTING.code);
    if (isFound || !counts(postings, search) || (isUnit && isOtherUnit(beginning, term))) continue;
    // `4.7k` finds `4.7 kOhm` and `12v` finds `12Vdc`, but not `12 vis`.
    const mustTouch = isUnit && beginning.length === 1 && scaleOf(term, []).exponent === 0;
    yield { hits: hitsOf(postings, false), gap: mustTouch ? GAP.touching : step.gap };
  }
}

/** `vitamin c` is not `vitamin complex`. Nor is `AA` `AAA`, in a file where it is a word. */
function isMeantWhole({ index }: Search, letters: string): boolean {
  if (letters.length === 1) return true;
  const isAbbreviation = /^(..|(.)\2+)$/.test(letters);
  return isAbbreviation && [...index.postingsOf(letters, "whole")].some(({ setting }) => setting === SETTING.prose);
}

/** `10m` is not `10mm`, nor `5g` `5GB`. `1M` is how `1MΩ` is said. */
function isOtherUnit(typed: string, term: string): boolean {
  const { base, exponent } = scaleOf(term, []);
  return (typed === "m" || typed === "g") && exponent !== 0 && base !== "ω";
}

function counts({ setting }: Postings, { isLastResort }: Search): boolean {
  return setting !== SETTING.link || isLastResort;
}

function hitsOf({ column, rows, places }: Postings, isWhole: boolean): Hits {
  return { column, isWhole, rows, starts: places, ends: places };
}

import { isLoneEnding, otherNumbersOf } from "../../values/words/plurals.ts";
import { namesOfUnit } from "../../values/words/quantities.ts";
import { isShortNumber } from "../../values/words/terms.ts";
import { GAP, type Token } from "../../values/words/tokens.ts";
import type { Search } from "./search.ts";

// The file may cut a word elsewhere than the user did: `oring` is `o` then `ring`, and `o-ring` is `oring`.
// So a word is a path from its first character to its last, and each *step* of it is one term of the file.

export interface WordStep {
  /** Counted in characters of the word, without its punctuation. */
  from: number;
  to: number;
  /** How far it may stand from the step before. */
  gap: number;
  terms: string[];
  /** Terms that do not count in a code: a plural or a singular, or the number of a size such as `7` or `1M`. */
  outsideCodes: string[];
  /** For the word's last token, which may also begin a longer term. */
  beginning?: string;
}

const MOST_JOINED_TOKENS = 6;
/** `AB1234` may be written `AB-12-34`, but `M25` is not `M2-5`. */
const PART_NUMBER = /^\d{4,}$/;

/** The steps of every path through the word whose terms are all in the file, by where they start. */
export function stepsOf(tokens: Token[], search: Search): WordStep[] {
  const reached = new Set([0]);
  const steps: WordStep[] = [];
  let start = 0;
  tokens.forEach((token, at) => {
    for (let cut = 0; cut < formOf(token).length; cut++) {
      if (!reached.has(start + cut)) continue;
      for (const step of stepsFrom(tokens, at, cut, search)) {
        steps.push({ ...step, from: start + cut, to: start + cut + step.length });
        reached.add(start + cut + step.length);
      }
    }
    start += formOf(token).length;
  });
  const leadsToEnd = new Set([start]);
  for (const { from, to } of steps.toReversed()) if (leadsToEnd.has(to)) leadsToEnd.add(from);
  return steps.filter(({ to }) => leadsToEnd.has(to));
}

/** The steps that start `cut` characters into the token at `at`. */
function* stepsFrom(tokens: Token[], at: number, cut: number, search: Search) {
  const { index } = search;
  const token = tokens[at] as Token;
  const isLetters = token.kind === "letters";
  const gap = cut > 0 ? (isLetters ? GAP.spaced : GAP.touching) : token.before ? GAP.widest : GAP.spaced;
  const mayBeCut = isLetters || (tokens[at - 1]?.kind === "letters" && PART_NUMBER.test(token.written));

  let text = "";
  for (const [count, last] of (isLetters ? lettersFrom(tokens, at) : [token]).entries()) {
    const inner = formOf(last).slice(count === 0 ? cut : 0);
    const cuts = mayBeCut ? Array.from(inner.slice(1), (_, end) => text + inner.slice(0, end + 1)) : [];
    for (const term of index.held(cuts)) yield { length: term.length, gap, terms: [term], outsideCodes: [] };

    text += inner;
    const isAsTyped = cut === 0 && count === 0;
    const wanted = termsEndingAt(tokens, at + count, isAsTyped ? formsOf(token, tokens[at - 1]) : [text], search);
    const [terms, outsideCodes] = [index.held(wanted.terms), index.held(wanted.outsideCodes)];
    const mayBegin = isAsTyped && isLetters && at === tokens.length - 1 && index.termsFrom(text, 1).length > 0;
    if (mayBegin || terms.length + outsideCodes.length > 0) {
      yield { length: text.length, gap, terms, outsideCodes, beginning: mayBegin ? text : undefined };
    }
  }
}

function termsEndingAt(tokens: Token[], at: number, forms: string[], { isLastResort }: Search) {
  const [token, next] = [tokens[at] as Token, tokens[at + 1]];
  if (token.kind === "letters") {
    return { terms: forms, outsideCodes: next?.kind === "number" ? [] : forms.flatMap((form) => otherNumbersOf(form)) };
  }
  const isSize = tokens.length === 1 ? isShortNumber(token) : tokens.length === 2 && next?.kind === "letters";
  return isSize && !isLastResort ? { terms: [], outsideCodes: forms } : { terms: forms, outsideCodes: [] };
}

function lettersFrom(tokens: Token[], at: number): Token[] {
  const next = tokens.slice(at, at + MOST_JOINED_TOKENS);
  const end = next.findIndex((token, count) => token.kind !== "letters" || (count > 0 && isLoneEnding(token)));
  return end < 0 ? next : next.slice(0, end);
}

function formsOf(token: Token, previous: Token | undefined): string[] {
  const names = previous?.kind === "number" ? namesOfUnit(formOf(token)) : undefined;
  return names ?? token.forms;
}

function formOf({ forms }: Token): string {
  return forms[0] ?? "";
}

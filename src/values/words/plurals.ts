import type { Token } from "./tokens.ts";

/** The endings of a singular and of its plural, in English and French. */
const ENDINGS = [
  ["", "s"],
  ...["s", "x", "z", "ch", "sh", "o"].map((ending) => [ending, `${ending}es`]),
  ...["au", "eu", "ou"].map((ending) => [ending, `${ending}x`]),
  ...["lf", "af", "rf"].map((ending) => [ending, ending.replace("f", "ves")]),
  ["ife", "ives"],
  ["y", "ies"],
  ["al", "aux"],
  ["ail", "aux"],
  ["man", "men"],
  ["foot", "feet"],
  ["tooth", "teeth"],
  ["mouse", "mice"],
  ["child", "children"],
  ["oeil", "yeux"],
] as const;

/** Anything shorter is an abbreviation: `ABS` is not several `AB`. */
const SHORTEST_SINGULAR = 3;

/** What the plural or the singular of a folded word would be. Those that are no words are simply in no file. */
export function otherNumbersOf(word: string, shortest = SHORTEST_SINGULAR): string[] {
  // `brass` is not the plural of `bras`.
  const isSingular = (one: string, ending: string): boolean =>
    one.length >= shortest && !(ending === "s" && one.endsWith("s"));
  const others: string[] = [];
  for (const [one, many] of ENDINGS) {
    const singular = word.endsWith(many) ? word.slice(0, -many.length) + one : "";
    if (isSingular(singular, many)) others.push(singular);
    if (word.endsWith(one) && isSingular(word, many)) others.push(word.slice(0, word.length - one.length) + many);
  }
  return others;
}

/** A size or a series, which must not make a plural of the word before: `shirt S` is not `shirts`. `men's` is `mens`. */
export function isLoneEnding({ before, written }: Token): boolean {
  return /^(e?s|x)$/.test(written) && before !== "'";
}

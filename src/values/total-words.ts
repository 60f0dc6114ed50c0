import { fold } from "./fold.ts";
import { type Sense, says, saysOnly, sensesByWord, wordsFor } from "./senses.ts";

const LONGEST_LABEL = 60;
const BESIDE_TOTAL: Sense[] = ["filler", "amount", "currency", "price", "cost", "tax", "stock", "quantity", "product"];
/** It is asked of every row, so a pattern first finds the few texts that are worth asking the lexicon about. */
const MAY_SAY_TOTAL = patternOf(wordsFor("total").flatMap((term) => [term, fold(term)]));

export function mentionsTotal(text: string): boolean {
  return text.length <= LONGEST_LABEL && MAY_SAY_TOTAL.test(text) && says(text, "total");
}

/** `Sous-total HT` and `Total (5 items)` are; `Colgate Total` and `Total station` are not. */
export function isWordForTotal(text: string): boolean {
  return mentionsTotal(text) && saysOnly(text.replace(/\(.*\)|\d+[./-]\d+[./-]\d+/g, ""), "total", ...BESIDE_TOTAL);
}

export function opensWithTotal(text: string): boolean {
  return sensesByWord(text)[0]?.includes("total") ?? false;
}

/** Sorted, so that the engine tries the terms with one beginning together. One that holds another adds nothing. */
function patternOf(terms: string[]): RegExp {
  const all = [...new Set(terms.map((term) => term.replaceAll("*", "")))].sort();
  return new RegExp(all.filter((term) => !all.some((other) => other !== term && term.includes(other))).join("|"), "i");
}

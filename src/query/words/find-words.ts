import { saysOnly } from "../../values/senses.ts";
import { MARK, type Mark } from "../../values/words/marks.ts";
import { isLoneEnding, otherNumbersOf } from "../../values/words/plurals.ts";
import { isQuantity, otherSpellingsOf, ruledOutBy, UNIT_TERMS } from "../../values/words/quantities.ts";
import { HEAD_LENGTH, halfTerm, LONG_NUMBER, wholeValueTerm } from "../../values/words/terms.ts";
import { GAP, readTokens, type Token } from "../../values/words/tokens.ts";
import type { TypedWord } from "../../values/words/typed-words.ts";
import { findCode } from "./find-code.ts";
import { findWord, hitsOfTerms } from "./find-word.ts";
import { continued, type Hits, without } from "./hits.ts";
import type { Search } from "./search.ts";

const MOST_JOINED_WORDS = 3;

/** For each word, where it stands: alone, or joined to its neighbours, as `seat post` is in `seatpost`. */
export async function findWords(search: Search, words: TypedWord[]): Promise<Hits[][]> {
  const found: Hits[][][] = words.map(() => []);
  for (const [first, word] of words.entries()) {
    const [alone, next] = [await findAlone(search, word, words.length === 1), words[first + 1]];
    found[first]?.push(next && isMeasure(word, next) ? await besideItsUnit(search, alone, next) : alone);
    for (let end = first + 2; end <= Math.min(words.length, first + MOST_JOINED_WORDS); end++) {
      const hits = await findJoined(search, words.slice(first, end));
      for (const ofWord of found.slice(first, end)) ofWord.push(hits);
    }
    if (search.pace.isDue()) await search.pace.pause();
  }
  return found.map((ofWord) => ofWord.flat());
}

function isMeasure(number: TypedWord, unit: TypedWord): boolean {
  const isNumber = number.tokens.length === 1 && number.tokens[0]?.kind === "number";
  return isNumber && (isQuantity([...number.tokens, ...unit.tokens]) || saysOnly(unit.text, "measuringUnit"));
}

/** Away from its unit, the number of `6 mm` counts only in `6 x 20 mm`, or with the unit in the next cell. */
async function besideItsUnit(search: Search, number: Hits[], unit: TypedWord): Promise<Hits[]> {
  const { money, title, unitColumns } = search.table.summary;
  const having = (await findSpellings(search, unit.tokens)).map(({ column }) => column).filter((at) => at !== title);
  const bare = withoutUnit(search, number);
  const times = [...hitsOfTerms(search, { terms: ["x"], outsideCodes: [] })];
  return [
    ...times.flatMap((sign) => continued(bare, sign, GAP.spaced)),
    ...bare.filter(({ column }) => !money.includes(column) && having.includes(unitColumns[column] ?? column + 1)),
  ];
}

async function findAlone(search: Search, { text, tokens }: TypedWord, isOnlyWord: boolean): Promise<Hits[]> {
  // In `bolt 20`, the number is a size, and not the beginning of the code 20417.
  const looksLikeCode = /\d/.test(text) && (isOnlyWord || tokens.length > 1 || text.length >= HEAD_LENGTH);
  const hasUnitMark = /[%"”'′]$/.test(text);
  // Case is ignored, so `2m2` is looked for as an area and as a resistance.
  const otherCases = /\d-?m[23]$/.test(text) ? [text.replace("-m", "M").replace(/(?<=\d)m/, "-m")] : [];
  const inCodes = !hasUnitMark && (looksLikeCode || search.isLastResort) ? await findCode(search, text) : [];
  // A name may be the key. There `5V` is a value still, and not the beginning of `5V1`.
  const isValue = isQuantity(tokens) && !LONG_NUMBER.test(text);
  return [
    await findSpellings(search, tokens),
    ...(await Promise.all(otherCases.map((other) => findWord(search, readTokens(other).tokens)))),
    findValue(search, tokens),
    inCodes.filter(({ column }) => !isValue || column !== search.table.summary.title),
  ].flat();
}

async function findJoined(search: Search, words: TypedWord[]): Promise<Hits[]> {
  const tokens = words.flatMap((word) => word.tokens);
  if (tokens.every(({ kind }) => kind === "letters")) {
    if (tokens.slice(1).some(isLoneEnding)) return [];
    const joined = tokens.map(({ forms }) => forms[0]).join("");
    return [...hitsOfTerms(search, { terms: [joined], outsideCodes: otherNumbersOf(joined) })];
  }
  const text = words.map((word) => word.text).join(" ");
  // Alone, the `k` of `4.7 k` would not begin `kOhm`, nor would the `ohm` of `4.7 ohm` be in `4R7`.
  const endsInUnit =
    isQuantity(tokens) ||
    isQuantity(tokens.slice(-2)) ||
    (words.length === 2 && isMeasure(...(words as [TypedWord, TypedWord])));
  if (endsInUnit || (tokens.length === 2 && /^[\d.,]+ [a-z]$/.test(text))) return findSpellings(search, tokens);
  // A barcode may be typed in groups, as it is printed.
  const code = /^(\d ?){12,14}$/.test(text) ? text.replaceAll(" ", "") : text;
  return [...findValue(search, tokens), ...(search.isLastResort ? await findCode(search, code) : [])];
}

/** The cells of numbers or dates that `tokens` spell whole, where these are not indexed as plain words. */
function findValue(search: Search, tokens: Token[]): Hits[] {
  const hitsOf = (term: string): Hits[] => [...hitsOfTerms(search, { terms: [term], outsideCodes: [] })];
  const [first] = tokens;
  if (first?.kind !== "number" || tokens.length > 1) return hitsOf(wholeValueTerm(tokens));

  return first.forms.flatMap((value) => {
    const [whole, decimals = ""] = value.split(".");
    const wholeParts = hitsOf(halfTerm(`${whole}.`));
    if (wholeParts.length === 0) return [];
    return hitsOf(halfTerm(`.${decimals}`)).flatMap((next) => continued(wholeParts, next, GAP.touching));
  });
}

/** Where a word stands as it was typed or, if it is a quantity, as an equal one. */
async function findSpellings(search: Search, tokens: Token[]): Promise<Hits[]> {
  // Cable is ordered as `2,5mm`, and listed as `2,5mm²`.
  const marks = ruledOutBy(tokens);
  const mayBeArea = search.isLastResort && !marks.includes(MARK.milli);
  const ruledOut = mayBeArea ? marks.filter((mark) => mark !== MARK.raised) : marks;
  const found = withoutMarked(search, await findWord(search, tokens), ruledOut);
  for (const other of otherSpellingsOf(tokens)) {
    const whole = (await findWord(search, other.tokens)).filter(({ isWhole }) => isWhole);
    found.push(...withoutMarked(search, whole, other.ruledOut));
  }
  return found;
}

/** The hits of a number that no unit follows. */
function withoutUnit(search: Search, hits: Hits[]): Hits[] {
  return without(hits, hitsOfTerms(search, { terms: UNIT_TERMS, outsideCodes: [] }), GAP.spaced);
}

function withoutMarked(search: Search, hits: Hits[], marks: Mark[]): Hits[] {
  return without(hits, hitsOfTerms(search, { terms: marks, outsideCodes: [] }), 0);
}

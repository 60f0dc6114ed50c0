import { getDefaultColumns } from "../../layout/layout.ts";
import { eachAside } from "../../store/asides.ts";
import { fold } from "../../values/fold.ts";
import { nearest, slipsOf } from "../../values/nearest.ts";
import { withoutMarkup } from "../../values/words/markup.ts";
import { readTokens, type Token } from "../../values/words/tokens.ts";
import { type TypedWord, typedWordsOf, writtenText } from "../../values/words/typed-words.ts";
import { findWord } from "./find-word.ts";
import type { Search } from "./search.ts";

const SUGGESTIONS = 3;
const MOST_TRIED = 40;
const MOST_TOKENS = 6;
const SHORTEST_STEM = 4;
const TERMS_BY_STEM = 5;

/** Words that some product holds, and that differ from `word` in one token. */
export async function nearWords(search: Search, { text, tokens }: TypedWord): Promise<string[]> {
  if (text.length <= 2 || tokens.length > MOST_TOKENS) return [];
  const candidates = tokens.flatMap((token, at) =>
    nearTerms(search, token).map((written) => writtenText(tokens.with(at, { ...token, written }))),
  );
  // People say `2.5mm` for a cable of `2.5mm²`.
  if (/\dc?m?m$/.test(text)) candidates.push(`${text}2`);
  const near: string[] = [];
  for (const candidate of nearest(text, candidates, MOST_TRIED)) {
    const hits = await findWord(search, typedWordsOf(candidate)[0]?.tokens ?? []);
    if (hits.some(({ isWhole }) => isWhole) || (hits.length > 0 && tokens.length > 1)) near.push(candidate);
    if (near.length === SUGGESTIONS) break;
  }
  return near;
}

function nearTerms({ index }: Search, { kind, forms: [term = ""] }: Token): string[] {
  if (kind === "sign" || (kind === "letters" && term.length <= 2)) return [];
  const slips = index.held(slipsOf(term)).filter((slip) => slip !== term);
  if (slips.length > 0) return slips;
  // For a worse slip, try the words that share most of its beginning.
  const stems = [1, 2, 3].map((cut) => term.slice(0, -cut)).filter((stem) => stem.length >= SHORTEST_STEM);
  return stems.flatMap((stem) => index.termsFrom(stem, TERMS_BY_STEM));
}

/** The first line that holds `word` and is no product: a heading, a note, a total or a title. These are not indexed. */
export async function lineSetAside({ table, pace }: Search, word: TypedWord): Promise<number | undefined> {
  const { summary, roles, cells } = table;
  const holdsWord = testFor(word);
  const shown = getDefaultColumns(summary);
  for (const row of Uint32Array.from(roles.excluded).sort()) {
    if (!roles.damaged.has(row) && shown.some((column) => holdsWord(cells.cell(row, column)))) {
      return cells.lineOf(row);
    }
    if (pace.isDue()) await pace.pause();
  }
  for (const { cells, line, sheet } of eachAside(table)) {
    if (sheet === undefined && cells.some(([, text]) => holdsWord(text))) return line;
  }
  return undefined;
}

function testFor({ tokens }: TypedWord): (cell: string) => boolean {
  const spaced = (all: Token[]): string => all.map(({ forms }) => ` ${forms[0]}`).join("");
  // A word may be cut short, and a number may not.
  const wanted = spaced(tokens) + (tokens.some(({ kind }) => kind === "number") ? " " : "");
  const start = tokens[0]?.written ?? "";
  return (cell) => fold(cell).includes(start) && `${spaced(readTokens(withoutMarkup(cell)).tokens)} `.includes(wanted);
}

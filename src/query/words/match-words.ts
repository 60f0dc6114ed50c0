import { LIMITS } from "../../limits.ts";
import type { Snapshot } from "../../store/snapshot.ts";
import { WordIndex } from "../../store/words/word-index.ts";
import { markedTextOf, type TypedWord, typedWordsOf } from "../../values/words/typed-words.ts";
import { badQuery } from "../fault.ts";
import type { Pace } from "../pace.ts";
import { findWords } from "./find-words.ts";
import { rankingOf } from "./ranking.ts";
import { rowsWithAll } from "./row-set.ts";
import type { Search, WordMatch } from "./search.ts";
import { lineSetAside, nearWords } from "./unknown-words.ts";

/** The products that hold every word of `typed`, in any column. */
export async function matchWords(snapshot: Snapshot, typed: string, pace: Pace): Promise<WordMatch> {
  const words = typedWordsOf(typed);
  if (words.length === 0) throw badQuery({ kind: "noWords", typed });
  if (words.length > LIMITS.wordsPerQuery) throw badQuery({ kind: "tooManyWords" });

  const index = await snapshot.part("words", (file) => new WordIndex(file));
  const search = { table: snapshot, index, pace, isLastResort: false };
  const match = await matchOf(search, words);
  return match.rows.length > 0 ? match : matchOf({ ...search, isLastResort: true }, words);
}

async function matchOf(search: Search, words: TypedWord[]): Promise<WordMatch> {
  const hits = await findWords(search, words);
  const matching = await rowsWithAll(hits, search.table.cells.rows, search.pace);
  const absent = search.isLastResort ? words.filter((_, at) => hits[at]?.length === 0) : [];
  const unknown: WordMatch["unknown"] = [];
  for (const [value, word] of new Map(absent.map((word) => [markedTextOf(word), word]))) {
    const line = await lineSetAside(search, word);
    unknown.push(line ? { value, near: [], line } : { value, near: await nearWords(search, word) });
  }
  return { rows: matching.rows, unknown, ...rankingOf(search, hits, matching) };
}

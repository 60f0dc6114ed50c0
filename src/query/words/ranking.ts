import { LIMITS } from "../../limits.ts";
import { nameColumnOf } from "../../store/words/word-index.ts";
import { GAP } from "../../values/words/tokens.ts";
import { hitsOfTerms } from "./find-word.ts";
import type { Hits } from "./hits.ts";
import type { RowSet } from "./row-set.ts";
import type { Search, WordMatch } from "./search.ts";

/** Two words are `NEAR` when they are swapped, or side by side outside the name. */
const [SIDE_BY_SIDE, NEAR, SCATTERED] = [0, 1, 2];
/** Above any sum over the words, so that each criterion only breaks the ties of the one before. */
const BASE = SCATTERED * LIMITS.wordsPerQuery;
const NAME_LENGTHS = 256;
/** In a name, what follows one of these is another product: `Gasket for steam valve`. */
const LEADS_TO_ANOTHER = ["for", "with", "pour", "avec"];
const [MENTIONED, BEGUN] = [BASE * BASE, BASE];

/** A word's hits in the matching rows. Those of one row are chained, from `latest` through `previous` to 0. */
interface RowHits {
  /** By the row's position among the matching rows. The other fields are by hit. */
  latest: Uint32Array;
  previous: Uint32Array;
  columns: Uint16Array;
  isWhole: Uint8Array;
  starts: Uint32Array;
  ends: Uint32Array;
}

/** Ranking compares hits pair by pair, so a cell that repeats a word must not bring them all. */
const MOST_HITS_IN_CELL = 8;

/**
 * The best row has the most words in its name or code, then the most words whole, then the most words side by side,
 * then the shortest name that is not an accessory's. Nothing is prepared until asked for: a sum needs no rank.
 */
export function rankingOf(search: Search, words: Hits[][], matching: RowSet): Pick<WordMatch, "rankOf" | "columnsOf"> {
  const { summary } = search.table;
  const nameColumn = nameColumnOf(summary);
  let prepared: RowHits[] | undefined;
  let leads: RowHits | undefined;
  const hitsOfWords = (): RowHits[] => (prepared ??= words.map((word) => hitsByRow(word, matching)));

  function rankOf(row: number): number {
    const position = matching.positionOf(row);
    let rank = 0;
    let wordBefore: RowHits | undefined;
    for (const word of hitsOfWords()) {
      let best = MENTIONED + BEGUN;
      for (let hit = word.latest[position]; hit; hit = word.previous[hit]) {
        best = Math.min(best, (names(word, hit) ? 0 : MENTIONED) + (word.isWhole[hit] ? 0 : BEGUN));
      }
      rank += best + (wordBefore ? distanceBetween(wordBefore, word, position, nameColumn) : 0);
      wordBefore = word;
    }
    return (2 * rank + Number(isAccessory(position))) * NAME_LENGTHS + (search.index.nameLengths[row] ?? 0);
  }

  /** A word in the middle of a code is there by chance, as often as not. */
  function names({ columns, starts }: RowHits, hit: number): boolean {
    const column = columns[hit] ?? 0;
    return column === nameColumn || ((starts[hit] ?? 0) <= GAP.touching && summary.identifiers.includes(column));
  }

  function isAccessory(position: number): boolean {
    leads ??= hitsByRow([...hitsOfTerms(search, { terms: LEADS_TO_ANOTHER, outsideCodes: [] })], matching);
    const lead = firstPlace(leads, position, nameColumn);
    return lead < Infinity && hitsOfWords().every((word) => firstPlace(word, position, nameColumn) > lead);
  }

  function columnsOf(row: number): number[][] {
    return hitsOfWords().map((word) => {
      const held = new Set<number>();
      for (let hit = word.latest[matching.positionOf(row)]; hit; hit = word.previous[hit])
        held.add(word.columns[hit] ?? 0);
      return [...held].sort((a, b) => a - b);
    });
  }
  return { rankOf, columnsOf };
}

function firstPlace(word: RowHits, position: number, column: number): number {
  let first = Infinity;
  for (let hit = word.latest[position]; hit; hit = word.previous[hit]) {
    if (word.columns[hit] === column) first = Math.min(first, word.starts[hit] ?? 0);
  }
  return first;
}

function distanceBetween(first: RowHits, second: RowHits, position: number, nameColumn: number): number {
  let least = SCATTERED;
  for (let one = first.latest[position]; one; one = first.previous[one]) {
    for (let other = second.latest[position]; other; other = second.previous[other]) {
      const column = first.columns[one] ?? 0;
      if (column !== second.columns[other]) continue;
      // Two words that the file joins have the same place.
      const inOrder = first.starts[one] === second.starts[other] || follows(first.ends[one], second.starts[other]);
      if (inOrder && column === nameColumn) return SIDE_BY_SIDE;
      if (inOrder || follows(second.ends[other], first.starts[one])) least = NEAR;
    }
  }
  return least;
}

function follows(end = 0, start = 0): boolean {
  return start > end && start - end <= GAP.spaced;
}

function hitsByRow(word: Hits[], { rows: matching, positionOf }: RowSet): RowHits {
  const room = word.reduce((sum, { rows }) => sum + Math.min(rows.length, matching.length * MOST_HITS_IN_CELL), 1);
  const kept: RowHits = {
    latest: new Uint32Array(matching.length),
    previous: new Uint32Array(room),
    columns: new Uint16Array(room),
    isWhole: new Uint8Array(room),
    starts: new Uint32Array(room),
    ends: new Uint32Array(room),
  };
  let hit = 0;
  for (const { column, isWhole, rows, starts, ends } of word) {
    for (let at = 0; at < rows.length; at++) {
      const position = positionOf(rows[at] ?? 0);
      if (position < 0 || (at >= MOST_HITS_IN_CELL && rows[at - MOST_HITS_IN_CELL] === rows[at])) continue;
      kept.previous[++hit] = kept.latest[position] ?? 0;
      kept.latest[position] = hit;
      kept.columns[hit] = column;
      kept.isWhole[hit] = Number(isWhole);
      kept.starts[hit] = starts[at] ?? 0;
      kept.ends[hit] = ends[at] ?? 0;
    }
  }
  return kept;
}

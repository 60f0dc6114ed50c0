import type { Postings } from "../../store/words/word-index.ts";
import { fold } from "../../values/fold.ts";
import { type CodePattern, codePatternOf } from "../../values/words/code-pattern.ts";
import { headTerm, LONG_NUMBER } from "../../values/words/terms.ts";
import type { Hits } from "./hits.ts";
import { rowsWithAll } from "./row-set.ts";
import type { Search } from "./search.ts";

const LONGEST_CODE = 200;

/** The codes that begin with `typed`, or that hold it whole. The index knows only their heads, so cells are read. */
export async function findCode(search: Search, typed: string): Promise<Hits[]> {
  if (typed.length > LONGEST_CODE) return [];
  const { table, index, pace } = search;
  const heads = new Set([typed, LONG_NUMBER.exec(typed)?.[0] ?? typed].map(headTerm));
  const lists = [...heads].flatMap((head) => [...index.postingsOf(head, "whole"), ...index.postingsOf(head, "longer")]);
  if (search.isLastResort) lists.push(...spacedCodes(search, typed));

  const found: Hits[] = [];
  for (const column of new Set(lists.map((list) => list.column))) {
    const candidates = await rowsWithAll([lists.filter((list) => list.column === column)], table.cells.rows, pace);
    found.push(...(await readCodes(search, column, candidates.rows, codePatternOf(typed))));
  }
  return found.filter(({ rows }) => rows.length > 0);
}

/** `AB 1234` has no head, since a head stops at a space: its letters stand in for one. */
function spacedCodes({ table: { summary }, index }: Search, typed: string): Postings[] {
  const [letters] = /^[a-z]+(?=.*\d)/.exec(typed) ?? [];
  const lists = letters ? [...index.postingsOf(letters, "whole")] : [];
  return lists.filter(({ column }) => summary.identifiers.includes(column) && column !== summary.title);
}

async function readCodes(search: Search, column: number, rows: Uint32Array, pattern: CodePattern): Promise<Hits[]> {
  const { cells } = search.table;
  const [whole, begun]: [number[], number[]] = [[], []];
  let [bandEnd, isPossible] = [0, false];
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at] ?? 0;
    if (row >= bandEnd) {
      if (search.pace.isDue()) await search.pace.pause();
      const band = cells.bandOf(row);
      bandEnd = cells.firstRow(band + 1);
      isPossible = pattern.possible.test(cells.block(band, column).text);
    }
    if (!isPossible) continue;
    // Folding would make a space of the line break between two codes.
    const cell = fold(cells.cell(row, column).replaceAll("\n", ";"));
    if (pattern.whole.test(cell)) whole.push(row);
    else if (pattern.begun.test(cell)) begun.push(row);
  }
  return [unplaced(column, true, whole), unplaced(column, false, begun)];
}

function unplaced(column: number, isWhole: boolean, rows: number[]): Hits {
  const places = new Uint32Array(rows.length);
  return { column, isWhole, rows: Uint32Array.from(rows), starts: places, ends: places };
}

import { CodeGroups, NO_GROUP, rowsByGroup } from "../../query/code-groups.ts";
import type { Pace } from "../../query/pace.ts";
import { codesOfRow } from "../../store/parts/codes.ts";
import type { Stack } from "../../store/stack.ts";
import { normalizeCode } from "../../values/codes.ts";
import { textHash } from "../../values/text-numbers.ts";
import { cellsOfPair, kindOfPair } from "./column-cells.ts";
import { type Both, both } from "./file-pair.ts";
import { pairEqual, pairLikest, type Trait } from "./likest.ts";

export const UNPAIRED = -1;

export interface RowPairs {
  /** By row of the new file: its row in the old one. */
  oldRows: Int32Array;
  added: Uint32Array;
  removed: Uint32Array;
}

/** Which row of the old file each row of the new one was. A code that is on a damaged row is left out of both. */
export async function pairRows(stacks: Both<Stack>, shared: Both<number>[], pace: Pace): Promise<RowPairs> {
  const codes = new CodeGroups();
  const groupsOf = (stack: Stack): Promise<Int32Array> => codes.add(stack, stack.layout.key, pace);
  const groups: Both<Int32Array> = [await groupsOf(stacks[0]), await groupsOf(stacks[1])];
  const rowsOf = both(groups, (own) => rowsByGroup(own, codes.size));
  const oldRows = new Int32Array(stacks[1].size).fill(UNPAIRED);
  const isPaired = both(stacks, ({ size }) => new Uint8Array(size));
  const pair = (old: number, current: number): void => {
    oldRows[current] = old;
    isPaired[0][old] = 1;
    isPaired[1][current] = 1;
  };

  const repeated: Both<number[]>[] = [];
  for (let group = 0; group < codes.size; group++) {
    const [olds, news] = [rowsOf[0](group), rowsOf[1](group)];
    if (olds.length === 0 || news.length === 0) continue;
    if (olds.length + news.length === 2) pair(olds[0] ?? 0, news[0] ?? 0);
    else repeated.push([Array.from(olds), Array.from(news)]);
  }
  const uncoded = both(stacks, ({ products }, side) => [...products.filter((row) => groups[side][row] === NO_GROUP)]);
  const traits = await traitsOf(stacks, shared, [...repeated, uncoded]);
  pairEqual(uncoded, traits, pair);
  for (const rows of repeated) {
    pairLikest(pairEqual(rows, traits, pair), traits, pair);
    if (pace.isDue()) await pace.pause();
  }

  const damaged = new Set(stacks.flatMap(damagedCodes));
  const [removed, added] = both(stacks, (stack, side) =>
    stack.products.filter(
      (row) => !isPaired[side][row] && !damaged.has(normalizeCode(stack.cell(row, stack.layout.key))),
    ),
  );
  // The partner of such a row may be the damaged one.
  for (const [, news] of damaged.size > 0 ? repeated : []) {
    if (!damaged.has(normalizeCode(stacks[1].cell(news[0] ?? 0, stacks[1].layout.key)))) continue;
    for (const row of news) oldRows[row] = UNPAIRED;
  }
  return { oldRows, added, removed };
}

function damagedCodes({ members: [{ snapshot }], layout }: Stack): string[] {
  return [...snapshot.roles.damaged]
    .flatMap(([row, damage]) => codesOfRow({ ...snapshot.cells.row(row), damage }, layout))
    .flatMap(({ column, code }) => (column === layout.key ? code : []));
}

/** A hash only chooses partners. Whether they differ is decided from their cells. */
async function traitsOf(stacks: Both<Stack>, shared: Both<number>[], groups: Both<number[]>[]): Promise<Trait[]> {
  const snapshots = both(stacks, ({ members }) => members[0].snapshot);
  const rows = both(stacks, (_, side) => Uint32Array.from(groups.flatMap((group) => group[side])).sort());
  const traits: Trait[] = [];
  for (const pair of rows.every(({ length }) => length > 0) ? shared : []) {
    const cells = cellsOfPair(snapshots, pair);
    for (const side of [0, 1] as const) await cells[side].settle(rows[side]);
    const hashes = both(cells, ({ meaning }, side) => {
      const byRow = new Int32Array((rows[side].at(-1) ?? 0) + 1);
      for (const row of rows[side]) byRow[row] = textHash(meaning(row).value);
      return byRow;
    });
    const kind = kindOfPair(snapshots, pair);
    const isFigure = kind === "money" || stacks[1].layout.quantities.includes(pair[1]);
    traits.push({ hashes, isFigure, isText: kind === "text" });
  }
  return traits;
}

import type { Stack } from "../store/stack.ts";
import { codeHash } from "../values/code-hash.ts";
import { isDestroyedBarcode, normalizeCode, sameCodes } from "../values/codes.ts";
import { NOT_THERE, TextNumbers } from "../values/text-numbers.ts";
import type { Pace } from "./pace.ts";

export const NO_GROUP = -1;

/** The different codes of a column, numbered from 0. It is how the rows of two tables are matched. */
export class CodeGroups {
  // Under `codeHash`, the other spellings of a code are found in the same probe.
  readonly #codes = new TextNumbers();

  get size(): number {
    return this.#codes.size;
  }

  /** By row, the number of its code, which is added if it is new. Spellings that differ by case stay apart. */
  add(stack: Stack, column: number, pace: Pace): Promise<Int32Array> {
    return numberRows(stack, column, pace, (code) => this.#codes.numberOf(code, codeHash(code)));
  }

  /** By row, the number of the code that a look-up of its cell would find. */
  find(stack: Stack, column: number, pace: Pace): Promise<Int32Array> {
    return numberRows(stack, column, pace, (code) => {
      const hash = codeHash(code);
      const known = this.#codes.find(hash, code);
      if (known !== NOT_THERE) return known;
      const alike = this.#codes.withHash(hash).map(({ text, number }) => ({ code: text, number }));
      return sameCodes(code, alike)[0]?.number ?? NO_GROUP;
    });
  }
}

/** By row, what `groupOf` makes of its code. */
export async function numberRows(
  stack: Stack,
  column: number,
  pace: Pace,
  groupOf: (code: string) => number,
): Promise<Int32Array> {
  const groups = new Int32Array(stack.size).fill(NO_GROUP);
  const { products } = stack;
  for (let at = 0; at < products.length; at++) {
    const row = products[at] ?? 0;
    const code = normalizeCode(stack.cell(row, column));
    if (code && !isDestroyedBarcode(code)) groups[row] = groupOf(code);
    if (row % 1024 === 0 && pace.isDue()) await pace.pause();
  }
  return groups;
}

/** The rows of each group, in order. `groups` is by row; or, if `among` is given, by place in it. */
export function rowsByGroup(groups: Int32Array, size: number, among?: Uint32Array): (group: number) => Uint32Array {
  const starts = new Uint32Array(size + 1);
  for (let at = 0; at < groups.length; at++) if (groups[at] !== NO_GROUP) (starts[(groups[at] ?? 0) + 1] as number)++;
  for (let group = 0; group < size; group++) (starts[group + 1] as number) += starts[group] ?? 0;
  const [rows, next] = [new Uint32Array(starts[size] ?? 0), starts.slice()];
  for (let at = 0; at < groups.length; at++) {
    if (groups[at] !== NO_GROUP) rows[(next[groups[at] ?? 0] as number)++] = among?.[at] ?? at;
  }
  return (group) => (group === NO_GROUP ? rows.subarray(0, 0) : rows.subarray(starts[group], starts[group + 1]));
}

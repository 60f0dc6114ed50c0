import assert from "node:assert/strict";
import type { Answer, Result } from "skuproof";
import { productAt, rowNumberOf } from "./products.ts";

export type Fields = Record<string, string | number | null | undefined>;

/** Any contender's answer, in one shape. */
export interface Found {
  /** Products, or groups with a `group` and a `value`. */
  rows: Fields[];
  /** Only skuproof gives these. */
  total?: number;
  absent?: Result["absent"];
}

const NUMBER_COLUMNS = ["prix", "stock"];

export function foundInResult({ rows = [], groups, total, absent }: Result): Found {
  const products = rows.map(({ code, cells }) => ({ sku: code, ...cells }));
  return { rows: groups?.map(({ group, value }) => ({ group, value })) ?? products, total, absent };
}

export function foundInAnswer({ results: [result, ...others], text }: Answer): Found {
  assert(result && others.length === 0, `Expected one result: ${text}`);
  return foundInResult(result);
}

/** Checks every cell of every row, and gives the rows' numbers. */
export function checkedRows({ rows }: Found): number[] {
  const numbers = rows.map((row) => {
    const at = rowNumberOf(String(row.sku));
    for (const [column, cell] of Object.entries(productAt(at))) {
      // A typed column, or a JSON number, gives 12.50 back as 12.5.
      const read = NUMBER_COLUMNS.includes(column) ? Number : String;
      assert.equal(read(row[column]), read(cell), `Wrong ${column} in ${JSON.stringify(row)}`);
    }
    return at;
  });
  assert.equal(new Set(numbers).size, numbers.length, "A row is repeated");
  return numbers;
}

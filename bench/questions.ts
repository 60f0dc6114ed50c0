import assert from "node:assert/strict";
import type { Lookup, Query } from "skuproof";
import { editAt } from "./catalog-files.ts";
import { checkedRows, type Found } from "./found.ts";
import { draw, holdingAt, priceOf, productAt, type Traits, traitsAt } from "./products.ts";
import type { SqlCall } from "./sqlite-import.ts";

export interface Question {
  input: Lookup | Query;
  /** The same question for the SQL peers, where they are asked it. */
  sql?: SqlCall;
  /** Throws unless the answer is right. */
  check(found: Found): void;
}

export type Kind = keyof typeof KINDS;

const PAGE = 20;

/** Each makes a question for a catalogue of `size` rows out of its row `at`, so that something always matches. */
const KINDS = {
  lookUp(_size: number, at: number): Question {
    const { sku } = productAt(at);
    return { input: { sku }, sql: ["look_up", { sku }], check: (found) => assert.deepEqual(checkedRows(found), [at]) };
  },
  hundredCodes(size: number, at: number): Question {
    const wanted = Array.from({ length: 100 }, (_, step) => (at + step * Math.floor(size / 100)) % size);
    const sku = wanted.map((row) => productAt(row).sku);
    const check = (found: Found) => assert.deepEqual(new Set(checkedRows(found)), new Set(wanted));
    return { input: { sku }, sql: ["look_up_many", { skus: JSON.stringify(sku) }], check };
  },
  absent(_size: number, at: number): Question {
    const { sku } = productAt(at);
    const check = ({ rows, absent }: Found) => assert.deepEqual([rows, absent?.[0]?.near[0]], [[], sku]);
    return { input: { sku: `${sku}X` }, check };
  },
  words(size: number, at: number): Question {
    const { noun, material } = traitsAt(at);
    const words = `${noun} ${material}`.toLowerCase();
    const check = pageCheck(size, (row) => row.noun === noun && row.material === material);
    return { input: { words, limit: PAGE }, sql: ["search_words", { words }], check };
  },
  filter(size: number, at: number): Question {
    const { where, matches } = filterFrom(at);
    return { input: { where, limit: PAGE }, check: pageCheck(size, matches) };
  },
  count(size: number, at: number): Question {
    const { where, matches, category, price } = filterFrom(at);
    const check = ({ rows }: Found) => assert.equal(Number(rows[0]?.value), countOf(size, matches));
    return { input: { where, aggregate: { fn: "count" } }, sql: ["count_from_price", { category, price }], check };
  },
  sort(size: number, at: number): Question {
    const offset = at % 80;
    const check = (found: Found) => {
      const prices = new Int32Array(size).map((_, row) => traitsAt(row).cents).sort();
      const shown = checkedRows(found).map((row) => traitsAt(row).cents);
      assert.deepEqual(shown, [...prices.reverse().subarray(offset, offset + PAGE)]);
    };
    return { input: { sort: { column: "prix", desc: true }, offset, limit: PAGE }, check };
  },
  groupedSum(size: number, at: number): Question {
    // At least nine rows in ten are summed; the bound only makes the query new.
    const stock = at % 200;
    const check = sumsCheck(size, traitsAt, (row) => (row.stock >= stock ? row.cents : 0));
    return { input: sumByCategory("prix", "stock", stock), sql: ["sum_by_category", { stock }], check };
  },
  stockValue(size: number, at: number): Question {
    const stock = at % 200;
    const check = sumsCheck(size, traitsAt, (row) => (row.stock >= stock ? row.cents * row.stock : 0));
    return { input: sumByCategory("prix*stock", "stock", stock), sql: ["value_by_category", { stock }], check };
  },
  joinedSum(size: number, at: number): Question {
    const quantity = at % 50;
    const heldAt = (row: number): Traits => {
      const holding = holdingAt(row, size);
      return { ...traitsAt(holding.product), stock: holding.quantity };
    };
    const check = sumsCheck(size, heldAt, (row) => (row.stock >= quantity ? row.cents * row.stock : 0));
    return {
      input: sumByCategory("prix*quantite", "quantite", quantity),
      sql: ["held_by_category", { quantity }],
      check,
    };
  },
  banded(size: number, at: number): Question {
    const [low, high] = [50 + (at % 200), 500];
    const check = ({ rows }: Found) => {
      const sums = [0, 0, 0];
      for (const { cents, stock } of allTraits(size))
        (sums[Number(cents >= low * 100) + Number(cents >= high * 100)] as number) += stock;
      assert.deepEqual(
        rows.map(({ value }) => Number(value)),
        sums,
      );
    };
    const input: Query = { aggregate: { fn: "sum", column: "stock" }, groupBy: `band(prix,${low},${high})` };
    return { input, sql: ["stock_by_band", { low, high }], check };
  },
  aboveAverage(size: number, at: number): Question {
    const stock = at % 200;
    const check = ({ rows }: Found) => {
      const totals = foldByCategory(size, stock, [0, 0], ([sum = 0, count = 0], { cents }) => [sum + cents, count + 1]);
      const isAbove = (row: Traits, [sum = 0, count = 0] = totals.get(row.category) ?? []) =>
        row.stock >= stock && row.cents * count > sum;
      assert.equal(
        Number(rows[0]?.value),
        countOf(size, (row) => isAbove(row)),
      );
    };
    const where: Query["where"] = [
      { column: "stock", op: ">=", value: stock },
      { column: "prix", op: ">", value: { column: "avg(prix by categorie)" } },
    ];
    return {
      input: { where, aggregate: { fn: "count" } },
      sql: ["count_above_average", { stock, again: stock }],
      check,
    };
  },
  bestOfEach(size: number, at: number): Question {
    const stock = at % 200;
    const check = (found: Found) => {
      const shown = checkedRows(found)
        .map(traitsAt)
        .map(({ category, cents }) => [category, cents]);
      assert.deepEqual(
        new Set(shown),
        new Set(foldByCategory(size, stock, 0, (most, { cents }) => Math.max(most, cents))),
      );
    };
    const where: Query["where"] = [{ column: "stock", op: ">=", value: stock }];
    const input = { where, sort: { column: "prix", desc: true }, limit: 1, limitPer: "categorie" };
    return { input, sql: ["dearest_by_category", { stock }], check };
  },
  changed(size: number, at: number): Question {
    const price = at % 100;
    const check = ({ rows }: Found) => {
      const hasChanged = (row: Traits, place: number) => editAt(place, size) === "changed" && row.cents >= price * 100;
      assert.equal(Number(rows[0]?.value), countOf(size, hasChanged));
    };
    const where: Query["where"] = [
      { column: `later-${size}.stock`, op: "!=", value: { column: `catalog-${size}.stock` } },
      { column: `catalog-${size}.prix`, op: ">=", value: price },
    ];
    return { input: { where, aggregate: { fn: "count" } }, sql: ["count_changed", { price }], check };
  },
};

const asked = new Set<string>();
let draws = 0;

/** A question that this run has not yet put to a catalogue of this size. */
export function newQuestion(kind: Kind, size: number): Question {
  for (let tries = 0; tries < 10_000; tries++) {
    const question = KINDS[kind](size, draw(draws++, 0, size));
    const identity = JSON.stringify([size, question.input]);
    if (asked.has(identity)) continue;
    asked.add(identity);
    return question;
  }
  throw new Error(`${size} rows are too few for another ${kind} question.`);
}

function sumByCategory(summed: string, column: string, least: number): Query {
  return {
    where: [{ column, op: ">=", value: least }],
    aggregate: { fn: "sum", column: summed },
    groupBy: "categorie",
  };
}

function sumsCheck(size: number, rowAt: (at: number) => Traits, centsOf: (row: Traits) => number): Question["check"] {
  return ({ rows }) => {
    const sums = new Map<unknown, number>();
    for (let at = 0; at < size; at++) {
      const row = rowAt(at);
      sums.set(row.category, (sums.get(row.category) ?? 0) + centsOf(row));
    }
    assert.deepEqual(new Set(rows.map(({ group }) => group)), new Set(sums.keys()));
    // The peers add doubles, and may be a cent out in eighty billion.
    for (const { group, value } of rows)
      assert(Math.abs(Number(value) * 100 - (sums.get(group) ?? 0)) < 1.5, `${group}`);
  };
}

function filterFrom(at: number) {
  const { category, cents } = traitsAt(at);
  const price = Number(priceOf(cents));
  const where: Query["where"] = [
    { column: "categorie", op: "=", value: category },
    { column: "prix", op: ">=", value: price },
  ];
  return { where, category, price, matches: (row: Traits) => row.category === category && row.cents >= cents };
}

/** Engines rank differently, so any full page of matching rows is right. */
function pageCheck(size: number, matches: (row: Traits) => boolean): Question["check"] {
  return (found) => {
    const total = countOf(size, matches);
    assert.deepEqual(checkedRows(found).map(traitsAt).map(matches), Array(Math.min(PAGE, total)).fill(true));
    if (found.total !== undefined) assert.equal(found.total, total);
  };
}

function countOf(size: number, matches: (row: Traits, at: number) => boolean): number {
  let count = 0;
  for (let at = 0; at < size; at++) if (matches(traitsAt(at), at)) count++;
  return count;
}

/** Of the rows that have at least this stock. */
function foldByCategory<Total>(size: number, stock: number, none: Total, next: (total: Total, row: Traits) => Total) {
  const totals = new Map<string, Total>();
  for (const row of allTraits(size)) {
    if (row.stock >= stock) totals.set(row.category, next(totals.get(row.category) ?? none, row));
  }
  return totals;
}

function* allTraits(size: number): Generator<Traits> {
  for (let at = 0; at < size; at++) yield traitsAt(at);
}

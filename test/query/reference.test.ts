import Big from "big.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import { openText, resultOf } from "../support/files.ts";
import { times } from "../support/scale.ts";
import { arithmetic, figureOf, figuresByKey, groupsOf, passes, sorted } from "./reference-model.ts";

const WORDS = { vis: "Vis", rondelle: "rondelle", ecrou: "ÉCROU", oeil: "œil", bleu: "bleu" };
const COLOURS = { rouge: ["rouge", "ROUGE"], ecru: ["écru", "Ecru"], "": ["", ""] };
const word = fc.constantFrom(...Object.keys(WORDS));
const colour = fc.constantFrom(...Object.keys(COLOURS));
const price = fc.integer({ min: -40, max: 300 }).map((step) => new Big(step || 1).times("5.05"));
const sometimes = (arbitrary, ...others) => fc.oneof({ arbitrary, weight: 5 }, fc.constantFrom(...others));
const item = fc.record({
  words: fc.array(word, { minLength: 1, maxLength: 3 }),
  colour,
  size: fc.constantFrom("small", "large"),
  spelling: fc.nat(1),
  currency: fc.constantFrom("USD", "JPY"),
  price: sometimes(price, undefined, "n/a"),
  stock: sometimes(fc.integer({ min: -3, max: 9 }), undefined),
  least: fc.nat(6),
});
const FIRST = {
  words: ["vis"],
  colour: "rouge",
  size: "small",
  spelling: 0,
  currency: "USD",
  price: new Big("1.5"),
  stock: 2,
  least: 1,
};

const figure = (amount, unit = "") =>
  amount === undefined || amount === "n/a" ? amount : { amount: new Big(amount), unit };
const [readPrice, readStock, readLeast] = [
  (row) => figure(row.price, row.currency),
  (row) => figure(row.stock),
  (row) => figure(row.least),
];
const NUMBERS = {
  price: readPrice,
  stock: readStock,
  "price*stock": (row) => arithmetic("times", readPrice(row), readStock(row)),
  "stock-[reorder qty]": (row) => arithmetic("minus", readStock(row), readLeast(row)),
  "price/stock": (row) => arithmetic("div", readPrice(row), readStock(row)),
  "(price+0.5)*-1.2": (row) => arithmetic("times", arithmetic("plus", readPrice(row), figure("0.5")), figure("-1.2")),
};
const TEXTS = { colour: (row) => row.colour || undefined, size: (row) => row.size, name: (row) => row.words.join(" ") };
const READERS = { ...NUMBERS, ...TEXTS };

const numeric = fc.constantFrom(...Object.keys(NUMBERS));
const comparison = fc.constantFrom("=", "!=", "<", "<=", ">", ">=");
const bound = fc.oneof(price.map(Number), fc.integer({ min: -2, max: 8 }));
const oneOrList = (value) => fc.oneof(value, fc.array(value, { minLength: 1, maxLength: 3 }));
const filter = fc.oneof(
  fc.record({ column: numeric, op: comparison, value: oneOrList(bound) }),
  fc.record({ column: fc.constant("stock"), op: comparison, value: fc.constant({ column: "reorder qty" }) }),
  fc.record({ column: fc.constant("colour"), op: fc.constantFrom("=", "!="), value: oneOrList(colour) }),
  fc.record({
    column: fc.constant("name"),
    op: fc.constantFrom("~", "!~"),
    value: oneOrList(
      fc.oneof(
        word.map((text) => text.slice(1)),
        word.map((text) => text.slice(0, -1)),
      ),
    ),
  }),
);
const selection = {
  words: fc.oneof(fc.constant(""), word),
  where: fc.array(filter, { maxLength: 1 }),
  any: fc.array(filter, { maxLength: 3 }),
};
const listing = fc.record({
  ...selection,
  sort: fc.record({ column: numeric, desc: fc.boolean() }),
  limit: fc.nat(8),
  offset: fc.nat(3),
});
const aggregate = fc.oneof(
  fc.record({ fn: fc.constantFrom("sum", "min", "max", "avg"), column: numeric }),
  fc.record({ fn: fc.constantFrom("count", "distinct"), column: fc.constantFrom("colour", "stock") }),
  fc.constant({ fn: "count" }),
);
const totalling = fc.record(
  {
    ...selection,
    aggregate: fc.array(aggregate, { minLength: 1, maxLength: 3 }),
    groupBy: fc.constantFrom("colour", ["size", "colour"]),
    having: fc.record({ op: comparison, value: fc.nat(4) }),
  },
  { requiredKeys: [...Object.keys(selection), "aggregate"] },
);

function matches(row, { words, where, any }) {
  const holds = ({ column, op, value }) =>
    passes(row, { read: READERS[column], op, value: value.column ? readLeast : value });
  return (!words || row.words.includes(words)) && where.every(holds) && (any.length === 0 || any.some(holds));
}

function expectedGroups(rows, { aggregate: figures, groupBy = [], having }) {
  const keys = [groupBy].flat();
  const inMoney = figures.filter(({ column }) => column?.includes("price"));
  const groups = groupsOf(rows, (row) =>
    [...keys.map((key) => row[key]), inMoney.length > 0 ? row.currency : ""].join("|"),
  );
  const entries = [...groups].map(([key, members]) => {
    const values = figures.map(({ fn, column }) => figureOf(members, { fn, read: READERS[column] }));
    const hasUnit = figures.some((asked, at) => inMoney.includes(asked) && values[at] !== null);
    return [hasUnit ? key : key.replace(/[A-Z]+$/, ""), values];
  });
  const isKept = ([, [first]]) =>
    !having || keys.length === 0 || passes(first, { read: (value) => figure(value ?? undefined), ...having });
  return entries.filter(isKept);
}

function fileOf(rows, locale) {
  const written = (cell) =>
    typeof cell === "object" ? Number(cell).toLocaleString(locale, { minimumFractionDigits: 2 }) : cell;
  const lines = rows.map((row) =>
    [
      row.code,
      row.words.map((text) => WORDS[text]).join(" "),
      COLOURS[row.colour][row.spelling],
      row.size,
      written(row.price),
      row.currency,
      row.stock,
      row.least,
    ].join(";"),
  );
  return ["sku;name;colour;size;price;currency;stock;reorder qty", ...lines].join("\n");
}

test("random queries on random tables equal a plain reference", async () => {
  let answered = 0;
  const agrees = async (items, locale, queries) => {
    const rows = [FIRST, { ...FIRST, currency: "JPY" }, ...items].map((row, at) => ({ ...row, code: `K-${at}` }));
    const catalog = await openText(fileOf(rows, locale));
    for (const query of queries) {
      const matching = rows.filter((row) => matches(row, query));
      const result = await resultOf(catalog.search(query));
      answered += Number(result.total > 0);
      if (query.sort) {
        const page = sorted(matching, READERS[query.sort.column], query.sort.desc).slice(
          query.offset,
          query.offset + query.limit,
        );
        expect([result.total, result.rows.map(({ code }) => code)]).toEqual([
          matching.length,
          page.map(({ code }) => code),
        ]);
      } else if (matching.length > 0) {
        const found = result.groups.flatMap((group) => [...figuresByKey({ groups: [group] })]);
        expect(found.map(String).sort()).toEqual(expectedGroups(matching, query).map(String).sort());
      }
    }
  };
  const queries = fc.array(fc.oneof(listing, totalling), { minLength: 40, maxLength: 40 });
  const tables = fc.array(item, { maxLength: 40, size: "max" });
  await fc.assert(fc.asyncProperty(tables, fc.constantFrom("en-US", "fr-FR", "de-DE"), queries, agrees), {
    seed: 4,
    numRuns: times(15, 150),
    endOnFailure: true,
  });
  expect(answered).toBeGreaterThan(times(300, 3000));
});

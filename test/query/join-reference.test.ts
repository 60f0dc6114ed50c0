import Big from "big.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import { newFolder, open, resultOf, writeFile } from "../support/files.ts";
import { arithmetic, figureOf, figuresByKey, groupsOf, passes } from "./reference-model.ts";

// Few codes, so that each side repeats some and lacks others.
const code = fc.integer({ min: 1, max: 14 }).map((number) => `K-${number}`);
const product = fc.record({
  sku: code,
  family: fc.constantFrom("nuts", "bolts"),
  price: fc.constantFrom("1.25", "4", ""),
});
const holding = fc.record({
  item: code,
  store: fc.constantFrom("north", "south"),
  quantity: fc.constantFrom("3", "-1", "20", ""),
});

const figure = (cell) => (cell ? { amount: new Big(cell), unit: "" } : undefined);
const READERS = {
  price: ({ product }) => figure(product?.price),
  quantity: ({ holding }) => figure(holding?.quantity),
  "price*quantity": (pair) => arithmetic("times", READERS.price(pair), READERS.quantity(pair)),
  family: ({ product }) => product?.family,
  store: ({ holding }) => holding?.store,
};
const query = fc.record(
  {
    where: fc.subarray(
      [
        { column: "family", op: "=", value: "nuts" },
        { column: "store", op: "=", value: "north" },
        { column: "store", op: "=", value: "" },
        { column: "quantity", op: ">", value: 2 },
      ],
      { maxLength: 2 },
    ),
    aggregate: fc.oneof(
      fc.constant({ fn: "count" }),
      fc.record({
        fn: fc.constantFrom("sum", "avg", "max"),
        column: fc.constantFrom("price", "quantity", "price*quantity"),
      }),
    ),
    groupBy: fc.constantFrom("family", "store"),
  },
  { requiredKeys: ["where", "aggregate"] },
);

function joined(products, holdings) {
  const pairs = products.flatMap((one) => {
    const partners = holdings.filter(({ item }) => item === one.sku);
    return partners.length > 0 ? partners.map((partner) => ({ product: one, holding: partner })) : [{ product: one }];
  });
  return [
    ...pairs,
    ...holdings.filter(({ item }) => !products.some(({ sku }) => sku === item)).map((orphan) => ({ holding: orphan })),
  ];
}

const csv = (rows) => [Object.keys(rows[0]), ...rows.map(Object.values)].join("\n");

test("totals over a join equal a plain reference, or are refused when a code has two prices", async () => {
  const outcomes = { answered: 0, refused: 0 };
  const agrees = async (someProducts, someHoldings, queries) => {
    const products = [{ sku: "K-1", family: "nuts", price: "1.25" }, ...someProducts];
    const holdings = [
      { item: "K-1", store: "north", quantity: "3" },
      { item: "K-1", store: "south", quantity: "20" },
      ...Array.from({ length: 9 }, () => ({ item: "K-1", store: "south", quantity: "3" })),
      ...someHoldings,
    ];
    const folder = newFolder();
    const files = [
      { path: writeFile("products.csv", csv(products), folder), key: "sku" },
      { path: writeFile("stock.csv", csv(holdings), folder), key: "item" },
    ];
    const catalog = await open(files, { on: "stock.item=sku" });

    for (const asked of queries) {
      const { fn, column } = asked.aggregate;
      const isAboutStock = /store|quantity/.test(JSON.stringify(asked));
      const all = isAboutStock ? joined(products, holdings) : products.map((one) => ({ product: one }));
      const rows = all.filter((pair) =>
        asked.where.every((filter) => passes(pair, { ...filter, read: READERS[filter.column] })),
      );
      const read = READERS[column];
      const counted = read ? rows.filter(read) : rows;
      const ownerOf = (pair) => (fn === "max" ? pair : ((column === "price" ? pair.product : pair.holding) ?? pair));
      const isAmbiguous =
        read &&
        [...groupsOf(counted, ownerOf).values()].some(
          (same) => new Set(same.map((pair) => String(read(pair).amount))).size > 1,
        );
      outcomes[isAmbiguous ? "refused" : "answered"]++;
      if (isAmbiguous) {
        await expect(catalog.search(asked)).rejects.toThrow("without counting a cell twice");
      } else if (rows.length > 0) {
        const groups = groupsOf(rows, (pair) => (asked.groupBy ? `${READERS[asked.groupBy](pair) ?? ""}|` : ""));
        const expected = [...groups].map(([key, members]) => [
          key,
          [figureOf(read ? members.filter(read) : members, { fn, read, ownerOf })],
        ]);
        expect(figuresByKey(await resultOf(catalog.search(asked)))).toEqual(new Map(expected));
      }
    }
  };
  const some = (arbitrary, most) => fc.array(arbitrary, { maxLength: most, size: "max" });
  const queries = fc.array(query, { minLength: 25, maxLength: 25 });
  await fc.assert(fc.asyncProperty(some(product, 10), some(holding, 25), queries, agrees), {
    seed: 11,
    numRuns: 30,
    endOnFailure: true,
  });
  expect(outcomes.answered).toBeGreaterThan(10 * outcomes.refused);
  expect(outcomes.refused).toBeGreaterThan(0);
});

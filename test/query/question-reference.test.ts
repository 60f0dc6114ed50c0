import fc from "fast-check";
import { expect, test } from "vitest";
import { newFolder, open, resultOf, writeFile } from "../support/files.ts";
import { times } from "../support/scale.ts";
import {
  addsRepeatedly,
  inOrder,
  limited,
  modelOf,
  plain,
  round,
  shareOf,
  testedIn,
  textOf,
} from "./question-model.ts";

const [TABLES, QUERIES] = [times(10, 100), 50];

const product = fc.record({
  sku: fc.integer({ min: 2, max: 16 }).map((number) => `K-${number}`),
  name: fc.constantFrom("hex nut", "wood screw", "brass hinge 40"),
  family: fc.constantFrom("nuts", "bolts", "tools", ""),
  price: fc.constantFrom("1.25", "4.00", "0.10", "19.99", "30.00", "7.05", ""),
  stock: fc.constantFrom("0", "3", "7", "-2", "120", ""),
  added: fc.constantFrom("2023-12-31", "2024-01-15", "2024-01-01", "2024-11-20", ""),
});
const FIRST = { sku: "K-1", name: "hex nut", family: "nuts", price: "2.50", stock: "9", added: "2024-02-29" };
const products = fc
  .uniqueArray(product, { minLength: 4, maxLength: 10, selector: ({ sku }) => sku })
  .map((some) => [{ ...FIRST }, ...some]);
const sale = fc.record({
  of: fc.nat(),
  store: fc.constantFrom("north", "south"),
  sold: fc.constantFrom("1", "4", "25", ""),
});

const column = (name, table?) => ({ column: name, table });
const call = (fn, of, ...numbers) => ({ fn, of, numbers });

function queriesFor(shape) {
  const own = [column("price"), column("stock")];
  const more = {
    paired: [column("price", "march"), column("price", "april"), column("stock", "april")],
    joined: [column("sold")],
  };
  const cell = fc.constantFrom(...own, ...(more[shape] ?? []), ...(more[shape] ?? []));
  const [month, year] = [call("month", column("added")), call("year", column("added"))];
  const leaf = fc.oneof({ arbitrary: cell, weight: 6 }, fc.constantFrom(call("len", column("name")), year));
  const operator = fc.constantFrom("+", "-", "*", "/");
  const number = fc.constantFrom({ number: "1.2" }, { number: "3" });
  const pair = fc.record({ op: operator, left: leaf, right: fc.oneof(leaf, number) });
  const sum = fc.oneof(leaf, pair, fc.record({ op: operator, left: pair, right: leaf }));
  const rounded = (of) => fc.tuple(of, fc.nat(3)).map(([node, decimals]) => call("round", node, decimals));
  const ofRow = fc.oneof(sum, rounded(sum));
  const product = fc.record({ op: fc.constant("*"), left: cell, right: cell });
  const by = fc.constantFrom(undefined, column("sku"), column("family"), year);
  const over = fc.oneof(
    {
      arbitrary: fc.record({
        over: fc.constantFrom("sum", "avg", "min", "max", "count"),
        of: fc.oneof(cell, product),
        by,
      }),
      weight: 5,
    },
    fc.record({ over: fc.constant("count"), by }),
  );
  // Beside a column of the sales, `count()` counts those.
  const withOver = fc
    .record({ op: operator, left: ofRow, right: over })
    .map((node) =>
      !node.right.of && textOf(node.left).includes("sold")
        ? { ...node, right: { ...node.right, of: column("store") } }
        : node,
    );
  const any = fc.oneof(ofRow, over, withOver, rounded(withOver));
  const band = sum.map((node) => call("band", node, "2", "7.05", "30"));
  const key = fc.oneof(
    fc.constantFrom(column("family"), month, year, ...(shape === "joined" ? [column("store")] : [])),
    band,
  );

  const op = fc.constantFrom("=", "!=", "<", ">=");
  const test = fc.oneof(
    fc.record({ subject: any, op, value: fc.constantFrom(1, 3, 7.05, 2024) }),
    fc.record({ subject: ofRow, op: fc.constantFrom("<", ">="), other: over }),
    fc.record({ subject: fc.constant(month), op, value: fc.constant("2024-01") }),
    fc.record({
      subject: fc.constant(column("family")),
      op: fc.constantFrom("=", "!="),
      value: fc.constantFrom("nuts", ""),
    }),
    ...(shape === "paired"
      ? [
          fc.record({
            subject: fc.constantFrom(column("sku", "march"), column("sku", "april")),
            op: fc.constantFrom("=", "!="),
            value: fc.constant(""),
          }),
        ]
      : []),
  );
  const common = {
    where: fc.array(test, { maxLength: 2 }),
    limit: fc.integer({ min: 1, max: 6 }),
    isPer: fc.boolean(),
  };
  return fc.oneof(
    fc.record({ ...common, shown: any, desc: fc.boolean(), per: key }),
    fc.record({
      ...common,
      fn: fc.constantFrom("sum", "sum", "avg", "max", "count"),
      subject: fc.oneof({ arbitrary: ofRow, weight: 3 }, over),
      keys: fc.uniqueArray(key, { maxLength: 2, selector: textOf }),
      share: fc.boolean(),
    }),
  );
}

const csv = (rows) => [Object.keys(rows[0]), ...rows.map(Object.values)].join("\n");
const read = (text = "") => (/^-?[\d.]+$/.test(text) ? Number(text) : text);
const BANDS = ["<2", "2 – <7.05", "7.05 – <30", "≥30"];
const shownKey = (node, value) => (node.fn === "band" && value ? BANDS[plain(value)] : plain(value));
const filtersOf = (where) =>
  where.map(({ subject, op, other, value }) => ({ column: textOf(subject), op, value: other ? textOf(other) : value }));

async function listingAgrees(catalog, data, { where, shown, desc, limit, isPer, per }) {
  const { rows, valueAt } = modelOf(data, isPer ? [shown, per] : [shown], where);
  const sorted = inOrder(rows, [[(row) => valueAt(shown, row), desc]]);
  const page = limited(sorted, limit, (row) => isPer && plain(valueAt(per, row)));
  const query = { where: filtersOf(where), columns: [`${textOf(shown)} as [x]`], sort: { column: "x", desc }, limit };
  const result = await resultOf(catalog.search({ ...query, limitPer: isPer ? textOf(per) : undefined }));
  expect([result.total, result.rows.map(({ code, cells }) => [code, read(cells.x)])]).toEqual([
    rows.length,
    page.map((row) => [row.product.sku, plain(valueAt(shown, row))]),
  ]);
  return rows.length > 0 ? "answered" : "empty";
}

async function totalAgrees(catalog, data, { where, fn, subject, keys, share: wantsShare, limit, isPer }) {
  const [share, per] = [wantsShare && (fn === "sum" || fn === "count"), isPer ? keys[0] : undefined];
  const aggregate = { fn, column: textOf(subject) };
  const paging = keys.length > 0 && { groupBy: keys.map(textOf), limit, limitPer: per && textOf(per) };
  const answer = catalog.search({ where: filtersOf(where), aggregate, share, ...paging });
  if (addsRepeatedly(subject) && fn === "sum") {
    await expect(answer).rejects.toThrow("sum([sold] by [sku])");
    return "refused";
  }
  const { rows, valueAt, figureOf } = modelOf(data, [subject, ...keys], where);
  const figure = (members) => {
    const value = figureOf(fn, subject, members, where);
    return value && fn === "avg" ? round(value, 6) : value;
  };
  const keyText = (row) => keys.map((key) => plain(valueAt(key, row))).join("|");
  const groups = [...new Set(rows.map(keyText))].map((text) => rows.filter((row) => keyText(row) === text));
  const byKey = keys.map((key) => [([row]) => valueAt(key, row), false]);
  const sorted = inOrder(groups, keys.some(({ fn: own }) => own) ? byKey : [[figure, true], ...byKey]);
  const unfiltered = modelOf(data, [subject, ...testedIn(where)], []);
  const whole = keys.length > 0 ? figure(rows) : unfiltered.figureOf(fn, subject, unfiltered.rows, []);
  const expected = limited(sorted, limit, ([row]) => per && plain(valueAt(per, row))).map((members) => [
    keys.map((key) => shownKey(key, valueAt(key, members[0]))),
    plain(figure(members)),
    share ? shareOf(figure(members), whole) : "",
  ]);
  const found = (await resultOf(answer)).groups.filter(({ count }) => count > 0);
  const namesOf = ({ group, keys: all = group === null ? [] : [group] }) => all.map(read);
  expect(found.map((group) => [namesOf(group), read(group.value), read(group.share)])).toEqual(expected);
  return rows.length > 0 ? "answered" : "empty";
}

/** The reference does not model the refusal of a per-product subtotal beside a column that has several rows. */
function isSubtotalRefusal({ message }, query) {
  const text = JSON.stringify(query);
  return (
    /is one subtotal for each product/.test(message) && text.includes('"by":{"column":"sku"}') && text.includes("sold")
  );
}

test.each(["plain", "stacked", "paired", "joined"])(
  "random questions on %s tables equal a plain reference",
  async (shape) => {
    const outcomes = { answered: 0, empty: 0, refused: 0 };
    const agrees = async (march, april, someSales, queries) => {
      const tables = shape === "stacked" || shape === "paired" ? { march, april } : { march };
      const drawn = someSales.map(({ of, ...rest }) => ({ sku: march[of % march.length].sku, ...rest }));
      const sales =
        shape === "joined" ? [...["north", "south"].map((store) => ({ sku: "K-1", store, sold: "6" })), ...drawn] : [];
      const folder = newFolder();
      const files = Object.entries(sales.length > 0 ? { ...tables, sales } : tables).map(([name, rows]) => ({
        path: writeFile(`${name}.csv`, csv(rows), folder),
        key: "sku",
      }));
      const catalog = await open(files, sales.length > 0 ? { on: "sales.sku=sku" } : {});
      for (const query of queries) {
        const outcome = await (query.shown ? listingAgrees : totalAgrees)(catalog, { tables, sales }, query).catch(
          (error) => {
            if (isSubtotalRefusal(error, query)) return "refused";
            const { shown, subject, per, keys = [], where, ...rest } = query;
            const formulas = [shown, subject, per, ...keys].filter(Boolean).map(textOf);
            throw new Error(JSON.stringify([formulas, filtersOf(where), rest, error.message]), { cause: error });
          },
        );
        outcomes[outcome]++;
      }
    };
    const queries = fc.array(queriesFor(shape), { minLength: QUERIES, maxLength: QUERIES });
    await fc.assert(
      fc.asyncProperty(products, products, fc.array(sale, { maxLength: 20, size: "max" }), queries, agrees),
      {
        seed: 21,
        numRuns: TABLES,
        endOnFailure: true,
      },
    );
    expect(outcomes.answered).toBeGreaterThan((TABLES * QUERIES) / 2);
    expect(outcomes.refused > 0).toBe(shape === "joined");
  },
);

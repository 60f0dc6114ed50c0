import { setFlagsFromString } from "node:v8";
import fc from "fast-check";
import { expect, test } from "vitest";
import { queryArguments } from "../../src/answer/render/command-text.ts";
import { flagsIn, operandsIn, splitArguments } from "../../src/cli/arguments.ts";
import { queryOfFlags } from "../../src/cli/query-flags.ts";
import { asFailure } from "../../src/messages/failure-of.ts";
import { messagesFor } from "../../src/messages/index.ts";
import { bind } from "../../src/query/bind/bind.ts";
import { queryOf } from "../../src/query/print.ts";

const say = messagesFor("en");
const number = { kind: "number", decimal: ",", units: [""] };
const TYPES = {
  sku: { kind: "text", units: [""] },
  name: { kind: "text", units: [""] },
  "a<b, c": { kind: "text", units: [""] },
  price: number,
  "unit cost": number,
  "net-price": number,
  "Price [EUR]": number,
  2024: number,
  weight: { ...number, units: ["kg", "g"] },
  added: { kind: "date", units: [""] },
  quantity: number,
};
const columns = Object.keys(TYPES).filter((name) => name !== "quantity");
const tables = [
  { name: "parts", layout: { columns, identifiers: [columns.indexOf("sku")] } },
  { name: "stock-2", layout: { columns: ["sku", "quantity", "price"], identifiers: [0] } },
];
const schema = {
  tables,
  typeOf: async ({ table, at }) => TYPES[tables[table].layout.columns[at]],
  holdsWord: async (table, word) => (word === "north") === (table === 1),
};
const printed = async (column) => queryOf(await bind(schema, { columns: [column] })).columns[0];

test.each([
  ["UNIT COST", "unit cost"],
  ["net-price", "net-price"],
  ["price", "parts.price"],
  ["stock-2.price", "stock-2.price"],
  ["( price - [unit cost] ) / price", "(parts.price-[unit cost])/parts.price"],
  ["quantity × [stock-2.price] * 1,2", "quantity*[stock-2.price]*1.2"],
  ["[2024]-(weight-.5)", "[2024]-(weight-0.5)"],
  ["-[Price [EUR]]+2024", "-1*[Price [EUR]]+2024"],
])("%j is read as %j", async (written, canonical) => {
  expect(await printed(written)).toBe(canonical);
});

// With any other copy, `price>=5` now and then lost rows of a large file. `interned` says why.
test("a plan holds the engine's own copies of its operators and functions", async () => {
  setFlagsFromString("--allow-natives-syntax");
  const isInterned = new Function("word", "return %HaveSameMap(word, 'a literal')");
  const typed = (word) => [...word].join("");
  const { filter, output } = await bind(schema, {
    where: [{ column: "price", op: typed(">="), value: 5 }],
    aggregate: { fn: typed("min"), column: "price" },
    groupBy: "name",
    having: { op: typed("<="), value: 9 },
  });
  const words = [filter.parts[0].op, output.figures[0].fn, output.having.op];
  expect(words).toEqual([">=", "min", "<="]);
  expect([...words, typed(">=")].map(isInterned)).toEqual([true, true, true, false]);
});

test.each([
  ["price*", "needs a column or a number at character 7"],
  ["(price+1", "needs a closing ) at character 9"],
  ["2*[unit cost", "needs a closing ] at character 3"],
  ["price*2 weight", "needs one of + - * / at character 9"],
  ["price*1,250", "needs one of + - * / at character 8"],
  ["price*wieght", 'No column is named "wieght", at character 7 of "price*wieght". Nearest: "weight"'],
  ["net-prices", 'No column is named "net-prices". Nearest: "net-price"'],
  ["price*name", 'Column "name" does not hold numbers'],
  ["9.99*1", "names no column"],
  ["process.exit(1)", 'No column is named "process.exit"'],
  [`price${"+1".repeat(50)}`, "limit of 50 terms"],
  ["(".repeat(9000), "limit of 50 terms"],
])("the formula %j is refused with its place and cause", async (written, message) => {
  expect(asFailure(await printed(written).catch((fault) => fault), say)).toMatchObject({
    code: "query",
    message: expect.stringContaining(message),
  });
});

test("a formula of 50 terms is taken", async () => {
  expect(await printed(`weight${"+1".repeat(49)}`)).toBe(`weight${"+1".repeat(49)}`);
});

test("arguments with no effect are set apart", async () => {
  const plan = await bind(schema, { aggregate: { fn: "min", column: "weight" }, columns: ["name"], limit: 1 });
  expect([plan.unused, queryOf(plan)]).toEqual([["columns", "limit"], { aggregate: { fn: "min", column: "weight" } }]);
});

const operand = fc.constantFrom(
  "price",
  "[unit cost]",
  "[net-price]",
  "[Price [EUR]]",
  "[2024]",
  "quantity",
  "[stock-2.price]",
);
const { formula } = fc.letrec((tie) => ({
  formula: fc.oneof(
    { maxDepth: 3 },
    operand,
    fc
      .tuple(tie("formula"), fc.constantFrom(..."+-*/"), fc.oneof(tie("formula"), fc.constantFrom("1.125", "-2")))
      .map((parts) => `(${parts.join("")})`),
    tie("formula").chain((inner) =>
      fc.constantFrom(`round(${inner},2)`, `avg(${inner})`, `sum(${inner} by [a<b, c],year(added))`),
    ),
    fc.constantFrom("count()", "count(by sku)", "len(name)"),
  ),
}));
const numeric = fc.oneof(formula, fc.constantFrom("unit cost", "net-price", "2024", "stock-2.price"));
const textual = fc.constantFrom("name", "sku", "a<b, c");
const text = fc.constantFrom("", "x", "=x", ">2", "[price]", "[nothing]", "it's", "a,b", "~", 1.125, 7);
const amount = fc.constantFrom(1.125, -1.125, 1000, 1e21, 0.1, "2,5", "1,250");
const comparison = fc.constantFrom("=", "!=", "<", "<=", ">", ">=");
const filter = fc.oneof(
  fc.record({
    column: numeric,
    op: comparison,
    value: fc.oneof(fc.constantFrom(1.125, -1.125, 1e21, "2,5"), fc.record({ column: numeric })),
  }),
  fc.record({
    column: fc.constant("weight"),
    op: comparison,
    value: fc.oneof(amount, fc.constant("500 g"), fc.array(amount, { minLength: 1, maxLength: 2 })),
  }),
  fc.record({ column: textual, op: fc.constantFrom("=", "!=", "~", "!~"), value: text }),
  fc.record({ column: fc.constant("added"), op: comparison, value: fc.constant("2024-03-15") }),
);
const some = (arbitrary) => fc.array(arbitrary, { minLength: 1, maxLength: 2 });
const optional = (fields) => fc.record(fields, { requiredKeys: [] });
const shared = {
  words: fc.constantFrom("hex bolt", "north -x", "list.csv"),
  where: some(filter),
  any: some(filter),
  limit: fc.nat(5),
  offset: fc.nat(5),
};
const aggregate = fc.oneof(
  fc.constant({ fn: "count" }),
  fc.record({ fn: fc.constantFrom("count", "distinct"), column: textual }),
  fc.record({ fn: fc.constantFrom("sum", "avg", "min"), column: numeric }),
);
const query = fc.oneof(
  optional({
    ...shared,
    columns: some(
      fc.oneof(
        numeric,
        textual,
        formula.map((one) => `${one} as [net, ${one.length}]`),
      ),
    ),
    limitPer: fc.constantFrom("name", "month(added)", "band(price,1.5,20)"),
    sort: fc.record({ column: numeric, desc: fc.boolean() }),
  }),
  optional({
    ...shared,
    aggregate: some(aggregate),
    groupBy: some(fc.oneof(textual, fc.constantFrom("month(added)", "band(price,1.5,20) as [size]"))),
    having: fc.record({ op: comparison, value: fc.constantFrom(3, 1.125) }),
  }).chain((asked) => {
    const sortable = [...(asked.groupBy ?? []), ...(asked.aggregate ?? []).map(({ fn }) => fn), "count"];
    return asked.groupBy
      ? fc.constantFrom(...sortable).map((column) => ({ ...asked, sort: { column } }))
      : fc.constant(asked);
  }),
);

test("the command that is printed from a plan is parsed into the same plan", async () => {
  const meaningOf = ({ unused: _, ...plan }) =>
    JSON.stringify(plan, (name, value) => (name === "typed" ? undefined : value));
  const forms = { options: 0, json: 0 };
  const readsBack = async (asked) => {
    const plan = await bind(schema, asked);
    const args = splitArguments(["search", ...queryArguments(queryOf(plan))]);
    const invocation = { flags: flagsIn(args, "search", say), operands: operandsIn(args, "search", say), say };
    forms[invocation.flags.query ? "json" : "options"]++;
    const parsed = invocation.flags.query ? JSON.parse(invocation.flags.query) : queryOfFlags(invocation, schema);
    expect(meaningOf(await bind(schema, parsed))).toBe(meaningOf(plan));
  };
  await fc.assert(fc.asyncProperty(query, readsBack), { seed: 7, numRuns: 600 });
  expect(Math.min(forms.options, forms.json)).toBeGreaterThan(50);
});

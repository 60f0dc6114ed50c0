import fc from "fast-check";
import { expect, test } from "vitest";
import { writeFile } from "../support/files.ts";
import { serve } from "../support/mcp.ts";
import { PATIENCE, runs } from "../support/scale.ts";
import { resultIn } from "./clear-failure.ts";
import { CODES, PARTS, recordOf, TEXTS } from "./dozen-parts.ts";
import { withOneValueChanged } from "./mutate.ts";

test("random tool arguments give rows of the file or a clear refusal", PATIENCE, async () => {
  const { lookUp, query } = await serve(writeFile("parts.csv", TEXTS["parts.csv"]));
  const signs = [
    '"',
    "'",
    "%",
    "_",
    "\\",
    "*",
    "\0",
    "\ud800",
    "AND",
    "NEAR(",
    "^",
    "-",
    " ",
    "1e999",
    "33,75",
    "P-11",
    "washer",
  ];
  const text = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: fc.constantFrom(...signs), maxLength: 3 }));
  const column = fc.oneof({ arbitrary: fc.constantFrom("sku", "name", "price", "price*2"), weight: 12 }, text);
  const op = fc.constantFrom("=", "!=", "<", "<=", ">", ">=", "~", "!~");
  const some = (fields) => fc.record(fields, { requiredKeys: [] });
  const search = some({
    words: text,
    where: fc.array(fc.record({ column, op, value: fc.oneof(text, fc.double()) }), { maxLength: 2 }),
    sort: fc.record({ column, desc: fc.boolean() }),
    limit: fc.nat(220),
    offset: fc.oneof(fc.nat(15), fc.maxSafeNat()),
    columns: fc.array(column, { maxLength: 3 }),
    aggregate: fc.record({ fn: fc.constantFrom("count", "sum", "avg", "min", "max", "distinct"), column }),
    groupBy: fc.oneof(column, fc.array(column)),
    any: fc.array(fc.record({ column, op, value: fc.oneof(fc.array(text), fc.record({ column })) }), { maxLength: 2 }),
    having: fc.record({ op, value: fc.oneof(text, fc.double()) }),
  }).chain((all) => fc.subarray(Object.entries(all)).map(Object.fromEntries));
  const sku = fc.oneof(text, fc.array(fc.oneof(text, fc.constantFrom(...CODES))), fc.jsonValue());
  const call = fc.oneof(
    fc.record({ sku }),
    search,
    search.filter((input) => Object.keys(input).length > 0).chain(withOneValueChanged),
  );
  let [calls, withRows] = [0, 0];
  const trial = fc.asyncProperty(call, async (input) => {
    const result = resultIn(await ("sku" in input ? lookUp(input.sku) : query(input)));
    calls++;
    withRows += Number(result?.total > 0);
    for (const {
      cells: { "price*2": _, ...cells },
      ...row
    } of result?.rows ?? []) {
      expect(PARTS[row.line - 2]).toMatchObject(recordOf({ ...row, cells }));
    }
  });
  await fc.assert(trial, runs(600, 30_000));
  expect(withRows).toBeGreaterThan(calls / 10);
});

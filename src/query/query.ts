import * as z from "zod/mini";
import { LIMITS } from "../limits.ts";
import { AGGREGATES, type LOOKUP_TOOL, OPERATORS, type QUERY_TOOL } from "./names.ts";

// What can be asked. Wherever a column is named, a formula may stand.

/** How much one call may ask for. A model's calls are bounded; a program's own are not. */
export interface Bounds {
  codes: number;
  rows: number;
}

/** The bound keeps a runaway argument out of messages. */
const text = z.string().check(z.maxLength(LIMITS.questionCharacters));
const oneOrMore = <Item extends z.ZodMiniType>(item: Item, most: number) =>
  z.union([item, z.array(item).check(z.minLength(1), z.maxLength(most))]);

const columns = z.optional(z.array(text).check(z.maxLength(LIMITS.columns)));
/** With `=` or `!=`, an empty text means a blank cell. */
const value = z.union([text, z.number()]);
const filter = z.strictObject({
  column: text,
  op: z.enum(OPERATORS),
  value: z.union([
    text,
    z.number(),
    z.array(value).check(z.minLength(1), z.maxLength(LIMITS.codesPerCall)),
    z.strictObject({ column: text }),
  ]),
});
const filters = z.optional(z.array(filter).check(z.maxLength(LIMITS.filtersPerQuery)));
const aggregate = z.strictObject({ fn: z.enum(AGGREGATES), column: z.optional(text) });

/** With `quantities`, a look-up is a check: each quantity multiplies `per`, and is held against `stock`. */
export const lookupSchema = ({ codes }: Bounds) =>
  z.strictObject({
    sku: oneOrMore(text.check(z.minLength(1)), codes),
    columns,
    quantities: z.optional(oneOrMore(value, codes)),
    per: z.optional(text),
    stock: z.optional(text),
    times: z.optional(z.number().check(z.positive())),
    where: filters,
    table: z.optional(text),
  });

/** What a list says besides its codes and quantities. `lines` and the other arrays of texts have an item for each code. */
const listDetails = z.strictObject({
  path: z.optional(z.string()),
  sha256: z.optional(z.string()),
  columns: z.optional(
    z.strictObject({
      code: z.string(),
      quantity: z.optional(z.string()),
      price: z.optional(z.string()),
      total: z.optional(z.string()),
    }),
  ),
  /** The one that the name of its price column gives. */
  currency: z.optional(text),
  /** The lines that are headings, totals or notes. */
  skipped: z.optional(z.array(z.int())),
  /** What they say, in a typed list. */
  skippedTexts: z.optional(z.array(z.string())),
  /** Its other sheets. */
  unread: z.optional(z.array(z.string())),
  lines: z.array(z.int()),
  prices: z.optional(z.array(z.string())),
  units: z.optional(z.array(z.string())),
  /** The places in `sku` of the lines that cannot be read in just one way. */
  unclear: z.optional(z.array(z.int())),
  /** Those of the lines that an email quotes. */
  quoted: z.optional(z.array(z.int())),
  /** The other words of a typed line, on each side of its code. */
  before: z.optional(z.array(z.string())),
  after: z.optional(z.array(z.string())),
  /** Each line's total, and its discounts and tax, which may explain that total. */
  totals: z.optional(z.array(z.string())),
  adjustments: z.optional(z.array(z.array(z.string()).check(z.maxLength(3)))),
  adjustedBy: z.optional(z.array(z.enum(["discount", "tax"]))),
  /** The list's own total, when its lines do not add up to it. `expected` is their sum with an invoice's tax and charges. */
  wrongTotal: z.optional(
    z.strictObject({ line: z.int(), written: z.string(), sum: z.string(), expected: z.optional(z.string()) }),
  ),
  /** The do-not-fit columns, and what each flagged line has there. */
  markColumns: z.optional(z.array(z.string())),
  marks: z.optional(z.array(z.string())),
});

/** A user's own look-up or check. A model is not told of `list`, whose lines may lack their code. */
export const listSchema = (bounds: Bounds) =>
  z.extend(lookupSchema(bounds), { sku: oneOrMore(text, bounds.codes), list: z.optional(listDetails) }).check(
    z.refine(({ sku, list }) => list !== undefined || ![sku].flat().includes(""), {
      path: ["sku"],
    }),
  );

export const querySchema = ({ rows }: Bounds) =>
  z.strictObject({
    words: z.optional(text),
    where: filters,
    any: filters,
    sort: z.optional(z.strictObject({ column: text, desc: z.optional(z.boolean()) })),
    limit: z.optional(z.int().check(z.minimum(0), z.maximum(rows))),
    offset: z.optional(z.int().check(z.minimum(0))),
    columns,
    aggregate: z.optional(oneOrMore(aggregate, LIMITS.figuresPerQuery)),
    groupBy: z.optional(oneOrMore(text, LIMITS.figuresPerQuery)),
    having: z.optional(z.strictObject({ op: z.enum(["=", "!=", "<", "<=", ">", ">="]), value })),
    limitPer: z.optional(text),
    share: z.optional(z.boolean()),
    describe: z.optional(z.boolean()),
    table: z.optional(text),
  });

export type Filter = z.infer<typeof filter>;
export type Aggregate = z.infer<typeof aggregate>;
export type ListDetails = z.infer<typeof listDetails>;
export type Lookup = z.infer<ReturnType<typeof lookupSchema>> & { list?: ListDetails };
export type Query = z.infer<ReturnType<typeof querySchema>>;

export type Call = { tool: typeof LOOKUP_TOOL; input: Lookup } | { tool: typeof QUERY_TOOL; input: Query };

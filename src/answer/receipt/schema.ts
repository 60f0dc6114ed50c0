import * as z from "zod/mini";
import { CHECKED, resultSchema } from "../../query/result.ts";
import { DATE_ORDERS } from "../../values/dates.ts";

const maybeText = z.optional(z.string());
const maybeTexts = z.optional(z.array(z.string()));

export const readOptionsSchema = z.strictObject({
  key: maybeText,
  sheet: maybeText,
  headerRow: z.optional(z.int().check(z.minimum(0))),
  encoding: maybeText,
  decimal: z.optional(z.enum([",", "."])),
  dates: z.optional(z.enum(DATE_ORDERS)),
  hide: maybeTexts,
  fill: maybeTexts,
});

const catalogSchema = z.object({
  path: z.string(),
  /** Of the bytes that were parsed. */
  sha256: z.string(),
  rows: z.number(),
  key: z.string(),
  /** The column of the products' names, and those of their stock. */
  title: maybeText,
  stocks: maybeTexts,
  sheet: maybeText,
  /** Other sheets or lists in the file, which queries do not see. */
  unread: maybeTexts,
  /** The overrides that the file was read with. */
  options: z.optional(readOptionsSchema),
  /** Its name among several tables. */
  table: maybeText,
});

/** Receipt format 1. A later release may add an optional field, and nothing else. */
export const receiptSchema = z.object({
  version: z.literal(1),
  verdict: z.enum(["found", "absent", "unproven"]),
  /** Why there is no answer: the model made no call, its last one was refused, or it left a part unanswered. */
  unproven: z.optional(z.enum(["no-call", "untyped-code", "bad-call", "unanswered"])),
  /** The words of the question that the catalogue cannot answer, and the columns that it has. */
  unanswered: z.optional(z.object({ words: z.array(z.string()), columns: z.array(z.string()) })),
  /** Numbers in a formula or a quantity that the question does not hold. */
  ownNumbers: maybeTexts,
  question: maybeText,
  model: maybeText,
  lang: z.enum(["en", "fr"]),
  /** The first file. With several, `sources` lists them all, and `on` has the joins that the user chose. */
  catalog: catalogSchema,
  sources: z.optional(z.array(catalogSchema).check(z.minLength(2))),
  on: maybeTexts,
  /** The total and the lines of a check, as its result has them. */
  ...CHECKED,
  results: z.array(z.extend(resultSchema, { input: z.looseObject({}) })),
  usage: z.optional(
    z.object({
      requests: z.number(),
      /** Rows of the file that the model was sent. */
      rowsSent: z.number(),
      /** Other values of the file that it was sent: near values, units, groups, totals, and the codes of earlier answers. */
      valuesSent: z.number(),
      costUsd: z.number(),
    }),
  ),
  /** The model's own words. Nothing has verified them. */
  comment: maybeText,
  /** The version of skuproof that wrote the text. */
  writer: z.string(),
  text: z.string(),
  /** A checksum of the question and the text, which shows an edit to either. It is not a signature. */
  seal: z.string(),
});

export type Receipt = z.infer<typeof receiptSchema>;

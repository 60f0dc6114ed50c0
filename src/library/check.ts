import * as z from "zod/mini";
import { type Findings, findingsOf } from "../answer/findings.ts";
import { readOptionsSchema } from "../answer/receipt/schema.ts";
import { callFor, type List } from "../compare/list/list.ts";
import { type ListOptions, type ListSource, readList } from "../compare/list/read-list.ts";
import { Failure } from "../failure.ts";
import type { Messages } from "../messages/index.ts";
import type { Filter } from "../query/query.ts";
import type { Tables } from "../store/tables.ts";
import { lookupTool } from "../tools/lookup-tool.ts";
import { requireValid } from "./open.ts";

/**
 * A string of one line is always a path. A string with a line break is the list itself, typed or as a table.
 * An array holds the lines, each typed (`"12 x HG-100"`) or taken apart.
 */
export type CheckList =
  string | (string | { code: string | number; quantity: number | string; price?: number | string })[];

export interface CheckOptions {
  /** The catalogue's price and stock: a column or a formula. A `stock` of "" is none. */
  price?: string;
  stock?: string;
  /** Multiplies every quantity. */
  times?: number;
  /** Limits the catalogue's rows. */
  where?: Filter[];
  /** More of each product to show. */
  columns?: string[];
  /** Another of the files, or another sheet, to check against. */
  table?: string;
  /** How to read the list: its reading options, and its `quantity` and `price` columns. */
  list?: ListOptions;
}

const maybeText = z.optional(z.string());
const figure = z.union([z.string(), z.number()]);
const linesSchema = z.array(
  z.union([z.string(), z.object({ code: figure, quantity: figure, price: z.optional(figure) })]),
);
const optionsSchema = z.strictObject({
  price: maybeText,
  stock: maybeText,
  times: z.optional(z.number().check(z.positive())),
  table: maybeText,
  where: z.optional(z.array(z.unknown())),
  columns: z.optional(z.array(z.string())),
  list: z.optional(z.extend(readOptionsSchema, { quantity: maybeText, price: maybeText })),
});

/** Reads the list, and makes the call that a receipt will replay. */
export async function checkList(
  tables: Tables,
  source: ListSource,
  { price, stock, times, where, columns, table, list: reading = {} }: CheckOptions,
  say: Messages,
): Promise<{ findings: Findings; list: List }> {
  const list = await readList(source, reading, (await tables.about(table)).stacks[0]);
  const result = await lookupTool
    .prepare(callFor(list, { per: price, stock, times, where, columns, table }), "user")
    .run(tables);
  return { findings: findingsOf(tables, say.lang, [result]), list };
}

export function listSourceOf(list: CheckList, options: CheckOptions, say: Messages): ListSource {
  requireValid(optionsSchema, options, say);
  if (typeof list === "string") return list.includes("\n") ? { content: list } : { path: list };
  if (!z.safeParse(linesSchema, list).success) throw new Failure("usage", say.notAList);
  const lines = list.map((line) =>
    typeof line === "string"
      ? line
      : { code: String(line.code), quantity: line.quantity, price: line.price?.toString() },
  );
  return { lines };
}

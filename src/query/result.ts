import * as z from "zod/mini";
import type { Listing } from "./listing.ts";
import { AGGREGATES } from "./names.ts";
import type { Call, Query } from "./query.ts";

// What a call gives. `docs/json.md` says what each field means.

const texts = z.array(z.string());
const maybeText = z.optional(z.string());
const count = z.number();
const occurrences = z.object({ count, lines: z.array(count), sheetRows: z.optional(z.array(count)), table: maybeText });

const plainRow = z.object({
  code: z.string(),
  line: count,
  /** Its row in a spreadsheet, where line breaks in the cells above make that another number. */
  sheetRow: z.optional(count),
  /** Every visible column but the key, as the file shows it. A JSON record has only the fields that it fills. */
  cells: z.record(z.string(), z.string()),
  /** By column of figures: its unit or currency, when the chosen columns leave out the one that has it. */
  units: z.optional(z.record(z.string(), z.string())),
  /** The product's name, when the chosen columns leave it out. */
  name: maybeText,
  /** The file or sheet that it is from, when several are stacked. */
  table: maybeText,
  /** The column in which the code or the words were found, when that is not plain to see. */
  matched: maybeText,
  /** The cells that it shares with another row, such as a variant with its product. */
  inherited: z.optional(z.object({ line: count, columns: texts })),
  /** In a query about a joined table: the line there, by table. `line` is then 0 for a row that has no product. */
  lines: z.optional(z.record(z.string(), count)),
});
const row = z.extend(plainRow, {
  /** In a look-up: the product's rows in each joined table. */
  joined: z.optional(z.array(z.object({ table: z.string(), total: count, rows: z.array(plainRow) }))),
});

const group = z.object({
  /** The first key; null when there is no grouping. */
  group: z.nullable(z.string()),
  keys: z.optional(texts),
  count,
  /** The first figure: an exact decimal or an ISO date. Left out when no cell in the group has one. */
  value: maybeText,
  values: z.optional(z.array(z.nullable(z.string()))),
  unit: maybeText,
  units: z.optional(texts),
  /** The rows that gave the first figure nothing; then the same for each figure. */
  skipped: count,
  skips: z.optional(z.array(count)),
  /** Of the first figure's total in its unit: a percentage, to 2 decimals. */
  share: maybeText,
});

/** What one column holds. Figures and dates have a range for each unit; texts have their commonest values. */
const columnOverview = z.object({
  name: z.string(),
  type: z.enum(["code", "number", "date", "text", "empty"]),
  blank: count,
  ranges: z.optional(z.array(z.object({ min: z.string(), max: z.string(), unit: maybeText }))),
  different: z.optional(count),
  commonest: z.optional(z.array(z.object({ value: z.string(), count }))),
});

/** In the order in which a line lists them. */
export const PROBLEMS = [
  "absent",
  "damaged",
  "several",
  "unpriced",
  "terms",
  "quantity",
  "minimum",
  "short",
  "price",
  "currency",
  "amount",
  "words",
  "quoted",
  "unclear",
] as const;

const checkedLine = z.object({
  /** In the list. */
  line: count,
  code: z.string(),
  name: maybeText,
  /** The product's key, when the list names it by another code. */
  sku: maybeText,
  quantity: maybeText,
  /** What the list has, when that is no quantity. */
  written: maybeText,
  /** With `quantity`: the price is that of a pack, and the list does not count packs. */
  perPack: z.optional(z.boolean()),
  /** For one piece. */
  price: maybeText,
  /** With `minimum`: the supplier's rule. */
  minimum: maybeText,
  multiple: maybeText,
  /** With `terms`: the cell that cannot be parsed, or the break's maximum that the quantity exceeds. */
  term: z.optional(z.object({ column: z.string(), cell: z.string() })),
  maximum: maybeText,
  /** With `several`: the prices of the code's rows; and, for a name, the codes of the products that have it. */
  prices: z.optional(texts),
  namesakes: z.optional(texts),
  /** With `price` or `currency`: what the list has. */
  listPrice: maybeText,
  /** With `amount`: the list's total for this line. */
  listAmount: maybeText,
  /** What the line also says, and was not used: words around its code, or a do-not-fit flag. */
  words: maybeText,
  mark: maybeText,
  amount: maybeText,
  unit: maybeText,
  stock: maybeText,
  /** The stock in each of the appended tables, when only their sum covers the line. */
  stockByTable: z.optional(z.array(z.object({ table: z.string(), stock: z.string() }))),
  /** With `short`: what all of the product's lines ask for. */
  needed: maybeText,
  /** The row that priced it, and its cells in the chosen columns. */
  cells: z.optional(z.record(z.string(), z.string())),
  row: z.optional(z.object({ line: count, table: maybeText })),
  problems: z.array(z.enum(PROBLEMS)),
});

/** What a check gives. `amounts` takes the place of `amount` and `unit` when the lines are in several currencies. */
export const CHECKED = {
  amount: maybeText,
  unit: maybeText,
  amounts: z.optional(z.array(z.object({ amount: z.string(), unit: maybeText }))),
  /** What the list's prices come to above ours. */
  difference: maybeText,
  lines: z.optional(z.array(checkedLine)),
};

/** All that can qualify a result. Each is a field of the JSON, and a list there unless it occurs once. */
const CAVEATS = {
  /** Codes that stand on several rows. */
  repeated: z.array(z.object({ code: z.string(), rows: count })),
  absent: z.array(z.object({ code: z.string(), near: texts, names: z.optional(texts), price: maybeText })),
  /** Where an absent code stands in the file, although it is no row's code. `row` has that row's code, name and price. */
  elsewhere: z.array(
    z.object({
      code: z.string(),
      column: z.string(),
      line: count,
      sheet: maybeText,
      table: maybeText,
      row: z.optional(texts),
    }),
  ),
  /** With `absent`: some sheets are hidden, or `--sheet` leaves them out, so they were not searched. */
  sheetsSkipped: z.boolean(),
  /** Other sheets that have a code that was found. */
  alsoIn: z.array(z.object({ code: z.string(), sheet: z.string(), line: count })),
  /** Barcodes that a spreadsheet has rounded, one of which may be an absent code. */
  destroyedBarcodes: count,
  /** Words, or filter values, that no product holds. A word has no `column`, and a `line` if one set aside holds it. */
  unknown: z.array(
    z.object({ column: maybeText, value: z.string(), near: texts, line: z.optional(count), table: maybeText }),
  ),
  /** Rows that could not be compared, because that cell is blank, not a number or in another unit. */
  leftOut: z.array(z.object({ column: z.string(), count })),
  /** A first column that a query used, which may name each group once, and its blank rows. */
  unfilled: z.object({ column: z.string(), count }),
  /** Cells that a figure left out, because each is a list of numbers. */
  severalValues: z.array(z.extend(occurrences, { column: z.string() })),
  /** Columns whose figures were compared or sorted although their units differ. */
  mixedUnits: z.array(z.object({ column: z.string(), units: texts })),
  /** Groups that join several spellings of one text, such as `Nike` and `NIKE`, with the first few. */
  merged: z.object({ count, spellings: z.array(texts) }),
  /** Figures whose cells stand on several rows. `acrossGroups` when one such cell counts in more than one group. */
  addedOnce: z.array(z.object({ column: z.string(), acrossGroups: z.boolean() })),
  /** Rows that may not be products, and the result without them. */
  doubt: z.extend(occurrences, { total: z.optional(count), groups: z.optional(z.array(group)) }),
  /** For a sum of terms from two tables: the groups when a term whose row is missing counts as zero. */
  missingAsZero: z.object({ groups: z.array(group) }),
  hiddenRows: occurrences,
  /** Totals, headings and the like, which are in no figure. */
  setAside: z.extend(occurrences, { reasons: z.optional(texts) }),
  /** Rows that no query can see. */
  damaged: occurrences,
  /** Codes that more than one of the stacked tables have. */
  sharedCodes: z.object({ count, example: z.string() }),
  /** `alone` counts the rows with no partner: of the first table, then of this one. */
  joins: z.array(z.object({ table: z.string(), on: z.string(), alone: z.array(count) })),
  /** Tables with nearly the first one's columns, and how many of their rows it lacks. */
  unstacked: z.array(z.object({ table: z.string(), count })),
  /** Stacked tables that were paired by code, and how many of the codes each lacks. */
  paired: z.array(z.object({ on: z.string(), tables: texts, lacking: z.array(count) })),
  /** Tables that neither stack nor join, and that the query did not see. */
  apart: texts,
  /** Columns that were named without their table, and the columns of that name in other tables, which were not used. */
  unusedNamesakes: z.array(z.object({ column: z.string(), others: texts })),
  /** Arguments that had no effect. */
  unused: z.array(z.string()),
};

/** A `Result` without its input, for MCP clients and for reading receipts. */
export const resultSchema = z.extend(z.partial(z.object(CAVEATS)), {
  tool: z.string(),
  /** All matching rows, shown or not. */
  total: count,
  /** The order of the cells, when there are several rows. */
  columns: z.optional(texts),
  /** Those of them that a table shows, when that is not all. */
  shown: z.optional(texts),
  /** The column that the rows' `name` is from. */
  title: maybeText,
  rows: z.optional(z.array(row)),
  groups: z.optional(z.array(group)),
  /** With several figures: what each is, and the decimals that it is shown with. */
  figures: z.optional(z.array(z.object({ fn: z.enum(AGGREGATES), column: maybeText, places: count }))),
  /** All groups, shown or not. */
  totalGroups: z.optional(count),
  /** The totals that the shares are of. */
  shareOf: z.optional(z.array(z.object({ value: z.string(), unit: maybeText }))),
  overview: z.optional(z.array(columnOverview)),
  /** The table that the call named, if it is not the first; and the places in `sources` of it and those joined to it. */
  about: z.optional(z.object({ table: z.string(), key: z.string(), sheet: maybeText, sources: z.array(count) })),
  ...CHECKED,
  /** What a check used, and how many lines it has: in all, outside the total, and with a problem. */
  check: z.optional(
    z.object({
      per: maybeText,
      stock: maybeText,
      priceUnit: maybeText,
      minimum: maybeText,
      /** A joined quantity that was not taken for the stock, because it counts movements. */
      movement: maybeText,
      count,
      leftOut: count,
      problems: count,
    }),
  ),
  /** Where stacked tables price the same codes: each one's total, and the gap over the lines that they all price. */
  tables: z.optional(
    z.array(z.object({ table: z.string(), amount: z.string(), unit: maybeText, leftOut: z.array(count) })),
  ),
  gap: maybeText,
  /** The model ran this query on its way to another. */
  step: z.optional(z.boolean()),
  /** The question names these codes and the model did not, so skuproof looked them up. */
  added: z.optional(z.boolean()),
});

export type Row = z.infer<typeof row>;
export type CheckedLine = z.infer<typeof checkedLine>;
export type ColumnOverview = z.infer<typeof columnOverview>;
export type Group = z.infer<typeof group>;
export type CaveatFields = { [Kind in keyof typeof CAVEATS]: z.infer<(typeof CAVEATS)[Kind]> };

export type Result<Rows extends Listing<Row> = Row[]> = Call &
  Omit<z.infer<typeof resultSchema>, "tool" | "rows"> & {
    rows?: Rows;
    /** The query as its plan prints it, when that is not how it was written. */
    query?: Query;
  };

export type LazyResult = Result<Listing<Row>>;

import { check } from "../compare/check/check.ts";
import { badQuery } from "../query/fault.ts";
import { lookUp } from "../query/lookup/lookup.ts";
import { LOOKUP_TOOL } from "../query/names.ts";
import { type Lookup, listSchema, lookupSchema } from "../query/query.ts";
import { BOUNDS, defineTool, type Tool } from "./tool.ts";

export const lookupTool: Tool = defineTool<Lookup>({
  name: LOOKUP_TOOL,
  title: "Look up product codes",
  summary: "Get rows by code, with their rows in joined tables. To price or weigh an order, add quantities and per.",
  parameters: {
    sku: "Copy codes exactly as typed; never swap an absent one for a similar one.",
    columns: "May hold formulas.",
    per: "The column or formula that quantities multiply. Breaks and prices per 100 are applied.",
    times: "Multiplies every quantity.",
    where: "With quantities: limits the rows.",
  },
  input: (bounds) => (bounds === BOUNDS.model ? lookupSchema(bounds) : listSchema(bounds)),
  run: (context, input, bounds) => {
    const isCheck = (input.quantities ?? input.per ?? input.stock ?? input.times) !== undefined;
    if (!isCheck && input.where) throw badQuery({ kind: "badArguments", problems: "where: needs quantities" });
    return isCheck ? check(context, input, bounds.rows) : lookUp(context, input, bounds.rows);
  },
});

import { QUERY_TOOL } from "../query/names.ts";
import { type Query, querySchema } from "../query/query.ts";
import { search } from "../query/search.ts";
import { defineTool, type Tool } from "./tool.ts";

export const queryTool: Tool = defineTool<Query>({
  name: QUERY_TOOL,
  title: "Search and total the catalogue",
  summary: "Search, filter, sort or total the catalogue. Any column may be a formula: see columns.",
  parameters: {
    words: "A few, as the file would write them, all in the row.",
    where:
      'All must hold. ~ is contains; value "" is blank; values is any of; a value may be [a column] or a formula; dates are YYYY-MM-DD. Case and accents are ignored.',
    any: "One must hold.",
    sort: "With groups: a key, a totalled column or an as name.",
    limit: "20 by default.",
    columns: [
      "Here and in any argument, a column may be a formula: (price-[unit cost])*stock, round(price*(1+20/100),2) as [gross], len(x), year(d), month(d) (2016-03), band(x,30,50) (a bound starts its band).",
      "In one, sum/avg/min/max(x) and count() are over the rows that the other conditions keep: price > avg(price); avg(x by brand) is for each brand; sum(x by sku) is a product's own, listed and added once.",
    ].join(" "),
    aggregate: "Counts and totals.",
    groupBy: "Groups come largest first, but years, months and bands in order.",
    having: "Tests the first aggregate.",
    limitPer: "Applies limit to each value of a column: the best of each.",
    share: "Each group's % of all groups' total, or with no groupBy the % of the unfiltered total.",
    describe: "Each column's range or commonest values.",
    table: "Asks another table.",
  },
  input: querySchema,
  run: (context, input, bounds) => search(context, input, bounds.codes),
});

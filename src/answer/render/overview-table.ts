import type { Messages } from "../../messages/index.ts";
import type { ColumnOverview } from "../../query/result.ts";
import { shorten } from "../../text/printable.ts";
import type { TableBlock } from "./blocks.ts";
import { tableOf } from "./table.ts";

const LONGEST = { name: 40, value: 30 };

export function overviewTable(overview: ColumnOverview[], say: Messages): TableBlock {
  const headings = say.overviewHeadings;
  const table = tableOf(overview, [
    { name: headings.column, cellOf: ({ name }) => shorten(name, LONGEST.name) },
    { name: headings.type, cellOf: ({ type }) => say.columnTypes[type] },
    { name: headings.blank, cellOf: ({ blank }) => `${blank || ""}` },
    { name: headings.holds, cellOf: (column) => holdingsOf(column, say) },
  ]);
  return { ...table, isIndented: true };
}

function holdingsOf({ ranges = [], different, commonest = [] }: ColumnOverview, say: Messages): string {
  const values = commonest.map(({ value, count }) => `${shorten(value, LONGEST.value)} (${count})`).join(", ");
  const texts = different ? [[say.differentValues(different), values].filter(Boolean).join(": ")] : [];
  return [...ranges.map(({ min, max, unit = "" }) => `${min} … ${max} ${unit}`.trim()), ...texts].join("; ");
}

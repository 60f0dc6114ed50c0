import { AGGREGATES } from "../query/names.ts";
import type { Aggregate } from "../query/query.ts";
import { DATE_ORDERS } from "../values/dates.ts";

// Every option, declared once for the parser and for the help.

export interface OptionSyntax {
  short?: string;
  /** What the option takes. A switch takes nothing. */
  value?: string;
  /** Undefined for a value that is not valid. */
  read?: (text: string) => string | number | undefined;
  /** It may be given several times, and is then a list. */
  repeats?: boolean;
}

export type ReadingOption = keyof typeof READING_OPTIONS;
export type OptionName = keyof typeof OPTIONS;

/** The options that were given. `figures` has `--count`, `--sum` and the like, in their order. */
export type Flags = { [Name in OptionName]?: ValueOf<(typeof OPTIONS)[Name]> } & { figures?: Aggregate[] };

type ValueOf<Syntax> = Syntax extends { repeats: true }
  ? string[]
  : Syntax extends { read(text: string): infer Value }
    ? Value
    : Syntax extends { value: string }
      ? string
      : boolean;

const column = { value: "<column>" };
const name = { value: "<name>" };
const wholeNumber = { value: "<n>", read: (text: string) => (/^\d{1,15}$/.test(text) ? Number(text) : undefined) };
const oneOf = <Choice extends string>(...choices: Choice[]) => ({
  value: `<${choices.join("|")}>`,
  read: (text: string) => choices.find((choice) => choice === text),
});

export const READING_OPTIONS = {
  key: column,
  sheet: name,
  headerRow: wholeNumber,
  encoding: name,
  decimal: oneOf(",", "."),
  dates: oneOf(...DATE_ORDERS),
  hide: { value: "<a,b>" },
  fill: { value: "<a,b>" },
};

/** Each may be meant for one file only, so it is read once the files are known. */
const keptAsTyped = Object.entries(READING_OPTIONS).map(([option, { value }]) => [option, { value, repeats: true }]);

export const OPTIONS = {
  catalog: { short: "c", value: "<file>", repeats: true },
  on: { value: "<table.a=b>", repeats: true },
  ...(Object.fromEntries(keptAsTyped) as Record<ReadingOption, { value: string; repeats: true }>),
  lang: oneOf("fr", "en"),
  json: {},
  help: { short: "h" },
  version: { short: "V" },
  model: name,
  timeout: { value: "<seconds>", read: (text) => (Number(text) > 0 ? Number(text) : undefined) },
  comment: {},
  where: { value: "<filter>", repeats: true },
  any: { value: "<filter>", repeats: true },
  sort: column,
  desc: {},
  limit: wholeNumber,
  offset: wholeNumber,
  columns: { value: "<a,b>" },
  count: {},
  sum: column,
  avg: column,
  min: column,
  max: column,
  distinct: column,
  groupBy: { ...column, repeats: true },
  having: { value: "<test>" },
  limitPer: column,
  share: {},
  table: name,
  query: { value: "<json>" },
  price: column,
  stock: column,
  times: { value: "<n>", read: (text) => (/^\d{1,9}(\.\d{1,2})?$/.test(text) && Number(text)) || undefined },
  quantity: column,
  listPrice: column,
  map: { value: "<old=new>", repeats: true },
  minChange: {
    value: "<n%>",
    read: (text) => (/^\d{1,9}([.,]\d+)? ?%$/.test(text) ? Number.parseFloat(text.replace(",", ".")) : undefined),
  },
  only: oneOf("rises", "falls"),
  all: {},
  noView: {},
  csv: {},
  output: { value: "<file.xlsx|file.csv>", read: (text) => (/\.(xlsx|csv)$/i.test(text) ? text : undefined) },
  separator: { value: "<,|;|tab>", read: (text) => (text === "tab" ? "\t" : oneOf(",", ";").read(text)) },
} satisfies Record<string, OptionSyntax>;

export const QUERY_OPTIONS: OptionName[] = [
  "where",
  "any",
  "sort",
  "desc",
  "limit",
  "offset",
  "columns",
  ...AGGREGATES,
  "groupBy",
  "having",
  "limitPer",
  "share",
  "table",
];

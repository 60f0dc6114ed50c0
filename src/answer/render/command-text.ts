import Big from "big.js";
import { TABLE_FILE_NAME } from "../../formats/source.ts";
import type { Filter, Query } from "../../query/query.ts";
import { stemOf } from "../../store/stack.ts";
import { printable } from "../../text/printable.ts";
import { readNumber } from "../../values/numbers.ts";
import { type Origin, sourcesIn } from "../findings.ts";

const flag = (name: string, value: string | number | undefined): string[] =>
  value === undefined ? [] : [name, String(value)];

/** The command that runs the same query with no model. */
export function searchCommand(query: Query, origin: Origin): string {
  return printable(["skuproof", "search", ...queryArguments(query), ...fileArguments(origin)].map(shellWord).join(" "));
}

/** Options where they can only be read back as this query, and `--query` otherwise. */
export function queryArguments(query: Query): string[] {
  const {
    words = "",
    where = [],
    any = [],
    sort,
    limit,
    offset,
    columns = [],
    aggregate = [],
    groupBy = [],
    having,
  } = query;
  const [typed, figures] = [words.split(/\s+/).filter(Boolean), [aggregate].flat()];
  const fitsOptions =
    !query.describe &&
    // Such a word would be taken for an option, or for a file.
    typed.every((word) => !word.startsWith("-") && !TABLE_FILE_NAME.test(word)) &&
    [...where, ...any].every(isPlainFilter) &&
    figures.every(({ fn, column }) => fn !== "count" || column === undefined) &&
    columns.every((name) => !name.replace(/\(.*\)/, "").includes(","));
  if (!fitsOptions) return ["--query", JSON.stringify(query)];
  return [
    ...typed,
    ...where.flatMap((filter) => flag("--where", filterText(filter))),
    ...any.flatMap((filter) => flag("--any", filterText(filter))),
    ...figures.flatMap(({ fn, column }) => (fn === "count" ? ["--count"] : flag(`--${fn}`, column))),
    ...[groupBy].flat().flatMap((key) => flag("--group-by", key)),
    ...flag("--having", having && filterText({ column: "", ...having })),
    ...flag("--sort", sort?.column),
    ...(sort?.desc ? ["--desc"] : []),
    ...flag("--limit", limit),
    ...flag("--offset", offset),
    ...flag("--limit-per", query.limitPer),
    ...(query.share ? ["--share"] : []),
    ...flag("--table", query.table),
    ...flag("--columns", columns.join(",") || undefined),
  ];
}

/** A function, or arithmetic on a column in brackets: no value can be taken for that. */
const SURELY_FORMULA = /^(round|len|year|month|sum|avg|min|max|count)\(|^\[[^\]]+\][-+*/]/;

function isPlainFilter({ column, value }: Filter): boolean {
  if (Array.isArray(value) || /[=<>~!]/.test(column)) return false;
  if (typeof value === "object") return SURELY_FORMULA.test(value.column) || !/[-+*/[\](]/.test(value.column);
  return !/^[=>~]|\[/.test(String(value).trim());
}

function filterText({ column, op, value }: Filter): string {
  const other = typeof value === "object" && "column" in value ? value.column : "";
  if (typeof value === "object") return `${column}${op}${SURELY_FORMULA.test(other) ? other : `[${other}]`}`;
  if (typeof value === "string") return `${column}${op}${value}`;
  // As text, 1.125 could be a thousand and more. 1.1250 cannot.
  const decimal = new Big(value).toFixed();
  return `${column}${op}${decimal}${readNumber(decimal)?.ambiguous ? "0" : ""}`;
}

function fileArguments(origin: Origin): string[] {
  const sources = sourcesIn(origin);
  const paths = [...new Set(sources.map(({ path }) => path))];
  const options = sources.flatMap(({ path, options: own = {} }) =>
    Object.entries(own).map(([name, value]) => [
      `--${name.replace("Row", "-row")}`,
      `${paths.length > 1 ? `${stemOf(path)}=` : ""}${value}`,
    ]),
  );
  return [
    ...paths.flatMap((path) => flag("-c", path)),
    ...[...new Map(options.map((pair) => [pair.join(), pair])).values()].flat(),
    ...(origin.on ?? []).flatMap((join) => flag("--on", join)),
  ];
}

export function shellWord(text: string): string {
  return shellWordOn(process.platform, text);
}

/** PowerShell splits a bare word at a comma, and one that starts with a dash at a dot or a colon. */
const BARE_WORD = /^(?!-.*[.:])[\w\u00c0-\u017f./:+-]+$/;
/** PowerShell takes the curly ones for quotes too. */
const POWERSHELL_QUOTES = /['‘’‚‛]/g;

/** For PowerShell on Windows, and `sh` elsewhere. The two differ only for a text that holds a quote. */
export function shellWordOn(platform: NodeJS.Platform, text: string): string {
  if (BARE_WORD.test(text)) return text;
  return `'${platform === "win32" ? text.replace(POWERSHELL_QUOTES, "$&$&") : text.replaceAll("'", String.raw`'\''`)}'`;
}

import type { Messages } from "../../messages/index.ts";
import { cellWithUnit, queryIn } from "../../query/fields.ts";
import { firstOf, type Listing } from "../../query/listing.ts";
import { headingOf } from "../../query/print.ts";
import type { LazyResult, Row } from "../../query/result.ts";
import { shorten } from "../../text/printable.ts";
import { fold } from "../../values/fold.ts";
import { withoutMarkup } from "../../values/words/markup.ts";
import { type Block, faint, plain, type TableBlock } from "./blocks.ts";
import { type ItemColumn, tableOf } from "./table.ts";

/** Of a cell with HTML, unless its column is asked for. */
const LONGEST_HTML = 200;
/** The columns of a long listing are those of its first rows. */
const SAMPLED_ROWS = 1000;

/** One row, a field at a time. A blank cell is shown only if it was asked for. */
export function* rowBlocks(row: Row, { title, input }: LazyResult, say: Messages): Generator<Block> {
  const isChosen = !!input.columns?.length;
  const cut: string[] = [];
  const cells = Object.keys(row.cells).map((name): [string, string] => {
    const cell = cellWithUnit(row, name);
    const text = isChosen || cell.length <= LONGEST_HTML ? cell : withoutMarkup(cell);
    if (text === cell) return [name, cell || (isChosen ? say.blankGroup : "")];
    cut.push(name);
    return [name, shorten(text.replace(/\s+/g, " ").trim(), LONGEST_HTML)];
  });
  const named: [string, string][] = title === undefined ? [] : [[title, row.name ?? ""]];
  yield { kind: "fields", code: row.code || say.noCode, fields: [...named, ...cells].filter(([, cell]) => cell) };
  if (cut.length > 0) yield faint(say.htmlCut(cut));
  if (row.matched) yield faint(say.matchedIn(row.matched));
  if (row.inherited) yield faint(say.inheritedFrom(row.inherited.line, row.inherited.columns));
}

export function* listingBlocks(result: LazyResult, key: string, say: Messages): Generator<Block> {
  const { rows = [], columns = [], shown = columns, title, input } = result;
  const table = rowTable(rows, key, say, { names: shown, title, keepsBlanks: !!input.columns?.length });
  // What stays on a narrow screen: the first column, which is the name, and those that the question is about.
  const { where = [], any = [], sort } = queryIn(result) ?? {};
  const asked = [...[...where, ...any, sort].map((one) => one?.column ?? ""), ...(input.columns ?? [])];
  const isAsked = (name: string): boolean => asked.some((one) => fold(headingOf(one)) === fold(name));
  const essential = [title ?? shown[0] ?? "", say.matchedHeading, ...shown.filter(isAsked)];
  yield { ...table, essential, unlisted: columns.length - shown.length };
  const shared = new Set(firstOf(rows, SAMPLED_ROWS).flatMap(({ inherited }) => inherited?.columns ?? []));
  const sharedAndShown = shown.filter((name) => shared.has(name));
  if (sharedAndShown.length > 0) yield faint(say.sharedInListing(sharedAndShown));
}

/** A looked-up product's rows in each joined table. */
export function* joinedBlocks({ code, joined = [] }: Row, key: string, say: Messages): Generator<Block> {
  for (const { table, total, rows } of joined) {
    yield plain(say.joinedRows(code, table, rows.length, total));
    if (rows.length > 0) yield { ...rowTable(rows, key, say), isIndented: true };
  }
}

/** Where each row is, its code, and its cells. Without `names`, the columns are gathered from the rows. */
export function rowTable(
  rows: Listing<Row>,
  key: string,
  say: Messages,
  { names, title, keepsBlanks }: { names?: string[]; title?: string; keepsBlanks?: boolean } = {},
): TableBlock {
  const sample = firstOf(rows, SAMPLED_ROWS);
  const namesIn = (part: (row: Row) => object): string[] => [
    ...new Set(sample.flatMap((row) => Object.keys(part(row)))),
  ];
  // A row of several tables has a line in each. A stacked table's own then stands among them.
  const isOfSeveral = sample.some(({ table, lines }) => table && lines);
  const linesOf = ({ table, line, lines }: Row): Record<string, number> => ({
    ...(isOfSeveral && table && { [table]: line }),
    ...lines,
  });
  const places = [
    !isOfSeveral && sample.some(({ table }) => table) && { name: say.tableHeading, cellOf: ({ table }: Row) => table },
    !isOfSeveral && { name: say.lineHeading, cellOf: ({ line }: Row) => `${line || "–"}` },
    !isOfSeveral &&
      sample.some(({ sheetRow }) => sheetRow) && {
        name: say.sheetRowHeading,
        cellOf: ({ sheetRow, line }: Row) => `${sheetRow ?? (line || "–")}`,
      },
    ...namesIn(linesOf).map((table) => ({
      name: say.lineIn(table),
      cellOf: (row: Row) => `${linesOf(row)[table] ?? "–"}`,
    })),
    { name: key, cellOf: ({ code }: Row) => code, isKept: true },
  ].filter((column) => !!column);
  const cells = (names ?? namesIn((row) => row.cells)).map(
    (name): ItemColumn<Row> => ({ name, cellOf: (row) => cellWithUnit(row, name), isKept: keepsBlanks }),
  );
  const table = tableOf(rows, [
    ...places,
    title !== undefined && { name: title, cellOf: ({ name }) => name },
    ...cells,
    sample.some(({ matched }) => matched) && { name: say.matchedHeading, cellOf: ({ matched }) => matched },
  ]);
  return { ...table, fixed: places.length };
}

import type { Overview, TableOverview } from "../store/tables.ts";
import { shorten } from "../text/printable.ts";

interface Listed {
  table: TableOverview;
  at: number;
}

const LONGEST_NAME = 200;
/** Bounds the tokens that a very wide file costs in every request. */
const MAX_REST_LENGTH = 4500;
const DESCRIBED = { sheets: 6, columns: 15, characters: 1200 };

/** Every column that a model may name, by table and type. It holds no cell. */
export function columnList(overview: Overview): string {
  return [textOf(visibleIn(overview), overview), ...overview.flatMap(sheetsOf)].join("\n");
}

/**
 * The same list in two parts, of which the first has at most `maxFirstLength` characters and the second is usually
 * empty. The codes, names, prices and quantities come first, and stay on a file that is too wide for both.
 */
export function splitColumnList(overview: Overview, maxFirstLength: number): { first: string; rest: string } {
  const remaining = visibleIn(overview).sort((a, b) => Number(isEssential(b)) - Number(isEssential(a)));
  const takeText = (maxLength: number): string =>
    textOf(remaining.splice(0, countFitting(remaining, overview, maxLength)), overview);
  const wholeList = columnList(overview);
  if (wholeList.length <= maxFirstLength) return { first: wholeList, rest: "" };
  const first = takeText(maxFirstLength);
  const lines = [takeText(MAX_REST_LENGTH), ...overview.flatMap(sheetsOf)];
  if (remaining.length > 0) lines.push(`${remaining.length} more columns are not listed: any row shows them all.`);
  return { first, rest: lines.filter(Boolean).join("\n") };
}

function visibleIn(overview: Overview): Listed[] {
  return overview.flatMap((table) => [...table.layout.columns.keys()].map((at) => ({ table, at })));
}

function isEssential({ table: { layout }, at }: Listed): boolean {
  return [...layout.identifiers, layout.title, ...layout.money, ...layout.quantities].includes(at);
}

function countFitting(columns: Listed[], overview: Overview, maxLength: number): number {
  let count = 0;
  while (count < columns.length && textOf(columns.slice(0, count + 1), overview).length <= maxLength) count++;
  return count;
}

function textOf(columns: Listed[], overview: Overview): string {
  const lines = overview.flatMap((table) => {
    const { identifiers, kinds, columns: names, title = [], prices, stocks } = table.layout;
    const listed = columns.filter((column) => column.table === table).map(({ at }) => at);
    const named = (some: number[]): string[] =>
      some.filter((at) => listed.includes(at)).map((at) => shorten(names[at] ?? "", LONGEST_NAME));
    const byType: Record<string, string[]> = {};
    for (const at of listed) {
      const kind = identifiers.includes(at) ? "code" : (kinds[at] ?? "text");
      const type = kind === "empty" ? "blank in the first rows" : kind;
      byType[type] = [...(byType[type] ?? []), ...named([at])];
    }
    const roles = Object.entries({ name: [title].flat(), price: prices, stock: stocks })
      .filter(([, some]) => named(some).length > 0)
      .map(
        ([role, some]) =>
          ` The ${role}: ${named(some)
            .map((name) => JSON.stringify(name))
            .join(" or ")}.`,
      );
    if (listed.length === 0) return [];
    return `${headingOf(table, overview)}: ${JSON.stringify(byType)}${roles.join("")}`;
  });
  return lines.join("\n");
}

function headingOf(table: TableOverview, overview: Overview): string {
  const { names, join } = table;
  const [listed, last] = [names.map((name) => JSON.stringify(name)).join(", "), names.at(-1)];
  const isFirst = table === overview[0];
  if (overview.length + names.length === 2) return "Columns, by type";
  const stacked =
    names.length === 1
      ? `Table ${listed}`
      : `Tables ${listed} are stacked: each one's rows count, and the column "table" names it; table asks one alone. Naming one's column, as [${last}.COLUMN], pairs them by code instead, to compare them; a code that one lacks is blank there. The stack`;
  if (isFirst) return `${stacked} holds the products. Columns`;
  if (!join) return `${stacked} stands apart: ask it with table. Columns`;
  return `${stacked} is already joined to the products (${join}), with any number of rows for each, or blanks. Name its columns beside theirs, as [${names.join("+")}.COLUMN]`;
}

function sheetsOf({ sheets, layout }: TableOverview): string[] {
  const columnsOf = new Map(layout.otherColumns);
  const listed = sheets.map((sheet, at) => [
    sheet,
    at < DESCRIBED.sheets ? (columnsOf.get(sheet) ?? []).slice(0, DESCRIBED.columns) : [],
  ]);
  const text = JSON.stringify(Object.fromEntries(listed));
  return sheets.length > 0 ? [`Other sheets, to ask with table: ${shorten(text, DESCRIBED.characters)}`] : [];
}

import { cellWithUnit } from "../../query/fields.ts";
import type { CheckedLine, Group, Row } from "../../query/result.ts";
import { monthSpellings } from "../../values/dates.ts";
import { plainWords } from "../../values/prose/plain.ts";
import { GIVEN_CLAUSE_END } from "./cues.ts";
import { CODE, type Fact, factsInCell, factsInCells, factsInText, factsOfFigure } from "./facts.ts";
import { type Entry, labelKeyOf, type Owner, Owners } from "./owners.ts";
import type { Shown } from "./results.ts";

export interface Evidence {
  owners: Owners;
  /** The figures that are of no one product or group. */
  totals: Fact[];
  counts: Set<string>;
  lines: Set<string>;
  /** By column, the currency that the reply has given it so far. */
  currencies: Map<string | undefined, string>;
  /** The question, the developer's texts and the calls: their `plainWords`, and each figure with those of its clause. */
  given: { words: string; figures: (Fact & { words: string })[] };
}
type Found = Omit<Evidence, "given" | "currencies">;

const LABEL = /^\p{L}\D{0,40}$/u;

export function evidenceOf(results: Shown[], texts: string[]): Evidence {
  const found: Found = { owners: new Owners(), totals: [], counts: new Set(), lines: new Set() };
  const calls = results.map((result) => {
    const { input, notices = [], catalog, sources = [catalog], unknown, rows: [row] = [] } = result;
    const asked = JSON.stringify([input, notices.filter((notice) => !notice.startsWith("source "))]);
    addProducts(result, asked, found.owners);
    addGroups(result, found);
    addNumbers(result, found);
    const names = [sources.map((file) => [file?.sheet, file?.table]), unknown, Object.keys(row?.cells ?? {})];
    return `${asked}\n${JSON.stringify(names)}`;
  });
  const clauses = [...texts, ...calls].flatMap((text) => text.split(GIVEN_CLAUSE_END));
  const words = clauses.map(plainWords);
  const figures = clauses.flatMap((one, at) => factsInText(one).map((fact) => ({ ...fact, words: words[at] ?? "" })));
  return { ...found, currencies: new Map(), given: { words: words.join("\n"), figures } };
}

function addProducts(result: Shown, asked: string, owners: Owners): void {
  const { rows = [], lines = [], absent = [], elsewhere = [], catalog, sources = [], about, title = "name" } = result;
  const key = about?.key ?? catalog?.key;
  const titles = [title, "name", catalog?.title, ...sources.map((file) => file.title)];
  const stocks = [catalog, ...sources].flatMap((file) => file?.stocks ?? []);
  function add(row: Partial<Row>, owner = owners.product(row.code ?? "")): Owner {
    const { code = "", name, table, line, matched } = row;
    const withUnits = Object.fromEntries(
      Object.keys(row.cells ?? {}).map((one) => [one, cellWithUnit(row as Row, one)]),
    );
    const cells = { ...(name && { [title]: name }), ...(table && { table }), ...withUnits };
    let facts: Fact[] | undefined;
    owner.entries.push({
      cells,
      key,
      line,
      facts: () => (facts ??= factsInCells({ [CODE]: code, ...cells }, asked, stocks)),
    });
    for (const [column, cell] of Object.entries(cells)) {
      if (titles.includes(column)) owners.call(owner, cell, false);
      else if (column === matched && /\d/.test(cell)) owners.call(owner, cell, true);
      else if (LABEL.test(cell)) owners.labels.set(labelKeyOf(cell), column);
    }
    return owner;
  }
  for (const row of rows) {
    const owner = add(row);
    for (const joined of (row.joined ?? []).flatMap((table) => table.rows ?? [])) add(joined, owner);
  }
  for (const line of lines.filter(({ problems }) => !problems?.includes("absent"))) {
    const { code = "", sku = code, row } = line;
    owners.call(add({ code: sku, cells: cellsOfLine(line), line: row?.line }), code, true);
  }
  for (const { code = "" } of [...absent, ...lines]) if (!owners.named(code)) owners.product(code);
  for (const { near = [], names = [], price = "" } of absent)
    for (const [at, code] of near.entries()) add({ code, name: names[at], cells: { price } });
  // The row in which an absent code stands is shown by its code, its name and its price.
  for (const { row: [code, name, price = ""] = [], line } of elsewhere)
    if (code) add({ code, name, cells: { price }, line });
}

function cellsOfLine(line: CheckedLine): Entry["cells"] {
  const { name, quantity, needed, stock, minimum, maximum, multiple } = line;
  const { price, amount, listPrice, listAmount, prices, unit = "" } = line;
  const money = Object.entries({ price, amount, listPrice, listAmount, ...prices });
  const cells = [
    ...Object.entries({ name, ordered: quantity, needed, stock, minimum, maximum, multiple }),
    ...(line.stockByTable ?? []).map((share) => [`stock in ${share.table}`, share.stock]),
    ...money.map(([field, figure]) => [field, figure && `${figure} ${unit}`]),
  ];
  return { ...line.cells, ...Object.fromEntries(cells.filter(([, cell]) => cell)) };
}

function addGroups(result: Shown, { owners, totals }: Found): void {
  const { amount, unit, amounts = [], tables = [], difference, gap, shareOf = [], overview = [], groups = [] } = result;
  for (const one of [...[amount, difference, gap].map((figure) => ({ amount: figure, unit })), ...amounts, ...tables])
    totals.push(...factsOfFigure("amount", one.amount, one.unit));
  for (const one of shareOf) totals.push(...factsOfFigure("", one.value, one.unit));
  for (const { name, ranges = [] } of overview)
    totals.push(...ranges.flatMap((one) => [one.min, one.max].flatMap((end) => factsOfFigure(name, end, one.unit))));

  const aggregates =
    result.figures ?? [result.input && "aggregate" in result.input ? result.input.aggregate : []].flat();
  const commonest = overview.flatMap((one) => one.commonest ?? []).map(({ value, count }) => ({ group: value, count }));
  for (const one of [
    ...groups,
    ...(result.doubt?.groups ?? []),
    ...(result.missingAsZero?.groups ?? []),
    ...commonest,
  ] as Partial<Group>[]) {
    const { group, keys = [group ?? ""], value, values = [value], unit, units = [unit], share, count, skipped } = one;
    const facts = [
      ...values.flatMap((figure, at) => factsOfFigure(`${aggregates[at]?.column ?? ""}`, figure, units[at])),
      ...[...factsOfFigure("share", share, "%"), ...factsOfFigure("count", count), ...factsOfFigure("row", skipped)],
    ];
    const owner = { entries: [{ cells: {}, facts: () => [...facts, ...keys.flatMap((key) => factsInCell("", key))] }] };
    // A blank key gives a reply no name to use.
    if (keys.some(Boolean)) owners.groups.push(owner);
    else totals.push(...facts);
    for (const key of keys.flatMap(monthSpellings)) owners.call(owner, key, false);
  }
}

/** A result's figures are texts, so each of its numbers is a count or a line. */
function addNumbers(result: Shown, { counts, lines }: Found): void {
  JSON.stringify(result, (field, part) => {
    if (/^(input|query|figures|about|options|cells|groups|commonest)$/.test(field)) return undefined;
    const numbers = [part].flat().filter((one) => typeof one === "number");
    for (const number of numbers) (/^(lines?|sheetRows?|leftOut)$/.test(field) ? lines : counts).add(`${number}`);
    if (Array.isArray(part) && /^(rows|absent|lines)$/.test(field)) counts.add(`${part.length}`);
    return numbers.length > 0 ? undefined : part;
  });
}

import Big from "big.js";
import { bindShown } from "../../query/bind/bind.ts";
import { caveat, fieldsOf } from "../../query/caveats.ts";
import { STORED, withoutUndefined } from "../../query/fields.ts";
import { positionsOf } from "../../query/lookup/joined-rows.ts";
import { absenceCaveats } from "../../query/lookup/lookup.ts";
import { LOOKUP_TOOL } from "../../query/names.ts";
import { joinedTablesOf, testedIn } from "../../query/plan.ts";
import { textOf } from "../../query/print.ts";
import type { Lookup } from "../../query/query.ts";
import { type CheckedLine, PROBLEMS, type Result } from "../../query/result.ts";
import { type Context, schemaOf } from "../../query/run/context.ts";
import { frameOf } from "../../query/run/frame.ts";
import { rowReader } from "../../query/run/row-reader.ts";
import { frameFor } from "../../query/run/scope.ts";
import { joinCaveats, rowsThatAre, tablesApart } from "../../query/run/table-caveats.ts";
import { findUnusedNamesakes } from "../../query/run/unused-namesakes.ts";
import { linesInCall } from "../list/list.ts";
import { checkLine, type Priced } from "./check-line.ts";
import { wrongLineTotals } from "./line-totals.ts";
import { findProducts, type Product, placeOf } from "./products.ts";
import { checkTermsOf } from "./terms.ts";
import { differenceOf, totalsByTable, totalsOf } from "./totals.ts";

/** The one implementation of a check, behind the command, the tool and the library. */
export async function check(context: Context, input: Lookup, mostLines: number): Promise<Result> {
  const [stack] = context.tables.stacks;
  const [wanted, terms] = [linesInCall(input), await checkTermsOf(context, input)];
  const codes = wanted.flatMap(({ code, isUnclear }) => (code && !isUnclear ? code : []));
  const byCode = await findProducts(context, codes, terms);
  const products = wanted.map(({ code, isUnclear }) => (isUnclear ? undefined : byCode.get(code)));
  const priced = wanted.map((one, at) => checkLine(one, products[at], input));
  const lines = priced.map(({ line }) => line);
  markShortages(lines, products);
  for (const at of wrongLineTotals(wanted, priced, input.list?.adjustedBy)) {
    addProblem(lines[at] as CheckedLine, "amount", { listAmount: wanted[at]?.total });
  }
  await addRows(context, priced.slice(0, mostLines), input.columns);

  const { per, stock, where, supplier, movement } = terms;
  const joined = joinedTablesOf([per ?? [], stock ?? []].flat());
  const isIdle = joinedTablesOf(where.flatMap(testedIn)).some((table) => !joined.includes(table));
  // A model was asked what an order costs or weighs, and that has its answer whatever the stock.
  const isFaulty = ({ problems }: CheckedLine): boolean =>
    problems.some((problem) => problem !== "short" || input.list);
  const [totals, rows] = [totalsOf(lines), [...byCode.values()].flatMap((product) => product.rows)];
  // `totalsOf` leaves out bare zeros. With no priced line at all, there is no total.
  const [only = { amount: lines.some(({ amount }) => amount) ? "0" : undefined }, another] = totals;
  return withoutUndefined({
    tool: LOOKUP_TOOL,
    input,
    total: products.filter(Boolean).length,
    ...(another ? { amounts: totals } : only),
    about: context.tables.subject,
    difference: another ? undefined : differenceOf(wanted, priced),
    ...totalsByTable(stack, products, input),
    lines: lines.slice(0, mostLines),
    check: withoutUndefined({
      per: per && textOf(per),
      stock: stock && textOf(stock),
      priceUnit: supplier?.pieceCount ?? supplier?.priceUnit?.label,
      minimum: supplier?.minimum?.label,
      movement: movement?.label,
      count: lines.length,
      leftOut: lines.filter(({ amount }) => amount === undefined).length,
      problems: lines.filter(isFaulty).length + (input.list?.wrongTotal ? 1 : 0),
    }),
    ...fieldsOf([
      ...(await absenceCaveats(context, [...new Set(codes.filter((code) => !byCode.has(code)))])),
      ...caveat("hiddenRows", rowsThatAre(await frameOf(context, []), "hidden", rows).place),
      ...(await joinCaveats(context, joined)),
      ...findUnusedNamesakes(context.tables, [per ?? [], stock ?? [], where.flatMap(testedIn)].flat(), input),
      ...tablesApart(context),
      ...caveat("unused", isIdle ? "where" : undefined),
    ]),
  });
}

/** Says on each line which row priced it, and what that row has in the chosen columns. */
async function addRows(context: Context, priced: Priced[], columns: string[] | undefined): Promise<void> {
  const chosen = await bindShown(schemaOf(context), columns);
  const frame = await frameFor(context, chosen ?? []);
  const reader = chosen && (await rowReader(frame, { chosen }));
  // In the file's order, where a row is read faster.
  for (const { line, row } of priced.toSorted((a, b) => (a.row ?? 0) - (b.row ?? 0))) {
    if (row === undefined) continue;
    line.row = placeOf(context.tables.stacks[0], row);
    if (!reader || line.problems.includes("damaged")) continue;
    const rows = positionsOf(frame, row).map((position) => reader.read(position).cells);
    line.cells = Object.fromEntries(
      reader.headings.columns.map((name) => [name, [...new Set(rows.map((cells) => cells[name]))].join(", ")]),
    );
    const stored = rows.length === 1 && STORED.get(rows[0] ?? {});
    if (stored) STORED.set(line.cells, stored);
  }
}

/** A product's lines count together, under whichever of its codes they name it. */
function markShortages(lines: CheckedLine[], products: (Product | undefined)[]): void {
  const needs = new Map<Product | undefined, Big>();
  lines.forEach(({ quantity }, at) => {
    if (quantity !== undefined) needs.set(products[at], needs.get(products[at])?.plus(quantity) ?? new Big(quantity));
  });
  lines.forEach((line, at) => {
    const needed = needs.get(products[at]);
    // Rows that differ in price may be quantity breaks, under a name that reads as a stock.
    if (line.stock === undefined || line.prices || !needed || needed.eq(0)) return;
    const stockByTable = products[at]?.stockByTable;
    if (needed.gt(line.stock)) addProblem(line, "short", { needed: needed.toFixed() });
    // Appended tables may be two stores, whose stocks add up, or two editions of one list, whose stocks do not.
    else if (stockByTable?.every(({ stock }) => needed.gt(stock))) line.stockByTable = stockByTable;
  });
}

function addProblem(line: CheckedLine, added: (typeof PROBLEMS)[number], details: Partial<CheckedLine>): void {
  const problems = PROBLEMS.filter((problem) => problem === added || line.problems.includes(problem));
  Object.assign(line, details, { problems });
}

import { totalsOf } from "../../compare/check/totals.ts";
import type { Absence } from "../../messages/checks.ts";
import type { Messages } from "../../messages/index.ts";
import type { ListDetails } from "../../query/query.ts";
import type { CheckedLine, LazyResult } from "../../query/result.ts";
import { shorten } from "../../text/printable.ts";
import { paddedTo, placesOf } from "../../values/exact.ts";
import { occurrencesOf } from "../../values/occurrences.ts";
import { alert, type Block, faint, plain } from "./blocks.ts";
import { caveatBlocks } from "./caveat-blocks.ts";
import { tableOf } from "./table.ts";

const LONGEST_NAME = 48;

/** A row for each line, then the total. The stock is told only where it is short, so the table can go to a customer. */
export function* checkBlocks(result: LazyResult, say: Messages): Generator<Block> {
  const { lines = [], check } = result;
  const [aligned, remarks, headings] = [aligner(lines), remarksIn(result, say), say.checkHeadings];
  // In a tool call, what is multiplied may be a weight.
  const per = "per" in result.input && !result.input.list ? check?.per : undefined;
  const table = tableOf(lines, [
    { name: say.lineHeading, cellOf: ({ line }) => `${line}`, isKept: true },
    { name: headings.code, cellOf: ({ code }) => code || say.noCode, isKept: true },
    { name: headings.sku, cellOf: ({ sku }) => sku },
    { name: headings.name, cellOf: ({ name = "" }) => shorten(name, LONGEST_NAME) },
    ...chosenIn(lines).map((name) => ({ name, cellOf: ({ cells }: CheckedLine) => cells?.[name] })),
    { name: headings.quantity, cellOf: ({ quantity }) => quantity },
    { name: per ?? headings.price, cellOf: (line) => aligned(line, "price") },
    { name: headings.amount, cellOf: (line) => aligned(line, "amount") },
    result.amounts && { name: headings.unit, cellOf: ({ unit }) => unit },
    { name: headings.remarks, cellOf: (_, at) => remarks[at] },
  ]);
  const problems = lines.map(({ code, problems }, at) => (problems.length > 0 ? `${code}: ${remarks[at]}` : ""));
  // A remark is never cut: the terminal wraps it.
  yield { ...table, fixed: 2, isWhole: true, problems };
  if (check && lines.length < check.count) yield plain(say.linesShown(lines.length, check.count, check.problems));
  yield* totalBlocks(result, say);
}

/** The total, the lines that are not in it, and all that qualifies it. */
function* totalBlocks(result: LazyResult, say: Messages): Generator<Block> {
  const { lines = [], check, amount, unit, amounts = amount === undefined ? [] : [{ amount, unit }] } = result;
  const { times, list }: { times?: number; list?: ListDetails } = "sku" in result.input ? result.input : {};
  const leftOut = lines.filter((line) => line.amount === undefined).map(({ line }) => line);
  const totals = result.tables?.map((total) => ({ ...total, amounts: [total], count: total.leftOut.length })) ?? [
    { table: undefined, amounts, leftOut, count: check?.leftOut },
  ];
  for (const total of totals) {
    yield {
      kind: "figure",
      label: say.checkTotal(times, total.table),
      value: say.allOf(total.amounts.map(withUnit)) || say.noTotal,
    };
    if (total.count) yield alert(say.notInTotal({ count: total.count, lines: total.leftOut.slice(0, 20) }));
  }
  const isPartial = totals.some(({ count }) => count);
  if (result.gap) yield plain(say.gapBetweenTables(result.gap, isPartial));
  if (Number(result.difference)) yield alert(say.listDifference(result.difference ?? ""));
  for (const line of doubtLines(lines, list, say)) yield alert(line);
  if (lines.some(({ perPack }) => perPack)) yield plain(say.perPack(!list));
  if (check?.per === undefined) yield alert(say.noPriceColumn(!list));
  if (check?.movement) yield alert(say.stockIsMovement(check.movement, !list));
  const skipped = occurrencesOf(list?.skipped ?? [], (line) => line);
  if (skipped && !list?.skippedTexts) yield plain(say.skippedInList(skipped));
  for (const [at, text] of list?.skippedTexts?.entries() ?? [])
    yield plain(say.skippedLine(list?.skipped?.[at] ?? 0, text));
  // A code that is simply absent is told on its line.
  const mentioned = new Set(result.elsewhere?.map(({ code }) => code));
  const absent = result.absent?.filter(({ code }) => mentioned.has(code));
  yield* caveatBlocks({ ...result, absent }, say);
  yield faint(say.checkedWith(check ?? {}, list?.columns));
}

export function chosenIn(lines: CheckedLine[]): string[] {
  return Object.keys(lines.find(({ cells }) => cells)?.cells ?? {});
}

/** What the list says that may change its total, and what the total would then be. */
function* doubtLines(lines: CheckedLine[], list: ListDetails | undefined, say: Messages): Generator<string> {
  if (list?.unread) yield say.unreadInList(list.unread);
  if (list?.wrongTotal) yield say.wrongListTotal(list.wrongTotal);
  for (const field of ["words", "mark"] as const) {
    const counted = lines.filter((line) => line[field] && line.amount !== undefined).map(({ line }) => line);
    const doubted = occurrencesOf(counted, (line) => line);
    if (!doubted) continue;
    const rest = totalsOf(lines.filter((line) => !line[field])).map(withUnit);
    const cause = field === "words" ? say.wordsInLines(doubted) : say.markedLines(doubted, list?.markColumns ?? []);
    yield rest.length > 0 ? `${cause} ${say.totalWithout(doubted.count, rest)}` : cause;
  }
}

function withUnit({ amount, unit = "" }: { amount: string; unit?: string }): string {
  return `${amount} ${unit}`.trim();
}

/** By line: its problems, in words. Without `listsStocks`, only a line that is short gives its stock. */
export function remarksIn(result: LazyResult, say: Messages, { listsStocks = true } = {}): string[] {
  const absences = absencesIn(result);
  return (result.lines ?? []).map((line) => {
    const remarks = line.problems.map((problem) => say.lineProblems[problem](line, absences.get(line.code)));
    const lacksStock = result.check?.stock !== undefined && line.amount !== undefined && line.stock === undefined;
    const words = line.words && !line.problems.includes("words") && say.lineProblems.words(line);
    const stocks = line.stockByTable?.map(({ table, stock }) => `${table} ${stock}`);
    const stockRemark = stocks && say.stockSpreadOverTables(listsStocks ? stocks : []);
    return [...remarks, words, line.mark, stockRemark, lacksStock && say.stockUnknown].filter(Boolean).join("; ");
  });
}

function absencesIn({ absent = [], elsewhere = [], sheetsSkipped }: LazyResult): Map<string, Absence> {
  const mentioned = new Set(elsewhere.map(({ code }) => code));
  return new Map(
    absent.map(({ code, near }) => [code, { near, isElsewhere: mentioned.has(code), hasSkippedSheets: sheetsSkipped }]),
  );
}

/** Zeros put the decimal points of a column under each other. */
function aligner(lines: CheckedLine[]): (line: CheckedLine, field: "price" | "amount") => string {
  const most = (field: "price" | "amount"): number =>
    lines.reduce((places, line) => Math.max(places, placesOf(line[field] ?? "")), 0);
  const places = { price: most("price"), amount: most("amount") };
  return (line, field) => {
    const figure = line[field] ?? "";
    return figure && paddedTo(places[field], figure);
  };
}

import { readValue } from "../values/cell-value.ts";
import { settle } from "../values/numbers.ts";
import { NEARLY_ALL, spread } from "../values/shares.ts";
import type { ColumnLook } from "./column.ts";
import { isSkipped, type Verdicts } from "./layout.ts";
import type { Survey } from "./survey.ts";

// Three ways in which rows add up others. Figures here are in cents, and are only evidence.

/** By row: the odds against chance, which are 1 when it repeats a single row; and whether it adds up all above it. */
export type Sums = Map<number, { odds: number; isGrand: boolean }>;
/** The sum of the rows so far, and how many they are, without the suspects that add up. */
type Running = { sum: number; parts: number };
type Found = { rows: number[]; odds: number };

const NONE: Found = { rows: [], odds: 0 };
const CENTS = 100;
/** Parts that were each rounded may miss their total by so many cents. */
const ROUNDING = 2;
/** No total covers more sections, and no group of a pivot more rows, unless it is the whole table's. */
const REACH = { sections: 100, rows: 500 };
/** A suspect is tried both ways and from several starts, which multiplies the chance. */
const TRIES = 4;
/** Returns and credits seldom bring a sum back from so many times the figure. */
const OVERSHOOT = 3;
const TOTAL_AND_PARTS = 3;
const PROBED_CODES = 20;

/** The `suspects` that add up the rows above or below them, as far as a heading, another suspect or the end. */
export function findSums(survey: Survey, columns: ColumnLook[], suspects: number[], verdicts: Verdicts): Sums {
  const found: Sums = new Map();
  const isSuspect = new Uint8Array(survey.grid.rows);
  for (const row of suspects) isSuspect[row] = 1;
  for (const figureOf of columns.map((column) => figuresIn(survey, column))) {
    const figures = new Float64Array(survey.grid.rows).map((_, row) => figureOf(row));
    for (const rowAt of bothWays(survey)) {
      let [sum, parts] = [0, 0];
      const starts = [{ sum, parts }];
      for (let step = 0; step < survey.grid.rows; step++) {
        const row = rowAt(step);
        const figure = figures[row] ?? 0;
        const isAside = isSkipped(verdicts, row);
        const start = figure && isSuspect[row] ? startOf(figure, { sum, parts }, starts) : undefined;
        if (start) {
          const { odds = 1, isGrand = false } = found.get(row) ?? {};
          found.set(row, {
            odds: Math.max(odds, parts - start.parts > 1 ? 1 + oddsOf(figure) / TRIES : 1),
            isGrand: isGrand || (step === row && start.parts === 0),
          });
        }
        const isPart = !isAside && !start && figure !== 0;
        sum += isPart ? figure : 0;
        parts += Number(isPart);
        if (isAside || isSuspect[row]) starts.push({ sum, parts });
      }
    }
  }
  return found;
}

/** Where the rows begin that add up to `figure`: at the table's start, or at one of the latest sections. */
function startOf(figure: number, now: Running, starts: Running[]): Running | undefined {
  const addsUp = ({ sum, parts }: Running): boolean => now.parts > parts && isAbout(figure, now.sum - sum);
  if (starts[0] && addsUp(starts[0])) return starts[0];
  for (let back = 1, start = starts.at(-1); start && back <= REACH.sections; start = starts.at(-++back)) {
    if (addsUp(start)) return start;
    if (Math.abs(now.sum - start.sum) > Math.abs(figure) * OVERSHOOT) break;
  }
  return undefined;
}

/** The rows that cut the whole table into groups, each of which adds up to `times` the figure of its row. */
export function findChain(survey: Survey, column: ColumnLook, times: number, verdicts: Verdicts): Found {
  type Cut = { row: number; parts: number; odds: number; before?: Cut };
  const figureOf = figuresIn(survey, column);
  for (const rowAt of bothWays(survey)) {
    // By the sum of all the rows up to it, each place at which the groups so far could end.
    const cuts = new Map<number, Cut>([[0, { row: -1, parts: 0, odds: 1 }]]);
    let [sum, parts, step, lastCut] = [0, 0, 0, 0];
    for (; step < survey.grid.rows && step - lastCut < REACH.rows; step++) {
      const figure = isSkipped(verdicts, rowAt(step)) ? 0 : figureOf(rowAt(step));
      const before = figure ? cuts.get(sum - times * figure) : undefined;
      if (figure) [sum, parts] = [sum + figure, parts + 1];
      if (!before) continue;
      const odds = before.odds * (parts - before.parts > times + 1 ? oddsOf(figure) : 1);
      cuts.set(sum, { row: rowAt(step), parts, odds, before });
      lastCut = step;
    }
    const rows: number[] = [];
    for (let cut = step === survey.grid.rows ? cuts.get(sum) : undefined; cut?.before; cut = cut.before)
      rows.push(cut.row);
    const isProven = [...verdicts].some(
      ([row, verdict]) => verdict === "totals" && figureOf(row) * (times + 1) === sum,
    );
    if (rows.length > 1) return { rows, odds: isProven ? Number.POSITIVE_INFINITY : (cuts.get(sum)?.odds ?? 0) };
  }
  return NONE;
}

/** The rows that add up the other rows of their code, and that one cell marks, as a warehouse called `All` does. */
export function findCodeTotals(survey: Survey, verdicts: Verdicts): Found {
  const { grid, key, code, title, figures, columns } = survey;
  function rowsByCode(isWanted: (code: string) => boolean): number[][] {
    const groups = new Map<string, number[]>();
    for (let row = 0, latest = ""; row < grid.rows; row++) {
      // A product's batches may leave its code and its name blank.
      latest = grid.cell(row, key.at) || (code && title && grid.cell(row, title.at) ? "" : latest);
      if (latest && isWanted(latest) && !isSkipped(verdicts, row) && !groups.get(latest)?.push(row))
        groups.set(latest, [row]);
    }
    return [...groups.values()].filter(({ length }) => length > 1);
  }
  const probed = new Set(spread(key.cells.length, PROBED_CODES).map((at) => key.cells[at]));
  const groups = figures.length > 0 ? rowsByCode((cell) => probed.has(cell)) : [];
  for (const figureOf of figures.map((column) => figuresIn(survey, column))) {
    const telling = groups.filter((rows) => rows.filter(figureOf).length >= TOTAL_AND_PARTS);
    const totals = telling.flatMap((rows) => {
      const sum = rows.reduce((all, row) => all + figureOf(row), 0);
      return rows.find((row) => isAbout(figureOf(row), sum - figureOf(row))) ?? [];
    });
    for (const { at } of totals.length > 1 && totals.length >= telling.length * NEARLY_ALL ? columns : []) {
      const isMarked = (row: number): boolean => grid.cell(row, at) === grid.cell(totals[0] ?? 0, at);
      if (!totals.every(isMarked) || telling.some((rows) => rows.filter(isMarked).length > 1)) continue;
      const odds = totals.reduce((product, row) => product * oddsOf(figureOf(row)), 1);
      return { rows: rowsByCode(() => true).flatMap((rows) => rows.find(isMarked) ?? []), odds };
    }
  }
  return NONE;
}

/** A total may stand under its parts, or above them. */
function bothWays({ grid }: Survey): ((step: number) => number)[] {
  return [(step) => step, (step) => grid.rows - 1 - step];
}

/** 0 for a cell that holds no number, or that is the very cell of the row above. */
function figuresIn({ grid, marks, decimal }: Survey, { at }: ColumnLook): (row: number) => number {
  const merged = new Set(marks.repeatedIn(at));
  return (row) => {
    const cell = grid.cell(row, at);
    const number = cell && !merged.has(row) ? readValue(cell, grid.stored(row, at) || undefined).number : undefined;
    return number ? Math.round(Number(settle(number, decimal)) * CENTS) : 0;
  };
}

/** A sum with cents may be a few of them out; or, if it is large, be given without them. */
function isAbout(figure: number, sum: number): boolean {
  if (sum % CENTS === 0 || Math.abs(sum) < CENTS) return figure === sum;
  return Math.abs(figure - sum) <= ROUNDING || (sum > CENTS * CENTS && figure === Math.round(sum / CENTS) * CENTS);
}

function oddsOf(figure: number): number {
  return Math.abs(figure % CENTS === 0 ? figure / CENTS : figure);
}

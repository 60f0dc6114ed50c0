import { MOST, median } from "../values/shares.ts";
import { isSkipped, type Verdicts } from "./layout.ts";
import type { Kind, OddRows } from "./odd-rows.ts";
import { findChain, findCodeTotals, findSums, type Sums } from "./sums.ts";
import type { Survey } from "./survey.ts";

type Judge = (rows: number[], verdict: "totals" | "doubt") => void;

/** A figure of n equals a sum by chance about once in n, so small numbers prove little. These are the odds needed. */
const ODDS = { forEach: 2, forDoubt: 5, forWord: 20, forHabit: 100, forPlainRows: 5000 };
/** Taxes, carriage and averages under a total are never more. */
const FOOTER_ROWS = 10;
const ADDED_COLUMNS = 6;
const DEEPEST_PIVOT = 3;

/** Adds to `verdicts` the rows that are totals, or may be. */
export function judgeTotals(survey: Survey, { kinds, last, footer }: OddRows, verdicts: Verdicts): void {
  const { grid, areRecords } = survey;
  const judge: Judge = (rows, verdict) => {
    for (const row of rows) if (!isSkipped(verdicts, row)) verdicts.set(row, verdict);
  };
  const suspects = kinds.filter((kind) => kind.hasFigure && (saysSo(kind) || !(kind.hasCode || areRecords)));
  for (const kind of suspects.filter(({ hasCode }) => !hasCode)) {
    // A formula on most rows is a running total.
    const isStated =
      kind.total === "only" ||
      (saysSo(kind) && !kind.hasName) ||
      (kind.isFormula && kind.rows.length <= grid.rows * MOST);
    const underTable = kind.rows.filter((row) => row > last);
    judge(isStated ? kind.rows : kind.texts === 0 ? underTable : [], "totals");
    // Under the table, a label, a summary of several rows, or a row set apart looks like a total too.
    const isSummary = underTable.length === kind.rows.length && underTable.length > 1;
    const looksSo = (row: number): boolean =>
      kind.lacksCell
        ? isSummary || row >= footer || !!kind.total || kind.filled[0] === survey.code?.at
        : !!kind.total && kind.total !== "part";
    judge(kind.texts === 0 ? kind.rows : underTable.filter(looksSo), "doubt");
  }

  const figures = survey.figures.toSorted((a, b) => b.filled - a.filled);
  const added = figures.filter(({ at }) => suspects.some(({ filled }) => filled.includes(at))).slice(0, ADDED_COLUMNS);
  const rows = suspects.flatMap((kind) => kind.rows);
  const addUp = (): Sums => {
    const [found, before] = [findSums(survey, added, rows, verdicts), verdicts.size];
    for (const kind of suspects) judgeAddingUp(kind, found, survey, judge);
    // A grand total may show only once the subtotals are known.
    return verdicts.size > before ? addUp() : found;
  };
  const sums = addUp();
  if (areRecords) return;

  // What follows the table's total, with no code, is tax or carriage; or may be, if it is filled in like a product.
  const [end = grid.rows] = [...sums].findLast(([row, { isGrand }]) => isGrand && isSkipped(verdicts, row)) ?? [];
  for (let row = end + 1; row < grid.rows && grid.rows - end <= FOOTER_ROWS; row++) {
    const kind = kinds.find(({ rows }) => rows.includes(row));
    if (kind ? !kind.hasCode : !survey.code) judge([row], kind?.lacksCell ? "totals" : "doubt");
  }
  judgePlainRows({ ...survey, figures: figures.slice(0, ADDED_COLUMNS) }, verdicts, judge);
}

function saysSo({ total }: Kind): boolean {
  return total === "only" || total === "whole";
}

/** Sums alone make a total of a row with no name, or of rows that add up throughout the table. */
function judgeAddingUp(kind: Kind, sums: Sums, { title, code }: Survey, judge: Judge): void {
  const adding = kind.rows.filter((row) => sums.has(row));
  const odds = adding.map((row) => sums.get(row)?.odds ?? 1).filter((one) => one > 1);
  // Ones and twos add up all the time, so a hundred such sums prove nothing.
  const chance = median(odds) < ODDS.forEach ? 1 : odds.reduce((product, one) => product * one, 1);
  if (adding.length <= kind.rows.length * MOST) return;
  // Variants often have the price of the row above, so repeating one row is no sum.
  const areSums = odds.length >= adding.length * MOST;
  // Where no column has the names, any text beside the codes' column may be one.
  const isNamed = kind.hasName || (!title && kind.texts > 0 && kind.filled[0] !== code?.at);
  const [areSeveral, isWorded] = [adding.length > 1, kind.total !== undefined];
  // Among products that have codes, such rows stand out already.
  const standOut = code !== undefined && (kind.lacksCell || areSeveral || chance >= ODDS.forWord);
  const isProven = (standOut && isWorded) || (chance >= ODDS.forHabit && (areSeveral || isWorded));
  if (areSums && (!isNamed || saysSo(kind) || isProven)) judge(adding, "totals");
  else if (isNamed ? areSums && chance >= ODDS.forDoubt : kind.texts <= 1) judge(adding, "doubt");
}

/** A warehouse called `All`, and a pivot's groups, are filled in like products. With a code of its own, a row is only in doubt. */
function judgePlainRows(survey: Survey, verdicts: Verdicts, judge: Judge): void {
  const ofCodes = findCodeTotals(survey, verdicts);
  if (ofCodes.odds >= ODDS.forHabit) judge(ofCodes.rows, "totals");
  const hasTotal = [...verdicts.values()].includes("totals");
  for (const column of survey.figures) {
    // Under a group, each deeper level adds up to it once more.
    for (let levels = hasTotal ? DEEPEST_PIVOT : 1; levels > 0; levels--) {
      const { rows, odds } = findChain(survey, column, levels, verdicts);
      if (odds >= ODDS.forHabit) judge(rows, !survey.code && odds >= ODDS.forPlainRows ? "totals" : "doubt");
    }
  }
}

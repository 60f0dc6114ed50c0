import { filledIn } from "../formats/batches.ts";
import { MOST, median, shareOf } from "../values/shares.ts";
import type { SkipReason, Verdicts } from "./layout.ts";
import { findOddRows, followsGap, type Kind, type OddRows } from "./odd-rows.ts";
import type { Survey } from "./survey.ts";
import { judgeTotals } from "./totals.ts";

type Verdict = SkipReason | "doubt" | undefined;
/** `continuing` rows only add to the one above. */
export type Judged = { verdicts: Verdicts; continuing: Kind[] };

/** In a table of two columns, a product with no price is a name alone. */
const NAME_AND_PRICE = 2;
/** The share of a table's rows that may be headings. */
const MOST_HEADINGS = 0.45;

/** A row is a product unless there is plain evidence against it. */
export function judgeRows(survey: Survey): Judged {
  const { grid, marks, areRecords, columns, figures, code } = survey;
  const verdicts: Verdicts = new Map(marks.foreign.map((row) => [row, "doubt"]));
  const odd = columns.length > 1 && (code || figures.length > 0) ? findOddRows(survey) : undefined;
  if (!odd || odd.first === -1) return { verdicts, continuing: [] };

  const uncoded = areRecords ? [] : odd.kinds.filter(({ hasCode }) => !hasCode);
  const continuing = uncoded.filter((kind) => continues(kind, odd, survey));
  const judge = noteJudge(odd, survey);
  for (const kind of uncoded.filter((one) => !continuing.includes(one))) {
    for (const row of kind.rows) {
      const verdict = judge(kind, row);
      if (verdict) verdicts.set(row, verdict);
    }
  }
  // Official forms number their columns.
  const numbersColumns = columns.length > NAME_AND_PRICE && columns.every(({ at }) => grid.cell(0, at) === `${at + 1}`);
  if (numbersColumns && columns.some(({ words }) => words >= MOST)) verdicts.set(0, "units");
  const breaks = continuing.filter(({ texts }) => texts === 0);
  judgeTotals(survey, { ...odd, kinds: odd.kinds.filter((kind) => !breaks.includes(kind)) }, verdicts);
  return { verdicts, continuing };
}

/** Tells headings, notes and picture rows, among the rows that have no code. */
function noteJudge({ first, last, footer }: OddRows, survey: Survey): (kind: Kind, row: number) => Verdict {
  const { grid, sample, code, title } = survey;
  const products = sample.filter(({ cells }) => cells[code?.at ?? -1] || cells[title?.at ?? -1]);
  const usualCells = median(products.map((row) => filledIn(row).length));
  const isCapitals = (text: string): boolean => text === text.toUpperCase() && text !== text.toLowerCase();
  const namesShout = shareOf(title?.cells ?? [], isCapitals) > MOST;

  /** A name alone may be a product with no price yet, and `GIFTCARD` a code. A heading has its like, or stands apart. */
  function judgeLone({ filled: [column = 0], hasName, rows }: Kind, row: number): Verdict {
    const text = grid.cell(row, column);
    const mayBeProduct = hasName
      ? !code || usualCells <= NAME_AND_PRICE
      : column === code?.at && /^\p{Lu}+$/u.test(text);
    const areFew = rows.length > 1 && rows.length <= grid.rows * MOST_HEADINGS;
    const hasItsLike = areFew && ((rows[0] ?? 0) < first || (isCapitals(text) && !namesShout));
    if (!mayBeProduct || hasItsLike || followsGap(grid, row) || followsGap(grid, row + 1)) return "title";
    return usualCells > NAME_AND_PRICE || row < first || row > last ? "doubt" : undefined;
  }

  return (kind, row) => {
    const { hasName, hasFigure, filled, texts, total } = kind;
    const isThin = filled.length <= usualCells * MOST;
    const isLabel = kind.isLabelled && total !== "only" && (!hasFigure || !hasName || row > last);
    if (isLabel) return row < first ? "units" : "title";
    if (hasFigure) return undefined;
    if (total === "only") return "totals";
    if (kind.hasLink && !hasName && isThin) return "image";
    if (texts === 1 && new Set(filled.map((at) => grid.cell(row, at))).size === 1) return judgeLone(kind, row);
    if (kind.describesColumns && (row < first || (code && isThin))) return texts > 1 || !hasName ? "units" : "title";
    if (row >= footer && (code || isThin)) return "title";
    if (!hasName && (texts <= 1 || row < first)) return "title";
    return !hasName && row > last ? "doubt" : undefined;
  };
}

/** It has no code and no name, and lacks two or more leading cells that are always blank together. */
function continues(kind: Kind, { first }: OddRows, { columns, sample, code, title }: Survey): boolean {
  const { hasName, hasLink, hasFigure, isLabelled, texts, total, filled, rows } = kind;
  if (hasLink && !hasFigure) return false;
  const [named, start = 0] = [(code ?? title)?.at ?? 0, filled[0]];
  // With figures alone it may be a total, unless the first is a quantity break.
  const adds = texts > 0 ? !columns[start]?.is("unit") : columns[start]?.is("minimum", "priceBreak");
  if (!adds || hasName || isLabelled || total || (rows[0] ?? 0) < first || named >= start) return false;
  const goesWithNamed = (at: number): boolean => sample.every(({ cells }) => !cells[at] === !cells[named]);
  return columns.some(({ at }) => at < start && at !== named && goesWithNamed(at));
}

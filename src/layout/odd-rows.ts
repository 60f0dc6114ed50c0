import { filledIn, isGapBetween } from "../formats/batches.ts";
import type { Grid } from "../formats/grid.ts";
import { isBlank } from "../values/cell-value.ts";
import { isCodeLike, isDate, isLink, isNumber, isValue } from "../values/looks.ts";
import { says } from "../values/senses.ts";
import { MOST } from "../values/shares.ts";
import { isWordForTotal, mentionsTotal, opensWithTotal } from "../values/total-words.ts";
import { isKnownUnit, namesCurrency } from "../values/units.ts";
import type { ColumnLook } from "./column.ts";
import type { Survey } from "./survey.ts";

/** Odd rows that have the same traits. They are judged together. */
export type Kind = Traits & { rows: number[] };

interface Traits {
  filled: number[];
  hasCode: boolean;
  hasName: boolean;
  hasFigure: boolean;
  /** How many different texts they have: none, one, or more. */
  texts: number;
  /** They lack the name, or a figure, that most rows have. */
  lacksCell: boolean;
  /** The first cell ends in a colon; or any, where they have no name. */
  isLabelled: boolean;
  hasLink: boolean;
  /** They have units, or other words, where products have figures. */
  describesColumns: boolean;
  /** A word for total is their only text, their whole code or name, the first word of some text, or another part. */
  total?: "only" | "whole" | "first" | "part";
  isFormula: boolean;
}

export interface OddRows {
  kinds: Kind[];
  /** The first and the last row that are filled in as products. */
  first: number;
  last: number;
  /** The first row under those that follows a blank line. */
  footer: number;
}

const LABEL_AND_VALUE = 2;

/** Most rows show by their code and name that they are products. Only the others are read whole. */
export function findOddRows(survey: Survey): OddRows {
  const { grid, marks, code, title, figures } = survey;
  const usual = [...figures, ...(title ? [title] : [])].filter(({ filled }) => filled >= MOST);
  const kinds = new Map<string, Kind>();
  let [first, last] = [-1, -1];
  for (let row = 0; row < grid.rows; row++) {
    if (marks.damaged.has(row)) continue;
    const name = title ? grid.cell(row, title.at) : "";
    // Above the first product, a full row may still describe the columns.
    const isFull = (): boolean =>
      first !== -1 && !marks.sumFormulas.has(row) && usual.every(({ at }) => grid.cell(row, at));
    const isPlain = code
      ? isOwnCode(grid.cell(row, code.at), name !== "", code) && !isWordForTotal(name)
      : isFull() && !mentionsTotal(name);
    let isProduct = isPlain && !name.endsWith(":");
    if (!isProduct) {
      const traits = traitsOf(row, usual, survey);
      const identity = Object.values(traits).join();
      if (!kinds.get(identity)?.rows.push(row)) kinds.set(identity, { ...traits, rows: [row] });
      isProduct = isFilledIn(traits);
    }
    if (isProduct) [first, last] = [first === -1 ? row : first, row];
  }
  let footer = last + 1;
  while (footer < grid.rows && !followsGap(grid, footer)) footer++;
  return { kinds: [...kinds.values()], first, last, footer };
}

function isFilledIn({ hasCode, hasName, hasFigure, lacksCell, isLabelled, total = "part" }: Traits): boolean {
  return hasCode || (hasName && hasFigure && !lacksCell && !isLabelled && total === "part");
}

export function followsGap(grid: Grid, row: number): boolean {
  return row > 0 && row < grid.rows && isGapBetween(grid.row(row - 1), grid.row(row));
}

/** Beside other text, capitals are enough; and so is any word, in a table whose codes are words. */
function isOwnCode(cell: string, hasOtherText: boolean, { codes }: ColumnLook): boolean {
  if (isCodeLike(cell))
    return hasOtherText ? !isWordForTotal(cell) : cell !== "0" && !mentionsTotal(cell) && !isDate(cell);
  if (isBlank(cell) || cell === "-" || !hasOtherText || /[:)]$/.test(cell) || mentionsTotal(cell)) return false;
  return codes < MOST || cell === cell.toUpperCase();
}

function traitsOf(
  row: number,
  usual: ColumnLook[],
  { grid, marks, code, title, figures, identifiers }: Survey,
): Traits {
  const read = grid.row(row);
  const cellIn = (column?: ColumnLook): string => read.cells[column?.at ?? -1] ?? "";
  const name = isBlank(cellIn(title)) || (code && isValue(cellIn(title))) ? "" : cellIn(title);
  // Formulas that were left on an empty row give zeros.
  const isNamed = title ? name !== "" : read.cells.some((cell) => /^\p{L}/u.test(cell));
  const isEmpty = (cell = ""): boolean => isBlank(cell) || (!isNamed && /^#|^[-0.,\s\p{Sc}]+$/u.test(cell));
  const filled = filledIn(read).filter((at) => !isEmpty(read.cells[at]));
  const cells = filled.map((at) => read.cells[at] ?? "");
  const texts = [...new Set(cells.filter((cell) => cell === name || !isValue(cell)))];
  const inFigures = figures.filter(({ at }) => filled.includes(at)).map(cellIn);
  const otherCodes = identifiers.filter((one, at) => at > 0 && one.codes > MOST).map(cellIn);
  const hasOtherText = (name !== "" && name !== cellIn(code)) || texts.length > 1;
  const isCoded = otherCodes.some((cell) => isCodeLike(cell) && !isEmpty(cell));
  const isWhole = [cellIn(code), name].some(isWordForTotal);
  const isLabelled = (isNamed ? cells.slice(0, 1) : cells).some((cell) => cell.endsWith(":"));
  const isLabelAndValue = isLabelled && filled.length <= LABEL_AND_VALUE;
  const mention = texts.find(mentionsTotal);
  const isOnly = texts.length > 0 && texts.every(isWordForTotal);
  return {
    filled,
    hasCode: !isLabelAndValue && (isCoded || (!!code && isOwnCode(cellIn(code), hasOtherText, code))),
    hasName: name !== "",
    hasFigure: inFigures.some((cell) => isNumber(cell) || says(cell, "remark")),
    texts: Math.min(2, texts.length),
    lacksCell: usual.some(({ at }) => !filled.includes(at)),
    isLabelled,
    hasLink: cells.some(isLink),
    describesColumns: inFigures.some((cell) => code || (!isNumber(cell) && (namesCurrency(cell) || isKnownUnit(cell)))),
    total: isOnly ? "only" : isWhole ? "whole" : mention ? (opensWithTotal(mention) ? "first" : "part") : undefined,
    isFormula: marks.sumFormulas.has(row),
  };
}

import type { Grid, Marks } from "../formats/grid.ts";
import type { ReadOptions } from "../formats/source.ts";
import { shapeOf } from "../values/codes.ts";
import type { ColumnLook } from "./column.ts";
import { findFigures, findUnitColumns } from "./figures.ts";
import type { HeadedSheet } from "./headed-sheet.ts";
import type { Guess, Layout, Repeat, Verdicts } from "./layout.ts";
import { findRepeats, sparseGroupColumn } from "./repeats.ts";
import { judgeRows } from "./rows.ts";
import { type Survey, surveyOf } from "./survey.ts";

export interface LaidOut {
  layout: Layout;
  verdicts: Verdicts;
  repeats: Repeat[];
  columns: ColumnLook[];
}

export type ColumnRoles = Pick<Layout, "key" | "title" | "prices" | "stocks" | "money" | "quantities" | "revealed">;

const places = (some: ColumnLook[]): number[] => some.map(({ at }) => at);

/** Decides, from the whole grid, what each column and each row is. */
export function layoutOf(headed: HeadedSheet, [grid, marks]: [Grid, Marks], options: ReadOptions): LaidOut {
  const survey = surveyOf(headed, grid, marks, options);
  const { columns, key, rivals, identifiers, searched, decimal } = survey;
  const figures = findFigures(survey);
  const units = findUnitColumns(survey, figures);
  const judged = judgeRows(survey);
  const { repeats, guesses } = findRepeats(survey, judged, options.fill ?? []);

  for (const unit of new Set(units.values())) {
    const governed = [...units.keys()].filter((figure) => units.get(figure) === unit).map(({ name }) => name);
    if (new Set(unit.cells).size > 1) guesses.push({ kind: "unitColumn", column: unit.name, governed, inDoubt: false });
  }
  const tie: Guess = { kind: "key", column: key.name, rivals: rivals.map(({ name }) => name), inDoubt: true };
  const layout: Layout = {
    columns: columns.map(({ name }) => name),
    ...rolesOf(headed, survey, figures),
    identifiers: places(identifiers),
    searched: places(searched),
    unitColumns: Object.fromEntries([...units].map(([figure, unit]) => [figure.at, unit.at])),
    decimal,
    sparse: sparseGroupColumn(survey, repeats),
    shapes: [...new Set(identifiers.flatMap(({ cells }) => cells.map(shapeOf)))],
    headerRow: headed.headerRow,
    dropped: headed.dropped,
    hiddenColumns: headed.hiddenColumns,
    guesses: [...headed.guesses, ...(rivals.length > 0 ? [tie] : []), ...guesses],
  };
  return { layout, verdicts: judged.verdicts, repeats, columns };
}

/** Enough to describe a row, with no row judged. */
export function rolesOf(headed: HeadedSheet, survey: Survey, figures = findFigures(survey)): ColumnRoles {
  const { prices, stocks, money, quantities } = figures;
  return {
    ...{ key: survey.key.at, title: survey.title?.at, revealed: headed.revealed },
    ...{ prices: places(prices), stocks: places(stocks), money: places(money), quantities: places(quantities) },
  };
}

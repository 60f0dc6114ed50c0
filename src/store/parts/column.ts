import type { Layout } from "../../layout/layout.ts";
import { type Conventions, type Finding, settledValue, TypeEvidence } from "../../values/column-type.ts";
import { type Exact, exactOf, type Figures, packed, placesOf } from "../../values/exact.ts";
import { KEPT_LINES, type Occurrences } from "../../values/occurrences.ts";
import { distinctUnits, isPlausibleUnit, unitKey, unitOf } from "../../values/units.ts";
import type { Rows } from "../rows.ts";
import { findSpellings, type Spellings } from "./spellings.ts";

export interface ColumnType extends Omit<Finding, "ambiguous"> {
  ambiguous?: { cell: string; line: number };
  blank: number;
  /** Cells that are not of the column's kind. */
  odd?: Occurrences & { example: string };
  /** Rows with characters that could not be decoded. */
  undecodable?: Occurrences;
  /** The commonest first. A bare number has the unit "". */
  units: string[];
  /** The most decimal places in a cell. */
  places: number;
}

/**
 * A column, ready for filters and sums. Rows with the same cell share a *spelling*, which is read and tested once.
 * No text is kept: a spelling's is that of its first row.
 */
export interface ColumnData {
  type: ColumnType;
  /** By row. Spelling 0 is the blank cell. */
  spellings: Uint32Array;
  /** These three are by spelling. A value is a number with `type.places` places, or a moment. */
  firstRows: Uint32Array;
  values: Figures;
  /** Places in `type.units`; left out when there is only one. */
  units?: Uint32Array;
}

const BARE_CELLS_PER_SLIP = 3;

export function isFigure({ money, quantities }: Layout, column: number): boolean {
  return money.includes(column) || quantities.includes(column);
}

export function buildColumn(
  rows: Rows,
  column: number,
  chosen: Conventions,
  onProgress: (fraction: number) => void,
): ColumnData {
  const { summary, cells } = rows;
  const evidence = new TypeEvidence();
  const {
    byRow: spellings,
    firstRows,
    readingOf,
    unitCells,
    counts,
    undecodable,
  } = findSpellings(rows, column, evidence, onProgress);
  counts.forEach((count, spelling) => {
    const reading = readingOf(spelling);
    if (reading) evidence.count(reading, count);
  });
  const { ambiguous, ...finding } = evidence.conclude(chosen, isFigure(summary, column), summary.decimal);

  const slips = slipsAmong(readingOf, counts);
  const decimals = counts.map((_, spelling) => {
    const reading = readingOf(spelling);
    return reading && !slips.has(reading.number?.unit) ? settledValue(reading, finding) : undefined;
  });
  const places = decimals.reduce((most, decimal) => Math.max(most, decimal ? placesOf(decimal) : 0), 0);
  const values = decimals.map((decimal) => (decimal === undefined ? Number.NaN : exactOf(decimal, places)));
  const written = counts.map((_, spelling) =>
    unitOf(readingOf(spelling)?.number?.unit ?? "", unitCells.get(spelling) ?? ""),
  );
  const { names, units } = rankUnits(written, finding.kind === "number" ? values : [], counts);

  const where = (test: (spelling: number) => boolean): (Occurrences & { example: string }) | undefined => {
    const count = counts.reduce((sum, cellCount, spelling) => sum + (test(spelling) ? cellCount : 0), 0);
    const first: number[] = [];
    for (let row = 0; first.length < Math.min(count, KEPT_LINES); row++) if (test(spellings[row] ?? 0)) first.push(row);
    const lines = first.map((row) => cells.lineOf(row));
    return count > 0 ? { count, lines, example: cells.cell(first[0] ?? 0, column) } : undefined;
  };
  const type: ColumnType = {
    ...finding,
    ambiguous: ambiguous && { cell: ambiguous.cell, line: cells.lineOf(ambiguous.row) },
    blank: counts.reduce((sum, count, spelling) => sum + (readingOf(spelling) ? 0 : count), 0),
    odd: finding.kind === "text" ? undefined : where((spelling) => !decimals[spelling] && Boolean(readingOf(spelling))),
    undecodable: undecodable.size > 0 ? where((spelling) => undecodable.has(spelling)) : undefined,
    units: names,
    places,
  };
  return {
    type,
    spellings,
    firstRows: new Uint32Array(firstRows),
    values: packed(values),
    units,
  };
}

/** The unknown units on a few cells of a bare column, as in `15o`. Such a cell is a remark. */
function slipsAmong(readingOf: Spellings["readingOf"], counts: number[]): Set<string | undefined> {
  const cells = new Map<string, number>();
  counts.forEach((count, spelling) => {
    const unit = readingOf(spelling)?.number?.unit;
    if (unit !== undefined) cells.set(unit, (cells.get(unit) ?? 0) + count);
  });
  const unknown = [...cells.keys()].filter((unit) => unit && !isPlausibleUnit(unit));
  const having = unknown.reduce((sum, unit) => sum + (cells.get(unit) ?? 0), 0);
  return new Set(having * BARE_CELLS_PER_SLIP <= (cells.get("") ?? 0) ? unknown : []);
}

/** A blank, a remark or a bare zero has no unit of its own, and is counted with the commonest. */
function rankUnits(written: string[], values: Exact[], counts: number[]): { names: string[]; units?: Uint32Array } {
  const cellsByUnit = new Map<string, number>();
  values.forEach((value, spelling) => {
    const unit = written[spelling] ?? "";
    const speaks = unit ? !Number.isNaN(value) : Boolean(value);
    if (speaks) cellsByUnit.set(unit, (cellsByUnit.get(unit) ?? 0) + (counts[spelling] ?? 0));
  });
  const commonestFirst = [...cellsByUnit].sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? 1 : -1)).map(([unit]) => unit);
  const names = distinctUnits(commonestFirst);
  if (names.length <= 1) return { names: [names[0] ?? ""] };
  const keys = names.map(unitKey);
  const placeOf = new Map(commonestFirst.map((unit) => [unit, keys.indexOf(unitKey(unit))]));
  return {
    names,
    units: Uint32Array.from(written, (unit, spelling) => (unit || values[spelling] ? (placeOf.get(unit) ?? 0) : 0)),
  };
}

import { isBlank } from "../../values/cell-value.ts";
import type { CellReading, TypeEvidence } from "../../values/column-type.ts";
import { NOT_THERE, TextNumbers, textHash } from "../../values/text-numbers.ts";
import { storedSlot } from "../cells.ts";
import type { Rows } from "../rows.ts";
import { BLANK_BLOCK, cellIn } from "../text-block.ts";

/** The different cells of a column. Spelling 0 is the blank cell, and that of the rows which are not products. */
export interface Spellings {
  byRow: Uint32Array;
  /** The rest is by spelling. */
  firstRows: number[];
  counts: number[];
  /** Undefined for a blank. */
  readingOf(spelling: number): CellReading | undefined;
  /** The cell of the row's unit column, where there is one. */
  unitCells: Map<number, string>;
  undecodable: Set<number>;
}

/** A column with more different cells gains nothing from remembering them: the rest each get a spelling of their own. */
const REMEMBERED_SPELLINGS = 2 ** 17;
const TEXT: CellReading = {};

/** Reads a column from top to bottom, and has `evidence` read each spelling once. */
export function findSpellings(
  { summary, cells, roles }: Rows,
  column: number,
  evidence: TypeEvidence,
  onProgress: (fraction: number) => void,
): Spellings {
  const unitColumn = summary.unitColumns[column];
  // A bare number is kept as its text: a million barcodes then take a third of the memory.
  const readings: (CellReading | string | undefined)[] = [undefined];
  const found: Spellings = {
    byRow: new Uint32Array(cells.rows),
    firstRows: [0],
    counts: [0],
    readingOf(spelling) {
      const reading = readings[spelling];
      return typeof reading === "string" ? { number: { value: reading, unit: "" } } : reading;
    },
    unitCells: new Map(),
    undecodable: new Set(),
  };
  const { byRow, counts } = found;
  const known = new TextNumbers();
  known.add(textHash(""), "");

  function learn(row: number, cell: string, stored: string, unitCell: string): number {
    const spelling = found.firstRows.push(row) - 1;
    const reading = isBlank(cell) ? undefined : evidence.read(cell, stored || undefined, row);
    const { number, date } = reading ?? TEXT;
    readings.push(
      number && !number.unit && !number.ambiguous ? number.value : number || date ? reading : reading && TEXT,
    );
    counts.push(0);
    if (unitCell) found.unitCells.set(spelling, unitCell);
    if (cell.includes("\ufffd")) found.undecodable.add(spelling);
    return spelling;
  }

  function readBand(band: number): void {
    const [texts, storedValues] = [cells.block(band, column), cells.block(band, column, storedSlot(column))];
    const unitCells = unitColumn === undefined ? BLANK_BLOCK : cells.block(band, unitColumn);
    // What a cell means also depends on the value behind it, and on its row's unit.
    const standsAlone = storedValues === BLANK_BLOCK && unitCells === BLANK_BLOCK;
    for (let at = 0, row = cells.firstRow(band), next = cells.firstRow(band + 1); row < next; at++, row++) {
      if (roles.excluded.size > 0 && roles.excluded.has(row)) continue;
      const identity = standsAlone
        ? texts.text
        : [texts, storedValues, unitCells].map((block) => cellIn(block, at)).join("\0");
      const start = standsAlone && at > 0 ? (texts.ends[at - 1] ?? 0) : 0;
      const end = standsAlone ? (texts.ends[at] ?? 0) : identity.length;
      const hash = textHash(identity, start, end);
      let spelling = known.find(hash, identity, start, end);
      if (spelling === NOT_THERE) {
        spelling = learn(row, cellIn(texts, at), cellIn(storedValues, at), cellIn(unitCells, at));
        if (known.size < REMEMBERED_SPELLINGS) known.add(hash, identity, start, end);
      }
      byRow[row] = spelling;
      counts[spelling] = (counts[spelling] ?? 0) + 1;
    }
  }

  for (let band = 0; band < cells.bands; band++) {
    readBand(band);
    onProgress(band / cells.bands);
  }
  return found;
}

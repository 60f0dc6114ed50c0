import { LIMITS } from "../limits.ts";
import { readValue } from "./cell-value.ts";
import { DATE_ORDERS, type DateOrder, isAmbiguousDate, parseUtcOffset, settleDate, type WrittenDate } from "./dates.ts";
import { placesOf } from "./exact.ts";
import { type DecimalMark, listsNumbers, settle } from "./numbers.ts";

export interface Conventions {
  decimal?: DecimalMark;
  dates?: DateOrder;
}

/** What a column's cells have shown of their kind, and of how they are written. */
export interface Finding extends Conventions {
  kind: "text" | "number" | "date" | "empty";
  /** Some of its timestamps have a UTC offset. */
  hasUtcOffsets?: boolean;
  /** Most of its cells list several numbers. */
  lists?: boolean;
  /** A cell that can be read in two ways, when nothing in the column says which. */
  ambiguous?: { cell: string; row: number };
}

/** A cell as far as it can be read before its column's conventions are known. */
export type CellReading = ReturnType<typeof readValue>;

const ZERO_PADDED = /^0\d+$/;
const MOST_UNITS = 12;
const FEW_REMARKS = 3;

/** Weighs the cells of one column. Each different spelling is read once, and then only counted. */
export class TypeEvidence {
  #numbers = 0;
  #dates = 0;
  #texts = 0;
  #spellings = { all: 0, texts: 0, words: 0, lists: 0, padded: 0 };
  #hasPadded = false;
  readonly #lengths = new Set<number>();
  readonly #marks = new Set<DecimalMark>();
  readonly #units = new Set<string>();
  /** For each order, the spellings that it makes no real date of. */
  readonly #misfits = { dmy: 0, mdy: 0, ymd: 0 };
  #mayBeYearFirst = false;
  #hasUtcOffsets = false;
  readonly #ambiguous: { number?: Finding["ambiguous"]; date?: Finding["ambiguous"] } = {};

  read(cell: string, stored: string | undefined, row: number): CellReading {
    const isPadded = stored === undefined && cell.startsWith("0") && ZERO_PADDED.test(cell);
    const reading = readValue(isPadded ? cell.replace(/^0+(?=\d)/, "") : cell, stored);
    const { number, date } = reading;
    this.#spellings.all++;
    this.#hasPadded ||= isPadded;
    if (isPadded && cell.length > 2) this.#spellings.padded++;
    if (number) {
      if (this.#lengths.size < 2) this.#lengths.add(cell.length);
      if (number.ambiguous) this.#ambiguous.number ??= { cell, row };
      else if (number.mark) this.#marks.add(number.mark);
      if (number.unit && this.#units.size <= MOST_UNITS) this.#units.add(number.unit);
    } else if (date) {
      this.#weighDate(date, cell, row);
    } else {
      this.#spellings.texts++;
      if (!/\d/.test(cell)) this.#spellings.words++;
      else if (listsNumbers(cell)) this.#spellings.lists++;
    }
    return reading;
  }

  count({ number, date }: CellReading, cells: number): void {
    if (number) this.#numbers += cells;
    else if (date) this.#dates += cells;
    else this.#texts += cells;
  }

  /** `isFigure` says that the column is known to hold prices or quantities. `fileMark` is that of the other columns. */
  conclude(chosen: Conventions, isFigure: boolean, fileMark?: DecimalMark): Finding {
    const values = Math.max(this.#numbers, this.#dates);
    if (values + this.#texts === 0) return { kind: "empty" };
    const [ownMark = this.#ambiguous.number && fileMark, otherMark] = this.#marks;
    const decimal = chosen.decimal ?? (otherMark ? undefined : ownMark);
    const asNumbers = { decimal, ambiguous: decimal ? undefined : this.#ambiguous.number };
    if (this.#spellings.lists * 2 > this.#spellings.all) return { kind: "text", lists: true };
    if (values === 0 || !(isFigure || this.#outweighsRemarks(values))) return { kind: "text", ...asNumbers };
    if (this.#dates > this.#numbers) {
      const dates = chosen.dates ?? this.#soleOrder();
      const ambiguous = dates ? undefined : this.#ambiguous.date;
      return { kind: "date", dates, ambiguous, ...(this.#hasUtcOffsets && { hasUtcOffsets: true }) };
    }
    return { kind: !isFigure && this.#holdsLabels() ? "text" : "number", ...asNumbers };
  }

  #weighDate(date: WrittenDate, cell: string, row: number): void {
    if (isAmbiguousDate(date)) this.#ambiguous.date ??= { cell, row };
    this.#hasUtcOffsets ||= date.hasTime && parseUtcOffset(cell) !== 0;
    this.#mayBeYearFirst ||= date.ymd !== undefined;
    // An ISO date, or one with a month's name, says nothing of how the others are written.
    if (date.dmy && date.dmy === date.mdy && !date.ymd) return;
    for (const order of DATE_ORDERS) if (!date[order]) this.#misfits[order]++;
  }

  #soleOrder(): DateOrder | undefined {
    const [order, ...others] = DATE_ORDERS.filter(
      (one) => this.#misfits[one] === 0 && (one !== "ymd" || this.#mayBeYearFirst),
    );
    return others.length === 0 ? order : undefined;
  }

  /** "On request" may fill most of a price column, so different texts are counted, not cells. */
  #outweighsRemarks(values: number): boolean {
    const { texts, words } = this.#spellings;
    if (values < this.#texts) return texts <= Math.min(values, FEW_REMARKS);
    return values >= texts || (words === texts && this.#units.size === 0);
  }

  /** Sizes such as 0402, 0603 and 1206 are labels; and so is `3001a`, whose "units" are without number. */
  #holdsLabels(): boolean {
    const { all, padded } = this.#spellings;
    const isPaddedToWidth = this.#hasPadded && this.#lengths.size === 1 && !this.#lengths.has(2);
    return isPaddedToWidth || (padded > 1 && padded * 10 > all) || this.#units.size > MOST_UNITS;
  }
}

/** The plain decimal of a number, or the moment of a date, if the cell is of its column's kind. */
export function settledValue({ number, date }: CellReading, { kind, decimal, dates }: Finding): string | undefined {
  if (kind === "date") return date && String(settleDate(date, dates));
  return number && placesOf(number.value) <= LIMITS.decimals ? settle(number, decimal) : undefined;
}

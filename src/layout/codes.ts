import { isDestroyedBarcode, isGtin, shapeOf } from "../values/codes.ts";
import { type Sense, saysOnly, sensesByWord } from "../values/senses.ts";
import { best, MOST, NEARLY_ALL, SOME, shareOf } from "../values/shares.ts";
import type { ColumnLook } from "./column.ts";

/** How surely a name calls its column the product's code. */
const CLAIM = { own: 6, code: 5, id: 3.5, barcode: 3, makers: 2.5, none: 0 };
/** What a word that we do not know takes off that. */
const UNKNOWN_WORD = 0.4;
/** Codes that every row has, and no two share, outweigh any difference of names. */
const WHOLE_AND_DIFFERENT = 6;
/** How surely a name calls its column the product's name. The cells add 1 at most. */
const TITLE = { plain: 3, qualified: 2, description: 1.6, product: 1.5, none: 0 };
/** A name has about so many letters: fewer are a size or a state, and more are prose. */
const TITLE_LENGTH = { least: 15, most: 120 };
const UNIT_LENGTH = 3;
/** Variants and stores repeat a name, but with fewer different ones for each row it is a state or a family. */
const FEWEST_NAMES = 0.05;
/** Shorter numbers are counts, unless their name says otherwise. */
const SHORTEST_SERIAL = 4;

const MONEY: Sense[] = ["price", "cost", "amount", "discount"];
const FIGURE: Sense[] = [...MONEY, "stock", "quantity", "priceUnit", "priceBreak", "multiple"];
const OF_OTHERS: Sense[] = ["position", "relation", "parent"];
const NOT_THE_PRODUCT: Sense[] = ["other", "picture", "option", "tax", "unit", "notFigure"];

export function claimOf({ is, name, cells, codes, numbers, decimals, countsRows }: ColumnLook): number {
  const isNumbered = is("number") && (is("product", "maker", "model") || saysOnly(name, "number") || numbers < MOST);
  const isCoded = is("sku", "code", "id") || isNumbered;
  const unknownWord = sensesByWord(name).some((word) => word.length === 0) ? UNKNOWN_WORD : 0;
  if (is(...OF_OTHERS)) return CLAIM.none;
  if (is("barcode") || (!isCoded && !is(...NOT_THE_PRODUCT) && shareOf(cells, isBarcode) > MOST)) return CLAIM.barcode;
  if (is(...FIGURE, "name", "description", "measure")) return CLAIM.none;
  if (is(...NOT_THE_PRODUCT)) return is("sku") ? CLAIM.makers : CLAIM.none;
  if (is("maker", "model")) return isCoded || is("product") || codes > MOST ? CLAIM.makers : CLAIM.none;
  if (is("sku") || (isCoded && is("product"))) return CLAIM.own - unknownWord;
  if (is("code")) return CLAIM.code - unknownWord;
  if (is("id") || (isNumbered && !countsRows)) return CLAIM.id - (is("variant") || unknownWord ? 1 : 0);
  // `Material`, `Item` and `Article` are codes in one file, and names in the next.
  return saysOnly(name, "product") && codes > MOST && decimals < NEARLY_ALL && !countsRows ? CLAIM.code : CLAIM.none;
}

/** Whether it holds amounts, counts or measures, which are never looked up as codes. */
export function looksLikeFigures(column: ColumnLook): boolean {
  const { is, numbers, decimals, words, length, countsRows, at, cells } = column;
  if (claimOf(column) > CLAIM.none || (is("position") && !is(...FIGURE, "total"))) return false;
  if (is(...FIGURE, "currency")) return numbers > 0 && words < NEARLY_ALL;
  if (numbers <= MOST || is("measure", "total")) return numbers > MOST;
  // `3100.046` reads as a figure, but few figures are that large and that precise.
  if (is("other") || shareOf(cells, (cell) => /^0\d|^\d{4,}\.\d{3}/.test(cell)) > SOME) return false;
  return decimals > SOME || (length < SHORTEST_SERIAL && (at > 0 || !countsRows));
}

/** The key, and those that tie with it: by name if the cells allow; else by the cells alone. */
export function keysAmong(columns: ColumnLook[]): ColumnLook[] {
  const byName = (column: ColumnLook): number => {
    const [claim, { filled, different, codes }] = [claimOf(column), column];
    const isVetoed = filled < SOME || (claim <= CLAIM.id && (filled < MOST || different < SOME));
    return claim === CLAIM.none || isVetoed ? 0 : claim + WHOLE_AND_DIFFERENT * filled * different + codes;
  };
  const byCells = (column: ColumnLook): number => (looksLikeCodes(column) && column.filled >= MOST ? 1 : 0);
  const score = columns.some(byName) ? byName : byCells;
  const key = best(columns, score);
  const isTied = (one: ColumnLook): boolean =>
    !!key && score(one) === score(key) && one.cells.join() !== key.cells.join();
  return key ? [key, ...columns.filter(isTied)] : [];
}

/** Whether it gives each product a further code, as a barcode or a maker's number does. */
export function identifies(column: ColumnLook, key: ColumnLook): boolean {
  const [claim, { cells, different, countsRows, numbers, length }] = [claimOf(column), column];
  if (claim === CLAIM.none) return looksLikeCodes(column) && !pointsAtOthers(column, key);
  const mayBeChance = countsRows || (numbers > MOST && length < SHORTEST_SERIAL && claim <= CLAIM.id);
  if (cells.length === 0) return column.is("sku", "barcode");
  // Barcodes that a spreadsheet has rounded are much alike, and an absent one must be told so.
  if (column.is("barcode") && cells.some(isDestroyedBarcode)) return true;
  return !mayBeChance && different >= key.different * (claim > CLAIM.id ? SOME : MOST);
}

/** Whether it is tried when no column of codes has a code, so that a wrong key loses nothing. */
export function isSearched(column: ColumnLook, key: ColumnLook): boolean {
  const isSmall = column.numbers > MOST && column.length < SHORTEST_SERIAL;
  return (
    column.different > MOST &&
    !looksLikeFigures(column) &&
    !column.countsRows &&
    !isSmall &&
    !pointsAtOthers(column, key)
  );
}

/** The column that says what a product is. */
export function titleAmong(columns: ColumnLook[]): ColumnLook | undefined {
  return best(columns, (column) => {
    const { is, name, filled, different, words, numbers, codes, length } = column;
    const isText = is("name", "description")
      ? numbers < NEARLY_ALL
      : words > MOST && length > UNIT_LENGTH && !looksLikeFigures(column);
    const isOtherwiseNamed = is(...OF_OTHERS, ...NOT_THE_PRODUCT, "maker", "handle", "variant");
    if (!isText || isOtherwiseNamed || claimOf(column) > CLAIM.none) return 0;
    const fit = Math.min(1, length / TITLE_LENGTH.least, TITLE_LENGTH.most / length);
    const byCells = filled * different * fit * (1 - codes * MOST);
    const named = saysOnly(name, "name", "product", "filler") ? TITLE.plain : TITLE.qualified;
    const claim = is("name") ? named : TITLE[is("description") ? "description" : is("product") ? "product" : "none"];
    return claim * Math.min(1, filled / SOME, different / FEWEST_NAMES) + (different > SOME ? byCells : 0);
  });
}

function looksLikeCodes(column: ColumnLook): boolean {
  const { is, codes, different, countsRows } = column;
  const isOtherwiseNamed = is(...NOT_THE_PRODUCT, ...OF_OTHERS, "name", "description", "measure", "pack", "handle");
  return codes > MOST && different > MOST && !isOtherwiseNamed && !looksLikeFigures(column) && !countsRows;
}

/** Its name says so; or it holds codes made like the key's, under a name that does not claim them. */
function pointsAtOthers(column: ColumnLook, key: ColumnLook): boolean {
  const makes = new Set(key.codes > MOST && claimOf(column) === CLAIM.none ? key.cells.map(shapeOf) : []);
  const isMadeAlike = (cell: string): boolean => makes.has(shapeOf(cell.split(/[,;|]/)[0] ?? ""));
  return column.is(...OF_OTHERS) || (makes.size > 0 && shareOf(column.cells, isMadeAlike) >= NEARLY_ALL);
}

function isBarcode(cell: string): boolean {
  return isDestroyedBarcode(cell) || isGtin(cell);
}

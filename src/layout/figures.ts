import { readNumber } from "../values/numbers.ts";
import { NOT_FOR_SALE, says, saysOnly, sensesByWord } from "../values/senses.ts";
import { best, MOST, NEARLY_ALL, shareOf } from "../values/shares.ts";
import { isCurrency, isKnownUnit, namesCurrency } from "../values/units.ts";
import type { ColumnLook } from "./column.ts";
import type { Survey } from "./survey.ts";

export type FigureColumns = Record<"money" | "quantities" | "prices" | "stocks", ColumnLook[]>;

const LONGEST_UNIT = 12;
const QUALIFIER = /\s*[([][^()[\]]*[)\]]$/;
/** `Margin %` and `In stock?`, but not `Price with 20% VAT`. */
const RATE_OR_FLAG = /(?<!\d ?)%|\?/;

/** Names alone make a price or a stock. The cells can only veto them. */
export function findFigures({ figures, columns, visible }: Survey): FigureColumns {
  const named = figures.filter((column) => {
    const { is, name } = omitQualifier(column);
    return !is("notFigure", "discount", "id", "code") && (is("price") || !is("priceBreak")) && !RATE_OR_FLAG.test(name);
  });
  const money = named.filter((column) => isMoney(omitQualifier(column)));
  const quantities = named.filter((one) => omitQualifier(one).is("stock", "quantity") && !money.includes(one));
  const firstFilled = (...tiers: ColumnLook[][]): ColumnLook[] =>
    tiers.map((tier) => tier.filter((one) => visible.includes(one))).find((tier) => tier.length > 0) ?? [];
  const filterByName = (some: ColumnLook[], test: (column: ColumnLook) => boolean): ColumnLook[] =>
    some.filter((column) => test(omitQualifier(column)));

  const forOne = filterByName(
    money,
    ({ is }) => !is("notPrice", "total", "minimum") && (is("pack", "priceUnit") || !is("quantity", "stock")),
  );
  const prices = firstFilled(
    filterByName(forOne, ({ is }) => is("price") && !is("cost")),
    // With no other selling price, `Price (Delivery Shop)` is one, although its qualifier has only known words.
    money.filter(({ is, name }) => !is("total", "amount", "cost") && saysOnly(name.replace(QUALIFIER, ""), "price")),
    filterByName(forOne, ({ is }) => is("cost")),
    filterByName(forOne, ({ is, name }) => (is("currency") || /\p{Sc}/u.test(name)) && !is("amount", "tax")),
  );

  const free = filterByName(quantities, ({ is }) => !is(...NOT_FOR_SALE));
  const listsPurchases = columns.some(({ is }) => is("order", "designator") || (is("total") && is("price", "amount")));
  const stocks = firstFilled(
    filterByName(free, (one) => one.is("stock") && !isFlag(one)),
    filterByName(
      free,
      ({ name }) => !listsPurchases && saysOnly(name, "quantity", "product", "variant", "filler", "total"),
    ),
  );
  return {
    prices,
    stocks,
    money: [...new Set([...prices, ...money])],
    quantities: [...new Set([...stocks, ...quantities])],
  };
}

/**
 * The column without a qualifier that names a store, whose words must not be taken for header keywords:
 * `Price [Harbour Minimart]` is no minimum. A qualifier of keywords, as in `Price (old)` or `Price [cost]`, stays.
 */
function omitQualifier(column: ColumnLook): ColumnLook {
  const [qualifier = ""] = QUALIFIER.exec(column.name) ?? [];
  const name = column.name.replace(QUALIFIER, "");
  const isSquare = qualifier.endsWith("]");
  const words = sensesByWord(qualifier.replace(/\d+/g, ""));
  const isStoreName = words.some((tags) => tags.length === 0) || (isSquare && words.length > 1);
  // `Qty (sold last month)` is no stock. Shops that have a stock column for each store use square brackets.
  const isQualified = says(name, "price", "cost") || (isSquare && says(name, "stock"));
  if (!isStoreName || !isQualified || qualifier.includes("%")) return column;
  return { ...column, name, is: (...tags) => says(name, ...tags) };
}

/** By column of figures: the column that holds its currency or its unit. A unit never governs money. */
export function findUnitColumns(survey: Survey, { money, quantities }: FigureColumns): Map<ColumnLook, ColumnLook> {
  const { visible, key, title, figures } = survey;
  const short = visible.filter(
    (one) => one !== key && one !== title && one.numbers < MOST && one.length <= LONGEST_UNIT,
  );
  const currencies = short.filter(({ cells }) => shareOf(cells, namesCurrency) >= NEARLY_ALL);
  const units = short.filter((one) => !currencies.includes(one) && holdsUnits(one));

  const governed = new Map<ColumnLook, ColumnLook>();
  for (const figure of figures.filter(({ name }) => !namesOwnUnit(name))) {
    const possible = units.filter((unit) => governs(unit, figure, figures));
    // What is ordered by the box may be counted by the piece.
    const counting = possible.filter((unit) => figure.is("ordered") || !unit.is("ordered"));
    const own = counting.length > 0 ? counting : possible;
    const isCounted = quantities.includes(figure) || figure.is("measure", "notStock", "minimum", "pack", "notFigure");
    // A figure with no known name may be money: splitting a sum needlessly is harmless, adding euros to yen is not.
    const mayBeMoney =
      money.includes(figure) || isMoney(figure) || (!isCounted && currencies.length > 0 && own.length === 0);
    // Of two that are as near, the one after it.
    const nearest = best((mayBeMoney ? currencies : own).toReversed(), ({ at }) => 1 / Math.abs(at - figure.at));
    if (nearest) governed.set(figure, nearest);
  }
  return governed;
}

function isMoney({ is, name, cells }: ColumnLook): boolean {
  // Under an option, or where it holds `47k`, a `Value` describes the part.
  if (is("pairValue") && (is("option") || cells.some(hasOtherUnit))) return false;
  if (is("price", "cost", "amount")) return !saysOnly(name, "priceUnit");
  const hasCurrency = (cell: string): boolean => isCurrency(readNumber(cell)?.unit ?? "");
  return !is("stock", "quantity") && (is("currency") || /\p{Sc}/u.test(name) || shareOf(cells, hasCurrency) > MOST);
}

function hasOtherUnit(cell: string): boolean {
  const { unit = "" } = readNumber(cell) ?? {};
  return unit !== "" && !namesCurrency(unit);
}

/** `In stock` may be a yes or a no. */
function isFlag({ is, cells, name }: ColumnLook): boolean {
  return !is("quantity") && sensesByWord(name).length > 1 && cells.every((cell) => /^[01]$/.test(cell));
}

function holdsUnits(column: ColumnLook): boolean {
  const { name, cells } = column;
  if (isNamedAsUnit(column)) return shareOf(cells, (cell) => /^\D/.test(cell)) > MOST;
  // Clothes come in S, M and L; and `M2` and `M-3` are more often a thread or a serial number than an area.
  const isSize = (cell: string): boolean => /^(s|x+[sl])$/i.test(cell);
  const isUnit = (cell: string): boolean =>
    !/^([A-Zx]|M\d|.*[- ]\d)$/.test(cell) && (isKnownUnit(cell) || saysOnly(cell, "pack"));
  return sensesByWord(name).flat().length === 0 && !cells.some(isSize) && shareOf(cells, isUnit) >= NEARLY_ALL;
}

function isNamedAsUnit({ is }: ColumnLook): boolean {
  return is("unit") && !is("price", "cost");
}

/** `Cost (USD)` and `Stock kg` do; `Price per kg` leaves its currency open. */
function namesOwnUnit(name: string): boolean {
  const words = name.split(/[\s()[\]_,/]+/).filter(Boolean);
  const endsInUnit = words.length > 1 && isKnownUnit(words.at(-1) ?? "");
  const hasCurrency = /\p{Sc}/u.test(name) || words.some((word) => isCurrency(word) || /^(eur|usd|gbp)$/.test(word));
  return hasCurrency || (endsInUnit && !says(name, "price", "cost"));
}

/** `Weight unit` governs `Weight` alone, and so do grams and kilos right after it. Others govern the quantities. */
function governs(unit: ColumnLook, figure: ColumnLook, figures: ColumnLook[]): boolean {
  if (!isNamedAsUnit(unit)) return figure.at === unit.at - 1;
  const lettersOf = ({ name }: ColumnLook): string => name.toLowerCase().replace(/value$|\P{L}/gu, "");
  const namesakes = figures.filter((one) => /.../.test(lettersOf(one)) && lettersOf(unit).includes(lettersOf(one)));
  if (namesakes.length > 0 || unit.is("measure")) return namesakes.includes(figure);
  const before = figures.find(({ at, is }) => at === unit.at - 1 && is("measure"));
  const isOfMeasure = before && unit.cells.every((cell) => saysOnly(cell, "measuringUnit"));
  const isCounted = !figure.is("measure", "notFigure", "id", "tax", "discount", "pack", "priceUnit");
  return isOfMeasure ? figure === before : isCounted;
}

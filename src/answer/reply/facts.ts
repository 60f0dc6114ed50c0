import { daysIn } from "../../values/dates.ts";
import { readNumber } from "../../values/numbers.ts";
import { toAsciiDigits } from "../../values/prose/digits.ts";
import { perUnitIn, scanFigures } from "../../values/prose/figures.ts";
import { CENT_FACTOR, multiplyValues } from "../../values/prose/multipliers.ts";
import { valuesOf } from "../../values/prose/numbers.ts";
import { NOT_FOR_SALE, type Sense, says } from "../../values/senses.ts";
import { currencyInName, isCurrency, isSameCurrency, measureInName, namesCurrency } from "../../values/units.ts";

/** A figure of the results: plain decimals, or ISO dates. `either` may be money or a stock, since nothing tells. */
export type Fact = { values: string[]; unit: string; kind: "money" | "stock" | "either" | "other"; column?: string };

/** Stands for the key's name. A code that is a plain number may be repeated as one. */
export const CODE = "#";
/** Only symbols are compared, since `grams` may stand for `g`. `HT` says nothing of the currency. */
const SYMBOL = /^(?!HT|TTC)[\p{L}\p{Sc}%]{1,3}$/u;

const NOT_A_RATE: Sense[] = [...NOT_FOR_SALE, "name", "description", "measure", "stock", "quantity", "code", "id"];

/** The figures of a row. `asked` is the text of its call, which has the name that a formula was given. */
export function factsInCells(cells: Record<string, string>, asked: string, stocks: string[]): Fact[] {
  // `ALL`, `TOP` and `PEN` are currencies, and far more often words.
  const currency = Object.values(cells).find(
    (cell) => namesCurrency(cell) && (!/^\w+$/.test(cell) || says(cell, "currency")),
  );
  const facts = Object.entries(cells).flatMap(([column, cell]) => factsInCell(column, cell, currency));
  // Beside a price, a figure under an unknown name is no price; and beside the stock, no other quantity is the stock.
  const isTaken = { either: facts.some(({ kind }) => kind === "money"), stock: stocks.some((name) => name in cells) };
  const isNeither = ({ kind, column = "" }: Fact): boolean =>
    (kind === "either" || kind === "stock") && isTaken[kind] && !stocks.includes(column) && !asked.includes(column);
  return facts.map((fact) => (isNeither(fact) ? { ...fact, kind: "other" } : fact));
}

export function factsInCell(column: string, cell: string, rowCurrency = ""): Fact[] {
  const number = readNumber(cell);
  const kind = kindOf(column, number?.unit ?? "");
  const currency = kind === "money" ? currencyInName(column) || rowCurrency : "";
  const [written, ownCurrency] = [number?.unit ?? "", currencyInName(number?.unit ?? "")];
  const unit = ownCurrency
    ? ownCurrency + perUnitIn(written)
    : written || (kind === "other" ? measureInName(column) : currency);
  if (number && kind === "money" && says(column, "cents")) {
    const values = valuesOf(number);
    return [
      { values, unit: "¢", kind, column },
      { values: multiplyValues(values, CENT_FACTOR), unit: currency, kind, column },
    ];
  }
  const hasMultiplier = written !== "" && scanFigures(cell).some(({ multiplier }) => multiplier);
  if (number && !hasMultiplier) return [{ values: valuesOf(number), unit, kind, column }];
  // Under the name of a price or a stock, so is each number of a text: `95, 94` or `over 100`.
  const isNamed = kind === "money" || kind === "stock";
  const facts = column === CODE ? [] : factsInText(cell);
  return facts.map((fact) => ({ ...fact, column, ...(isNamed && { kind, unit: fact.unit || currency }) }));
}

/** A figure that a tool worked out has only one reading. */
export function factsOfFigure(column: string, figure?: string | number | null, unit = ""): Fact[] {
  const facts = factsInCell(column, `${figure ?? ""} ${unit}`.trim());
  return facts.map((fact) => ({ ...fact, values: fact.values.slice(0, 2), column: column || undefined }));
}

/** The size in a name is no stock. A date also gives its year. */
export function factsInText(text: string): Fact[] {
  const figures = scanFigures(toAsciiDigits(text)).map(
    ({ values, parts, unit, isMoney }): Fact => ({
      values: [...values, ...parts],
      unit,
      kind: isMoney ? "money" : "other",
    }),
  );
  const years = daysIn(text).map((day): Fact => ({ values: [day.replace(/-.*/, "")], unit: "", kind: "other" }));
  return [...figures, ...years];
}

/** Units are never converted. One that only one side has contradicts nothing. */
export function agreeOnUnit(written: string, { unit }: Pick<Fact, "unit">): boolean {
  const [a = "", per] = written.replace(".", "").split("/");
  const [b = "", cellPer = per] = unit.replace(".", "").split("/");
  const isSame = !a || !SYMBOL.test(b) || a.toLowerCase() === b.toLowerCase() || isSameCurrency(a, b);
  return isSame && (per ?? cellPer) === cellPer;
}

/** A number without a unit may be a percentage, unless its column is known to hold something else. */
export function isPercentage({ unit, kind, column }: Fact): boolean {
  if (unit !== "" || column === undefined) return unit === "%";
  return /%|alcohol|alcool/i.test(column) || (kind !== "money" && column !== CODE && !says(column, ...NOT_A_RATE));
}

function kindOf(column: string, unit: string): Fact["kind"] {
  if (isCurrency(unit) || namesCurrency(unit)) return "money";
  if (unit === "%" || /(?<!\d ?)%/.test(column)) return "other";
  if (says(column, "price", "cost", "currency") || currencyInName(column)) return "money";
  if (says(column, "amount") && !unit) return "money";
  if (says(column, "stock", "quantity")) return says(column, ...NOT_FOR_SALE) ? "other" : "stock";
  const isCount = says(column, ...NOT_FOR_SALE, "measure", "id", "code", "number", "barcode", "position", "priceBreak");
  return unit || isCount ? "other" : "either";
}

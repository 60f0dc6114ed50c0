import { daysIn } from "../dates.ts";
import { says, saysOnly } from "../senses.ts";
import { isCurrency, normalizeUnit } from "../units.ts";
import { blankedOut, type Span, spansOf } from "./codes.ts";
import { CENT_FACTOR, type Multiplier, multiplyValues, readMultiplier } from "./multipliers.ts";
import { type ScannedNumber, scanNumbers } from "./numbers.ts";

/** `unit` is a symbol, or a currency such as `€` or `€/kg`; else "". */
type Measure = Span & { unit: string; isMoney: boolean };
/** A number with its sign and its unit, or a date, whose `values` are ISO dates. */
export type ScannedFigure = ScannedNumber & Measure & { multiplier?: Multiplier };

const DATE = /\b(?:\d{1,4}([-/.])\d\d?\1\d{1,4}|\d\d?(?:er)? \p{L}{3,9}\.? \d{4}|\p{L}{3,9}\.? \d\d?, \d{4})(?!\d)/gu;
const MINUS_BEFORE = /(?:^|[\s(|*\p{Sc}])[-−]\p{Sc}?$/u;
const REACH = 16;
/** After a space, a sign that follows a digit belongs to that other number: `12 € 48`. */
const BEFORE = /(?<!\p{L})(?:[A-Z]{0,2}\p{Sc}|(?<!\d ?)(?:\p{Sc}|\p{L}{2,3}\.?) )[-−]?$/u;
const AFTER = /^\**\s?(\p{Sc}(?!\d)|[%％]|(?:per|pour) cent\b|\p{L}+(?![\p{L}\d'’]))/u;
const PER_UNIT =
  /^[^\s/]{0,4}\s?(?:\/|per |le |au )\s?(?:(kilo\p{L}*)|(lit(?:re|er))|(kg|g|l|m|lb|ft))(?![\p{L}\d'’])/iu;
const SPELT_OUT: Record<string, string> = {
  dollar: "$",
  dollars: "$",
  euro: "€",
  euros: "€",
  yen: "¥",
  percent: "%",
  "per cent": "%",
  "pour cent": "%",
  "％": "%",
};
/** Only symbols are compared, since `grams` may stand for `g`. */
const LONGEST_SYMBOL = 3;

export function scanFigures(text: string): ScannedFigure[] {
  const dates = spansOf(DATE, text)
    .map((span) => ({ ...span, values: daysIn(text.slice(span.start, span.end)), parts: [], unit: "", isMoney: false }))
    .filter(({ values }) => values.length > 0);
  const numbers = scanNumbers(blankedOut(text, dates)).map((number) => applySign(text, readMeasure(text, number)));
  return [...dates, ...numbers];
}

/** The span grows to include a multiplier, which is applied to `values`. */
function readMeasure(text: string, number: ScannedNumber): ScannedFigure {
  const plain = { ...number, ...measureAround(text, number) };
  const textAfter = text.slice(number.end, number.end + REACH);
  const multiplier = readMultiplier(textAfter, Number(number.values[0]), plain.start < number.start);
  if (!multiplier) return plain;
  const measure = measureAround(text, { start: number.start, end: number.end + multiplier.length });
  const isMoney = measure.isMoney || multiplier.factor === CENT_FACTOR;
  return { ...measure, isMoney, values: multiplyValues(number.values, multiplier.factor), parts: [], multiplier };
}

function applySign(text: string, figure: ScannedFigure): ScannedFigure {
  const digitIndex = figure.start + text.slice(figure.start, figure.end).search(/\d/);
  if (!MINUS_BEFORE.test(text.slice(Math.max(0, digitIndex - REACH), digitIndex))) return figure;
  const start = figure.start - Number(/[-−]/.test(text.charAt(figure.start - 1)));
  return { ...figure, start, values: figure.values.map((value) => `-${value}`) };
}

/** The span grows to take in a currency. */
function measureAround(text: string, { start, end }: Span): Measure {
  const before = BEFORE.exec(text.slice(Math.max(0, start - REACH), start))?.[0] ?? "";
  const leading = before.replace(/[-− ]+$/, "");
  if (/\p{Sc}/u.test(leading) || isNamedCurrency(leading))
    return {
      start: start - before.length,
      end,
      unit: symbolOf(leading) + perUnitIn(text.slice(end, end + REACH)),
      isMoney: true,
    };

  const [after = "", word = ""] = AFTER.exec(text.slice(end, end + REACH)) ?? [];
  const unit = SPELT_OUT[word.toLowerCase()] ?? word;
  if (isCurrency(unit) || isNamedCurrency(unit))
    return {
      start,
      end: end + after.length,
      unit: symbolOf(unit) + perUnitIn(text.slice(end + after.length, end + 2 * REACH)),
      isMoney: true,
    };
  const isSymbol = /^(%|[VWA])$/.test(unit) || (unit.length <= LONGEST_SYMBOL && says(unit, "measuringUnit"));
  return { start, end, unit: isSymbol ? unit : "", isMoney: false };
}

/** `/kg` for the end of `EUR / kg`, or for `le kilo`; else "". */
export function perUnitIn(text: string): string {
  const [, kilo, litre, symbol] = PER_UNIT.exec(text) ?? [];
  return kilo ? "/kg" : litre ? "/l" : symbol ? `/${symbol.toLowerCase()}` : "";
}

function isNamedCurrency(word: string): boolean {
  return word !== "" && saysOnly(word, "currency");
}

/** `HT` says that a figure is money, and not in which currency. `US$` is a `$`. */
function symbolOf(currency: string): string {
  return /^(HT|TTC)$/i.test(currency) ? "" : normalizeUnit(currency.replace(/^(US|CA?|AU?|NZ)(?=\$)/, ""));
}

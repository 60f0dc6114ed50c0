import Big from "big.js";
import { format, getFormatDateInfo, isDateFormat, isPercentFormat, isValidFormat } from "numfmt";

/** The text that a spreadsheet shows for a cell and, where that text does not give it, the value behind it. */
export interface ShownCell {
  text: string;
  stored?: string;
}

type Show = (value: number) => ShownCell;

const SIGNIFICANT_DIGITS = 15;
export const DAYS_FROM_1900_TO_1904 = 1462;
// Excel shows these built-in formats in the reader's own locale, so the file does not say which order is meant.
const LOCALE_DATE = /^m\/d\/yy(yy)?( h:mm)?$/;
// A true number with decimals always keeps its value beside it, so that its point says nothing of how texts are written.
const WHOLE = /^-?(0|[1-9]\d*)$/;
const PLAIN = /^-?(0|[1-9]\d*)(\.\d+)?$/;

/** Shows the numbers of one sheet. Each number format is examined once. */
export function numberShower(date1904: boolean): (value: number, pattern?: string) => ShownCell {
  const byPattern = new Map<string, Show>();
  return (value, pattern = "General") => {
    if (!Number.isFinite(value)) return { text: "#NUM!" };
    let show = byPattern.get(pattern);
    if (!show) {
      show = showerFor(pattern, date1904);
      byPattern.set(pattern, show);
    }
    return show(value);
  };
}

function showerFor(pattern: string, date1904: boolean): Show {
  // Some locale-specific formats are beyond the library. The plain value is still true.
  if (/^(general|@|)$/i.test(pattern) || !isValidFormat(pattern)) return showPlain;
  if (isDateFormat(pattern)) return dateShower(pattern, date1904);

  // In `[$€-40C]` the language changes the names of months, and not the decimal mark.
  const neutral = pattern.replace(/\[\$([^\]-]*)-[^\]]*\]/g, (_, currency) => (currency ? `[$${currency}]` : ""));
  const isPercentage = isPercentFormat(neutral);
  const isScaled = /[0#],+(?![,0#?])/.test(neutral.replace(/"[^"]*"/g, '""'));
  return (value) => {
    // `0k` would not show that its `k` is a scale, and not a unit.
    if (isScaled && Math.abs(value) < 1) return showPlain(value);
    const plain = plainDecimal(value);
    const text = format(neutral || "General", Number(plain), { throws: false, invalid: plain }).trim();
    if (isPercentage) return { text, stored: new Big(plain).times(100).toFixed() };
    return PLAIN.test(text) && Number(text) === Number(plain) ? shownWhole(text) : { text, stored: plain };
  };
}

function showPlain(value: number): ShownCell {
  return shownWhole(plainDecimal(value));
}

function shownWhole(text: string): ShownCell {
  return WHOLE.test(text) ? { text } : { text, stored: text };
}

function dateShower(pattern: string, date1904: boolean): Show {
  const { year, day } = getFormatDateInfo(pattern);
  return (value) => {
    // A time of day or a duration is not a date.
    if (!year && !day) return { text: format(pattern, value) };
    const serial = date1904 ? value + DAYS_FROM_1900_TO_1904 : value;
    const iso = format(Number.isInteger(serial) ? "yyyy-mm-dd" : "yyyy-mm-dd hh:mm:ss", serial);
    if (!/^\d{4}-/.test(iso)) return showPlain(value);
    return { text: LOCALE_DATE.test(pattern) ? iso : format(pattern, serial), stored: iso };
  };
}

/** To the digits that a spreadsheet keeps: 0.1 + 0.2 is 0.3. */
function plainDecimal(value: number): string {
  const shortest = String(value);
  if (shortest.length <= SIGNIFICANT_DIGITS && !shortest.includes("e")) return shortest;
  return new Big(Number.isInteger(value) ? value : value.toPrecision(SIGNIFICANT_DIGITS)).toFixed();
}

import { fold } from "./fold.ts";

export type DateOrder = "dmy" | "mdy" | "ymd";
export const DATE_ORDERS = ["dmy", "mdy", "ymd"] as const;

/** A date as it is written in a cell. Moments are `yyyymmddhhmmss`, so that they compare as integers. */
export interface WrittenDate {
  /** The moment under each order that gives a real date. They differ for `03/04/2024`. */
  dmy?: number;
  mdy?: number;
  /** `24-03-15` may begin with its year. */
  ymd?: number;
  hasTime: boolean;
}

const TIME = String.raw`(?:(?:t|,? )(\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)? ?(am|pm)? ?(?:z|[a-z]{3,4}|[-+]\d\d(?::?\d\d)?)?)?`;
const DATE = new RegExp(
  String.raw`^(\d{1,4}|[a-z]{3,9})(?:er)?([-/. ]{1,2})(\d\d?|[a-z]{3,9})[-/., ]{1,2}(\d{1,4})${TIME}$`,
);
const BEGINS_AS_DATE = /^(\d+(er)?[-/. ]+\S{1,10}[-/., ]+\d|\S{3,10} \d\d?,? \d)/;
const MONTHS = [
  /^(jan|ene)/,
  /^fe[bv]/,
  /^mar(s|z|ch)?$/,
  /^a[pvb]r/,
  /^ma[iy]$/,
  /^(jun[ei]?|juin)$/,
  /^(jul|juil)/,
  /^(aug|aou|ago)/,
  /^sep/,
  /^o[ck]t/,
  /^nov/,
  /^d[ei][cz]/,
];
export const ONE_DAY = 1_000_000;
export const ONE_MONTH = 100 * ONE_DAY;
export const ONE_YEAR = 100 * ONE_MONTH;

/** The moments of a year or a month: `2016`, `2016-03`. */
export function readPeriod(text: string): { first: number; last: number } | undefined {
  const [, year, month] = /^(\d{4})(?:-(0[1-9]|1[0-2]))?$/.exec(text) ?? [];
  const first = Number(year) * ONE_YEAR + Number(month ?? 0) * ONE_MONTH;
  return year ? { first, last: first + (month ? ONE_MONTH : ONE_YEAR) - 1 } : undefined;
}

export function readDate(cell: string): WrittenDate | undefined {
  if (cell.length > 40 || !BEGINS_AS_DATE.test(cell)) return undefined;
  const [, first, separator = "", second = "", third = "", hour, minute, seconds, half] = DATE.exec(fold(cell)) ?? [];
  if (first === undefined) return undefined;
  const hours = half ? (Number(hour) % 12) + (half === "pm" ? 12 : 0) : Number(hour ?? 0);
  const time = hours * 10_000 + Number(minute ?? 0) * 100 + Number(seconds ?? 0);
  const moment = (year: string, month: string, day: string): number | undefined => {
    const date = dayNumber(year, month, day);
    return date && date * ONE_DAY + time;
  };

  const hasMonthName = /[a-z]/.test(first + second);
  // `1.2.10` is a version and `12 34 56` a reference.
  if (!hasMonthName && (separator.includes(" ") || (separator === "." && !/^\d\d\.\d\d\.|\d{4}/.test(cell)))) {
    return undefined;
  }
  const dmy = /^\d{4}$/.test(first) ? moment(first, second, third) : moment(third, second, first);
  // Only slashes and dashes are written month first.
  const mdy = /^\d{4}$/.test(first) || (separator === "." && !hasMonthName) ? dmy : moment(third, first, second);
  const mayBeYearFirst = separator === "-" && [first, second, third].every((part) => /^\d\d$/.test(part));
  const ymd = mayBeYearFirst ? moment(first, second, third) : undefined;
  if (!dmy && !mdy && !ymd) return undefined;
  const hasTime = hour !== undefined;
  return hasMonthName ? { dmy: dmy ?? mdy, mdy: dmy ?? mdy, hasTime } : { dmy, mdy, ymd, hasTime };
}

/** The moment that `date` stands for in a column written in `order`. */
export function settleDate(date: WrittenDate, order: DateOrder | undefined): number {
  return date[order ?? "dmy"] ?? date.dmy ?? date.mdy ?? date.ymd ?? 0;
}

const UTC_OFFSET = /:\d\d(?:\.\d+)? ?(?:[ap]m)? ?([-+])(\d\d):?(\d\d)?$/i;

export function hasTimeZone(timestamp: string): boolean {
  return UTC_OFFSET.test(timestamp) || /:\d\d(?:\.\d+)? ?(?:Z|UTC)$/i.test(timestamp);
}

/** The UTC offset that ends a timestamp, in minutes; else 0. */
export function parseUtcOffset(cell: string): number {
  const [, sign, hours, minutes = 0] = UTC_OFFSET.exec(cell) ?? [];
  return sign ? (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) : 0;
}

/** The milliseconds since 1970 of a local `yyyymmddhhmmss` at this UTC offset. */
export function toInstant(moment: number, offsetMinutes: number): number {
  const getDigits = (unit: number): number => Math.floor(moment / unit) % 100;
  const year = Math.floor(moment / ONE_YEAR);
  return Date.UTC(
    year,
    getDigits(ONE_MONTH) - 1,
    getDigits(ONE_DAY),
    getDigits(10_000),
    getDigits(100) - offsetMinutes,
    getDigits(1),
  );
}

/** Each day that the text may stand for, as an ISO date. */
export function daysIn(text: string): string[] {
  const { dmy, mdy, ymd } = readDate(text) ?? {};
  return [dmy, mdy, ymd].flatMap((moment) => (moment ? isoDate(moment).slice(0, "yyyy-mm-dd".length) : []));
}

export function isAmbiguousDate({ dmy, mdy, ymd }: WrittenDate): boolean {
  return new Set([dmy, mdy, ymd].filter(Boolean)).size > 1;
}

export function isoDate(moment: number): string {
  const digits = String(moment).padStart(14, "0");
  return digits.replace(/(.{4})(..)(..)(..)(..)(..)/, "$1-$2-$3 $4:$5:$6").replace(" 00:00:00", "");
}

function dayNumber(yearText: string, monthText: string, dayText: string): number | undefined {
  if (yearText.length !== 2 && yearText.length !== 4) return undefined;
  // Two-digit years turn at 1969, as in POSIX.
  const year = Number(yearText) + (yearText.length === 4 ? 0 : Number(yearText) < 69 ? 2000 : 1900);
  const month = Number(monthText) || MONTHS.findIndex((name) => name.test(monthText)) + 1;
  const day = Number(dayText);
  const isReal = month >= 1 && month <= 12 && day >= 1 && day <= new Date(Date.UTC(year, month, 0)).getUTCDate();
  return isReal ? year * 10_000 + month * 100 + day : undefined;
}

/** `2016-03` is also `March 2016` and `mars 2016`. Any other text is only itself. */
export function monthSpellings(text: string): string[] {
  const spelt = (lang: string): string =>
    new Date(text).toLocaleString(lang, { month: "long", year: "numeric", timeZone: "UTC" });
  return /^\d{4}-(0[1-9]|1[0-2])$/.test(text) ? [text, spelt("en"), spelt("fr")] : [text];
}

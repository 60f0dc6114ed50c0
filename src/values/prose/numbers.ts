import Big from "big.js";
import { readNumber, type WrittenNumber } from "../numbers.ts";
import type { Span } from "./codes.ts";

export interface ScannedNumber extends Span {
  /** Each value that it may have, without its sign: `1,250` is 1250 or 1.25. */
  values: string[];
  /** `6 750` may be two numbers. */
  parts: string[];
}

const IN_A_NUMBER = String.raw`\d|\d[.,]`;
/** As before the 17 of `NORD-17` and the 6 of `M6`. A lone x means "times": the 12 of `x12` is a number. */
const IN_A_CODE = String.raw`\p{L}[-_./]|\p{L}\p{L}|(?![xX])\p{L}`;
const IN_THOUSANDS = String.raw`[1-9]\d{0,2}(?:[ ,.'’\u00a0\u202f]\d{3}){1,6}(?!\d)`;
const NUMBER = new RegExp(String.raw`(?<!${IN_A_NUMBER}|${IN_A_CODE})(?:${IN_THOUSANDS}|\d+)(?:[.,]\d+)?`, "gu");

/** The numbers of a text that someone wrote, outside its codes. */
export function scanNumbers(text: string): ScannedNumber[] {
  return [...text.matchAll(NUMBER)].map(({ 0: written, index: start }) => ({
    start,
    end: start + written.length,
    values: valuesWritten(written),
    parts: written.includes(" ") ? written.split(" ").flatMap(valuesWritten) : [],
  }));
}

/** The values that a cell may have: without its last zeros, as it is written, and in thousands if that is open. */
export function valuesOf({ value, ambiguous }: WrittenNumber): string[] {
  return [new Big(value).toFixed(), value, ...(ambiguous ? [value.replace(".", "")] : [])];
}

/** `12,500` may be copied from a cell that has three decimals. It is no way to write 12.5. */
function valuesWritten(written: string): string[] {
  const number = readNumber(written.replace(/^0+(?=\d)/, ""));
  return number ? valuesOf(number).slice(number.ambiguous ? 1 : 0) : [];
}

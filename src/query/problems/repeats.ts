import type { Stack } from "../../store/stack.ts";
import { slotOf } from "../../values/code-hash.ts";
import { normalizeCode, withoutSigns } from "../../values/codes.ts";
import { fold } from "../../values/fold.ts";
import { type Sense, says } from "../../values/senses.ts";
import { SOME } from "../../values/shares.ts";
import { TextNumbers, textHash } from "../../values/text-numbers.ts";
import { NO_GROUP, numberRows } from "../code-groups.ts";
import type { Pace } from "../pace.ts";
import { type Problem, type ProblemKind, problemOn, rowsOwning } from "./problem.ts";

type Reader = (row: number) => string;

const VARIANT: Sense[] = ["variant", "option", "sizeOrColour"];
const OCCASION: Sense[] = ["occasion", "priceBreak", "minimum", "startingAt", "maker"];

/** By row, the first row that has the same code; `NO_GROUP` where it has none. */
export async function firstRowsOfCodes(stack: Stack, pace: Pace): Promise<Int32Array> {
  const { key } = stack.layout;
  const hashes = await numberRows(stack, key, pace, (code) => textHash(code) >>> 1);
  const firstRows = hashes.map((hash, row) => (hash === NO_GROUP ? NO_GROUP : row));
  const [known, firsts] = [new TextNumbers(), [] as number[]];
  for (const row of mayRepeat(hashes)) {
    const code = known.numberOf(normalizeCode(stack.cell(row, key)));
    firstRows[row] = firsts[code] ?? row;
    firsts[code] ??= row;
  }
  return firstRows;
}

/** The rows whose hash another has, and a few more. Most values are alone, and this is far cheaper than numbering them. */
function mayRepeat(hashes: Int32Array): number[] {
  // Eight places for each row, of two bits: met, and met again. So small a table stays in the processor's cache.
  const bits = Math.ceil(Math.log2(hashes.length + 1)) + 3;
  const [met, rows] = [new Uint8Array(2 ** bits / 4), [] as number[]];
  for (let row = 0; row < hashes.length; row++) {
    const slot = slotOf(hashes[row] ?? 0, bits);
    const once = 1 << (2 * (slot & 3));
    (met[slot >>> 2] as number) |= once | (((met[slot >>> 2] ?? 0) & once) << 1);
  }
  for (let row = 0; row < hashes.length; row++) {
    const slot = slotOf(hashes[row] ?? 0, bits);
    if ((met[slot >>> 2] ?? 0) & (2 << (2 * (slot & 3))) && hashes[row] !== NO_GROUP) rows.push(row);
  }
  return rows;
}

/**
 * A code may have a row for each warehouse, batch, price break, supplier or variant.
 * It is wrongly repeated when nothing of that kind tells two of its rows apart, or when it has two names.
 */
export function repeatedCodes(stack: Stack, codes: Int32Array): Problem[] {
  const { columns, key, title, stocks, money, guesses } = stack.layout;
  if (codes.every((first, row) => first === row || first === NO_GROUP)) return [];
  const coded = rowsOwning(stack, key).filter((row) => codes[row] !== NO_GROUP);
  const rowCounts = new Uint32Array(stack.size);
  for (const row of coded) (rowCounts[codes[row] ?? 0] as number)++;
  // A dash in the place of a code is no code.
  const rows = coded.filter((row) => (rowCounts[codes[row] ?? 0] ?? 0) > 1 && withoutSigns(stack.cell(row, key)));

  const others = [...columns.keys()].filter((at) => ![key, title, ...stocks, ...money].includes(at));
  const named = (senses: Sense[]): number[] => others.filter((at) => says(columns[at] ?? "", ...senses));
  // In a shop's export, each variant has a code of its own.
  const isShop = says(columns[key] ?? "", "variant") || guesses.some(({ kind }) => kind === "variants");
  const variants = isShop ? [] : named(VARIANT);
  // Where the key is only a name, or repeats are common, a column of any name may be the reason for them.
  const repeatsByDesign = !isShop && (key === title || rows.length > SOME * coded.length);
  const reasons = repeatsByDesign ? others : [...variants, ...named(OCCASION)];

  const codeWith =
    (places: number[]): Reader =>
    (row) =>
      [codes[row], ...places.map((at) => stack.cell(row, at))].join("\0");
  const nameOf: Reader = (row) => (title === undefined ? "" : fold(stack.cell(row, title)));
  const wrong = [...clashes(rows, codeWith(reasons), String), ...clashes(rows, codeWith(variants), nameOf)];
  return repeatedOn(stack, "repeated-code", key, wrong, codes);
}

/** `gtins` is by row, and 0 where there is none. The rows of one product may share theirs. */
export function repeatedBarcodes(stack: Stack, column: number, gtins: Float64Array): Problem[] {
  const hashes = new Int32Array(gtins.length).map((_, row) => (gtins[row] ? (gtins[row] ?? 0) & 0x7fffffff : NO_GROUP));
  const sorted = Float64Array.from(mayRepeat(hashes), (row) => gtins[row] ?? 0).sort();
  const shared = new Set(sorted.filter((gtin, at) => gtin === sorted[at - 1]));
  const rows = shared.size > 0 ? stack.products.filter((row) => shared.has(gtins[row] ?? 0)) : new Uint32Array();
  const wrong = clashes(
    rows,
    (row) => String(gtins[row]),
    (row) => stack.cell(row, stack.layout.key),
  );
  return repeatedOn(stack, "repeated-barcode", column, wrong, gtins);
}

/** The rows that agree with another in `same` and not in `different`. A row that is blank there clashes with none. */
function clashes(rows: Uint32Array, same: Reader, different: Reader): number[] {
  const [known, firsts, pairs] = [new TextNumbers(), [] as { row: number; mark: string }[], [] as number[]];
  for (const row of rows) {
    const [text, mark] = [same(row), different(row)];
    if (!mark) continue;
    const first = firsts[known.numberOf(text)];
    if (!first) firsts.push({ row, mark });
    else if (first.mark !== mark) pairs.push(first.row, row);
  }
  return pairs;
}

/** Counts the different `values` of these rows, and gives the lines of the first. */
function repeatedOn(
  stack: Stack,
  kind: ProblemKind,
  column: number,
  rows: number[],
  values: Int32Array | Float64Array,
): Problem[] {
  const inOrder = Uint32Array.from(new Set(rows)).sort();
  const count = new Set(rows.map((row) => values[row])).size;
  const ofFirst = inOrder.filter((row) => values[row] === values[inOrder[0] ?? 0]);
  return problemOn(stack, kind, ofFirst, column).map((problem) => ({ ...problem, count }));
}

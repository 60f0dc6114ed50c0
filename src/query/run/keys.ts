import { normalizeCode } from "../../values/codes.ts";
import { decimalOf, type Exact, hasValue } from "../../values/exact.ts";
import { fold } from "../../values/fold.ts";
import { TextNumbers } from "../../values/text-numbers.ts";
import type { ColumnNode, Expression } from "../plan.ts";
import { stackOf } from "./context.ts";
import { evaluatorOf } from "./evaluate.ts";
import type { Frame } from "./frame.ts";
import { unitAt, type Vector } from "./vector.ts";

export const BLANK_KEY = 0;

/** Numbers the different values of a column or a formula. A blank is `BLANK_KEY`. */
export interface Keyer {
  keysOf(chunk: Uint32Array): Uint32Array;
  /** As it is shown. */
  textAt(position: number): string;
  /** The different texts that have been given the key of this position. */
  spellingsAt?(position: number): string[];
}

/** Gives each different value the next whole number. */
export function numbering<Value>(): (value: Value) => number {
  const numbers = new Map<Value, number>();
  return (value) => numbers.get(value) ?? numbers.set(value, numbers.size).size - 1;
}

/** The same for texts, of which there may be millions. */
export function keyNumbering(): (meaning: string) => number {
  const numbers = new TextNumbers();
  numbers.numberOf("");
  return (meaning) => numbers.numberOf(meaning);
}

export async function keyerOf(frame: Frame, expression: Expression, numberOf = keyNumbering()): Promise<Keyer> {
  if (expression.kind === "column") return columnKeyer(frame, expression, numberOf);
  const { places, run, format } = await evaluatorOf(frame, expression);
  // `round(x,3)` shows all three.
  const kept = expression.kind === "function" ? places : Math.min(2, keptPlacesOf(places));
  const figureText = (value: Exact, unit: string): string =>
    hasValue(value) ? `${format?.(value) ?? decimalOf(value, places, kept)}${unit && ` ${unit}`}` : "";
  const byUnit = new Map<string, Map<Exact, number>>();
  return {
    keysOf: (chunk) => keysOfFigures(run(chunk), byUnit, (value, unit) => numberOf(figureText(value, unit))),
    textAt(position) {
      const vector = run(Uint32Array.of(position));
      return figureText(vector.values[0] ?? Number.NaN, unitAt(vector, 0));
    },
  };
}

function keysOfFigures(
  vector: Vector,
  byUnit: Map<string, Map<Exact, number>>,
  learn: (value: Exact, unit: string) => number,
): Uint32Array {
  const keys = new Uint32Array(vector.values.length);
  let [unit, known]: [string?, Map<Exact, number>?] = [];
  for (let at = 0; at < keys.length; at++) {
    if (!known || unit !== unitAt(vector, at)) {
      unit = unitAt(vector, at);
      known = byUnit.get(unit) ?? new Map();
      byUnit.set(unit, known);
    }
    const value = vector.values[at] ?? Number.NaN;
    keys[at] = known.get(value) ?? known.set(value, learn(value, unit)).get(value) ?? BLANK_KEY;
  }
  return keys;
}

/** 12.50 rather than 12.5, in a column of prices. */
export function keptPlacesOf(places: number): number {
  return places <= 4 ? places : 0;
}

async function columnKeyer(frame: Frame, node: ColumnNode, numberOf: (meaning: string) => number): Promise<Keyer> {
  const { type, spellings, values, units, textOf } = await frame.column(node);
  const { identifiers, unitColumns } = stackOf(frame.tables, node.table).layout;
  const meaningOf = (spelling: number): string => {
    // RS-10m and RS-10M are two parts.
    if (identifiers.includes(node.at)) return normalizeCode(textOf(spelling));
    const value = values[spelling] ?? Number.NaN;
    if (type.kind === "text" || !hasValue(value)) return fold(textOf(spelling));
    // `1 l` and `1 kg` are two groups.
    return `\0${value} ${node.at in unitColumns ? 0 : units?.[spelling]}`;
  };
  const known = new Int32Array(values.length).fill(-1);
  // By key, its first spelling; and for the few keys that have more, the others.
  const [firsts, others] = [[] as number[], new Map<number, number[]>()];
  function learn(spelling: number): void {
    const key = numberOf(meaningOf(spelling));
    known[spelling] = key;
    if (firsts[key] === undefined) firsts[key] = spelling;
    else if (!others.get(key)?.push(spelling)) others.set(key, [spelling]);
  }
  return {
    keysOf: (chunk) => keysAt(chunk, spellings, known, learn),
    textAt: (position) => textOf(spellings[position] ?? 0),
    spellingsAt(position) {
      const key = known[spellings[position] ?? 0] ?? BLANK_KEY;
      // `1.5` and `1.50` are plainly one number.
      const merged = type.kind === "text" && key !== BLANK_KEY ? others.get(key) : undefined;
      return merged ? [...new Set([firsts[key] ?? 0, ...merged].map(textOf))] : [];
    },
  };
}

function keysAt(chunk: Uint32Array, spellings: Uint32Array, known: Int32Array, learn: (spelling: number) => void) {
  const keys = new Uint32Array(chunk.length);
  for (let at = 0; at < chunk.length; at++) {
    const spelling = spellings[chunk[at] ?? 0] ?? 0;
    if (known[spelling] === -1) learn(spelling);
    keys[at] = known[spelling] ?? 0;
  }
  return keys;
}

/** Numbers the different pairs of two lists of keys. */
export function pairNumbering(): (first: Uint32Array, second: Uint32Array) => Uint32Array {
  const numberOf = numbering<number>();
  return (first, second) => first.map((key, at) => numberOf(pairKey(key, second[at] ?? 0)));
}

/** One exact number for two keys. Pairs are counted in a Map, which stops well before 2^26. */
export function pairKey(first: number, second: number): number {
  return first + second * 2 ** 26;
}

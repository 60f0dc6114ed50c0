import { type Exact, hasValue } from "../../values/exact.ts";
import { fold } from "../../values/fold.ts";
import { scaleOf, shareABase } from "../../values/units.ts";
import { rowsByGroup } from "../code-groups.ts";
import { type Pace, paceOf } from "../pace.ts";
import type { Expression } from "../plan.ts";
import { eachChunk, largestOf, mapChunk } from "./chunks.ts";
import { evaluatorOf } from "./evaluate.ts";
import type { Frame } from "./frame.ts";
import { findInstants } from "./instants.ts";
import { hasOneUnit, unitAt } from "./vector.ts";

/** Figures come first, then texts, then blanks, whichever the direction. */
export type SortKey = Exact | string | undefined;

export type KeysOf = (chunk: Uint32Array) => SortKey[];

type Keyed = { item: number; key: SortKey };

const SPARE_ENTRIES = 64;

export interface Order {
  keysOf: KeysOf;
  desc?: boolean;
}

export interface Page {
  offset: number;
  limit: number;
  /** Numbers the items. The offset and the limit then apply to each number. */
  per?: (items: Uint32Array) => Uint32Array;
}

/** The items of a page, in order. */
export async function pageOf(items: Uint32Array, orders: Order[], page: Page, pace: Pace): Promise<Uint32Array> {
  const { offset, limit, per } = page;
  if (!per) return (await firstInOrder(items, orders, offset + limit, pace)).subarray(offset);
  const keys = per(items);
  const size = largestOf(keys) + 1;
  const [itemsOf, isKept] = [rowsByGroup(new Int32Array(keys), size, items), new Uint8Array(largestOf(items) + 1)];
  for (let key = 0; key < size; key++) {
    const own = itemsOf(key);
    const fits = offset === 0 && own.length <= limit;
    for (const item of fits ? own : await pageOf(own, orders, { offset, limit }, pace)) isKept[item] = 1;
  }
  const shown = keptAmong(items, isKept);
  return firstInOrder(shown, orders, shown.length, pace);
}

/** Each order settles the ties of the one before it. Those that are left stay as they come. */
async function firstInOrder(items: Uint32Array, orders: Order[], count: number, pace: Pace): Promise<Uint32Array> {
  const [order, ...next] = orders;
  if (!order || items.length < 2 || count === 0) return items.subarray(0, Math.min(count, items.length));
  const best = await bestBy(items, order, count, pace);
  const first = Uint32Array.from(best, ({ item }) => item);
  for (let start = 0, end = 1; next.length > 0 && start < best.length; start = end++) {
    const isTied = (key: SortKey): boolean => compareKeys(key, best[start]?.key, false) === 0;
    while (end < best.length && isTied(best[end]?.key)) end++;
    // The last tie may go on past the end of the page.
    const keys = end === best.length ? order.keysOf(items) : undefined;
    const tied = keys ? items.filter((_, at) => isTied(keys[at])) : first.slice(start, end);
    if (tied.length > 1) first.set(await firstInOrder(tied, next, end - start, pace), start);
  }
  return first;
}

/** Only about twice `count` are ever held. */
async function bestBy(
  items: Uint32Array,
  { keysOf, desc = false }: Order,
  count: number,
  pace: Pace,
): Promise<Keyed[]> {
  const inOrder = (a: Keyed, b: Keyed): number => compareKeys(a.key, b.key, desc);
  let best: Keyed[] = [];
  let last: Keyed | undefined;
  await eachChunk(items, pace, (chunk) => {
    const keys = keysOf(chunk);
    for (let at = nextBefore(keys, 0, last, desc); at < keys.length; at = nextBefore(keys, at + 1, last, desc)) {
      if (best.push({ item: chunk[at] ?? 0, key: keys[at] }) < 2 * count + SPARE_ENTRIES) continue;
      best = best.sort(inOrder).slice(0, count);
      last = best.at(-1);
    }
  });
  return best.sort(inOrder).slice(0, count);
}

/** The first place from `start` whose key comes before `last`. */
function nextBefore(keys: SortKey[], start: number, last: Keyed | undefined, desc: boolean): number {
  let at = start;
  while (last && at < keys.length && compareKeys(keys[at], last.key, desc) >= 0) at++;
  return at;
}

function keptAmong(items: Uint32Array, isKept: Uint8Array): Uint32Array {
  const kept: number[] = [];
  for (let at = 0; at < items.length; at++) if (isKept[items[at] ?? 0]) kept.push(items[at] ?? 0);
  return Uint32Array.from(kept);
}

function compareKeys(a: SortKey, b: SortKey, desc: boolean): number {
  if (a === undefined || b === undefined || tierOf(a) !== tierOf(b)) return tierOf(a) - tierOf(b);
  return a < b ? (desc ? 1 : -1) : a > b ? (desc ? -1 : 1) : 0;
}

function tierOf(key: SortKey): number {
  return key === undefined ? 2 : Number(typeof key === "string");
}

export async function sortKeysOf(frame: Frame, expression: Expression): Promise<KeysOf> {
  if (expression.kind !== "column") {
    const [{ run, format }, units] = [await evaluatorOf(frame, expression), await unitsOf(frame, expression)];
    const scaled = scalerOf(format ? [] : units);
    return (chunk) => {
      const vector = run(chunk);
      return mapChunk(chunk, (_, at) => {
        const value = vector.values[at] ?? Number.NaN;
        return hasValue(value) ? scaled(value, unitAt(vector, at)) : undefined;
      });
    };
  }
  const { type, spellings, firstRows, values, units, textOf } = await frame.column(expression);
  const scaled = scalerOf(type.units);
  let latest = { spelling: 0, text: "" };
  const keyOf = (spelling: number): SortKey => {
    const value = values[spelling] ?? Number.NaN;
    if (type.kind !== "text" && hasValue(value)) return scaled(value, type.units[units?.[spelling] ?? 0] ?? "");
    if (latest.spelling !== spelling) latest = { spelling, text: fold(textOf(spelling)) };
    return latest.text || undefined;
  };
  const getInstant = await findInstants(frame, expression);
  if (getInstant) {
    const getKey = (position: number): SortKey =>
      hasValue(getInstant(position)) ? getInstant(position) : keyOf(spellings[position] ?? 0);
    return (chunk) => mapChunk(chunk, getKey);
  }
  // With few spellings, reading each again for each row would cost far more than keeping them all.
  if (values.length * 4 >= spellings.length) return (chunk) => mapChunk(chunk, (at) => keyOf(spellings[at] ?? 0));
  const kept = mapChunk(firstRows, (_, spelling) => keyOf(spelling));
  return (chunk) => sortKeysAt(chunk, spellings, kept);
}

function sortKeysAt(chunk: Uint32Array, spellings: Uint32Array, bySpelling: SortKey[]): SortKey[] {
  const keys = new Array<SortKey>(chunk.length);
  for (let at = 0; at < chunk.length; at++) keys[at] = bySpelling[spellings[chunk[at] ?? 0] ?? 0];
  return keys;
}

/** 2200nF is more than 1uF. Where the units measure different things, only the numbers can be compared. */
export function scalerOf(units: string[]): (value: Exact, unit: string) => Exact {
  if (units.length < 2 || !shareABase(units)) return (value) => value;
  const exponents = new Map(units.map((unit) => [unit, scaleOf(unit, units).exponent]));
  return (value, unit) => Number(`${value}e${exponents.get(unit) ?? 0}`);
}

/** The units of a column; or those of a formula, where they differ from row to row. */
export async function unitsOf(frame: Frame, expression: Expression): Promise<string[]> {
  if (expression.kind === "column") return (await frame.column(expression)).type.units;
  const evaluator = await evaluatorOf(frame, expression);
  if (hasOneUnit(evaluator)) return [];
  const units = new Set<string>();
  await eachChunk(frame.positions, paceOf(), (chunk) => {
    const vector = evaluator.run(chunk);
    vector.values.forEach((value, at) => void (hasValue(value) && units.add(unitAt(vector, at))));
  });
  return [...units];
}

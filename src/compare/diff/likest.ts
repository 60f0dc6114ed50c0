import { type Both, both } from "./file-pair.ts";

/** A column, as it tells apart the rows of one code. */
export interface Trait {
  /** By row. */
  hashes: Both<Int32Array>;
  /** Prices and quantities are what changes, so they are the last to be trusted. */
  isFigure: boolean;
  isText: boolean;
}

type Rows = Both<number[]>;
type Pair = (old: number, current: number) => void;

/**
 * Pairs the rows of one code without trying each against each: they are split by their steadiest column, such as
 * the store, then each part by the next. Rows that find no partner in their part try again without that column.
 */
export function pairLikest(rows: Rows, traits: Trait[], pair: Pair): void {
  const ranked = offersChoice(rows) ? steadiestFirst(rows, traits) : [];
  const pairFrom = (first: number, part: Rows): Rows => {
    let left = part;
    for (let depth = first; depth < ranked.length && offersChoice(left); depth++) {
      const hashes = ranked[depth]?.hashes;
      const parts = split(left, (row, side) => hashes?.[side][row] ?? 0);
      if (parts.length > 1) left = together(parts.map((one) => pairFrom(depth + 1, one)));
    }
    return pairInOrder(left, pair);
  };
  pairFrom(0, rows);
}

/** Pairs the rows that are alike in every column, and gives back the others. */
export function pairEqual(rows: Rows, traits: Trait[], pair: Pair): Rows {
  const parts = split(rows, (row, side) => {
    let hash = 0;
    for (const { hashes } of traits) hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) ^ (hashes[side][row] ?? 0);
    return hash;
  });
  return together(parts.map((part) => pairInOrder(part, pair)));
}

function offersChoice([olds, news]: Rows): boolean {
  return olds.length * news.length > 1;
}

/** A column is steady when the two files have the same values in it, as many times each. */
function steadiestFirst(rows: Rows, traits: Trait[]): Trait[] {
  const weighed = traits.map((trait) => {
    const parts = split(rows, (row, side) => trait.hashes[side][row] ?? 0);
    const kept = parts.reduce((sum, [olds, news]) => sum + Math.min(olds.length, news.length), 0);
    return { ...trait, kept, values: parts.length };
  });
  return weighed.sort(
    (a, b) =>
      Number(a.isFigure) - Number(b.isFigure) ||
      b.kept - a.kept ||
      Number(b.isText) - Number(a.isText) ||
      b.values - a.values,
  );
}

function split(rows: Rows, keyOf: (row: number, side: 0 | 1) => number): Rows[] {
  const parts = new Map<number, Rows>();
  for (const side of [0, 1] as const) {
    for (const row of rows[side]) {
      const key = keyOf(row, side);
      const part = parts.get(key);
      if (part) part[side].push(row);
      else parts.set(key, side === 0 ? [[row], []] : [[], [row]]);
    }
  }
  return [...parts.values()];
}

function pairInOrder(rows: Rows, pair: Pair): Rows {
  const count = Math.min(rows[0].length, rows[1].length);
  for (let at = 0; at < count; at++) pair(rows[0][at] ?? 0, rows[1][at] ?? 0);
  return count === 0 ? rows : both(rows, (own) => own.slice(count));
}

function together(parts: Rows[]): Rows {
  const rows: Rows = [[], []];
  for (const [olds, news] of parts) {
    for (const row of olds) rows[0].push(row);
    for (const row of news) rows[1].push(row);
  }
  return both(rows, (own) => own.sort((a, b) => a - b));
}

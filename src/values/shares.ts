/** "Most", wherever a share decides. */
export const MOST = 0.5;
/** "All", but for the odd heading or slip. */
export const NEARLY_ALL = 0.9;
/** Less than this is too little to go by. */
export const SOME = 0.2;

export function shareOf<Item>(items: readonly Item[], test: (item: Item) => unknown): number {
  return items.length === 0 ? 0 : items.filter((item) => test(item)).length / items.length;
}

export function median(numbers: number[]): number {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1] ?? 0;
}

/** The first of those with the highest score above zero. */
export function best<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  const scores = items.map(score);
  const highest = Math.max(0, ...scores);
  return highest > 0 ? items[scores.indexOf(highest)] : undefined;
}

/** At most `count` places from all over a list. Steps of uneven length keep clear of any rhythm in its rows. */
export function spread(length: number, count: number): number[] {
  const [step, goldenRatio] = [Math.max(1, length / count), (Math.sqrt(5) - 1) / 2];
  return Array.from({ length: Math.min(length, count) }, (_, at) => Math.floor((at + ((at * goldenRatio) % 1)) * step));
}

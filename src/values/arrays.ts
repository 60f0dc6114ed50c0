/** The first place under `length` at which `isPast` holds, which it must at all later ones too; else `length`. */
export function firstPast(length: number, isPast: (place: number) => boolean): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isPast(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** `array`, or a longer copy that has room for `length`. */
export function grown<Numbers extends Int32Array | Uint32Array | Uint16Array | Uint8Array>(
  array: Numbers,
  length: number,
): Numbers {
  if (length <= array.length) return array;
  const longer = new (array.constructor as new (length: number) => Numbers)(2 * length);
  longer.set(array);
  return longer;
}

/** Groups items by a key, so that `pop` gives those of one key back in their first order. */
export function pilesBy<Item>(items: Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  return groupBy(items.toReversed(), keyOf);
}

/** Groups items by a key. The groups, and the items in each, keep their order. */
export function groupBy<Item, Key>(items: Iterable<Item>, getKey: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = getKey(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

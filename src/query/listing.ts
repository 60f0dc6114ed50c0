/** An array; or, for a long listing, items that are read from the index as they are written out. */
export interface Listing<Item> extends Iterable<Item> {
  readonly length: number;
}

const LAZY_FROM_ITEMS = 1000;

/** A long listing is read anew each time it is walked, so that memory does not grow with it. */
export function listOf<Key, Item>(keys: Listing<Key>, read: (key: Key) => Item): Listing<Item> {
  return keys.length < LAZY_FROM_ITEMS ? Array.from(keys, (key) => read(key)) : mapped(keys, (key) => read(key));
}

export function firstOf<Item>(items: Iterable<Item>, count: number): Item[] {
  const first: Item[] = [];
  for (const item of items) if (first.push(item) >= count) break;
  return first;
}

/** Each item is made anew whenever the listing is walked. */
export function mapped<Item, Made>(items: Listing<Item>, make: (item: Item, at: number) => Made): Listing<Made> {
  return {
    length: items.length,
    *[Symbol.iterator]() {
      let at = 0;
      for (const item of items) yield make(item, at++);
    },
  };
}

/** Places where a word stands in one column, by row and then by place. */
export interface Hits {
  column: number;
  /** False when the word only begins the one in the cell. */
  isWhole: boolean;
  rows: Uint32Array;
  /** The places of each hit's first and last token. */
  starts: Uint32Array;
  ends: Uint32Array;
}

/** The hits among `earlier` that `next` continues, at most `gap` places on. */
export function continued(earlier: Hits[], next: Hits, gap: number): Hits[] {
  return earlier
    .filter(({ column }) => column === next.column)
    .map((first) => joined(first, next, gap))
    .filter(({ rows }) => rows.length > 0);
}

/** `hits`, but for those that have one of `others` within them, or at most `gap` places on. */
export function without(hits: Hits[], others: Iterable<Hits>, gap: number): Hits[] {
  let kept = hits;
  for (const other of hits.length > 0 ? others : []) {
    kept = kept.map((some) => (some.column === other.column ? apartFrom(some, other, gap) : some));
  }
  return kept.filter(({ rows }) => rows.length > 0);
}

function apartFrom(hits: Hits, other: Hits, gap: number): Hits {
  const { rows, starts, ends } = hits;
  const kept: number[] = [];
  for (let at = 0, next = 0; at < rows.length; at++) {
    next = firstFrom(other, next, rows[at] ?? 0, starts[at] ?? 0);
    if (other.rows[next] !== rows[at] || (other.starts[next] ?? 0) > (ends[at] ?? 0) + gap) kept.push(at);
  }
  if (kept.length === rows.length) return hits;
  const pick = (all: Uint32Array): Uint32Array => Uint32Array.from(kept, (at) => all[at] ?? 0);
  return { ...hits, rows: pick(rows), starts: pick(starts), ends: pick(ends) };
}

function joined(first: Hits, next: Hits, gap: number): Hits {
  const rows: number[] = [];
  const starts: number[] = [];
  const ends: number[] = [];
  // Most pairs of lists are from different runs of rows.
  const lastRow = first.rows.at(-1) ?? 0;
  for (let at = firstFrom(next, 0, first.rows[0] ?? 0, 0), after = 0; at < next.rows.length; at++) {
    const row = next.rows[at] ?? 0;
    if (row > lastRow) break;
    const start = next.starts[at] ?? 0;
    after = firstFrom(first, after, row, start);
    if (first.rows[after - 1] !== row || start - (first.ends[after - 1] ?? 0) > gap) continue;
    rows.push(row);
    starts.push(first.starts[after - 1] ?? 0);
    ends.push(next.ends[at] ?? 0);
  }
  return {
    column: next.column,
    isWhole: first.isWhole && next.isWhole,
    rows: Uint32Array.from(rows),
    starts: Uint32Array.from(starts),
    ends: Uint32Array.from(ends),
  };
}

/** The first hit that does not end before this place. It gallops, since either list may be much the longer. */
function firstFrom({ rows, ends }: Hits, from: number, row: number, place: number): number {
  let at = from;
  for (let stride = 1; stride > 0; ) {
    const probe = at + stride - 1;
    const itsRow = probe < rows.length ? (rows[probe] ?? 0) : row + 1;
    if (itsRow < row || (itsRow === row && (ends[probe] ?? 0) < place)) {
      at += stride;
      stride *= 2;
    } else {
      stride >>>= 1;
    }
  }
  return at;
}

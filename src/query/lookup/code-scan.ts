import type { Cells } from "../../store/cells.ts";
import { cellIn } from "../../store/text-block.ts";
import { extendHash, slotOf } from "../../values/code-hash.ts";
import { unescaped } from "../../values/fold.ts";
import type { Pace } from "../pace.ts";

// For the columns that have no index: one pass over their text serves any number of codes.

/** What of a cell is compared: the whole, each item of a list and each word; or each of its beginnings. */
export type Pieces = "items" | "beginnings";

const FILTER_BITS = 18;
const FEW_CODES = 16;
const SIGN_LENGTH = 20;
const [IN_WORD, ENDS_WORD, ENDS_ITEM] = [0, 1, 2];
const BREAKS = new Uint8Array(128);
for (const character of " \t/()") BREAKS[character.charCodeAt(0)] = ENDS_WORD;
for (const character of ",;|\n") BREAKS[character.charCodeAt(0)] = ENDS_ITEM;

/** Tells `onHit` of each cell with a piece whose hash is in `hashes`, those of the normalised `codes`. `onHit` may remove one. */
export async function scanForCodes(
  cells: Cells,
  columns: number[],
  { codes, hashes, pieces }: { codes: string[]; hashes: Set<number>; pieces: Pieces },
  onHit: (hash: number, row: number, column: number) => void,
  pace: Pace,
): Promise<void> {
  const filter = new Uint8Array(2 ** FILTER_BITS);
  for (const hash of hashes) filter[slotOf(hash, FILTER_BITS)] = 1;
  const scan = pieces === "items" ? scanItems : scanBeginnings;
  const hits: number[] = [];
  const sign = signOf(codes);

  for (let band = 0; band < cells.bands && hashes.size > 0; band++) {
    for (const column of columns) {
      const block = cells.block(band, column);
      const { text, ends } = block;
      if (!sign.test(text)) continue;
      const mayBeEscaped = text.includes("&") || text.includes("\\");
      for (let at = 0, start = 0; at < ends.length; start = ends[at++] ?? 0) {
        const plain = mayBeEscaped ? unescaped(cellIn(block, at)) : undefined;
        if (plain) scan(plain, 0, plain.length, filter, hits);
        else if (start !== ends[at]) scan(text, start, ends[at] ?? 0, filter, hits);
        for (let hash = hits.pop(); hash !== undefined; hash = hits.pop()) {
          if (hashes.has(hash)) onHit(hash, cells.firstRow(band) + at, column);
        }
      }
    }
    if (pace.isDue()) await pace.pause();
  }
}

/** What a block shows if it holds one of a few codes: their letters and digits in order. A pattern finds that far faster than hashing. */
function signOf(codes: string[]): RegExp {
  const spelled = codes.map((code) =>
    [
      ...code
        .replace(/[^a-z\d]/gi, "")
        .replace(/^0+/, "")
        .slice(0, SIGN_LENGTH),
    ].join("[^a-z\\d]*"),
  );
  const disguised = String.raw`&#?\w+;|[\xb2\xb3\xb9\xbc-\xbe\u0300-\u036f\u2122\ufb00-\uff5e]`;
  return new RegExp(codes.length > FEW_CODES ? "" : [...spelled, disguised].join("|"), "i");
}

function scanItems(text: string, start: number, end: number, filter: Uint8Array, hits: number[]): void {
  let whole = 0;
  let item = 0;
  let word = 0;
  for (let at = start; at < end; at++) {
    const character = text.charCodeAt(at);
    const role = character < 128 ? BREAKS[character] : IN_WORD;
    if (role === IN_WORD) {
      whole = extendHash(whole, character);
      item = extendHash(item, character);
      word = extendHash(word, character);
      continue;
    }
    note(word, filter, hits);
    word = 0;
    if (role !== ENDS_ITEM && !text.startsWith(" / ", at)) continue;
    note(item, filter, hits);
    item = 0;
  }
  note(whole, filter, hits);
  if (item !== whole) note(item, filter, hits);
  if (word !== item) note(word, filter, hits);
}

function scanBeginnings(text: string, start: number, end: number, filter: Uint8Array, hits: number[]): void {
  for (let at = start, hash = 0; at < end; at++) {
    hash = extendHash(hash, text.charCodeAt(at));
    note(hash, filter, hits);
  }
}

function note(hash: number, filter: Uint8Array, hits: number[]): void {
  if (filter[slotOf(hash, FILTER_BITS)]) hits.push(hash);
}

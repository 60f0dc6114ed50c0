import type { TableRow } from "../formats/table.ts";
import type { ColumnRoles } from "../layout/layout-of.ts";
import { shorten } from "../text/printable.ts";
import type { Extent, PartFile } from "./part-file.ts";
import type { Rows } from "./rows.ts";

/** A row of a title, of a second table or of another sheet. It is kept only so that no code in it is called absent. */
export interface Aside {
  line: number;
  sheet?: string;
  /** The cells that could be codes, each after its column's name. */
  cells: [column: string, text: string][];
  gist?: string[];
}

const GIST = { cells: 4, characters: 100 };
const PAGE = 64;

/** Gives the places of their pages. */
export function writeAsides(file: PartFile, asides: Iterable<Aside>): Extent[] {
  const pages: Extent[] = [];
  const page: Aside[] = [];
  for (const aside of asides) if (page.push(aside) === PAGE) pages.push(file.writeNote(page.splice(0)));
  return page.length > 0 ? [...pages, file.writeNote(page)] : pages;
}

export function* eachAside({ file, asides }: Rows): Generator<Aside> {
  for (const page of asides) yield* file.readNote<Aside[]>(page);
}

/** `place` counts from 0, in the order of `eachAside`. */
export function asideAt({ file, asides }: Rows, place: number): Aside {
  return file.readNote<Aside[]>(asides[Math.floor(place / PAGE)] as Extent)[place % PAGE] as Aside;
}

/** A row's code, name and price, to say which row is meant. Where no column is named as the price, its first cells. */
export function gistOf({ cells }: TableRow, { key, title = key, prices: [price], revealed }: ColumnRoles): string[] {
  const shown = new Set([key, title, ...(price === undefined ? cells.keys() : [price])]);
  const texts = [...shown].flatMap((at) => (revealed.includes(at) ? [] : cells[at] || []));
  return texts.slice(0, GIST.cells).map((text) => shorten(text, GIST.characters));
}

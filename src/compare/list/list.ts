import { badQuery } from "../../query/fault.ts";
import { unlessEmpty, withoutUndefined } from "../../query/fields.ts";
import type { ListDetails, Lookup } from "../../query/query.ts";
import { cannotCompare } from "../fault.ts";

type Origin = "path" | "sha256" | "columns" | "currency";
type Remarks = "skipped" | "skippedTexts" | "adjustedBy" | "wrongTotal" | "markColumns" | "unread";

/** An order, an invoice or a bill of materials, once read. */
export type List = Pick<ListDetails, Origin | Remarks> & { lines: ListLine[] };

export interface ListLine {
  line: number;
  /** The whole line, when it `isUnclear`. */
  code: string;
  quantity: string | number;
  price?: string;
  unit?: string;
  total?: string;
  adjustments?: string[];
  mark?: string;
  /** The words on each side of a typed code that are neither its quantity nor its price. */
  before?: string;
  after?: string;
  isUnclear?: boolean;
  isQuoted?: boolean;
  /** How many rows of a spreadsheet lie between the line before, or the header, and this one. */
  gap?: number;
}

/** Whether the catalogue has this code. */
export type IsCode = (text: string) => boolean;

/** The call that checks the list. It holds all that was read of the list, so that a receipt needs no other copy. */
export function callFor({ lines, ...origin }: List, chosen: Omit<Lookup, "sku">): Lookup {
  if (lines.length === 0) throw cannotCompare({ kind: "emptyList", path: origin.path }, "unreadable");
  const ifAny = (field: "price" | "unit" | "total" | "mark" | "before" | "after"): string[] | undefined =>
    lines.some((line) => line[field]) ? lines.map((line) => line[field] ?? "") : undefined;
  const placesOf = (field: "isUnclear" | "isQuoted"): number[] | undefined =>
    unlessEmpty(lines.flatMap((line, at) => (line[field] ? at : [])));
  return withoutUndefined({
    sku: lines.map(({ code }) => code),
    quantities: lines.map(({ quantity }) => quantity),
    ...chosen,
    list: withoutUndefined({
      ...origin,
      skipped: unlessEmpty(origin.skipped ?? []),
      lines: lines.map(({ line }) => line),
      prices: ifAny("price"),
      units: ifAny("unit"),
      unclear: placesOf("isUnclear"),
      quoted: placesOf("isQuoted"),
      before: ifAny("before"),
      after: ifAny("after"),
      totals: ifAny("total"),
      adjustments: lines[0]?.adjustments?.length ? lines.map(({ adjustments = [] }) => adjustments) : undefined,
      marks: ifAny("mark"),
    }),
  });
}

/** The lines of a call. */
export function linesInCall({ sku, quantities = [], list }: Lookup): ListLine[] {
  const [codes, counts] = [[sku].flat(), [quantities].flat()];
  if (codes.length !== counts.length) {
    throw badQuery({ kind: "badArguments", problems: `quantities: expected ${codes.length}, one for each sku` });
  }
  const [unclear, quoted] = [new Set(list?.unclear), new Set(list?.quoted)];
  return codes.map((code, at) => ({
    line: list?.lines[at] ?? at + 1,
    code,
    quantity: counts[at] ?? "",
    price: list?.prices?.[at],
    unit: list?.units?.[at],
    total: list?.totals?.[at],
    adjustments: list?.adjustments?.[at],
    mark: list?.marks?.[at],
    before: list?.before?.[at],
    after: list?.after?.[at],
    isUnclear: unclear.has(at),
    isQuoted: quoted.has(at),
  }));
}

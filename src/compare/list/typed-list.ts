import { unlessEmpty } from "../../query/fields.ts";
import type { DecimalMark } from "../../values/numbers.ts";
import { says } from "../../values/senses.ts";
import { mentionsTotal } from "../../values/total-words.ts";
import type { IsCode, List, ListLine } from "./list.ts";
import { decimalMarkOf, unambiguous } from "./list-numbers.ts";
import { type LineReading, readingsOf, unknownCodeIn } from "./typed-line.ts";

/** `-----Original Message-----`, in any language. */
const EARLIER_MESSAGE = /^-{4,}[\p{L}' ]*(message|nachricht|mensaje|messaggio|bericht|origin)[\p{L}' ]*-{4,}/iu;

/** Lines as people type or paste them. Greetings and the like are set aside, and shown. */
export function typedList(items: (string | Omit<ListLine, "line">)[], isCode: IsCode, decimal?: DecimalMark): List {
  const readings = items.map((item) => (typeof item === "string" ? readingsOf(item, isCode) : []));
  const order = usualOrder(readings);
  const [first, last] = [readings.findIndex(isFound), readings.findLastIndex(isFound)];
  // A reply quotes the order before it. Where every line is quoted, the order may have been forwarded.
  const history = items.findIndex((item) => typeof item === "string" && EARLIER_MESSAGE.test(item));
  const depths = items.map((item, at) => quoteDepth(item) + Number(history !== -1 && at > history));
  const ownDepth = depths.reduce(
    (least, depth, at) => (readings[at]?.length ? Math.min(least, depth) : least),
    Infinity,
  );

  const [lines, skipped, skippedTexts]: [ListLine[], number[], string[]] = [[], [], []];
  for (const [at, item] of items.entries()) {
    const place = { line: at + 1, gap: lines.length > 0 ? at - (lines.at(-1)?.line ?? 0) : 0 };
    if (typeof item !== "string") lines.push({ ...item, ...place });
    if (typeof item !== "string" || !item.trim()) continue;
    const possible = readings[at] ?? [];
    const read = isFound(possible) ? surest(possible, order) : unknownCodeIn(item, at > first && at < last);
    if (read) {
      const { code, quantity, unit, price, total, after } = read;
      const before = quoteDepth(item) > 0 ? `> ${read.before ?? ""}`.trim() : read.before;
      lines.push({
        ...place,
        code,
        quantity,
        unit,
        price,
        total,
        before,
        after,
        isQuoted: (depths[at] ?? 0) > ownDepth,
      });
    } else if (isFound(possible) || (lines.length > 0 && mayOrder(item))) {
      lines.push({ ...place, code: item.trim(), quantity: "", isUnclear: true });
    } else {
      skipped.push(at + 1);
      skippedTexts.push(item.trim());
    }
  }

  const mark = decimal ?? decimalMarkOf(lines.flatMap(({ quantity, price = "" }) => [String(quantity), price]));
  for (const line of lines) if (typeof line.quantity === "string") line.quantity = unambiguous(line.quantity, mark);
  return { skipped, skippedTexts: unlessEmpty(skippedTexts), lines };
}

/** "and two claw hammers" names no code, and may be an order all the same. */
function mayOrder(line: string): boolean {
  return (/\d/.test(line) || line.split(/\s+/).some((word) => says(word, "numberWord"))) && !mentionsTotal(line);
}

function quoteDepth(item: string | object): number {
  return typeof item === "string" ? (/^[\s>]*/.exec(item)?.[0].split(">").length ?? 1) - 1 : 0;
}

function isFound(readings: LineReading[]): boolean {
  return readings.length > 0;
}

/** Whether the quantity comes first, if all the lines that leave no doubt agree. */
function usualOrder(readings: LineReading[][]): boolean | undefined {
  const sure = readings
    .flatMap((all) => (all.length === 1 ? all : []))
    .filter((one) => one.quantity && !one.isDoubtful);
  const shown = sure.filter((one) => !one.isByCustom);
  const orders = new Set((shown.length > 0 ? shown : sure).map(({ quantityFirst }) => quantityFirst));
  return orders.size === 1 ? [...orders][0] : undefined;
}

/** In `12 45`, both numbers may be codes. Only the other lines can say which is meant. */
function surest(readings: LineReading[], quantityFirst: boolean | undefined): LineReading | undefined {
  const [only, rival] = readings;
  if (only?.isByCustom && quantityFirst === false) return undefined;
  if (!rival && !only?.isDoubtful) return only;
  const [fitting, other] = readings.filter((one) => one.quantity && one.quantityFirst === quantityFirst);
  return !other && readings.every(({ code }) => /^\d+$/.test(code)) ? fitting : undefined;
}

import { isDeepStrictEqual } from "node:util";
import { cellOf, keysIn, withoutUndefined } from "../query/fields.ts";
import type { CheckedLine, ColumnOverview, Group, Result, Row } from "../query/result.ts";
import { pilesBy } from "../values/arrays.ts";
import { fold } from "../values/fold.ts";
import { normalizeUnit } from "../values/units.ts";

/** One way in which a receipt and the file disagree. */
export interface Difference {
  kind: "cell" | "gone" | "appeared" | "total" | "figure" | "order" | "damaged" | "line" | "edited";
  code?: string;
  column?: string;
  /** What the receipt says. */
  was?: string;
  /** What the file gives. */
  now?: string;
}

type Facts = Record<string, string | string[] | undefined>;

/** Equal for two rows that say the same, wherever they stand. */
export function contentOf({ code, cells }: Row): string {
  const filled = Object.entries(cells).filter(([, cell]) => cell);
  return JSON.stringify([code, filled.sort(([a], [b]) => (a < b ? -1 : 1))]);
}

/** Rows are matched by code and content, never by line: a row that has only moved is still true. */
export function rowDifferences(saved: Row[], current: Row[]): Difference[] {
  const byContent = pilesBy(current, contentOf);
  const twins = saved.map((row) => byContent.get(contentOf(row))?.pop());
  const paired = new Set(twins);
  const byCode = pilesBy(
    current.filter((row) => !paired.has(row)),
    ({ code }) => code,
  );
  const differences = saved.flatMap((row, at): Difference[] => {
    const counterpart = twins[at] ?? byCode.get(row.code)?.pop();
    if (!counterpart) return [{ kind: "gone", code: row.code }];
    return [...(twins[at] ? [] : cellDifferences(row, counterpart)), ...joinedDifferences(row, counterpart)];
  });
  return differences.concat([...byCode.values()].flat().map(({ code }) => ({ kind: "appeared", code })));
}

function cellDifferences(saved: Row, current: Row): Difference[] {
  return Object.keys({ ...saved.cells, ...current.cells }).flatMap((column): Difference[] => {
    const [was, now] = [cellOf(saved, column), cellOf(current, column)];
    return was === now ? [] : [{ kind: "cell", code: saved.code, column, was, now }];
  });
}

/** A model's call may have been given only the first of a product's joined rows. */
function joinedDifferences(saved: Row, current: Row): Difference[] {
  return (saved.joined ?? []).flatMap(({ total, rows }, at) => {
    const now = current.joined?.[at];
    const found = rowDifferences(rows, now?.rows ?? []).filter(({ kind }) => kind !== "appeared");
    return [...found, ...countDifference("total", total, now?.total)];
  });
}

export function groupDifferences(saved: Group[], current: Group[], describe: (group: Group) => string): Difference[] {
  // Codes that differ by case are two groups; other names are spelled as their first row spells them.
  const unmatched = pilesBy(current, (group) => JSON.stringify([keysIn(group), group.unit, group.units]));
  const exact = saved.map((group) => unmatched.get(JSON.stringify([keysIn(group), group.unit, group.units]))?.pop());
  const looseName = (group: Group): string =>
    JSON.stringify([keysIn(group).map(fold), group.value && normalizeUnit(group.unit ?? ""), group.units]);
  const rest = pilesBy([...unmatched.values()].flat(), looseName);
  const pairs: [Group?, Group?][] = saved.map((group, at) => [group, exact[at] ?? rest.get(looseName(group))?.pop()]);
  for (const group of [...rest.values()].flat()) pairs.push([undefined, group]);

  return pairs.flatMap(([was, now]): Difference[] => {
    if (was && now && isDeepStrictEqual(figuresOf(was), figuresOf(now))) return [];
    const column = [was, now].flatMap((group) => (group && group.group !== null ? [keysIn(group).join(", ")] : []))[0];
    return [{ kind: "figure", column, was: was ? describe(was) : "—", now: now ? describe(now) : "—" }];
  });
}

/** 12.5 becomes 12.50 when some other row gains a decimal. */
function figuresOf({ value, values, count, skipped, skips, share }: Group): unknown[] {
  return [value?.replace(/(\.\d*?)0+$/, "$1").replace(/\.$/, ""), values, count, skipped, skips, share];
}

export function overviewDifferences(saved: ColumnOverview[], current: ColumnOverview[]): Difference[] {
  return saved.flatMap((held, at): Difference[] => {
    const [was, now] = [held, current[at]].map((one) => JSON.stringify({ ...one, name: undefined }));
    return isDeepStrictEqual(held, current[at]) ? [] : [{ kind: "figure", column: held.name, was, now }];
  });
}

export function absenceDifferences(saved: Result, current: Result): Difference[] {
  const [was, now] = [saved, current].map(({ absent = [] }) => new Set(absent.map(({ code }) => code)));
  return [
    ...[...(was ?? [])].filter((code) => !now?.has(code)).map((code): Difference => ({ kind: "appeared", code })),
    ...[...(now ?? [])].filter((code) => !was?.has(code)).map((code): Difference => ({ kind: "gone", code })),
  ];
}

export function countDifference(kind: "total" | "damaged", was = 0, now = 0): Difference[] {
  return was === now ? [] : [{ kind, was: String(was), now: String(now) }];
}

/** How a saved check differs from the same check now. A product that has only moved in the file is the same. */
export function checkDifferences(saved: Result, current: Result): Difference[] {
  const inLines = (saved.lines ?? []).flatMap((line, at) => {
    const [now, about] = [current.lines?.[at], { kind: "cell", code: line.code } as const];
    return [...between(factsOf(line), factsOf(now), about), ...between(line.cells ?? {}, now?.cells ?? {}, about)];
  });
  return [...inLines, ...between(totalsIn(saved), totalsIn(current), { kind: "figure" })];
}

function factsOf(line?: CheckedLine): Facts {
  const { name, sku, quantity, price, prices, minimum, multiple, amount, unit, stock, problems } = line ?? {};
  return { name, sku, quantity, price, prices, minimum, multiple, amount, unit, stock, problems };
}

function totalsIn({ amount = "", unit, amounts = [{ amount, unit }], difference, tables, gap }: Result): Facts {
  const textOf = (total: (typeof amounts)[number]): string => `${total.amount} ${total.unit ?? ""}`.trim();
  return { amount: amounts.map(textOf), ...withoutUndefined({ difference, tables: tables?.map(textOf), gap }) };
}

function between(saved: Facts, current: Facts, about: Difference): Difference[] {
  return Object.keys(saved).flatMap((column) => {
    const [was = "", now = ""] = [saved, current].map((facts) => [facts[column]].flat().join(", "));
    // 12 becomes 12.00 when the price of another line gains a decimal.
    return was.replace(/\.00\b/g, "") === now.replace(/\.00\b/g, "") ? [] : { ...about, column, was, now };
  });
}

import { fold } from "../../values/fold.ts";
import { isNear, nearest } from "../../values/nearest.ts";
import { shareABase } from "../../values/units.ts";
import { type Caveat, caveat } from "../caveats.ts";
import { nearCodes } from "../lookup/near-codes.ts";
import { type ColumnNode, columnsOf, type Literal, type Plan, type Test, testedIn, testsOf } from "../plan.ts";
import { textOf } from "../print.ts";
import { type Context, stackOf } from "./context.ts";
import type { Frame } from "./frame.ts";
import { unitsOf } from "./order.ts";
import { select } from "./select.ts";

const SUGGESTED_VALUES = 8;
const COMPARED_VALUES = 20_000;
const LONGEST_SUGGESTION = 100;
const CHECKED_LITERALS = 100;

/** Filter values that their column never holds. Unreported, a misspelt one would pass for a true "none". */
export async function unknownValues(
  context: Context,
  frame: Frame,
  { filter }: Plan,
  total: number,
): Promise<Caveat[]> {
  const alternatives =
    filter.kind === "all" ? filter.parts.flatMap((part) => (part.kind === "any" ? part.parts : [])) : [];
  const caveats: Caveat[] = [];
  for (const test of testsOf(filter)) {
    if (test.kind !== "literals" || test.subject.kind !== "column") continue;
    // With rows found, a value can be missing only where the others make up for it.
    if (total > 0 && !test.negated && test.literals.length === 1 && !alternatives.includes(test)) continue;
    const named = test.literals.filter(({ kind }) => kind === "text" || kind === "code");
    for (const literal of named.slice(0, CHECKED_LITERALS)) {
      const { positions } = await select(context, frame, frame.positions, {
        ...test,
        negated: false,
        literals: [literal],
      });
      if (positions.length > 0) continue;
      const near = await nearValues(context, frame, test.subject, literal);
      caveats.push(...caveat("unknown", { column: test.subject.label, value: String(literal.typed).trim(), near }));
    }
  }
  return caveats;
}

async function nearValues(context: Context, frame: Frame, node: ColumnNode, literal: Literal): Promise<string[]> {
  const stack = stackOf(frame.tables, node.table);
  if (stack.layout.identifiers.includes(node.at))
    return (await nearCodes(context, stack, [String(literal.typed)])).flat().map(({ code }) => code);
  const { values, textOf: spelled } = await frame.column(node);
  const byFolded = new Map<string, string>();
  for (let spelling = 1; spelling < Math.min(values.length, COMPARED_VALUES); spelling++) {
    const text = spelled(spelling);
    if (text && text.length <= LONGEST_SUGGESTION && !byFolded.has(fold(text))) byFolded.set(fold(text), text);
  }
  const wanted = fold(String(literal.typed));
  const near = [...byFolded.keys()].filter((folded) => isNear(wanted, folded));
  return nearest(wanted, near, SUGGESTED_VALUES).map((folded) => byFolded.get(folded) ?? folded);
}

/** The file cannot say whether a sparse first column names groups, or holds notes on single products. */
export async function unfilledColumn(frame: Frame, { filter, output }: Plan): Promise<Caveat[]> {
  const used = [...testedIn(filter), ...(output.kind === "groups" ? output.keys : [])].flatMap((one) => columnsOf(one));
  const sparse = used.find(({ table, at }) => stackOf(frame.tables, table).layout.sparse === at);
  const count = sparse && (await frame.column(sparse)).type.blank;
  return caveat("unfilled", count ? { column: sparse.label, count } : undefined);
}

/** The columns and formulas whose figures were compared or sorted as bare numbers, although their units differ. */
export async function mixedUnits(frame: Frame, { filter, output }: Plan): Promise<Caveat[]> {
  const isBare = (test: Test): boolean =>
    test.kind === "literals" && test.literals.some((one) => one.kind === "number" && !one.unit);
  const mixed = new Map<string, string[]>();
  for (const { subject, op } of testsOf(filter).filter(isBare)) {
    const units = await unitsOf(frame, subject);
    if (units.length > 1 && !(op === "=" && units.includes(""))) mixed.set(textOf(subject), units);
  }
  if (output.kind === "rows" && output.sort) {
    const { by } = output.sort;
    const units = await unitsOf(frame, by);
    if (units.length > 1 && !shareABase(units)) mixed.set(textOf(by), units);
  }
  return [...mixed].flatMap(([column, units]) => caveat("mixedUnits", { column, units }));
}

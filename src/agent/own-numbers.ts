import Big from "big.js";
import { parseExpression } from "../query/bind/expression.ts";
import { LOOKUP_TOOL } from "../query/names.ts";
import { type Expression, expressionsOf, nodesOf } from "../query/plan.ts";
import { labelOf } from "../query/print.ts";
import type { Result } from "../query/result.ts";
import { isPastedList } from "../values/prose/codes.ts";
import { scanNumbers } from "../values/prose/numbers.ts";
import type { RanCall } from "./ruled-call.ts";

const POWER_OF_TEN = /^(10*|0\.0*1)$/;

/** The numbers in the calls' formulas and quantities that no question holds: a tax rate or a count that the model supplied. */
export function ownNumbers(calls: RanCall[], questions: string[]): string[] {
  const held = heldIn(questions);
  // As a quantity, a power of ten may be a slipped zero.
  const used = calls.flatMap((ran) => [
    ...formulasOf(ran).flatMap(numbersOf),
    ...quantitiesIn(ran.result).filter((number) => number !== "1"),
  ]);
  return [...new Set(used)].filter((number) => !held.has(number));
}

/** The result without what was worked out from such a number: `price*0.5` is no price of the file's. */
export function withoutOwnFigures(ran: RanCall, texts: string[]): Result {
  const [{ result }, held] = [ran, heldIn(texts)];
  const own = formulasOf(ran)
    .filter((formula) => numbersOf(formula).some((number) => !held.has(number)))
    .map(labelOf);
  if (own.length === 0) return result;
  const rows = result.rows?.map((row) => ({
    ...row,
    cells: Object.fromEntries(Object.entries(row.cells).filter(([name]) => !own.includes(name))),
  }));
  return {
    ...result,
    rows,
    groups: undefined,
    missingAsZero: undefined,
    lines: undefined,
    amount: undefined,
    amounts: undefined,
  };
}

function heldIn(texts: string[]): Set<string> {
  const cells = texts.filter(isPastedList).flatMap((list) => list.split(","));
  return new Set([...texts, ...cells].flatMap(numbersIn));
}

/** A power of ten only turns a rate or a unit, and a number of decimals is no figure. */
function numbersOf(formula: Expression): string[] {
  return nodesOf(formula, "all")
    .flatMap((one) =>
      one.kind === "number" ? one.decimal : one.kind === "function" && one.fn === "band" ? one.numbers : [],
    )
    .map((decimal) => new Big(decimal).abs().toFixed())
    .filter((number) => !POWER_OF_TEN.test(number));
}

function formulasOf({ plan, result: { check, input }, about }: RanCall): Expression[] {
  if (plan) return expressionsOf(plan);
  const written = check ? [check.per ?? [], check.stock ?? []].flat() : (input.columns ?? []);
  return written.map((formula) => parseExpression({ tables: about.stacks }, formula));
}

function quantitiesIn({ tool, input, lines = [] }: Result): string[] {
  if (tool !== LOOKUP_TOOL) return [];
  const { times = 1 } = input;
  const each = lines.flatMap(({ quantity }) => (quantity === undefined ? [] : new Big(quantity).div(times).toFixed()));
  return [...each, new Big(times).toFixed()];
}

/** `20%` is also 0.2. */
function numbersIn(question: string): string[] {
  return scanNumbers(question).flatMap(({ values, parts, end }) => {
    const isPercentage = /^\s?%/.test(question.slice(end, end + 2));
    const numbers = [...values, ...parts].map((value) => new Big(value));
    return [...numbers, ...(isPercentage ? numbers.map((one) => one.div(100)) : [])].map((one) => one.toFixed());
  });
}

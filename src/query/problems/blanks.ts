import type { Stack } from "../../store/stack.ts";
import { isBlank } from "../../values/cell-value.ts";
import { says } from "../../values/senses.ts";
import { NO_GROUP } from "../code-groups.ts";
import { type Problem, problemOn, rowsOwning } from "./problem.ts";

/** The rows with no price of their own: a parent in WooCommerce and Magento, and a variant in Wix. */
const PRICELESS_TYPE = /^(variable|configurable|grouped|bundle|variant)\b/i;
/** In this order, so that a product's best price is the highest. */
const PRICE = { none: 0, zero: 1, given: 2 };

/** The products with no code, and those with no price. `codes` is from `firstRowsOfCodes`. */
export async function blankProblems(stack: Stack, codes: Int32Array): Promise<Problem[]> {
  const { key, title = key, prices } = stack.layout;
  const mayBeBlank = mayBeBlankTest(stack);
  const nameOf = (row: number): string => stack.cell(row, title) || stack.cell(row, key);
  const lacksCode = (row: number): boolean => codes[row] === NO_GROUP && !stack.cell(row, key) && !mayBeBlank(row);
  const problems = problemOn(stack, "blank-code", rowsOwning(stack, key).filter(lacksCode), key, nameOf);
  const [price] = prices;
  if (price === undefined) return problems;

  // One price is enough, in any of its columns and on any of a code's rows. `POA` is given, on purpose.
  const best = new Uint8Array(stack.size);
  const productOf = (row: number): number => (codes[row] === NO_GROUP ? row : (codes[row] ?? 0));
  for (const column of prices) {
    const { spellings, values } = await stack.column(column);
    for (let at = 0, { products } = stack; at < products.length; at++) {
      const row = products[at] ?? 0;
      const value = values[spellings[row] ?? 0];
      if (Number.isNaN(value) && isBlank(stack.cell(row, column))) continue;
      best[productOf(row)] = Math.max(best[productOf(row)] ?? 0, value === 0 ? PRICE.zero : PRICE.given);
    }
  }
  const having = (state: number): Uint32Array =>
    rowsOwning(stack, price).filter((row) => best[productOf(row)] === state && !mayBeBlank(row));
  return [
    ...problems,
    ...problemOn(stack, "missing-price", having(PRICE.none), price, nameOf),
    ...problemOn(stack, "zero-price", having(PRICE.zero), price, nameOf),
  ];
}

/** A row that only gathers variants needs no code and no price. One that may be a total is reported as that. */
function mayBeBlankTest(stack: Stack): (row: number) => boolean {
  const { columns, key } = stack.layout;
  const doubtful = new Set(stack.rowsThatAre("doubtful"));
  const types = [...columns.keys()].filter((at) => says(columns[at] ?? "", "notFigure"));
  const parents = new Set<string>();
  for (const link of [...columns.keys()].filter((at) => says(columns[at] ?? "", "parent"))) {
    for (const row of stack.products) {
      const parent = stack.cell(row, link);
      if (parent && parent !== stack.cell(row, key)) parents.add(parent);
    }
  }
  return (row) =>
    doubtful.has(row) ||
    parents.has(stack.cell(row, key)) ||
    types.some((at) => PRICELESS_TYPE.test(stack.cell(row, at)));
}

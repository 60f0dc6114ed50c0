import { type ColumnNode, columnsOf, type Expression } from "./plan.ts";

// A cell that shows 10% is stored as 10. People write both `price*(1-discount)`, as in a spreadsheet, and
// `price*(1-discount/100)`, and mean the same. The formula itself shows which of the two it is.

type IsRate = (column: ColumnNode) => boolean;

/** Tells which of a formula's columns hold percentages, in some of their cells at least. */
export async function ratesAmong(
  formula: Expression,
  typeOf: (column: ColumnNode) => Promise<{ units: string[] }>,
): Promise<IsRate> {
  const rates = new Set<ColumnNode>();
  for (const column of columnsOf(formula, "all")) {
    if ((await typeOf(column)).units.join("") === "%") rates.add(column);
  }
  return (column) => rates.has(column);
}

/** The places in a formula where a percentage stands for a fraction: 0.1, and not 10. */
export function fractionsIn(formula: Expression, isRate: IsRate): Expression[] {
  const visit = (part: Expression, perHundred: boolean): Expression[] => {
    if (part.kind !== "arithmetic")
      return part.kind !== "number" && isOfRates(part, isRate) && !perHundred ? [part] : [];
    if (isProduct(part)) {
      const factors = factorsOf(part);
      const divides = factors.some(({ factor, below }) => isNumber(factor, below ? 100 : 0.01));
      return factors.flatMap(({ factor }) => visit(factor, perHundred || divides));
    }
    const terms = termsOf(part);
    const isOfHundred = terms.some((term) => isNumber(term, 100)) && isOfRates(part, isRate);
    return terms.flatMap((term) => visit(term, isOfHundred || (perHundred && isOfRates(part, isRate))));
  };
  return isOfRates(formula, isRate) ? [] : visit(formula, false);
}

/** Whether a formula gives 40 for 40%, as `margin/price*100` does, and not 0.4. */
export function givesPercent(formula: Expression, isRate: IsRate): boolean {
  return isOfRates(formula, isRate) || factorsOf(formula).some(({ factor, below }) => !below && isNumber(factor, 100));
}

/** `vat+levy` and `100-discount` are percentages themselves. `1-discount` is a fraction. */
function isOfRates(part: Expression, isRate: IsRate): boolean {
  const addsOne = (one: Expression): boolean =>
    one.kind === "arithmetic" &&
    [one.left, one.right].some((side) => (!isProduct(one) && isNumber(side, 1)) || addsOne(side));
  const holdsRates = (one: Expression): boolean => {
    if (one.kind === "arithmetic") return holdsRates(one.left) && holdsRates(one.right);
    if (one.kind === "column" || one.kind === "number") return one.kind === "number" || isRate(one);
    return ["round", "sum", "avg", "min", "max"].includes(one.fn) && !!one.subject && isOfRates(one.subject, isRate);
  };
  return holdsRates(part) && !addsOne(part);
}

function isProduct(part: Expression): boolean {
  return part.kind === "arithmetic" && (part.op === "*" || part.op === "/");
}

function isNumber(part: Expression, value: number): boolean {
  return part.kind === "number" && Number(part.decimal) === value;
}

function factorsOf(part: Expression, below = false): { factor: Expression; below: boolean }[] {
  if (part.kind !== "arithmetic" || !isProduct(part)) return [{ factor: part, below }];
  return [...factorsOf(part.left, below), ...factorsOf(part.right, below !== (part.op === "/"))];
}

function termsOf(part: Expression): Expression[] {
  return part.kind !== "arithmetic" || isProduct(part) ? [part] : [...termsOf(part.left), ...termsOf(part.right)];
}

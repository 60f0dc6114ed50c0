import { columnsOf, type Expression, nodesOf } from "../../query/plan.ts";

/**
 * Whether a formula already divides its price by `divisor`, as `price/100` and `price*0.01` do. The 100 of
 * `price*(1+20/100)` divides no column. A division by another column is taken to convert the price too.
 */
export function isDividedBy(formula: Expression, divisor: number): boolean {
  const hasColumn = (node: Expression): boolean => columnsOf(node).length > 0;
  const isNumber = (node: Expression, value: number): boolean =>
    node.kind === "number" && Number(node.decimal) === value;
  return nodesOf(formula).some((node) => {
    if (node.kind !== "arithmetic" || !hasColumn(node)) return false;
    const { op, left, right } = node;
    if (op === "*") return isNumber(left, 1 / divisor) || isNumber(right, 1 / divisor);
    return op === "/" && hasColumn(left) && (isNumber(right, divisor) || hasColumn(right));
  });
}

/** `pieceCount`, unless the formula has divided by it already. */
export function omitIfDivided(formula: Expression | undefined, pieceCount: string | undefined): string | undefined {
  return formula && pieceCount && !isDividedBy(formula, Number(pieceCount)) ? pieceCount : undefined;
}

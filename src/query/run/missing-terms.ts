// `december.stock - november.stock` has no value for a product that one table lacks, so a sum leaves that product out.
// The user may as well mean that its missing term is zero. Both totals are given.

import { hasValue } from "../../values/exact.ts";
import { columnsOf, type Expression, nodesOf, oversOf } from "../plan.ts";
import { mapChunk } from "./chunks.ts";
import { type Frame, overIn } from "./frame.ts";
import { NO_ROW } from "./twins.ts";
import { type Evaluator, unitAt } from "./vector.ts";

/** Whether the expression adds or subtracts, and reads from more than one table. */
export function hasTermsFromTwoTables(expression: Expression): boolean {
  const subjects = [expression, ...oversOf(expression).flatMap(({ subject }) => subject ?? [])];
  const keyColumns = oversOf(expression).flatMap((node) => columnsOf(node));
  const columns = subjects.flatMap((subject) => columnsOf(subject)).filter((column) => !keyColumns.includes(column));
  const tables = new Set(columns.map(({ table, member }) => `${table} ${member}`));
  return tables.size > 1 && nodesOf(expression).some(isAddition);
}

export function isAddition(expression: Expression): boolean {
  return expression.kind === "arithmetic" && (expression.op === "+" || expression.op === "-");
}

/** The term as zero wherever a table that it reads has no row. It then takes the unit of `otherTerm`. */
export function replaceMissingTerm(
  frame: Frame,
  expression: Expression,
  term: Evaluator,
  otherTerm: Evaluator,
): Evaluator {
  const isMissing = compileMissingTest(frame, expression);
  return {
    ...term,
    run(chunk) {
      const { values, divisors, units } = term.run(chunk);
      const missing = isMissing(chunk);
      const otherVector = otherTerm.run(chunk);
      return {
        values: Array.from(values, (value, index) => (missing[index] ? 0 : value)),
        divisors: divisors && Array.from(divisors, (divisor, index) => (missing[index] ? 1 : divisor)),
        units:
          typeof units === "string"
            ? units
            : units.map((unit, index) => (missing[index] ? unitAt(otherVector, index) : unit)),
      };
    },
  };
}

function compileMissingTest(frame: Frame, expression: Expression): (chunk: Uint32Array) => boolean[] {
  switch (expression.kind) {
    case "number":
      return (chunk) => mapChunk(chunk, () => false);
    case "column":
      return (chunk) => mapChunk(chunk, (position) => frame.rowWith(expression, position) === NO_ROW);
    case "function":
      return compileMissingTest(frame, expression.subject);
    case "over": {
      const { evaluator, isByKey } = overIn(frame, expression);
      const isSubtotal = isByKey && expression.fn === "sum";
      return (chunk) => Array.from(evaluator.run(chunk).values, (value) => isSubtotal && !hasValue(value));
    }
    case "arithmetic": {
      const isLeftMissing = compileMissingTest(frame, expression.left);
      const isRightMissing = compileMissingTest(frame, expression.right);
      return (chunk) => {
        const right = isRightMissing(chunk);
        return isLeftMissing(chunk).map(
          (left, index) => (isAddition(expression) ? left && right[index] : left || right[index]) === true,
        );
      };
    }
  }
}

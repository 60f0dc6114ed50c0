import { isoDate } from "../../values/dates.ts";
import { exactOf, type Figures, multiply, placesOf, powerOfTen, QUOTIENT_PLACES } from "../../values/exact.ts";
import type { Arithmetic, ColumnNode, Expression } from "../plan.ts";
import { fractionsIn, ratesAmong } from "../rates.ts";
import { mapChunk } from "./chunks.ts";
import { stackOf } from "./context.ts";
import { combinedUnit, roleOf } from "./formula-units.ts";
import { type Frame, overIn } from "./frame.ts";
import { functionEvaluator, lengthEvaluator } from "./functions.ts";
import { isAddition, replaceMissingTerm } from "./missing-terms.ts";
import { type Evaluator, eachFigure, figuresAt, hasOneUnit, rounded, times, unitAt } from "./vector.ts";

export async function evaluatorOf(frame: Frame, expression: Expression): Promise<Evaluator> {
  const exact = await exactEvaluator(frame, expression);
  return exact.run(new Uint32Array()).divisors ? rounded(exact, QUOTIENT_PLACES) : exact;
}

async function exactEvaluator(frame: Frame, formula: Expression): Promise<Evaluator> {
  const isRate = await ratesAmong(
    formula,
    async ({ table, at }) => (await stackOf(frame.tables, table).column(at)).type,
  );
  const fractions = fractionsIn(formula, isRate);

  async function evaluate(part: Expression): Promise<Evaluator> {
    const own = await evaluateAsWritten(part);
    return fractions.includes(part) ? asFraction(own, part.kind === "column") : own;
  }
  async function evaluateAsWritten(part: Expression): Promise<Evaluator> {
    switch (part.kind) {
      case "column":
        return columnEvaluator(frame, part);
      case "number":
        return numberEvaluator(part.decimal);
      case "arithmetic": {
        const left = await evaluate(part.left);
        const right = await evaluate(part.right);
        if (!frame.zeroesMissingTerms || !isAddition(part)) return arithmeticEvaluator(part.op, left, right);
        return arithmeticEvaluator(
          part.op,
          replaceMissingTerm(frame, part.left, left, right),
          replaceMissingTerm(frame, part.right, right, left),
        );
      }
      case "function":
        return part.fn === "len" && part.subject.kind === "column"
          ? lengthEvaluator(await frame.column(part.subject))
          : functionEvaluator(part, await exactEvaluator(frame, part.subject));
      case "over":
        return overIn(frame, part).evaluator;
    }
  }
  return evaluate(formula);
}

/** 10% becomes 0.1. A bare cell among them is a fraction already, as in a file that is stacked with theirs. */
function asFraction(rate: Evaluator, isColumn: boolean): Evaluator {
  return {
    ...rate,
    places: rate.places + 2,
    run(chunk) {
      const vector = rate.run(chunk);
      const scales = isColumn && Array.isArray(vector.units) ? vector.units.map((unit) => (unit ? 1 : 100)) : undefined;
      return { ...vector, values: times(vector.values, scales), units: "" };
    },
  };
}

function numberEvaluator(decimal: string): Evaluator {
  const places = placesOf(decimal);
  const value = exactOf(decimal, places);
  const filled = (length: number): Figures =>
    typeof value === "number" ? new Float64Array(length).fill(value) : new Array(length).fill(value);
  return { places, role: "none", run: ({ length }) => ({ values: filled(length), units: "" }) };
}

async function columnEvaluator(frame: Frame, node: ColumnNode): Promise<Evaluator> {
  const { type, spellings, values, units } = await frame.column(node);
  return {
    places: type.places,
    role: roleOf(stackOf(frame.tables, node.table).layout, node.at, type.units),
    format: type.kind === "date" ? (moment) => isoDate(Number(moment)) : undefined,
    run(chunk) {
      const figures = figuresAt(chunk, spellings, values);
      if (!units) return { values: figures, units: type.units[0] ?? "" };
      return {
        values: figures,
        units: mapChunk(chunk, (position) => type.units[units[spellings[position] ?? 0] ?? 0] ?? ""),
      };
    },
  };
}

function arithmeticEvaluator(op: Arithmetic, left: Evaluator, right: Evaluator): Evaluator {
  const { role, unitOf } = combinedUnit(op, left.role, right.role, !hasOneUnit(left) || !hasOneUnit(right));
  const places =
    { "*": left.places + right.places, "/": left.places }[op as string] ?? Math.max(left.places, right.places);
  const toLeft = powerOfTen(Math.max(0, places - left.places));
  const toRight = multiply(powerOfTen(Math.max(0, places - right.places)), op === "-" ? -1 : 1);
  const toDividend = powerOfTen(right.places);
  return {
    places,
    role,
    run(chunk) {
      const [a, b] = [left.run(chunk), right.run(chunk)];
      let divisors = a.divisors ? times(a.divisors, b.divisors) : b.divisors;
      let values: Figures;
      if (op === "*") values = times(a.values, b.values);
      else if (op !== "/")
        values = eachFigure(
          times(times(a.values, b.divisors), toLeft),
          "+",
          times(times(b.values, a.divisors), toRight),
        );
      else {
        // With no value where the divisor is zero, whatever is done with the quotient later.
        const scales = mapChunk(chunk, (_, at) => (b.values[at] ? toDividend : Number.NaN));
        [values, divisors] = [times(times(a.values, b.divisors), scales), times(b.values, a.divisors)];
      }

      if (typeof a.units === "string" && typeof b.units === "string") {
        const unit = unitOf(a.units, b.units);
        return { values: unit === undefined ? values.fill(Number.NaN) : values, divisors, units: unit ?? "" };
      }
      const units = mapChunk(chunk, (_, at) => unitOf(unitAt(a, at), unitAt(b, at)));
      return {
        values: Array.from(values, (value, at) => (units[at] === undefined ? Number.NaN : value)),
        divisors,
        units: units.map((unit, at) => unit ?? unitAt(a, at)),
      };
    },
  };
}

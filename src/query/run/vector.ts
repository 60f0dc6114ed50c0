import { add, divide, type Exact, type Figures, multiply, powerOfTen } from "../../values/exact.ts";
import type { UnitRole } from "./formula-units.ts";

/** A figure for each position of a chunk, with its unit: one for all, or one each. */
export interface Vector {
  values: Figures;
  /** What the values have yet to be divided by, so that a formula is rounded only at its end. */
  divisors?: Figures;
  units: string | string[];
}

/** A column or a formula, ready to be computed. */
export interface Evaluator {
  places: number;
  role: UnitRole;
  /** For a date, a month or a band, which are not shown as numbers. */
  format?(value: Exact): string;
  run(chunk: Uint32Array): Vector;
}

export function unitAt({ units }: Vector, at: number): string {
  return typeof units === "string" ? units : (units[at] ?? "");
}

export function hasOneUnit({ run }: Evaluator): boolean {
  return typeof run(new Uint32Array()).units === "string";
}

/** For each position, the figure of its spelling or of its group. */
export function figuresAt(chunk: Uint32Array, numbers: Uint32Array, byNumber: Figures): Figures {
  const figures: Figures = byNumber instanceof Float64Array ? new Float64Array(chunk.length) : [];
  for (let at = 0; at < chunk.length; at++) figures[at] = byNumber[numbers[chunk[at] ?? 0] ?? 0] ?? Number.NaN;
  return figures;
}

/** Works on each figure, with the one at its place in `others`, or with the same one for all. */
export function eachFigure(figures: Figures, op: "*" | "+" | "/", others: Figures | Exact): Figures {
  let values: Figures = new Float64Array(figures.length);
  for (let at = 0; at < figures.length; at++) {
    const a = figures[at] ?? Number.NaN;
    const b = typeof others === "object" ? (others[at] ?? Number.NaN) : others;
    // Passed as a function, the operation would take three times as long.
    const value = op === "*" ? multiply(a, b) : op === "+" ? add(a, b) : divide(a, b);
    if (typeof value === "bigint" && values instanceof Float64Array) values = [...values];
    values[at] = value;
  }
  return values;
}

export function times(figures: Figures, factors: Figures | Exact = 1): Figures {
  return factors === 1 ? figures : eachFigure(figures, "*", factors);
}

/** To so many decimals, which may be fewer than none. Halves go away from zero. */
export function rounded(evaluator: Evaluator, decimals: number): Evaluator {
  const places = Math.max(0, decimals);
  const shift = decimals - evaluator.places;
  const [above, below] = [powerOfTen(Math.max(0, shift)), powerOfTen(Math.max(0, -shift))];
  return {
    ...evaluator,
    places,
    run(chunk) {
      const { values, divisors, units } = evaluator.run(chunk);
      const whole = eachFigure(times(values, above), "/", divisors ? times(divisors, below) : below);
      return { values: times(whole, powerOfTen(places - decimals)), units };
    },
  };
}

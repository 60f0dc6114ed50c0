import type { Column } from "../../store/stack.ts";
import { isoDate, ONE_MONTH, ONE_YEAR } from "../../values/dates.ts";
import { type Exact, exactOf, type Figures, hasValue, multiply, placesOf, powerOfTen } from "../../values/exact.ts";
import type { FunctionNode } from "../plan.ts";
import { type Evaluator, rounded, times } from "./vector.ts";

/** Any function of a figure or a date. `subject` is still exact. */
export function functionEvaluator({ fn, numbers }: FunctionNode, subject: Evaluator): Evaluator {
  if (fn === "round") return rounded(subject, Number(numbers[0] ?? 0));
  if (fn === "band") return bandEvaluator(subject, numbers);
  const ofMoment = (moment: Exact): number =>
    fn === "year" ? Math.floor(Number(moment) / ONE_YEAR) : Number(moment) - (Number(moment) % ONE_MONTH);
  return {
    places: 0,
    role: "none",
    format: fn === "month" ? (month) => isoDate(Number(month)).slice(0, "2016-03".length) : undefined,
    run: (chunk) => ({ values: Float64Array.from(subject.run(chunk).values as number[]).map(ofMoment), units: "" }),
  };
}

/** In characters. A blank has none. */
export function lengthEvaluator({ spellings, values, textOf }: Column): Evaluator {
  const known = new Int32Array(values.length).fill(-1);
  const lengthAt = (position: number): number => {
    const spelling = spellings[position] ?? 0;
    if (known[spelling] === -1) known[spelling] = [...textOf(spelling).normalize()].length;
    return known[spelling] ?? 0;
  };
  return { places: 0, role: "none", run: (chunk) => ({ values: Float64Array.from(chunk, lengthAt), units: "" }) };
}

/** A band is the number of bounds that a figure has reached. */
function bandEvaluator(subject: Evaluator, numbers: string[]): Evaluator {
  const places = Math.max(...numbers.map(placesOf));
  const bounds = numbers.map((bound) => multiply(exactOf(bound, places), powerOfTen(subject.places)));
  return {
    places: 0,
    role: subject.role,
    format(band) {
      const [from, to] = [numbers[Number(band) - 1], numbers[Number(band)]];
      return from && to ? `${from} – <${to}` : to ? `<${to}` : `≥${from}`;
    },
    run(chunk) {
      const { values, divisors, units } = subject.run(chunk);
      return { values: bandsOf(times(values, powerOfTen(places)), divisors, bounds), units };
    },
  };
}

function bandsOf(values: Figures, divisors: Figures | undefined, bounds: Exact[]): Float64Array {
  const bands = new Float64Array(values.length);
  for (const bound of bounds) {
    for (let at = 0; at < values.length; at++) {
      const value = values[at] ?? Number.NaN;
      const divisor = divisors?.[at] ?? 1;
      const edge = multiply(bound, divisor);
      (bands[at] as number) += hasValue(value) ? Number(divisor < 0 ? value <= edge : value >= edge) : Number.NaN;
    }
  }
  return bands;
}

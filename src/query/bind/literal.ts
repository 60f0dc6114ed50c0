import Big from "big.js";
import { isAmbiguousDate, ONE_DAY, readDate, readPeriod, settleDate } from "../../values/dates.ts";
import { fold } from "../../values/fold.ts";
import { readNumber, settle } from "../../values/numbers.ts";
import { isCurrency, scaleOf } from "../../values/units.ts";
import { badQuery } from "../fault.ts";
import type { Literal } from "../plan.ts";
import { requireSettled, type ValueType } from "./expression.ts";

type Typed = Literal["typed"];

/** The number or the date that `typed` stands for in such a column, if any. */
export function valueLiteral(typed: Typed, column: string, type: ValueType): Literal | undefined {
  if (type.kind === "text") return undefined;
  const literal = type.kind === "date" ? momentLiteral(typed, column, type) : numberLiteral(typed, column, type);
  if (literal) requireSettled(column, type);
  return literal;
}

export function typedText(typed: Typed): string {
  return typeof typed === "number" ? new Big(typed).toFixed() : typed.trim();
}

function momentLiteral(typed: Typed, column: string, { dates }: ValueType): Literal | undefined {
  const period = readPeriod(typedText(typed));
  if (period) return { kind: "moment", ...period, typed };
  const date = readDate(typedText(typed));
  if (!date) return undefined;
  if (isAmbiguousDate(date) && !dates) {
    throw badQuery({ kind: "notAValue", value: typedText(typed), column, isDate: true });
  }
  const first = settleDate(date, dates);
  return { kind: "moment", first, last: date.hasTime ? first : first + ONE_DAY - 1, typed };
}

function numberLiteral(typed: Typed, column: string, { decimal, units, isFraction }: ValueType): Literal | undefined {
  if (typeof typed === "number") return { kind: "number", decimal: typedText(typed), unit: "", typed };
  const number = readNumber(typed.trim().replace(/^0+(?=\d+$)/, ""));
  if (!number) return undefined;
  // `1.250` is safe only where the file and a programmer would read it alike.
  if (number.ambiguous && (decimal === undefined || (decimal === "," && number.mark === "."))) {
    throw badQuery({ kind: "ambiguousValue", value: typed });
  }
  const figure = new Big(settle(number, decimal));
  if (number.unit === "%" && !units) {
    return { kind: "number", decimal: figure.times(isFraction ? "0.01" : "1").toFixed(), unit: "", typed };
  }
  const unit = number.unit && units ? unitIn(units, number.unit, column) : number.unit;
  return { kind: "number", decimal: figure.toFixed(), unit, typed };
}

/** Bare cells are in the typed unit only if it is money, or if their column's name says so: 500 g is not 500 in `weight_kg`. */
function unitIn(units: string[], unit: string, column: string): string {
  if (units.some((held) => held && scaleOf(held, units).base === scaleOf(unit, units).base)) return unit;
  const isNamed = fold(column)
    .split(/[^\p{L}%]+/u)
    .includes(fold(unit));
  if (units.every((held) => !held) && (isNamed || isCurrency(unit) || unit === "%")) return "";
  throw badQuery({ kind: "unknownUnit", unit, column, units: units.filter(Boolean) });
}

import type { Layout } from "../../layout/layout.ts";
import { says } from "../../values/senses.ts";
import { isCurrency } from "../../values/units.ts";
import type { Arithmetic } from "../plan.ts";

/**
 * What an operand's units are: `none` for a plain number or a rate; a currency, named or not; the unit that
 * the row is `sold in`, which has a column of its own; or the cell's `own`. A `bare measure` has none,
 * and is named as a weight or a length.
 */
export type UnitRole = "none" | "money" | "bare money" | "sold in" | "own" | "bare measure";

interface Combination {
  role: UnitRole;
  /** Undefined when the two cannot be combined, as euros and dollars cannot be subtracted. */
  unitOf(left: string, right: string): string | undefined;
}

const isMoney = (role: UnitRole): boolean => role === "money" || role === "bare money";
export const isBare = (role: UnitRole): boolean => role === "none" || role.startsWith("bare");

export function roleOf(
  { columns, money, unitColumns }: Pick<Layout, "columns" | "money" | "unitColumns">,
  column: number,
  units: string[],
): UnitRole {
  const named = units.filter((unit) => unit && unit !== "%");
  if (money.includes(column) || named.some(isCurrency)) return named.length > 0 ? "money" : "bare money";
  if (named.length > 0) return column in unitColumns ? "sold in" : "own";
  return says(columns[column] ?? "", "measure") ? "bare measure" : "none";
}

/** `unitsVary` says that an operand's unit differs from row to row. */
export function combinedUnit(op: Arithmetic, left: UnitRole, right: UnitRole, unitsVary: boolean): Combination {
  // A derived unit such as `/m²·€` is not printed. Where the units vary, they are listed, to keep their totals apart.
  const nameDerivedUnit = (...units: string[]): string =>
    unitsVary ? `(${units.filter(Boolean).join(", ").replace(/[()]/g, "")})` : "";
  const plain = (unit: string): string => (unit === "%" ? "" : unit);
  // A price or a weight is per unit of sale, so kilograms and pieces alike give money, or a weight.
  const isPerUnit = (role: UnitRole): boolean => role !== "none" && role !== "sold in";
  if (op === "*" && isPerUnit(left) && right === "sold in") return { role: left, unitOf: (unit) => unit };
  if (op === "*" && isPerUnit(right) && left === "sold in") return { role: right, unitOf: (_, unit) => unit };
  if (right === "none" || right === "bare measure") return { role: left, unitOf: plain };
  if ((left === "none" || left === "bare measure") && op !== "/")
    return { role: right, unitOf: (_, unit) => plain(unit) };
  if (op === "+" || op === "-") {
    const unitOf = (a: string, b: string): string | undefined =>
      a === b || isBare(left) || isBare(right) ? a || b : undefined;
    return { role: isBare(left) ? right : left, unitOf };
  }
  if (op === "/") {
    const isRatio = isMoney(left) && isMoney(right);
    const unitOf = (a: string, b: string): string | undefined => {
      if (a === b || (isRatio && (isBare(left) || isBare(right)))) return "";
      if (isRatio) return undefined;
      return b ? nameDerivedUnit(a, b) : a;
    };
    return { role: isRatio ? "none" : "own", unitOf };
  }
  return { role: "own", unitOf: (a, b) => (a && b ? nameDerivedUnit(a, b) : a || b) };
}

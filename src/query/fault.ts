import { type FailureCode, Fault } from "../failure.ts";
import type { Damage } from "../formats/table.ts";
import type { RowFunction } from "./names.ts";

/** Why a query cannot be run. A model is told, and can mend most of them. */
export type QueryFault =
  | { kind: "badArguments"; problems: string }
  | { kind: "badFormula"; formula: string; at: number; expected: "operand" | "operator" | ")" | "]" }
  | { kind: "unknownInFormula"; formula: string; name: string; at: number; near: string[] }
  | { kind: "textInFormula"; formula: string; column: string }
  | { kind: "twoCurrencies"; columns: string[]; currencies: string[] }
  | { kind: "formulaHasNoText"; formula: string; op: string }
  | { kind: "unknownFunction"; name: string }
  | { kind: "badFunction"; fn: RowFunction | "over" }
  | { kind: "badName"; name: string }
  | { kind: "inTableApart"; column: string; table: string }
  | { kind: "codeRepeats"; column: string; key: string; code: string; table: string }
  | { kind: "notShared"; fn: string }
  | { kind: "limitPerNoKey"; column: string }
  | { kind: "tooManyPerValue"; rows: number }
  | { kind: "formulaTooLong" }
  | { kind: "formulaWithoutColumn"; formula: string }
  | { kind: "notComparable"; column: string }
  | { kind: "notAlike"; left: string; right: string }
  | { kind: "notNumbers"; column: string }
  | { kind: "holdsLists"; column: string }
  | { kind: "notAValue"; value: string; column: string; isDate: boolean }
  | { kind: "ambiguousValue"; value: string }
  | { kind: "unknownUnit"; unit: string; column: string; units: string[] }
  | { kind: "ambiguousNumbers"; column: string; cell: string; line: number }
  | { kind: "ambiguousDates"; column: string; cell: string; line: number }
  | { kind: "needsColumn"; fn: string }
  | { kind: "cannotSortGroups"; column: string }
  | { kind: "addedRepeatedly"; formula: string; column: string; key: string }
  | { kind: "severalProductRows"; formula: string }
  | { kind: "bandInFilter"; formula: string }
  | { kind: "twoManyJoins"; tables: string[] }
  | { kind: "comparisonInWords"; text: string }
  | { kind: "subtotalAgainstRows"; subtotal: string; column: string; key: string; code: string }
  | { kind: "noWords"; typed: string }
  | { kind: "tooManyWords" }
  | { kind: "codeOnDamagedRow"; code: string; damage: Damage };

export function badQuery(details: QueryFault, code: FailureCode = "query"): Fault {
  return new Fault(code, details);
}

import { type FailureCode, Fault } from "../failure.ts";
import type { Damage } from "../formats/table.ts";

/** Why a table does not give a catalogue. */
export type LayoutFault =
  | { kind: "noRows" }
  | { kind: "noHeaderThere" }
  | { kind: "allColumnsHidden" }
  | { kind: "damagedHeader"; damage: Damage }
  | { kind: "allDamaged"; damage: Damage };

export function notLaidOut(cause: LayoutFault, line?: number, code?: FailureCode): Fault {
  return new Fault(code ?? "unreadable", cause, { path: "", line });
}

import { type FailureCode, Fault } from "../failure.ts";

/** Why files do not make a catalogue together, or cannot be used any more. */
export type StoreFault =
  | { kind: "closed" }
  | { kind: "stopped" }
  | { kind: "tooManyTables" }
  | { kind: "unknownColumn"; name: string; near: string[] }
  | { kind: "sameTableTwice"; name: string }
  | { kind: "optionFitsNoFile"; option: string; value: string; paths: string[] }
  | { kind: "unknownTable"; name: string; names: string[] }
  | { kind: "whichJoin"; other: string; pairs: string[] }
  | { kind: "badJoin"; text: string; tables: string[] }
  | { kind: "joinTooLarge"; other: string };

export function storeFault(details: StoreFault, code: FailureCode = "usage"): Fault {
  return new Fault(code, details);
}

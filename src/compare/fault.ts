import { type FailureCode, Fault } from "../failure.ts";

/** Why two files cannot be compared, or a list cannot be checked. */
export type CompareFault =
  | { kind: "differentKeys"; oldKey: string; newKey: string }
  | { kind: "nothingToCompare"; oldColumns: string[]; newColumns: string[] }
  | { kind: "designatorKey"; column: string }
  | { kind: "badMap"; text: string }
  | { kind: "inOneFileOnly"; column: string }
  | { kind: "whichColumn"; role: "price" | "stock"; columns: string[]; isModel: boolean }
  | { kind: "whichListColumn"; role: "code" | "quantity" | "price"; path?: string; columns: string[] }
  | { kind: "severalLevels"; path?: string; column: string }
  | { kind: "listTooLong"; path?: string }
  | { kind: "emptyList"; path?: string }
  | { kind: "unreadableList"; path?: string; line?: number; cause: { kind: string } };

export function cannotCompare(details: CompareFault, code: FailureCode = "ambiguous"): Fault {
  return new Fault(code, details);
}

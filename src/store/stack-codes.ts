import { isDestroyedBarcode, normalizeCode, sameCodes } from "../values/codes.ts";
import type { CodeEntry, CodeIndex } from "./code-index.ts";
import type { Stack } from "./stack.ts";

/** The code indexes of a stack's members, as one. */
export interface Codes extends Pick<CodeIndex, "alike" | "mayHold"> {
  /** The rows that `typed` names, all from one column. The rules are in `docs/values.md`, under "Codes". */
  match(typed: string): CodeEntry[];
  destroyedBarcodes: number;
}

export async function codesOf({ members, layout }: Stack): Promise<Codes> {
  const indexes = await Promise.all(
    members.map(async (member) => ({ ...member, index: await member.snapshot.codes() })),
  );
  const alike = (code: string): CodeEntry[] =>
    indexes.flatMap(({ index, offset, positions }) =>
      index
        .alike(code)
        .map((entry) => ({ ...entry, row: offset + entry.row, column: positions.indexOf(entry.column) })),
    );

  return {
    alike,
    match(typed) {
      const wanted = normalizeCode(typed);
      return isDestroyedBarcode(wanted)
        ? []
        : sameCodes(wanted, alike(wanted), layout.identifiers, layout.title === undefined ? [] : [layout.title]);
    },
    mayHold: (code) => indexes.some(({ index }) => index.mayHold(code)),
    destroyedBarcodes: indexes.reduce((sum, { index }) => sum + (index.destroyedBarcodes?.count ?? 0), 0),
  };
}

import type { CaveatFields } from "./result.ts";

type Kind = keyof CaveatFields;
type Detail<Of extends Kind> = CaveatFields[Of] extends (infer Item)[] ? Item : CaveatFields[Of];

/** Something that qualifies a result. */
export type Caveat = { [Of in Kind]: { kind: Of; detail: Detail<Of> } }[Kind];

/** Every kind, in the order in which they are told, and whether it can occur more than once. */
const IS_LIST: { [Of in Kind]: CaveatFields[Of] extends unknown[] ? true : false } = {
  repeated: true,
  absent: true,
  elsewhere: true,
  sheetsSkipped: false,
  alsoIn: true,
  destroyedBarcodes: false,
  unknown: true,
  leftOut: true,
  unfilled: false,
  severalValues: true,
  mixedUnits: true,
  merged: false,
  addedOnce: true,
  doubt: false,
  missingAsZero: false,
  hiddenRows: false,
  setAside: false,
  damaged: false,
  sharedCodes: false,
  joins: true,
  unstacked: true,
  paired: true,
  apart: true,
  unusedNamesakes: true,
  unused: true,
};
export const CAVEAT_KINDS = Object.keys(IS_LIST) as Kind[];

/** The caveat, if there is anything to say. */
export function caveat<Of extends Kind>(kind: Of, detail: Detail<Of> | undefined): Caveat[] {
  return detail ? [{ kind, detail } as Caveat] : [];
}

/** Caveats as the fields of a result. */
export function fieldsOf(caveats: Caveat[]): Partial<CaveatFields> {
  const fields: Record<string, unknown> = {};
  for (const kind of caveats.length > 0 ? CAVEAT_KINDS : []) {
    const details = caveats.filter((one) => one.kind === kind).map(({ detail }) => detail);
    if (details.length > 0) fields[kind] = IS_LIST[kind] ? details : details[0];
  }
  return fields;
}

export function caveatsIn(result: Partial<CaveatFields>): Caveat[] {
  return CAVEAT_KINDS.flatMap((kind) => [result[kind] ?? []].flat().map((detail) => ({ kind, detail }) as Caveat));
}

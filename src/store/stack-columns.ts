import { type Exact, multiply, packed, powerOfTen } from "../values/exact.ts";
import { distinctUnits, unitKey } from "../values/units.ts";
import type { ColumnData, ColumnType } from "./parts/column.ts";

/** The columns of several files as one. Each was read under its own file's conventions. */
export function stackColumns(parts: ColumnData[]): ColumnData {
  const [first, ...others] = parts;
  if (first && others.length === 0) return first;
  const type = stackTypes(parts.map((part) => part.type));
  const spellings = new Uint32Array(parts.reduce((rows, part) => rows + part.spellings.length, 0));
  const [firstRows, units] = [[0], [0]];
  const values: Exact[] = [Number.NaN];
  let offset = 0;

  for (const part of parts) {
    const shift = values.length - 1;
    const factor =
      (part.type.kind === "date") === (type.kind === "date") ? powerOfTen(type.places - part.type.places) : Number.NaN;
    const keys = type.units.map(unitKey);
    const unitPlaces = part.type.units.map((unit) => Math.max(0, keys.indexOf(unitKey(unit))));
    part.spellings.forEach((spelling, row) => {
      spellings[offset + row] = spelling && spelling + shift;
    });
    for (let spelling = 1; spelling < part.values.length; spelling++) {
      firstRows.push(offset + (part.firstRows[spelling] ?? 0));
      values.push(multiply(part.values[spelling] ?? Number.NaN, factor));
      units.push(unitPlaces[part.units?.[spelling] ?? 0] ?? 0);
    }
    offset += part.spellings.length;
  }
  return {
    type,
    spellings,
    firstRows: Uint32Array.from(firstRows),
    values: packed(values),
    units: type.units.length > 1 ? Uint32Array.from(units) : undefined,
  };
}

/** A column that has the same text on every row. */
export function oneText(rows: number): ColumnData {
  return {
    type: { kind: "text", blank: 0, units: [], places: 0 },
    spellings: new Uint32Array(rows).fill(1),
    firstRows: Uint32Array.of(0, 0),
    values: [Number.NaN, Number.NaN],
  };
}

function stackTypes(types: ColumnType[]): ColumnType {
  const kind = (["number", "date", "text"] as const).find((one) => types.some((type) => type.kind === one)) ?? "empty";
  const alike = types.filter((type) => type.kind === kind);
  const shared = <Field extends "decimal" | "dates">(field: Field): ColumnType[Field] | undefined => {
    const [one, ...others] = new Set(alike.map((type) => type[field]).filter(Boolean));
    return others.length === 0 ? one : undefined;
  };
  return {
    kind,
    lists: types.some(({ lists }) => lists) || undefined,
    hasUtcOffsets: types.some(({ hasUtcOffsets }) => hasUtcOffsets),
    decimal: shared("decimal"),
    dates: shared("dates"),
    ambiguous: types.find(({ ambiguous }) => ambiguous)?.ambiguous,
    blank: types.reduce((sum, { blank }) => sum + blank, 0),
    units: distinctUnits(alike.flatMap(({ units }) => units)),
    places: Math.max(...types.map(({ places }) => places)),
  };
}

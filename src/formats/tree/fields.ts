import { LIMITS } from "../../limits.ts";
import { says, saysOnly } from "../../values/senses.ts";
import { pastLimit } from "../fault.ts";
import { type ColumnNaming, localName } from "./column-names.ts";

/** A field's place among the nested fields, so that it is worked out once and not for each row. */
export interface Field {
  path: string[];
  /** What its name says of the object that has it: some of `SIGN`, added up. */
  signs: number;
  /** Whether it is the name of a name and value pair. */
  isPaired?: boolean;
  column?: number;
  children: Map<string, Field>;
}

export interface FieldTree {
  root: Field;
  /** By column. The names are as of the last call to `updateNames`. */
  names: string[];
  paths: string[][];
  columnOf(field: Field, line: number): number;
  updateNames(): void;
}

export const SIGN = { sku: 1, code: 2, name: 4, price: 8, pairName: 16, pairValue: 32, unit: 64, id: 128 };

/** Gives each field a column when it first holds a value. `leading` names the columns that come before them. */
export function trackFields(leading: string[], nameColumns: ColumnNaming): FieldTree {
  const paths = leading.map((name) => [name]);
  const paired = new Set<number>();
  const names: string[] = [];
  return {
    root: { path: [], signs: 0, children: new Map() },
    names,
    paths,
    columnOf(field, line) {
      if (field.column !== undefined) return field.column;
      if (paths.length === LIMITS.columns) throw pastLimit({ kind: "tooManyColumns" }, line);
      if (field.isPaired) paired.add(paths.length);
      field.column = paths.push(field.path) - 1;
      return field.column;
    },
    updateNames() {
      if (names.length === paths.length) return;
      const ends = paths.map((path) => localName(path.at(-1) ?? "").toLowerCase());
      const isOwn = (at: number): boolean => ends.indexOf(ends[at] ?? "") === ends.lastIndexOf(ends[at] ?? "");
      names.splice(
        0,
        names.length,
        ...nameColumns(paths).map((name, at) => (paired.has(at) && isOwn(at) && paths[at]?.at(-1)) || name),
      );
    },
  };
}

export function childOf(parent: Field, key: string | undefined): Field {
  if (key === undefined) return parent;
  let field = parent.children.get(key);
  if (!field) {
    field = { path: [...parent.path, key], signs: signsOf(key), children: new Map() };
    parent.children.set(key, field);
  }
  return field;
}

/** Whether an object whose fields have these signs is a product: it has a product's code, or a name and a price. */
export function isProduct(signs: number): boolean {
  return (signs & (SIGN.sku | SIGN.code)) !== 0 || ((signs & SIGN.name) !== 0 && (signs & SIGN.price) !== 0);
}

/** Lists of prices, deliveries, pictures or other products are never the rows. Categories may hold them. */
export function mayListProducts(name: string): boolean {
  return !says(name, "other", "picture", "option", "relation", "price", "tax", "maker", "stock", "unit", "discount");
}

export function signsOf(key: string): number {
  const name = localName(key);
  const isCode =
    saysOnly(name, "code", "product", "variant") || (says(name, "product") && saysOnly(name, "number", "product"));
  const signs = {
    sku: saysOnly(name, "sku", "product", "variant", "code") || (isCode && says(name, "product")),
    code: isCode,
    name: saysOnly(name, "name", "product", "variant"),
    price: says(name, "price"),
    pairName: saysOnly(name, "name", "pairName") || saysOnly(name, "pairName"),
    pairValue: saysOnly(name, "pairValue", "pairName"),
    unit: saysOnly(name, "unit", "pairName"),
    id: saysOnly(name, "id", "pairName"),
  };
  return Object.entries(SIGN).reduce((all, [sign, bit]) => all | (signs[sign as keyof typeof SIGN] ? bit : 0), 0);
}

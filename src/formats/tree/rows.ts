import Big from "big.js";
import { LIMITS } from "../../limits.ts";
import { says } from "../../values/senses.ts";
import { pastLimit } from "../fault.ts";
import { namesProducts } from "../pick-table.ts";
import { LIST_SEPARATOR, type TableRow } from "../table.ts";
import { localName } from "./column-names.ts";
import { type Field, type FieldTree, isProduct, mayListProducts, SIGN } from "./fields.ts";

export interface Value {
  field: Field;
  text: string;
  isNumber?: boolean;
}

/** A record, or an object inside it, which holds the record's values from `start` to `end`. */
export interface Item {
  field: Field;
  line: number;
  /** Whether it may be one of a list. */
  isMember: boolean;
  start: number;
  end: number;
  /** Of its own fields. */
  signs: number;
  /** Of the text in it that is no inner product's. */
  characters: number;
  /** The nearest items inside it that are products, or that hold some. */
  inner?: Item[];
}

// In text, `1.250` could be a thousand and more, and `12E3` a code. As JSON numbers they cannot.
const UNCLEAR_AS_TEXT = /^-?[1-9]\d{0,2}\.\d{3}$|\de\d\d?$/i;

type ListKind = "variants" | "products" | "unknown" | "never";
const listKinds = new WeakMap<Field, ListKind>();

export function isNestedProduct({ field, signs, inner, start, end }: Item): boolean {
  if (inner) return true;
  if (signs === 0 && end - start < 2) return false;
  const kind = listKindOf(field);
  return kind !== "never" && (isProduct(signs) || (kind === "products" && (signs & (SIGN.id | SIGN.name)) !== 0));
}

/** The rows are the deepest list of products, each with its parents' fields. Any other list shares one cell. */
export function rowsOf(record: Item, values: Value[], fields: FieldTree): TableRow[] {
  const columns = values.map(({ field }) => fields.columnOf(field, record.line));

  function addTo(row: TableRow, start: number, end: number): void {
    for (let at = start; at < end; at++) {
      const [{ text, isNumber }, column = 0] = [values[at] as Value, columns[at]];
      while (row.cells.length <= column) row.cells.push("");
      const earlier = row.cells[column];
      const cell = earlier && text ? earlier + LIST_SEPARATOR + text : earlier || text;
      if (cell.length > LIMITS.cellBytes) throw pastLimit({ kind: "cellTooLarge" }, row.line);
      row.cells[column] = cell;
      if (earlier && text) delete row.stored?.[column];
      else if (isNumber && UNCLEAR_AS_TEXT.test(text))
        row.stored = { ...row.stored, [column]: new Big(text).toFixed() };
    }
  }

  function expand(item: Item, parents: TableRow): TableRow[] {
    const products = productsIn(item);
    const own: TableRow = { ...parents, line: item.line, cells: [...parents.cells] };
    [item.start, ...products.map(({ end }) => end)].forEach(
      (start, at) => void addTo(own, start, products[at]?.start ?? item.end),
    );
    if (products.length === 0) return [own];
    const repeated = own.cells.flatMap((text, column) => (text ? [column] : []));
    return products.flatMap((product, at) =>
      expand(product, at > 0 && repeated.length > 0 ? { ...own, repeated } : own),
    );
  }
  return expand(record, { line: 0, cells: [] });
}

/** A product holds no other rows than its variants: a kit's parts are not. A category may have a code too. */
function productsIn({ signs, inner = [] }: Item): Item[] {
  if (inner.length === 0) return inner;
  const isSure = (signs & SIGN.sku) !== 0 || isProduct(signs & ~SIGN.code);
  const kinds: ListKind[] = isSure
    ? ["variants"]
    : isProduct(signs)
      ? ["variants", "products"]
      : ["variants", "products", "unknown", "never"];
  const [first] = kinds.flatMap((kind) => inner.find(({ field }) => listKindOf(field) === kind) ?? []);
  return inner.filter(({ field }) => field === first?.field);
}

/** In XML a list has two names: `<images><item>`. */
function listKindOf(field: Field): ListKind {
  let kind = listKinds.get(field);
  if (!kind) {
    const [name = "", wrapper = ""] = field.path.map(localName).toReversed();
    if ([name, wrapper].some((one) => says(one, "variant")) && !says(name, "price", "option", "picture", "stock"))
      kind = "variants";
    else if (says(name, "option") || !mayListProducts(name) || says(wrapper, "relation", "picture")) kind = "never";
    else kind = namesProducts(name) ? "products" : "unknown";
    listKinds.set(field, kind);
  }
  return kind;
}

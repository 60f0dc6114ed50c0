import { says } from "../../values/senses.ts";
import { namesProducts } from "../pick-table.ts";
import { localName } from "../tree/column-names.ts";
import { isProduct, mayListProducts, SIGN, signsOf } from "../tree/fields.ts";
import type { RecordList } from "../tree/lists.ts";
import type { ElementShape } from "./outline.ts";

/** The outermost elements that repeat and have fields. */
export function findLists(top: ElementShape): RecordList[] {
  const lists = childrenOf(top).flatMap(listsIn);
  return lists.length > 0 ? lists : childrenOf(top).flatMap(loneRecord);
}

function listsIn(shape: ElementShape): RecordList[] {
  if (shape.children.size === 0) return [];
  const inner = childrenOf(shape).flatMap(listsIn);
  if (!shape.repeats) return isLoneProduct(shape, inner) ? [describe(shape, true)] : inner;

  const products = productsGroupedBy(shape);
  return [{ ...describe(shape, !!products || namesProducts(shape.name)), rows: (products ?? shape).count }];
}

/** The only product of a feed, as opposed to a wrapper such as `<products page="1" of="3">`. */
function isLoneProduct(shape: ElementShape, inner: RecordList[]): boolean {
  if (says(shape.name, "line")) return true;
  const fields = fieldCount(shape);
  const mayBeProduct = shape.path.length > 1 && namesProducts(shape.name) && !/^[ck]atalog/i.test(shape.name);
  const hasCode = childrenOf(shape).some(({ name }) => signsOf(name) & SIGN.sku);
  return (
    mayBeProduct && inner.every(({ named, rows }) => !named && (hasCode || rows < fields)) && (hasCode || fields > 1)
  );
}

/** An `<item>` that has fewer fields than the record around it is one of its images or tags, and not a product. */
function productsGroupedBy(group: ElementShape): ElementShape | undefined {
  if (namesProducts(group.name) || childrenOf(group).some(({ name }) => /^sku$/i.test(name))) return undefined;
  const isRow = (shape: ElementShape): boolean =>
    namesProducts(shape.name) && fieldCount(shape) >= Math.max(1, fieldCount(group));
  return repeatedIn(group)
    .map((shape) => (isRow(shape) ? shape : productsGroupedBy(shape)))
    .find(Boolean);
}

/** In a file where nothing repeats: the only child of the root that has fields. An RSS channel is no product. */
function loneRecord(root: ElementShape): RecordList[] {
  const records = childrenOf(root).filter((child) => fieldCount(child) > 1 && child.name !== "channel");
  return records.length === 1 ? records.map((record) => describe(record, false)) : [];
}

/** The outermost elements that repeat inside this one. */
function repeatedIn(shape: ElementShape): ElementShape[] {
  return childrenOf(shape).flatMap((child) => (child.repeats ? [child] : repeatedIn(child)));
}

/** Of its fields at any depth. */
function signsIn(shape: ElementShape): number {
  return childrenOf(shape).reduce((signs, child) => signs | signsOf(child.name) | signsIn(child), 0);
}

function fieldCount(shape: ElementShape): number {
  return childrenOf(shape).filter(({ children }) => children.size === 0).length;
}

function childrenOf(shape: ElementShape): ElementShape[] {
  return [...shape.children.values()];
}

function describe(shape: ElementShape, named: boolean): RecordList {
  return {
    name: shape.path.slice(1).map(localName).join("."),
    path: shape.path,
    keyed: false,
    rows: shape.count,
    named,
    headed: mayListProducts(shape.name) && isProduct(signsIn(shape)),
  };
}

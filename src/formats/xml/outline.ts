import { LIMITS } from "../../limits.ts";
import { localName } from "../tree/column-names.ts";
import type { XmlListener } from "./events.ts";

/** All the elements, or attributes, that have the same path. */
export interface ElementShape {
  name: string;
  path: string[];
  count: number;
  /** Whether two of them stand in one parent. */
  repeats: boolean;
  /** Which of its parents the last one stood in. */
  lastParent: number;
  children: Map<string, ElementShape>;
}

/** Sums up the events that it is sent as one tree, whose size does not grow with the number of products. */
export function outlineXml(): XmlListener & { top: ElementShape } {
  const top = newShape("", []);
  const open: (ElementShape | undefined)[] = [top];
  return {
    open(name, attributes) {
      const shape = count(open[open.length - 1], name);
      open.push(shape);
      for (const key in attributes) if (isData(key)) count(shape, key);
    },
    close: () => void open.pop(),
    top,
  };
}

/** Other attributes are about the XML itself. */
export function isData(attribute: string): boolean {
  return !/^(xmlns$|(xmlns|xml|xsi|xlink):)/.test(attribute);
}

function newShape(name: string, path: string[]): ElementShape {
  return { name: localName(name), path, count: 0, repeats: false, lastParent: -1, children: new Map() };
}

function count(parent: ElementShape | undefined, name: string): ElementShape | undefined {
  if (!parent) return undefined;
  let shape = parent.children.get(name);
  if (!shape) {
    if (parent.children.size > LIMITS.columns) return undefined;
    shape = newShape(name, [...parent.path, name]);
    parent.children.set(name, shape);
  }
  shape.repeats ||= shape.lastParent === parent.count;
  shape.lastParent = parent.count;
  shape.count++;
  return shape;
}

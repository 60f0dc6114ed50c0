import type { Source } from "../source.ts";
import type { Table } from "../table.ts";
import type { TextFile } from "../text-file.ts";
import { localNames } from "../tree/column-names.ts";
import { type RecordList, readLists, type TreeFormat } from "../tree/lists.ts";
import type { TreeListener } from "../tree/records.ts";
import { streamXml, type XmlListener } from "./events.ts";
import { findLists } from "./lists.ts";
import { isData, outlineXml } from "./outline.ts";

export function readXml(text: TextFile, source: Source): Table {
  const xml: TreeFormat = {
    format: "xml",
    nameColumns: localNames,
    noList: { kind: "notAFeed" },
    start(wanted) {
      const outline = outlineXml();
      const listener = wanted ? recordsOf(wanted.list, wanted.listener, outline) : outline;
      return { ...streamXml(listener, text), lists: () => findLists(outline.top) };
    },
  };
  return readLists(xml, text, source);
}

/** Sends `outline` everything, and `listener` the list's elements, as objects whose attributes are fields. */
function recordsOf({ path }: RecordList, listener: TreeListener, outline: XmlListener): XmlListener {
  const open: string[] = [];
  let inside = false;
  /** Whether the open element has shown no field of its own. Empty, it is still a column. */
  let isLeaf = false;
  let line = 0;
  const isRecord = (): boolean => path.length === open.length && path.every((name, depth) => name === open[depth]);
  return {
    open(name, attributes, tagLine) {
      outline.open(name, attributes, tagLine);
      open.push(name);
      line = tagLine;
      if (inside) listener.open(name, "element", line);
      else if (isRecord()) listener.open(undefined, "object", line);
      else return;
      isLeaf = inside;
      inside = true;
      for (const key in attributes) {
        if (!isData(key)) continue;
        isLeaf = false;
        listener.value(key, attributes[key] ?? "", false, line);
      }
    },
    close(text) {
      outline.close(text);
      const name = open.pop();
      if (!inside) return;
      inside = open.length >= path.length;
      // A record's own text, as in `<category id="4">Lamps</category>`, takes the record's name.
      if (text || isLeaf) listener.value(inside ? undefined : name, text, false, line);
      isLeaf = false;
      listener.close();
    },
  };
}

import { unreadable } from "../fault.ts";
import type { Source } from "../source.ts";
import type { Table } from "../table.ts";
import type { TextFile } from "../text-file.ts";
import { dottedNames } from "../tree/column-names.ts";
import { readLists, type TreeFormat } from "../tree/lists.ts";
import type { TreeListener } from "../tree/records.ts";
import { JsonSyntaxError, streamJson } from "./events.ts";
import { outlineJson } from "./outline.ts";

export function readJson(text: TextFile, source: Source): Table {
  const json: TreeFormat = {
    format: "json",
    nameColumns: dottedNames,
    noList: { kind: "notACatalogue" },
    start(wanted) {
      const outline = outlineJson();
      const stream = streamJson(wanted ? membersAt(wanted.list.path, wanted.listener, outline) : outline);
      return {
        write: (piece) => explainSyntax(() => stream.write(piece)),
        end: () => explainSyntax(() => stream.end()),
        lists: outline.lists,
      };
    },
  };
  return readLists(json, text, source);
}

/** Sends `outline` everything, and `listener` only what happens inside the container at `path`. */
function membersAt(path: string[], listener: TreeListener, outline: TreeListener): TreeListener {
  const container = [undefined, ...path];
  let depth = 0;
  let matched = 0;
  const inside = (): boolean => matched === container.length;
  return {
    open(key, kind, line) {
      outline.open(key, kind, line);
      if (inside()) listener.open(key, kind, line);
      else if (matched === depth && key === container[depth]) matched++;
      depth++;
    },
    value(key, text, isNumber, line) {
      outline.value(key, text, isNumber, line);
      if (inside()) listener.value(key, text, isNumber, line);
    },
    close() {
      outline.close();
      depth--;
      if (depth < matched) matched = depth;
      else if (inside()) listener.close();
    },
  };
}

function explainSyntax<T>(step: () => T): T {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof JsonSyntaxError)) throw error;
    throw unreadable({ kind: error.cutShort ? "jsonCutShort" : "invalidJson" }, error.line);
  }
}

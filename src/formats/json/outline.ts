import { namesProducts } from "../pick-table.ts";
import { isProduct, mayListProducts, signsOf } from "../tree/fields.ts";
import type { RecordList } from "../tree/lists.ts";
import type { TreeListener } from "../tree/records.ts";

/** The first few members of a value: enough to tell its shape, whatever the size of the file. */
interface Sketch {
  key: string;
  kind: string;
  size: number;
  members: Sketch[];
}

const KEPT_MEMBERS = 50;
const KEPT_DEPTH = 6;

/** Finds the arrays of objects, and the objects of objects keyed by code, among the events that it is sent. */
export function outlineJson(): TreeListener & { lists(): RecordList[] } {
  const top: Sketch = { key: "", kind: "array", size: 0, members: [] };
  const open: (Sketch | undefined)[] = [top];
  function add(key: string | undefined, kind: string): Sketch | undefined {
    const parent = open[open.length - 1];
    if (!parent || ++parent.size > KEPT_MEMBERS || open.length > KEPT_DEPTH) return undefined;
    const member: Sketch = { key: key ?? "", kind, size: 0, members: [] };
    parent.members.push(member);
    return member;
  }
  return {
    open: (key, kind) => void open.push(add(key, kind)),
    value: (key) => void add(key, "scalar"),
    close: () => void open.pop(),
    lists: () => top.members.flatMap((root) => listsIn(root, [])),
  };
}

function listsIn(value: Sketch, path: string[]): RecordList[] {
  const records = value.members.filter(({ kind }) => kind === "object");
  const mostlyRecords = records.length > 0 && records.length * 2 >= value.members.length;
  const itself = mostlyRecords ? [describe(value, path)] : [];
  if (value.kind !== "object" || (mostlyRecords && shareAField(records))) return itself;

  // A key with a digit is a code, so an object under it is one product and not a wrapper around the rest.
  const wrappers = value.members.filter(({ key, kind }) => !/\d/.test(key) || kind === "array");
  const nested = wrappers.flatMap((member) => listsIn(member, [...path, member.key]));
  if (nested.length > 0) return nested;
  // A settings file may hold an object or two, but beside plain values and under plain words.
  return records.length === value.members.length || wrappers.length < value.members.length ? itself : [];
}

function describe(list: Sketch, path: string[]): RecordList {
  const [keyed, name = ""] = [list.kind === "object", path.at(-1)];
  const headed = isProduct(signsIn(list)) && (mayListProducts(name) || list.members.some(holdsProducts));
  return {
    name: path.join("."),
    path,
    keyed,
    rows: list.size,
    named: namesProducts(name) && (list.size > 1 || !keyed),
    headed,
  };
}

/** Of its fields at any depth. */
function signsIn({ members }: Sketch): number {
  const keys = new Set<string>();
  for (let level = members; level.length > 0; level = level.flatMap((member) => member.members)) {
    for (const { key } of level) keys.add(key);
  }
  return [...keys].reduce((signs, key) => signs | signsOf(key), 0);
}

/** As a category does. */
function holdsProducts({ members }: Sketch): boolean {
  return members.some((member) => member.kind === "array" && mayListProducts(member.key) && isProduct(signsIn(member)));
}

function shareAField(records: Sketch[]): boolean {
  const fields = records.flatMap(({ members }) => members.map(({ key }) => key));
  return new Set(fields).size < fields.length && records.length > 1;
}

import { LIMITS } from "../../limits.ts";
import { pastLimit } from "../fault.ts";
import { checkRowLength } from "../size-limits.ts";
import type { TableRow } from "../table.ts";
import type { ColumnNaming } from "./column-names.ts";
import { childOf, type Field, SIGN, trackFields } from "./fields.ts";
import { type Item, isNestedProduct, rowsOf, type Value } from "./rows.ts";

export interface RecordReader extends TreeListener {
  names: string[];
  paths: string[][];
  /** The rows finished since the last call. */
  take(): TableRow[];
  /** Gives up the record in progress, with the texts read so far. */
  abandon(): string[];
}

export interface RecordShape {
  /** Whether the records are the members of an object keyed by code. */
  keyed: boolean;
  nameColumns: ColumnNaming;
}

/** The name of the column that holds the keys of an object keyed by code. */
const KEY_NAME = "sku";
/** A feed may have thousands of names of pairs. Those that come too late stay as they are written. */
const PAIRED_COLUMNS = LIMITS.columns / 2;

/** An XML `element` is an object, and may be one of a list. */
type Container = "object" | "array" | "element";

/** What JSON and XML are both read as. `key` is a member's name; inside an array, there is none. */
export interface TreeListener {
  open(key: string | undefined, kind: Container, line: number): void;
  value(key: string | undefined, text: string, isNumber: boolean, line: number): void;
  close(): void;
}

/** Turns each member of a list into rows: one, or one for each of the products that it holds. */
export function readRecords({ keyed, nameColumns }: RecordShape): RecordReader {
  const fields = trackFields(keyed ? [KEY_NAME] : [], nameColumns);
  const keyField: Field = { path: [KEY_NAME], signs: 0, column: 0, children: new Map() };
  let finished: TableRow[] = [];
  let values: Value[] = [];
  const open: Item[] = [];
  let isArray = false;
  let pairNames = 0;

  /** `<param name="Width" unit="cm">60</param>` and `{"name": "Width", "value": 60}` become a field called Width. */
  function pairUp({ field, start, signs }: Item): boolean {
    if (!(signs & SIGN.pairName) || signs & (SIGN.price | SIGN.sku)) return false;
    const own = values.slice(start);
    const having = (sign: number): Value[] => own.filter((value) => value.field !== field && value.field.signs & sign);
    const labels = having(SIGN.pairName | SIGN.id);
    const name = (having(SIGN.name)[0] ?? having(SIGN.pairName)[0])?.text.trim();
    const [units, paired] = [
      having(SIGN.unit),
      own.filter((value) => value.field === field || value.field.signs & SIGN.pairValue),
    ];
    if (!name || paired.length === 0 || labels.length + units.length + paired.length !== own.length) return false;
    if (!field.children.get(name)?.isPaired && ++pairNames > PAIRED_COLUMNS) return false;
    const named = Object.assign(childOf(field, name), { isPaired: true });
    const unit = units[0]?.text ? ` ${units[0].text}` : "";
    values.splice(
      start,
      own.length,
      ...paired.map((value) => ({
        field: named,
        text: value.text && value.text + unit,
        isNumber: value.isNumber && !unit,
      })),
    );
    return true;
  }

  return {
    names: fields.names,
    paths: fields.paths,
    open(key, kind, line) {
      const parent = open[open.length - 1];
      const field = parent ? childOf(parent.field, key) : fields.root;
      if (!parent) [values, isArray] = [key === undefined ? [] : [{ field: keyField, text: key }], kind === "array"];
      else if (key !== undefined) parent.signs |= field.signs;
      const isMember = kind === "element" || (kind === "object" && key === undefined);
      open.push({
        field,
        line,
        isMember,
        start: parent ? values.length : 0,
        end: 0,
        characters: 0,
        signs: !parent && keyed ? SIGN.code : 0,
      });
    },
    value(key, text, isNumber, line) {
      const parent = open[open.length - 1];
      if (!parent) {
        // Beside the products, `"version": 2` or `"$schema": …` describes the file.
        if (key === undefined || /\d/.test(key)) finished.push({ line, cells: [key ?? text], damage: "not-a-record" });
        return;
      }
      const field = childOf(parent.field, key);
      if (key !== undefined) parent.signs |= field.signs;
      parent.characters += text.length + 1;
      // The members of a list share one cell, with a separator between them.
      if (key === undefined && parent.characters - 1 > LIMITS.cellBytes)
        throw pastLimit({ kind: "cellTooLarge" }, line);
      const isKeyAgain = keyed && open.length === 1 && text === values[0]?.text && key?.toLowerCase() === KEY_NAME;
      if (!isKeyAgain && !isArray) values.push({ field, text, isNumber });
    },
    close() {
      const item = open.pop() as Item;
      const parent = open[open.length - 1];
      item.end = values.length;
      if (!parent) {
        for (const row of rowsOf(item, values, fields))
          finished.push(isArray ? { ...row, damage: "not-a-record" } : row);
        return;
      }
      const isProduct = item.isMember && !pairUp(item) && isNestedProduct(item);
      parent.characters += isProduct ? 0 : item.characters;
      checkRowLength(parent.characters, item.line);
      for (const inner of isProduct ? [item] : (item.inner ?? [])) {
        parent.inner ??= [];
        parent.inner.push(inner);
      }
    },
    take() {
      const rows = finished;
      finished = [];
      fields.updateNames();
      return rows;
    },
    abandon() {
      const texts = open.length > 0 ? values.map(({ text }) => text) : (finished[0]?.cells ?? []);
      open.length = 0;
      finished = [];
      return texts;
    },
  };
}

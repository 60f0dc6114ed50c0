import { namesProducts } from "../formats/pick-table.ts";
import { normalizeCode } from "../values/codes.ts";
import { fold } from "../values/fold.ts";
import { storeFault } from "./fault.ts";
import { findColumn } from "./find-column.ts";
import type { Stack } from "./stack.ts";
import { codesOf } from "./stack-codes.ts";

/** How a table is joined to the first: by a column of each. */
export interface Join {
  first: number;
  other: number;
  /** The table whose cells are looked up among the other's codes: stock by store, or a product's supplier. */
  referring: "first" | "other";
}

/** Some cells of a column, from all over the table. */
interface Side {
  stack: Stack;
  column: number;
  name: string;
  codes: string[];
  isUnique: boolean;
}

interface Candidate extends Join {
  merit: number;
}

const SAMPLED_RUNS = 10;
const RUN_ROWS = 40;

/** `on` holds the user's own choices, such as `stock.product_id=id`. Undefined when no pair of columns fits. */
export async function findJoin(first: Stack, other: Stack, tables: Stack[], on: string[]): Promise<Join | undefined> {
  const chosen = on.map((text) => chosenColumns(text, first, other)).find(Boolean);
  if (chosen) return joinOf(sideOf(first, chosen[0]), sideOf(other, chosen[1]));

  const candidates: Candidate[] = [];
  const otherSides = sidesOf(other);
  const strangers = tables.filter((stack) => stack !== first && stack !== other);
  for (const ours of sidesOf(first)) {
    for (const theirs of otherSides) {
      const [theyName, weName] = [haveLikeNames(theirs, ours, strangers), haveLikeNames(ours, theirs, strangers)];
      if (!(await refersTo(theirs, ours, theyName)) && !(await refersTo(ours, theirs, weName))) continue;
      const areKeys = Number(ours.column === first.layout.key) + Number(theirs.column === other.layout.key);
      // Between two pairs with like names, such as the codes and the barcodes, the keys settle it.
      candidates.push({ ...joinOf(ours, theirs), merit: theyName || weName ? 1 + areKeys : 0 });
    }
  }
  const [best, ...rivals] = candidates.filter(({ merit }) => candidates.every((rival) => rival.merit <= merit));
  if (!best || rivals.length === 0) return best;
  const pairs = [best, ...rivals].map((join) => joinText(join, first, other));
  throw storeFault({ kind: "whichJoin", other: other.name, pairs }, "ambiguous");
}

export function joinText(join: Join, first: Stack, other: Stack): string {
  return `${other.name}.${other.layout.columns[join.other]}=${first.layout.columns[join.first]}`;
}

/** Whether `--on` text is about this table. */
export function namesTable(text: string, { name }: Stack): boolean {
  return fold(text.trim()).startsWith(`${fold(name)}.`);
}

function chosenColumns(text: string, first: Stack, other: Stack): [first: number, other: number] | undefined {
  const sides = text.split("=").map((side) => side.trim());
  const theirs = sides.findIndex((side) => namesTable(side, other));
  if (sides.length !== 2 || theirs === -1) return undefined;
  const columnIn = (stack: Stack, side = ""): number => {
    const isQualified = namesTable(side, stack) && !stack.layout.columns.includes(side);
    return findColumn(stack.layout.columns, isQualified ? side.slice(stack.name.length + 1) : side);
  };
  return [columnIn(first, sides[1 - theirs]), columnIn(other, sides[theirs])];
}

function joinOf(ours: Side, theirs: Side): Join {
  const identifiesOurs = ours.isUnique && ours.stack.layout.identifiers.includes(ours.column);
  return {
    first: ours.column,
    other: theirs.column,
    referring: theirs.isUnique && !identifiesOurs ? "first" : "other",
  };
}

function sidesOf(stack: Stack): Side[] {
  const { columns, money, quantities, revealed } = stack.layout;
  const excluded = [...money, ...quantities, ...revealed];
  return [...columns.keys()].filter((column) => !excluded.includes(column)).map((column) => sideOf(stack, column));
}

function sideOf(stack: Stack, column: number): Side {
  const { products } = stack;
  const step = Math.max(RUN_ROWS, Math.floor(products.length / SAMPLED_RUNS));
  const cells: string[] = [];
  for (let start = 0; start < products.length; start += step) {
    for (const row of products.subarray(start, start + RUN_ROWS)) cells.push(normalizeCode(stack.cell(row, column)));
  }
  const filled = cells.filter(Boolean);
  const codes = [...new Set(filled)];
  return {
    stack,
    column,
    name: stack.layout.columns[column] ?? "",
    codes,
    isUnique: codes.length >= filled.length * 0.8,
  };
}

/** Whether `target` identifies its table's rows, and holds most of the values of `side`, by more than chance. */
async function refersTo(side: Side, target: Side, areAlike: boolean): Promise<boolean> {
  const { layout } = target.stack;
  const areBothKeys = target.column === layout.key && side.column === side.stack.layout.key;
  if (!layout.identifiers.includes(target.column) || !(target.isUnique || areBothKeys)) return false;
  const index = await codesOf(target.stack);
  const shareHeld = (codes: string[]): number => {
    return (
      codes.filter((code) => index.alike(code).some(({ column }) => column === target.column)).length / codes.length
    );
  };
  // Most columns share nothing, which a few of their cells show.
  if (!(shareHeld(side.codes.filter((_, at) => at % Math.ceil(side.codes.length / 16) === 0)) > 0.2)) return false;
  if (shareHeld(side.codes) <= 0.5) return false;
  if (areAlike || side.codes.some((code) => !/^\d{1,5}$/.test(code))) return true;
  // Rows that are numbered one after the other hold any small number.
  const areSmall = side.codes.filter((code) => code.length <= 3).length > side.codes.length / 2;
  return !areSmall && shareHeld(side.codes.map((code) => String(Number(code) + 1))) < 0.8;
}

/** The same name, unless it is as vague as `id`; or `product_id` for the `id` of a table of products. */
function haveLikeNames(side: Side, target: Side, strangers: Stack[]): boolean {
  const lettersOf = (text: string): string => fold(text).replace(/[^\p{L}\p{N}]/gu, "");
  const [name = "", targetName = "", table = ""] = [side.name, target.name, target.stack.name].map(lettersOf);
  if (name === targetName) return name.length > 2;
  const subject = name.replace(targetName, "");
  if (!targetName || subject === name || subject.length < 3) return false;
  const { money, quantities } = target.stack.layout;
  const holdsProducts = namesProducts(table) || money.length + quantities.length > 0;
  const [named] = [target.stack, ...strangers].filter((stack) => lettersOf(stack.name).includes(subject.slice(0, -1)));
  return named ? named === target.stack : namesProducts(subject) && holdsProducts;
}

import type { Fault } from "../../failure.ts";
import type { Exact } from "../../values/exact.ts";
import { badQuery } from "../fault.ts";
import { type ColumnNode, columnsOf, type Expression, type Figure, nodesOf, oversOf } from "../plan.ts";
import { textOf } from "../print.ts";
import { largestOf } from "./chunks.ts";
import { stackOf } from "./context.ts";
import { type Frame, type Over, overIn } from "./frame.ts";
import { numbering } from "./keys.ts";
import { NO_ROW } from "./twins.ts";

// A merged cell, a parent's field, or a product's cell in a join stands at several positions, and is added once.

export interface Once {
  /** Whether the cell at this position has yet to be counted in this group. */
  isNew(position: number, group: number, value: Exact): boolean;
  /** What has happened so far: a cell was met again; a cell was counted in a second group. */
  repeated: boolean;
  acrossGroups: boolean;
}

/** Whether a term is the same everywhere, is shared by several positions, or is one for each. */
const GRAIN = { constant: 0, shared: 1, own: 2 };

/** Undefined when nothing can be counted twice. */
export function onceOf(frame: Frame, { fn, subject }: Figure): Once | undefined {
  if (fn === "min" || fn === "max" || fn === "distinct") return undefined;
  const columns = subject ? columnsOf(subject) : [];
  const lead = leadTable(frame, subject ? columns.map(({ table }) => table) : frame.members);
  const grains = subject ? grainsOf(frame, subject) : [frame.once.includes(lead) ? GRAIN.own : GRAIN.shared];
  const refusal = (): Fault => {
    const { columns: names, key } = frame.tables.stacks[0].layout;
    const finest = columns.find(({ table }) => table === lead);
    const [formula, column] = [subject ? textOf(subject) : fn, finest?.label ?? "COLUMN"];
    return badQuery({ kind: "addedRepeatedly", formula, column, key: names[key] ?? "" });
  };
  const owning = subject && owningOver(frame, subject);
  if (!owning && grains.includes(GRAIN.shared) && grains.includes(GRAIN.own) && fn === "sum") throw refusal();
  if (!owning && Math.max(...grains) !== GRAIN.shared) return undefined;

  const ownCells = columns.filter(({ table }) => table === lead);
  const ownerOf = owning ? (position: number) => owning.groups[position] ?? 0 : ownersOf(frame, lead, ownCells);
  const owners = owning ? largestOf(owning.groups) + 1 : stackOf(frame.tables, lead).size;
  const firstGroups = new Int32Array(owners).fill(-1);
  const firstValues: Exact[] = new Array(firstGroups.length);
  const inOtherGroups = new Set<number>();
  const once: Once = {
    repeated: false,
    acrossGroups: false,
    isNew(position, group, value) {
      const owner = ownerOf(position);
      if (owner === NO_ROW) return true;
      if (firstGroups[owner] === -1) {
        firstGroups[owner] = group;
        firstValues[owner] = value;
        return true;
      }
      // A stock row whose code has two prices has no one value.
      if (fn !== "count" && firstValues[owner] !== value)
        throw badQuery({ kind: "severalProductRows", formula: subject ? textOf(subject) : fn });
      once.repeated = true;
      if (firstGroups[owner] === group) return false;
      once.acrossGroups = true;
      return inOtherGroups.size < inOtherGroups.add(group * firstGroups.length + owner).size;
    },
  };
  return once;
}

/**
 * The table whose rows a count counts, so that a supplier with no product has none. Undefined when the query
 * selects or groups by that table's own cells: `store=` asks for the very products that have no row there.
 */
export function countedTable(frame: Frame, selectors: Expression[]): number | undefined {
  const lead = leadTable(frame, frame.members);
  const isAskedFor = selectors.flatMap((one) => columnsOf(one)).some(({ table }) => table === lead);
  return frame.members.length === 1 || isAskedFor ? undefined : lead;
}

/** Of these tables, the one whose rows the others only describe: stock, then products, then their suppliers. */
function leadTable({ details, once }: Frame, among: number[]): number {
  const rankOf = (table: number): number => {
    if (table === 0) return 2;
    return !details.includes(table) ? 3 : once.includes(table) ? 0 : 1;
  };
  return among.reduce((lead, table) => (rankOf(table) < rankOf(lead) ? table : lead), among[0] ?? 0);
}

/** The grains of a formula's terms, once it is multiplied out: `(counted-stock)*price` has one that is shared. */
function grainsOf(frame: Frame, expression: Expression): number[] {
  const ofTable = (table: number): number => (frame.once.includes(table) ? GRAIN.own : GRAIN.shared);
  switch (expression.kind) {
    case "number":
      return [GRAIN.constant];
    case "column":
      return [
        stackOf(frame.tables, expression.table).hasRepeats(expression.at) ? GRAIN.shared : ofTable(expression.table),
      ];
    case "function":
      return grainsOf(frame, expression.subject);
    case "over":
      return [overIn(frame, expression).isByKey ? ofTable(0) : GRAIN.constant];
    case "arithmetic": {
      const { op } = expression;
      const [left, right] = [grainsOf(frame, expression.left), grainsOf(frame, expression.right)];
      if (op === "+" || op === "-") {
        const terms = [...new Set([...left, ...right])];
        // In one table, each variant has its own `price*(1-discount)`, though the price is its product's.
        return frame.members.length === 1 && terms.length > 1 ? terms.filter(Boolean) : terms;
      }
      // The finest table may itself be repeated, as stock is by a code that has two product rows.
      const finest = ofTable(
        leadTable(
          frame,
          columnsOf(expression).map(({ table }) => table),
        ),
      );
      const product = (a: number, b: number): number => (a && b && a !== b ? finest : Math.max(a, b));
      const factors = op === "/" ? [Math.max(...right)] : right;
      return [...new Set(left.flatMap((a) => factors.map((b) => product(a, b))))];
    }
  }
}

/** The figure of other rows whose groups each have one value of the formula: `sum(sold by month)`, or `sum(sold by sku)*price`. */
function owningOver(frame: Frame, formula: Expression): Over | undefined {
  const [overs, columns] = [oversOf(formula), columnsOf(formula)];
  const grouped = overs.filter(({ by }) => by.length > 0);
  const hasNoOwnCell = columns.length === overs.flatMap((one) => columnsOf(one)).length;
  if (hasNoOwnCell && new Set(grouped.map(({ by }) => by.map(textOf).join())).size <= 1)
    return [...grouped, ...overs].map((node) => overIn(frame, node))[0];
  const divisors = nodesOf(formula).flatMap((one) =>
    one.kind === "arithmetic" && one.op === "/" ? oversOf(one.right) : [],
  );
  const totals = grouped.filter((node) => (node.fn === "sum" || node.fn === "count") && !divisors.includes(node));
  const isOfProducts = columns.every(({ table }) => leadTable(frame, [0, table]) === 0);
  return isOfProducts ? totals.map((node) => overIn(frame, node)).find(({ isByKey }) => isByKey) : undefined;
}

/** For a position, a number that is the same wherever these columns show the very same cells. */
function ownersOf(frame: Frame, table: number, columns: ColumnNode[]): (position: number) => number {
  const stack = stackOf(frame.tables, table);
  const [first, ...others] = columns.every(({ at }) => stack.hasRepeats(at)) ? columns : [];
  const numberOf = numbering<string>();
  return (position) => {
    const row = frame.rowOf(table, position);
    if (row === NO_ROW || !first) return row;
    const ownerOf = (column: ColumnNode): number => stack.ownerOf(frame.rowWith(column, position), column.at);
    return others.length === 0 ? ownerOf(first) : numberOf(columns.map(ownerOf).join());
  };
}

import { type Stack, TABLE_COLUMN } from "../../store/stack.ts";
import { STORED, shownTitle } from "../fields.ts";
import { type ColumnNode, columnsOf, type Expression } from "../plan.ts";
import { textOf } from "../print.ts";
import type { Result, Row } from "../result.ts";
import { codeColumnOf, stackOf, visibleColumns } from "./context.ts";
import type { Frame } from "./frame.ts";
import { highlightsOf } from "./highlights.ts";
import { type Keyer, keyerOf } from "./keys.ts";
import { NO_ROW } from "./twins.ts";

export interface RowReader {
  /** The fields of a result that describe its rows. `shown` is left out when it would be all of `columns`. */
  headings: Pick<Result, "shown" | "title"> & { columns: string[] };
  /** Whether a table of these rows shows this column of their own table. */
  shows(column: number): boolean;
  read(position: number): Row;
}

interface Field {
  name: string;
  column?: ColumnNode;
  formula?: Keyer;
  /** The column that a formula only renames. */
  shows?: ColumnNode;
}

interface Choice {
  /** Left out for every visible column. */
  chosen?: Expression[];
  /** What the query filters and sorts by. */
  used?: Expression[];
  /** The tables that a row is read from. The first gives it its code and its line. */
  described?: number[];
}

/** Reads rows as they are shown. */
export async function rowReader(
  frame: Frame,
  { chosen, used = [], described = frame.members }: Choice,
): Promise<RowReader> {
  const { tables } = frame;
  const [home = 0, ...others] = described;
  const stack = stackOf(tables, home);
  const codeColumn = (table: number): number => codeColumnOf(tables, table);
  const visible = (table: number): ColumnNode[] =>
    visibleColumns(tables, table).filter(({ at }) => at !== codeColumn(table));
  const nameOf = (one: Expression): string => {
    return one.name ?? ((isStored(one) && others.length === 0 && stack.layout.columns[one.at]) || textOf(one));
  };
  const asked = chosen ?? [...described.flatMap(visible), ...used.flatMap(computedIn)];
  const shownFields: Field[] = [];
  for (const [name, one] of new Map(asked.map((each) => [nameOf(each), each]))) {
    if (!isStored(one) || one.at === TABLE_COLUMN || one.name)
      shownFields.push({ name, formula: await keyerOf(frame, one), shows: isStored(one) ? one : undefined });
    else if (one.table !== home || one.at !== codeColumn(home)) shownFields.push({ name, column: one });
  }
  const columns = shownFields.map(({ name }) => name);
  const highlights =
    chosen || home > 0
      ? columns
      : [...new Set(highlightsOf(frame, used).map(nameOf))].filter((name) => columns.includes(name));
  const isShown = (at: number): boolean =>
    shownFields.some(({ name, column }) => column?.table === home && column.at === at && highlights.includes(name));
  // A row always has its product's name.
  const title = home === 0 ? shownTitle(stack.layout) : undefined;
  const unchosenTitle = title === undefined || isShown(title) ? undefined : title;
  // A table has a cell in every column. A JSON record has only its own fields, unless others are asked for.
  const keepsBlanks = stack.layout.headerRow !== undefined || chosen !== undefined;
  const repeatable = shownFields.filter(({ column }) => column?.table === home && stack.hasRepeats(column.at));
  // A figure means little without its currency or its unit.
  const unitless = shownFields.flatMap(({ name, column }) => {
    const { unitColumns, money, quantities } = stackOf(tables, column?.table ?? home).layout;
    const unitAt = unitColumns[[...money, ...quantities].find((at) => at === column?.at) ?? -1] ?? -1;
    const isShownToo = shownFields.some(
      (other) => other.column?.table === column?.table && other.column?.at === unitAt,
    );
    return column && unitAt !== -1 && !isShownToo ? { name, table: column.table, unitAt } : [];
  });

  function read(position: number): Row {
    const stored: (ReturnType<Stack["row"]> | undefined)[] = [];
    for (const table of described) {
      const own = frame.rowOf(table, position);
      stored[table] = own === NO_ROW ? undefined : stackOf(tables, table).row(own);
    }
    let cells: Row["cells"] = {};
    for (const { name, column, formula } of shownFields) {
      const cell = (column ? stored[column.table]?.cells[column.at] : formula?.textAt(position)) ?? "";
      // Assigning to __proto__ would set the prototype instead.
      if (name === "__proto__") cells = { ...cells, [name]: cell };
      else if (cell || keepsBlanks) cells[name] = cell;
    }
    const behind = stored.some((read) => read?.stored) ? shownFields : [];
    for (const { name, column, shows = column } of behind) {
      const value = shows && stored[shows.table]?.stored?.[shows.at];
      if (value) STORED.set(cells, (STORED.get(cells) ?? new Map()).set(name, value));
    }
    const coded = described.find((table) => stored[table]) ?? home;
    const row: Row = { code: stored[coded]?.cells[codeColumn(coded)] ?? "", line: stored[home]?.line ?? 0, cells };
    if (unchosenTitle !== undefined) row.name = stored[home]?.cells[unchosenTitle] ?? "";
    const own = frame.rowOf(home, position);
    const sheetRow = own === NO_ROW ? 0 : stack.memberOf(own).snapshot.sheetRowOf(row.line);
    if (own !== NO_ROW && sheetRow !== row.line) row.sheetRow = sheetRow;
    for (const { name, table, unitAt } of unitless) {
      const unit = stored[table]?.cells[unitAt];
      if (unit && /^[-\d\s.,']+$/.test(cells[name] ?? "")) row.units = { ...row.units, [name]: unit };
    }
    if (own !== NO_ROW && stack.members.length > 1) row.table = stack.memberOf(own).name;
    const inherited =
      own === NO_ROW ? [] : repeatable.filter(({ column }) => column && stack.ownerOf(own, column.at) !== own);
    if (inherited[0]?.column) {
      row.inherited = {
        line: stack.row(stack.ownerOf(own, inherited[0].column.at)).line,
        columns: inherited.map(({ name }) => name),
      };
    }
    for (const table of described) {
      const [other, leader, twins] = [stackOf(tables, table), frame.rowOf(table, position), frame.paired.get(table)];
      const rows =
        twins && leader !== NO_ROW ? other.members.map((_, member) => twins.rowIn(member, leader)) : [leader];
      for (const there of rows.filter((one) => one !== NO_ROW && (table !== home || one !== own)))
        row.lines = { ...row.lines, [other.memberOf(there).name]: other.lineOf(there) };
    }
    return row;
  }
  return {
    headings: {
      columns,
      shown: highlights.length < columns.length ? highlights : undefined,
      title: stack.layout.columns[unchosenTitle ?? -1],
    },
    shows: (at) => at === codeColumn(home) || at === unchosenTitle || isShown(at),
    read,
  };
}

/** Whether it is a cell of the row itself, and not of its twin in another stacked table. */
function isStored(one: Expression): one is ColumnNode & Expression {
  return one.kind === "column" && one.member === undefined;
}

/** What a row would not show otherwise: a formula, and the cells that it takes from paired tables. */
function computedIn(one: Expression): Expression[] {
  return [...columnsOf(one), one].filter((part) => !isStored(part) || part.name);
}

/** One row is given whole, and needs no order for its cells. */
export function headingsFor(count: number, { headings }: RowReader): Partial<RowReader["headings"]> {
  return count > 1 ? headings : { title: count > 0 ? headings.title : undefined };
}

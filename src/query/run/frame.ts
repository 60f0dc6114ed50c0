import { storeFault } from "../../store/fault.ts";
import type { Column } from "../../store/stack.ts";
import { remember, type Tables } from "../../store/tables.ts";
import type { Occurrences } from "../../values/occurrences.ts";
import { badQuery } from "../fault.ts";
import type { ColumnNode, OverNode } from "../plan.ts";
import { textOf } from "../print.ts";
import { eachChunk } from "./chunks.ts";
import { type Context, stackOf } from "./context.ts";
import { type Pairing, pairingOf } from "./pairing.ts";
import { NO_ROW, type Twins } from "./twins.ts";
import type { Evaluator } from "./vector.ts";

/**
 * The rows that a query is about, each at a *position*. With no join, a position is a row of the first table.
 * With one, it is a row of each table, in the first table's order, and `NO_ROW` stands for a missing partner.
 */
export interface Frame {
  tables: Tables;
  /** The first table, then the joined ones. */
  members: number[];
  /** The members whose rows each stand at one position only. */
  once: number[];
  /** The joined members that give details of each product. */
  details: number[];
  /** By member, where its stacked tables are paired by code. It then has one row for each code. */
  paired: Paired;
  /** The query's figures of other rows, by their text. */
  overs: Map<string, Over>;
  /** Whether a term of a sum or a difference is zero, and not blank, where its table has no row. */
  zeroesMissingTerms?: boolean;
  readonly positions: Uint32Array;
  rowOf(table: number, position: number): number;
  /** The row that stands for this one: itself, unless its table is paired. */
  leaderOf(table: number, row: number): number;
  /** The row that holds this column's cell. */
  rowWith(column: ColumnNode, position: number): number;
  /** Its `spellings` are by position. */
  column(column: ColumnNode): Promise<Column>;
}

export type Paired = Map<number, Twins>;

/** A figure of other rows, once it has been worked out. Positions that share it have the same group. */
export interface Over {
  evaluator: Evaluator;
  groups: Uint32Array;
  isByKey: boolean;
  /** The rows in it that may not be products. */
  doubt?: Occurrences;
}

type Rows = Pick<Frame, "members" | "once" | "details" | "rowOf"> & { size: number; allPositions(): Uint32Array };

/** A join of codes that repeat on both sides multiplies rows, and means nothing. */
const MOST_GROWTH = 4;

export async function frameOf(context: Context, joined: number[], paired: Paired = new Map()): Promise<Frame> {
  const { tables } = context;
  const build = async (): Promise<Frame> =>
    withColumns(
      tables,
      paired,
      joined.length > 0 ? await joinedRows(context, joined, paired) : ownRows(tables, paired),
    );
  return remember(tables, `frame ${joined} ${Array.from(paired.values(), ({ name }) => name)}`, build);
}

export function overIn({ overs }: Frame, node: OverNode): Over {
  const over = overs.get(textOf(node));
  if (!over) throw new Error(`The frame was not built for ${textOf(node)}`);
  return over;
}

function withColumns(tables: Tables, paired: Paired, { size, allPositions, ...rows }: Rows): Frame {
  const gathered = new WeakMap<Column, Map<number | undefined, Column>>();
  function rowWith({ table, member }: ColumnNode, position: number): number {
    const row = rows.rowOf(table, position);
    return member === undefined || row === NO_ROW ? row : (paired.get(table)?.rowIn(member, row) ?? NO_ROW);
  }
  return {
    ...rows,
    tables,
    paired,
    overs: new Map(),
    get positions() {
      return allPositions();
    },
    leaderOf: (table, row) => paired.get(table)?.leaderOf(row) ?? row,
    rowWith,
    async column(node) {
      paired.get(node.table)?.requireOneCell(node);
      const own = await stackOf(tables, node.table).column(node.at);
      if (rows.members.length === 1 && node.member === undefined) return own;
      const byMember = gathered.get(own) ?? new Map<number | undefined, Column>();
      const column = byMember.get(node.member) ?? {
        ...own,
        spellings: new Uint32Array(size).map((_, position) => own.spellings[rowWith(node, position)] ?? 0),
      };
      gathered.set(own, byMember.set(node.member, column));
      return column;
    },
  };
}

function ownRows({ stacks: [stack] }: Tables, paired: Paired): Rows {
  const allPositions = (): Uint32Array => paired.get(0)?.rows ?? stack.products;
  return { members: [0], once: [0], details: [], size: stack.size, allPositions, rowOf: (_, position) => position };
}

async function joinedRows(context: Context, joined: number[], paired: Paired): Promise<Rows> {
  const members = [0, ...joined];
  const rowsIn = (table: number): Uint32Array => paired.get(table)?.rows ?? stackOf(context.tables, table).products;
  const pairings: Pairing[] = [];
  for (const table of joined) pairings.push(amongLeaders(await pairingOf(context, table), paired.get(table)));
  // A question that names its table is not about the others' rows that go with none of its own.
  const kept = context.tables.subject ? pairings.map((one) => ({ ...one, orphans: new Uint32Array() })) : pairings;
  const rowsByMember = await joinRows(context, rowsIn(0), joined, kept);
  const rows = new Map(members.map((table, at) => [table, Int32Array.from(rowsByMember[at] ?? [])]));
  const positions = new Uint32Array(rows.get(0)?.length ?? 0).map((_, position) => position);
  const isOnce = (table: number): boolean => {
    const seen = new Uint8Array(stackOf(context.tables, table).size);
    for (const row of rows.get(table) ?? []) {
      if (seen[row]) return false;
      if (row !== NO_ROW) seen[row] = 1;
    }
    return true;
  };
  return {
    members,
    once: members.filter(isOnce),
    details: joined.filter((_, at) => pairings[at]?.isDetail),
    size: positions.length,
    allPositions: () => positions,
    rowOf: (table, position) => rows.get(table)?.[position] ?? NO_ROW,
  };
}

function amongLeaders(pairing: Pairing, twins: Twins | undefined): Pairing {
  if (!twins) return pairing;
  const leaders = (rows: Uint32Array): Uint32Array => rows.filter((row) => twins.leaderOf(row) === row);
  return { ...pairing, partnersOf: (row) => leaders(pairing.partnersOf(row)), orphans: leaders(pairing.orphans) };
}

/** For the first table and each joined one, its row at each position. */
async function joinRows(
  context: Context,
  own: Uint32Array,
  joined: number[],
  pairings: Pairing[],
): Promise<number[][]> {
  const { tables, pace } = context;
  const firstRows: number[] = [];
  const otherRows = joined.map((): number[] => []);
  const names = joined.map((table) => stackOf(tables, table).name);
  const most = MOST_GROWTH * tables.stacks.reduce((sum, { size }) => sum + size, 10_000);

  await eachChunk(own, pace, (chunk) => {
    for (const row of chunk) {
      const partners = pairings.map(({ partnersOf }) => partnersOf(row));
      const many = partners.filter(({ length }) => length > 1);
      if (many.length > 1)
        throw badQuery({ kind: "twoManyJoins", tables: names.filter((_, at) => (partners[at]?.length ?? 0) > 1) });
      for (let copy = 0; copy < (many[0]?.length ?? 1); copy++) {
        firstRows.push(row);
        partners.forEach((rows, at) => void otherRows[at]?.push(rows[copy] ?? rows[0] ?? NO_ROW));
      }
      if (firstRows.length > most) throw storeFault({ kind: "joinTooLarge", other: names.join(", ") }, "limit");
    }
  });
  pairings.forEach(({ orphans }, owner) => {
    for (const row of orphans) {
      firstRows.push(NO_ROW);
      otherRows.forEach((rows, at) => void rows.push(at === owner ? row : NO_ROW));
    }
  });
  return [firstRows, ...otherRows];
}

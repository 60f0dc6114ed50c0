import { parse } from "node:path";
import { pickColumns } from "../formats/batches.ts";
import type { TableRow } from "../formats/table.ts";
import { isBlank } from "../values/cell-value.ts";
import { fold } from "../values/fold.ts";
import { interned } from "../values/interned.ts";
import type { ColumnData } from "./parts/column.ts";
import type { Outline, Roles } from "./rows.ts";
import type { Snapshot } from "./snapshot.ts";
import { oneText, stackColumns } from "./stack-columns.ts";

/** One file or sheet of a stack. */
export interface Member {
  name: string;
  snapshot: Snapshot;
  /** The stack's number for its first row. */
  offset: number;
  /** For each column of the stack, its position in this table. */
  positions: number[];
}

export interface Column extends ColumnData {
  /** Cheap when spellings are asked for in ascending order. */
  textOf(spelling: number): string;
}

/** The place of a column that no file has: the name of the table that each row is from. */
export const TABLE_COLUMN = -1;

const KEPT_COLUMNS = 24;

/** Tables with the same columns, seen as one. Most stacks have a single member. */
export class Stack {
  readonly name: string;
  readonly layout: Outline;
  readonly members: [Member, ...Member[]];
  /** Every row, product or not. */
  readonly size: number;
  readonly #columns = new Map<number, Promise<Column>>();
  #products?: Uint32Array;

  constructor([first, ...others]: [Named, ...Named[]]) {
    const { summary } = first.snapshot;
    let size = 0;
    const memberOf = ({ name, snapshot }: Named): Member => {
      const offset = size;
      size += snapshot.cells.rows;
      return { name, snapshot, offset, positions: positionsIn(snapshot.summary.columns, summary.columns) ?? [] };
    };
    this.members = [memberOf(first), ...others.map(memberOf)];
    this.name = first.name;
    this.size = size;
    const inAny = (list: "revealed" | "identifiers"): number[] => [
      ...new Set(
        this.members.flatMap(({ snapshot, positions }) => snapshot.summary[list].map((own) => positions.indexOf(own))),
      ),
    ];
    this.layout = { ...summary, revealed: inAny("revealed"), identifiers: inAny("identifiers") };
  }

  memberOf(row: number): Member {
    let at = this.members.length - 1;
    while (at > 0 && (this.members[at]?.offset ?? 0) > row) at--;
    return this.members[at] ?? this.members[0];
  }

  row(row: number): Pick<TableRow, "line" | "cells" | "stored"> {
    const { snapshot, offset, positions } = this.memberOf(row);
    const read = snapshot.row(row - offset);
    return offset === 0 ? read : pickColumns(read, positions);
  }

  lineOf(row: number): number {
    const { snapshot, offset } = this.memberOf(row);
    return snapshot.cells.lineOf(row - offset);
  }

  /** Cheap when the cells of a column are read from top to bottom. */
  cell(row: number, column: number): string {
    const { name, snapshot, offset, positions } = this.memberOf(row);
    return column === TABLE_COLUMN ? name : snapshot.cells.cell(row - offset, positions[column] ?? column);
  }

  /** The rows that queries see, in order. */
  get products(): Uint32Array {
    if (this.#products) return this.#products;
    const products = new Uint32Array(this.size);
    let count = 0;
    for (const { snapshot, offset } of this.members) {
      const { excluded } = snapshot.roles;
      for (let row = 0; row < snapshot.cells.rows; row++) {
        if (excluded.size === 0 || !excluded.has(row)) products[count++] = offset + row;
      }
    }
    this.#products = products.subarray(0, count);
    return this.#products;
  }

  rowsThatAre(role: keyof Pick<Roles, "doubtful" | "hidden">): number[] {
    return this.members.flatMap(({ snapshot, offset }) => snapshot.roles[role].map((row) => offset + row));
  }

  /** The row that the cell belongs to: another one, when the cell is repeated. */
  ownerOf(row: number, column: number): number {
    const { snapshot, offset, positions } = this.memberOf(row);
    for (const { columns, from } of snapshot.roles.repeats) {
      const origin = from[row - offset] ?? -1;
      if (origin >= 0 && columns.includes(positions[column] ?? column)) return offset + origin;
    }
    return row;
  }

  hasRepeats(column: number): boolean {
    return this.members.some(({ snapshot, positions }) =>
      snapshot.roles.repeats.some(({ columns }) => columns.includes(positions[column] ?? column)),
    );
  }

  /** Loads a column, and keeps those that were used last. */
  column(column: number): Promise<Column> {
    const loading = this.#columns.get(column) ?? this.#load(column);
    this.#columns.delete(column);
    this.#columns.set(column, loading);
    const [oldest = column] = this.#columns.keys();
    if (this.#columns.size > KEPT_COLUMNS) this.#columns.delete(oldest);
    return loading;
  }

  async #load(column: number): Promise<Column> {
    try {
      const parts = this.members.map(({ snapshot, positions }) =>
        column === TABLE_COLUMN ? oneText(snapshot.cells.rows) : snapshot.column(positions[column] ?? column),
      );
      const data = stackColumns(await Promise.all(parts));
      const textOf = (spelling: number): string => {
        const cell = spelling === 0 ? "" : this.cell(data.firstRows[spelling] ?? 0, column);
        return isBlank(cell) ? "" : cell;
      };
      return { ...data, type: { ...data.type, kind: interned(data.type.kind) }, textOf };
    } catch (error) {
      this.#columns.delete(column);
      throw error;
    }
  }
}

export type Named = Pick<Member, "name" | "snapshot">;

/** `march+april` is the stack, since `march` is one of its tables. */
export function wholeName({ name, members }: { name: string; members?: { name: string }[] }): string {
  return members?.map((member) => member.name).join("+") ?? name;
}

export function stemOf(path: string): string {
  return parse(path).name;
}

/** Where each of `wanted` is among `columns`; undefined unless they are the same names, in some order. */
export function positionsIn(columns: string[], wanted: string[]): number[] | undefined {
  if (columns === wanted) return [...columns.keys()];
  const folded = columns.map(fold);
  const positions = wanted.map((name) => (columns.includes(name) ? columns.indexOf(name) : folded.indexOf(fold(name))));
  return !positions.includes(-1) && new Set(positions).size === columns.length && wanted.length === columns.length
    ? positions
    : undefined;
}

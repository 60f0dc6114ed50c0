import { basename } from "node:path";
import { Fault } from "../failure.ts";
import { LIMITS } from "../limits.ts";
import { fold } from "../values/fold.ts";
import { storeFault } from "./fault.ts";
import { findJoin, joinText, namesTable } from "./find-join.ts";
import type { Snapshot } from "./snapshot.ts";
import { type Named, Stack, stemOf, wholeName } from "./stack.ts";
import { haveSameColumns, remember, type Tables } from "./tables.ts";

/** Reads another sheet of a snapshot's file. */
export type OpenSheet = (snapshot: Snapshot, sheet: string) => Promise<Snapshot>;

export interface Combining {
  /** Joins chosen by the user, such as `stock.product_id=id`. */
  on?: string[];
  /** What a receipt calls the tables, whatever their files are called now. */
  names?: (string | undefined)[];
  openSheet?: OpenSheet;
}

type Arranged = Omit<Tables, "about">;

export async function combine(
  snapshots: Snapshot[],
  { on = [], names = [], openSheet }: Combining = {},
): Promise<Tables> {
  if (snapshots.length > LIMITS.tables) throw storeFault({ kind: "tooManyTables" }, "limit");
  const tables: Tables = {
    ...(await arrange(nameTables(snapshots, names), on)),
    about: async (table) => (table === undefined ? tables : aboutTable(tables, table, openSheet)),
  };
  return tables;
}

/** Stacks the tables that have the same columns, and joins the other stacks to the first where they can be. */
async function arrange(named: Tables["named"], on: string[], isAsked = false): Promise<Arranged> {
  const groups: Tables["named"][] = [];
  for (const table of named) {
    const alike = groups.find(([{ snapshot }]) => haveSameColumns(snapshot, table.snapshot));
    if (alike) alike.push(table);
    else groups.push([table]);
  }
  const [first, ...others] = groups.map((group) => new Stack(group)) as Tables["stacks"];
  const fits = (text: string): boolean => {
    const sides = text.split("=");
    return sides.length === 2 && others.some((other) => sides.some((side) => namesTable(side, other)));
  };
  const misfit = on.find((text) => !fits(text));
  if (misfit !== undefined) throw storeFault({ kind: "badJoin", text: misfit, tables: others.map(({ name }) => name) });

  const arranged: Arranged = { named, stacks: [first], joins: [undefined], apart: [], on };
  for (const other of others) {
    // `--on` cannot settle a join that only one question needs.
    const join = await findJoin(first, other, [first, ...others], on).catch((error) => {
      if (!isAsked || !(error instanceof Fault) || error.details.kind !== "whichJoin") throw error;
    });
    (join ? arranged.stacks : arranged.apart).push(other);
    if (join) arranged.joins.push(join);
  }
  return arranged;
}

async function aboutTable(all: Tables, wanted: string, openSheet?: OpenSheet): Promise<Tables> {
  const isWanted = (name = ""): boolean => fold(name) === fold(wanted);
  const file =
    all.named.find(({ name }) => isWanted(name)) ??
    all.named.find(({ snapshot: { source, summary } }) => [basename(source.path), summary.sheet].some(isWanted));
  const sheets = all.named.flatMap(({ snapshot }, at) =>
    (snapshot.summary.unread ?? []).map((name) => ({ name, snapshot, at })),
  );
  const sheet = file ? undefined : sheets.find(({ name }) => isWanted(name));
  const [first] = all.stacks;
  if (isWanted(wholeName(first)) || (file === all.named[0] && first.members.length === 1)) return all;
  const opened = sheet && (await openSheet?.(sheet.snapshot, sheet.name));
  const own = sheet && opened ? { name: sheet.name, snapshot: opened } : file;
  const names = [...all.named, ...sheets].map(({ name }) => name);
  if (!own) throw storeFault({ kind: "unknownTable", name: wanted, names }, "query");

  return remember(all, `about ${own.name} ${own.snapshot.summary.sha256}`, async () => {
    // Sheets combine only when the user names them.
    const others = sheet ? [] : all.named.filter(({ snapshot }) => !haveSameColumns(snapshot, own.snapshot));
    const arranged = await arrange([own, ...others], sheet ? [] : joinsSeenFrom(own, all), true);
    const { columns, key } = own.snapshot.summary;
    const read = arranged.stacks.flatMap(({ members }) => members.map(({ name }) => name));
    const sources = sheet ? [sheet.at] : read.map((name) => all.named.findIndex((one) => one.name === name));
    const subject = { table: own.name, key: columns[key] ?? "", ...(sheet && { sheet: sheet.name }), sources };
    return { ...arranged, apart: [], about: all.about, subject };
  });
}

/** The joins that are known already, as `--on` would give them if this table came first. */
function joinsSeenFrom({ name }: Named, { stacks, joins }: Tables): string[] {
  const [first] = stacks;
  const holds = ({ members }: Stack): boolean => members.some((member) => member.name === name);
  return stacks.flatMap((other, table) => {
    const join = joins[table];
    if (join && holds(first)) return joinText(join, first, other);
    return join && holds(other) ? joinText({ ...join, first: join.other, other: join.first }, other, first) : [];
  });
}

/** A file's stem; or a sheet's name, when several of one file are read. */
function nameTables(snapshots: Snapshot[], given: (string | undefined)[]): Tables["named"] {
  const taken = new Set<string>();
  return snapshots.map((snapshot, at) => {
    const { source, summary } = snapshot;
    const stem = snapshots.some((other) => other !== snapshot && other.source.file === source.file)
      ? (summary.sheet ?? stemOf(source.path))
      : stemOf(source.path);
    // Given twice, as by a shell pattern and by name, every row would be counted twice.
    const isSame = (other: Snapshot): boolean =>
      other.source.file === source.file && other.summary.sheet === summary.sheet;
    if (snapshots.slice(0, at).some(isSame)) throw storeFault({ kind: "sameTableTwice", name: stem });
    let name = given[at] ?? stem;
    for (let copy = 2; taken.has(name); copy++) name = `${stem}_${copy}`;
    taken.add(name);
    return { name, snapshot };
  }) as Tables["named"];
}

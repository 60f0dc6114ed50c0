import { MB } from "../../limits.ts";
import { type FormatFault, unreadable } from "../fault.ts";
import { asFarAsReadable, type Candidate, OtherList, pickTable } from "../pick-table.ts";
import type { Source } from "../source.ts";
import type { Sheet, Table, TableRow } from "../table.ts";
import type { TextFile } from "../text-file.ts";
import type { ColumnNaming } from "./column-names.ts";
import { type RecordReader, readRecords, type TreeListener } from "./records.ts";

/** Records that stand together somewhere in a JSON or XML file. */
export interface RecordList extends Candidate {
  path: string[];
  keyed: boolean;
}

/** One reading of a file, from its start. */
export interface Pass {
  write(text: string): void;
  end(): void;
  /** The lists seen so far. */
  lists(): RecordList[];
}

export interface TreeFormat {
  format: Table["format"];
  nameColumns: ColumnNaming;
  noList: FormatFault;
  /** Starts a pass, which sends the records of `wanted.list` to `wanted.listener`. */
  start(wanted?: { list: RecordList; listener: TreeListener }): Pass;
}

/** A longer file is read on trust, from the best list so far, so that it is seldom parsed twice. */
const PREVIEW = MB / 4;

/** Reads the list that holds the products. The same pass finds the other lists, however late they come. */
export function readLists(tree: TreeFormat, text: TextFile, source: Source): Table {
  const chosen = pickTable(previewLists(tree, text, source), source);
  if (!chosen) throw unreadable(tree.noList);

  function open(list: RecordList): { records: RecordReader; pass: Pass } {
    const records = readRecords({ keyed: list.keyed, nameColumns: tree.nameColumns });
    return { records, pass: tree.start({ list, listener: records }) };
  }
  const main = open(chosen);
  const otherLists = (): RecordList[] => main.pass.lists().filter(({ path }) => !overlap(path, chosen.path));
  const unread: string[] = [];

  function* batches(): Generator<TableRow[]> {
    yield* rowsOf(text.content(), main.pass, main.records);
    const best = pickTable(main.pass.lists(), source);
    if (best && best.name !== chosen?.name) throw new OtherList(best.name);
    for (const { name, rows, keyed } of otherLists()) if (rows > 1 || !keyed) unread.push(name);
  }
  function* others(): Generator<Sheet> {
    for (const list of otherLists()) {
      const { records, pass } = open(list);
      yield {
        sheet: list.name,
        names: records.names,
        paths: records.paths,
        batches: asFarAsReadable(rowsOf(text.preview(), pass, records)),
      };
    }
  }
  return {
    format: tree.format,
    encoding: text.encoding,
    sheet: chosen.name || undefined,
    keyed: chosen.keyed,
    names: main.records.names,
    paths: main.records.paths,
    unread,
    batches: batches(),
    others: { [Symbol.iterator]: others },
  };
}

function previewLists(tree: TreeFormat, text: TextFile, source: Source): RecordList[] {
  const { sheet } = source.options;
  const pass = tree.start();
  let [characters, nextLook] = [0, PREVIEW];
  for (const piece of text.preview()) {
    pass.write(piece);
    characters += piece.length;
    if (characters < nextLook) continue;
    nextLook += PREVIEW;
    const lists = pass.lists();
    const isWanted = ({ name, named, headed, rows }: RecordList): boolean =>
      sheet === undefined ? name === "" || (rows > 1 && (named || headed)) : rows > 1 && name === sheet;
    if (lists.some(isWanted)) return lists;
  }
  pass.end();
  return pass.lists();
}

/** Whether one list is the other, or holds it. */
function overlap(path: string[], other: string[]): boolean {
  return path.every((key, depth) => depth >= other.length || key === other[depth]);
}

function* rowsOf(pieces: Iterable<string>, pass: Pass, records: RecordReader): Generator<TableRow[]> {
  for (const piece of pieces) {
    pass.write(piece);
    yield records.take();
  }
  pass.end();
}

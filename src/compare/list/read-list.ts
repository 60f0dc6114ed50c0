import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Fault } from "../../failure.ts";
import { cleanBatches, filledIn } from "../../formats/batches.ts";
import type { InputFile } from "../../formats/input-file.ts";
import { withTable } from "../../formats/read-table.ts";
import { createSource, type ReadOptions, type Source } from "../../formats/source.ts";
import type { Table, TableRow } from "../../formats/table.ts";
import { openText } from "../../formats/text-file.ts";
import { LIMITS } from "../../limits.ts";
import type { Stack } from "../../store/stack.ts";
import { codesOf } from "../../store/stack-codes.ts";
import { statFile } from "../../store/stamp.ts";
import { discard } from "../../tolerate.ts";
import { isPlaceholder } from "../../values/cell-value.ts";
import { normalizeCode } from "../../values/codes.ts";
import { MOST, NEARLY_ALL, shareOf, spread } from "../../values/shares.ts";
import { cannotCompare } from "../fault.ts";
import { readInvoiceTotals } from "./invoice-totals.ts";
import type { IsCode, List, ListLine } from "./list.ts";
import type { ChosenColumns } from "./list-columns.ts";
import { tableList } from "./table-list.ts";
import { typedList } from "./typed-list.ts";

/** A file; what a file would hold; or lines, each typed or already taken apart. */
export type ListSource =
  { path: string } | { content: string | Buffer } | { lines: (string | Omit<ListLine, "line">)[] };

/** How to read the list. Its `key` is the column of its codes. */
export interface ListOptions extends Omit<ReadOptions, "hide" | "fill" | "dates">, Omit<ChosenColumns, "key"> {}

const SAMPLED_LINES = 100;

/** The catalogue's codes are the evidence for where the list has its own. */
export async function readList(list: ListSource, options: ListOptions, catalog: Stack): Promise<List> {
  const codes = await codesOf(catalog);
  const known = new Map<string, boolean>();
  // A dash or "n/a" may fill the cell of a product that has no maker's number.
  const lookUp: IsCode = (text) => !isPlaceholder(text) && codes.mayHold(normalizeCode(text)) && !!codes.match(text)[0];
  const isCode: IsCode = (text) => known.get(text) ?? known.set(text, lookUp(text)).get(text) === true;
  if ("lines" in list) {
    const lines = list.lines.flatMap((line): typeof list.lines =>
      typeof line === "string" ? line.split(/\r?\n/) : [line],
    );
    assertWithinLimits(
      lines.length,
      lines.reduce((sum, line) => sum + (typeof line === "string" ? line.length : 0), 0),
    );
    return typedList(lines, isCode, options.decimal);
  }
  const visibility = { revealedColumns: [options.quantity ?? [], options.price ?? []].flat() };
  if ("path" in list) return readFile({ ...createSource(list.path, options), visibility }, isCode, list.path);
  // The readers look at a file more than once, and some from another thread.
  const folder = mkdtempSync(join(tmpdir(), "skuproof-list-"));
  try {
    const file = join(folder, "list");
    writeFileSync(file, list.content);
    return await readFile({ path: "-", file, options, visibility }, isCode);
  } finally {
    discard(folder);
  }
}

async function readFile(source: Source, isCode: IsCode, path?: string): Promise<List> {
  async function read(table: Table, input: InputFile): Promise<List> {
    const rows: TableRow[] = [];
    for (const batch of cleanBatches(table)) {
      for (const row of batch) rows.push(row);
      assertWithinLimits(rows.length, input.size, path);
    }
    const text = table.format === "csv" || table.format === "xml" ? await openText(input, source) : undefined;
    const typed = text && table.format === "csv" ? [...text.preview()].join("").trimEnd().split("\n") : [];
    assertWithinLimits(typed.length, input.size, path);
    const isTable = rows.length > 0 && !isTyped(rows, typed, source.options, isCode);
    const invoiceTotals = text && table.format === "xml" ? readInvoiceTotals(text) : undefined;
    const list = isTable
      ? tableList({ ...table, batches: [rows] }, source, isCode, invoiceTotals)
      : typedList(typed, isCode, source.options.decimal);
    return path === undefined ? list : { path, sha256: input.sha256(), ...list };
  }
  try {
    assertWithinLimits(0, statFile(source).size, path);
    return await withTable(source, () => {}, read);
  } catch (error) {
    if (!(error instanceof Fault) || !error.place) throw error;
    if (error.details.kind === "noRows") return { path, lines: [] };
    throw cannotCompare({ kind: "unreadableList", path, line: error.place.line, cause: error.details }, error.code);
  }
}

function assertWithinLimits(lineCount: number, byteCount: number, path?: string): void {
  if (lineCount > LIMITS.listLines || byteCount > LIMITS.listBytes)
    throw cannotCompare({ kind: "listTooLong", path }, "limit");
}

/** Text is a table when its lines are cut into cells, and one column has the codes that reading each line would find. */
function isTyped(rows: TableRow[], lines: string[], chosen: ListOptions, isCode: IsCode): boolean {
  if (lines.length === 0 || (chosen.key ?? chosen.quantity ?? chosen.headerRow) !== undefined) return false;
  const sample = spread(rows.length, SAMPLED_LINES).flatMap((at) => rows[at] ?? []);
  const texts = sample.map(({ line }) => lines[line - 1] ?? "");
  const inLines = typedList(texts, isCode).lines.filter(({ code }) => isCode(code)).length;
  const isCut = (row: TableRow): boolean => filledIn(row).length > 1;
  const width = Math.max(...sample.map(({ cells }) => cells.length));
  const inColumns = Array.from({ length: width }, (_, at) =>
    sample.filter(({ cells }) => cells.length > 1 && cells[at] && isCode(cells[at])),
  );
  const inBest = Math.max(...inColumns.map(({ length }) => length));
  if (inBest === 0 && inLines === 0) return shareOf(sample, isCut) <= MOST;
  // A title may name a code too, and so may the description of a product that is absent.
  return inBest < inLines && (inBest === 0 || (shareOf(sample, isCut) < NEARLY_ALL && inBest < inLines * NEARLY_ALL));
}

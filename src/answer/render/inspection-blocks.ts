import { word } from "../../messages/grammar.ts";
import type { Messages } from "../../messages/index.ts";
import { shorten } from "../../text/printable.ts";
import type { ColumnReport, Inspection, TableInspection } from "../inspection.ts";
import { sourceText } from "./answer-blocks.ts";
import { alert, type Block, plain, strong } from "./blocks.ts";
import { overviewTable } from "./overview-table.ts";

const LISTED_NAMES = 6;
const LONGEST_NAME = 40;
const DESCRIBED_COLUMNS = 40;
/** So that twenty columns with one fault do not bury the next fault. */
const PROBLEMS_OF_A_KIND = 3;

export function* inspectionBlocks(inspection: Inspection, say: Messages): Generator<Block> {
  yield* tableBlocks(inspection, say);
  for (const other of inspection.others ?? []) yield* [plain(""), ...tableBlocks(other, say)];
  for (const join of inspection.joins ?? []) yield* [plain(""), plain(say.caveats.joins(join))];
}

function* tableBlocks(inspection: TableInspection, say: Messages): Generator<Block> {
  const { catalog, columns } = inspection;
  const facts = factsOf(inspection, say).filter(([, value]) => value);
  const widest = Math.max(...facts.map(([label]) => label.length));
  yield strong(sourceText(catalog));
  for (const [label, value] of facts) yield plain(`  ${label.padEnd(widest)}  ${value}`);
  yield* [plain(""), overviewTable(columns.slice(0, DESCRIBED_COLUMNS), say)];
  if (columns.length > DESCRIBED_COLUMNS) yield plain(`  ${say.moreProblems(columns.length - DESCRIBED_COLUMNS)}`);
  yield* [plain(""), ...problemBlocks(inspection, say)];
}

/** How the file was read. A fact that does not apply is blank. */
function factsOf(inspection: TableInspection, say: Messages): [label: string, value: string][] {
  const { catalog, columns, roles, hidden, skipped, guesses, format, encoding, delimiter, headerRow } = inspection;
  const labels = say.inspectLabels;
  const listed = (names: string[]): string =>
    say.someOf(
      names.slice(0, LISTED_NAMES).map((name) => shorten(name.trim(), LONGEST_NAME)),
      names.length,
    );
  const those = (test: (column: ColumnReport) => unknown): string =>
    listed(columns.filter(test).map(({ name }) => name));
  const shared = those(({ repeated }) => repeated);
  return [
    [labels.readAs, say.readAs(say.formatNames[format], encoding, delimiter, headerRow)],
    [labels.size, say.tableSize(catalog.rows, columns.length)],
    [labels.key, catalog.key],
    [labels.code, those(({ type, name, blank }) => type === "code" && name !== catalog.key && blank < catalog.rows)],
    [labels.name, listed(roles.name) || say.noSuchColumn],
    [labels.price, listed(roles.price) || say.noSuchColumn],
    [labels.stock, listed(roles.stock) || say.noSuchColumn],
    [labels.decimalComma, those(({ decimal }) => decimal === ",")],
    [labels.dmy, those(({ dates }) => dates === "dmy")],
    [labels.mdy, those(({ dates }) => dates === "mdy")],
    [labels.repeated, shared && say.sharedCells(shared)],
    [labels.hidden, hidden ? say.hiddenParts(hidden.rows, hidden.columns) : ""],
    [labels.skipped, skipped.map((rows) => say.skippedRows(say.skipReasons[rows.reason], rows)).join(", ")],
    [labels.unread, catalog.unread ? say.unreadSheets(listed(catalog.unread)) : ""],
    ...guesses.map((guess): [string, string] => [labels.guess, guess.inDoubt ? "" : word(say.guesses, guess)]),
  ];
}

function* problemBlocks({ guesses, problems }: TableInspection, say: Messages): Generator<Block> {
  // Problems come sorted by kind.
  const shown = problems.filter(({ kind }, at) => problems[at - PROBLEMS_OF_A_KIND]?.kind !== kind);
  // A doubt about the reading comes first, since every finding rests on it.
  const doubts = guesses.filter(({ inDoubt }) => inDoubt).map((guess) => word(say.guesses, guess));
  const lines = [...doubts, ...shown.map(say.problem)];
  yield lines.length > 0 ? alert(say.toMend) : plain(say.nothingToMend);
  for (const line of lines) yield plain(`  - ${line}`);
  if (shown.length < problems.length) yield plain(`  ${say.moreProblems(problems.length - shown.length)}`);
}

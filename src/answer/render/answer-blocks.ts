import { type Messages, messagesFor } from "../../messages/index.ts";
import { queryIn } from "../../query/fields.ts";
import { QUERY_TOOL, qualifiedName } from "../../query/names.ts";
import type { LazyResult } from "../../query/result.ts";
import { printable, shorten } from "../../text/printable.ts";
import { type CatalogInfo, type Findings, type Origin, sourcesIn } from "../findings.ts";
import { alert, type Block, faint, plain, type Sentence } from "./blocks.ts";
import { describeQuery } from "./query-text.ts";
import { isListing, resultBlocks } from "./result-blocks.ts";
import { type Style, terminalLines } from "./terminal.ts";

const LONGEST_CALL = 2000;

export function answerLines(findings: Findings, style?: Style): Generator<string> {
  return terminalLines(answerBlocks(findings), messagesFor(findings.lang), style);
}

/** An answer is written from the findings alone, in which the model has no words. */
export function* answerBlocks(findings: Findings, withRows = true): Generator<Block> {
  const { catalog, results, question } = findings;
  const say = messagesFor(findings.lang);
  const last = results.findLast(({ added }) => !added);
  let isAfterAnswer = false;
  for (const result of results) {
    if (isAfterAnswer) yield plain("");
    const asked = queryIn(result);
    const query = asked && describeQuery(asked, say);
    // A last step is all the answer that there is.
    isAfterAnswer = query === undefined || !result.step || result === last;
    if (!isAfterAnswer) {
      yield faint(say.stepIs(query ?? "", result.total));
      continue;
    }
    const list = result.tool === QUERY_TOOL ? undefined : result.input.list;
    if (question !== undefined) {
      const input = shorten(JSON.stringify(result.input), LONGEST_CALL);
      yield faint(result.added ? say.addedCall(input) : say.call(qualifiedName(result.tool), input));
    }
    if (result.added && results.some(({ check }) => check)) yield alert(say.notInTotalAbove);
    if (query !== undefined) yield plain(say.queryIs(query));
    // Whoever asked in words gave no option, and cannot take one away.
    yield* resultBlocks(question === undefined ? result : { ...result, unused: undefined }, catalog.key, say, withRows);
    yield* sourceBlocks(result, findings, say);
    if (list?.path && list.sha256)
      yield faint(`${say.listSource} ${sourceText({ path: list.path, sha256: list.sha256 })}`);
  }
  yield* askingBlocks(findings, say);
}

export function* sourceBlocks(result: LazyResult, origin: Origin, say: Messages): Generator<Sentence> {
  // A table gives its lines itself.
  const rows = isListing(result) ? [] : [...(result.rows ?? [])];
  const { sources: read, sheet } = result.about ?? {};
  for (const [at, file] of sourcesIn(origin).entries()) {
    if (read && !read.includes(at)) continue;
    const source = sheet === undefined ? file : { ...file, sheet, unread: undefined };
    const own = rows.filter(({ table }) => (table === undefined ? at === (read?.[0] ?? 0) : table === source.table));
    const lines = rows.flatMap((row) => (own.includes(row) ? row.line : row.lines?.[source.table ?? ""]) || []);
    // A look-up has searched the other sheets too.
    if (source.unread && result.tool === QUERY_TOOL) yield alert(say.notRead(source.unread));
    if (own.some(({ sheetRow }) => sheetRow))
      yield faint(say.inSpreadsheet(own.map((row) => row.sheetRow ?? row.line)));
    yield faint(`source ${sourceText(source, lines)}`);
  }
}

/** What there is to say of the model's part in an answer. */
function* askingBlocks({ usage, unproven, unanswered, ownNumbers }: Findings, say: Messages): Generator<Sentence> {
  if (ownNumbers) yield alert(say.ownNumbers(ownNumbers));
  if (usage && usage.rowsSent + usage.valuesSent > 0) yield faint(say.sentToModel(usage.rowsSent, usage.valuesSent));
  if (unanswered) yield* [alert(say.notAnswered(unanswered.words)), plain(say.columnsAre(unanswered.columns))];
  if (unproven && unproven !== "unanswered") yield alert(say.unproven[unproven]);
}

export function sourceText(
  { path, sheet, sha256 }: Pick<CatalogInfo, "path" | "sheet" | "sha256">,
  lines: number[] = [],
): string {
  return printable(
    `${path}${sheet ? `[${sheet}]` : ""}${lines.length > 0 ? `:${lines}` : ""} · sha256 ${sha256.slice(0, 8)}`,
  );
}

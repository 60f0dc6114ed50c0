import { isDeepStrictEqual } from "node:util";
import {
  absenceDifferences,
  checkDifferences,
  contentOf,
  countDifference,
  type Difference,
  groupDifferences,
  overviewDifferences,
  rowDifferences,
} from "../../compare/differences.ts";
import { Failure } from "../../failure.ts";
import { asFailure } from "../../messages/failure-of.ts";
import type { Messages } from "../../messages/index.ts";
import { collect } from "../../query/fields.ts";
import { LOOKUP_TOOL } from "../../query/names.ts";
import type { Call, Query } from "../../query/query.ts";
import type { Result, Row } from "../../query/result.ts";
import type { Tables } from "../../store/tables.ts";
import { tolerate } from "../../tolerate.ts";
import { toolNamed } from "../../tools/index.ts";
import { queryTool } from "../../tools/query-tool.ts";
import { BOUNDS, type PreparedCall } from "../../tools/tool.ts";
import { pilesBy } from "../../values/arrays.ts";
import { fold } from "../../values/fold.ts";

export function prepare({ tool, input }: Call, say: Messages): PreparedCall {
  // Arguments that do not fit are a fault of the receipt, and of no query.
  const prepared = tolerate(() => toolNamed(tool)?.prepare(input, "user"));
  if (prepared) return prepared;
  throw new Failure("receipt", say.notAReceipt("results.input"));
}

/** How the file's answer to a saved call differs from the saved one; and that answer, if the call still runs. */
export async function replay(
  saved: Result,
  tables: Tables,
  sameFile: boolean,
  say: Messages,
): Promise<{ differences: Difference[]; current?: Result }> {
  let call: Call = saved;
  let current: Result;
  try {
    call = namingShownColumns(saved, await tables.about(saved.input.table));
    current = collect(await prepare(call, say).run(tables));
  } catch (error) {
    // A column that has gone, or a row that is now damaged, is a change in the file and no mistake of the user's.
    const { code, message } = asFailure(error, say);
    if (code !== "query" && code !== "damaged" && code !== "ambiguous") throw error;
    return { differences: [{ kind: "figure", was: say.queryRan, now: message }] };
  }
  const differences = [
    ...absenceDifferences(saved, current),
    ...(await pageDifferences({ ...saved, ...call } as Result, current, tables, sameFile)),
    ...checkDifferences(saved, current),
    ...groupDifferences(saved.groups ?? [], current.groups ?? [], say.groupFigure),
    ...overviewDifferences(saved.overview ?? [], current.overview ?? []),
    ...countDifference("total", saved.total, current.total),
    // The same sum over a file with one more unreadable row is no longer known to be its sum.
    ...countDifference("damaged", saved.damaged?.count, current.damaged?.count),
  ];
  return { differences, current };
}

/** A column that was shown then may be hidden now, and is read only if it is named. */
function namingShownColumns({ tool, input, rows }: Result, { stacks: [{ layout }] }: Tables): Call {
  const shown = Object.keys(rows?.[0]?.cells ?? {});
  const showedHidden = !input.columns?.length && layout.revealed.some((at) => shown.includes(layout.columns[at] ?? ""));
  return { tool, input: showedHidden ? { ...input, columns: shown } : input } as Call;
}

/** When only some of the matching rows were shown, moving rows in the file changes which. */
async function pageDifferences(
  saved: Result,
  current: Result,
  tables: Tables,
  sameFile: boolean,
): Promise<Difference[]> {
  const asPrinted = (row: Row): Row => withName(row, saved.title);
  const [savedRows, currentRows] = [(saved.rows ?? []).map(asPrinted), (current.rows ?? []).map(asPrinted)];
  const onPage = rowDifferences(savedRows, currentRows);
  if (saved.tool === LOOKUP_TOOL) {
    return savedRows.length === BOUNDS.model.rows && savedRows.length < saved.total
      ? onPage.filter(isOfSavedRow)
      : onPage;
  }
  if (isDeepStrictEqual(savedRows.map(contentOf), currentRows.map(contentOf))) return [];
  const isWhole = sameFile || savedRows.length >= saved.total || savedRows.length !== currentRows.length;
  // The best of each has no one ranking that a moved row could be held against.
  if (saved.input.limitPer || (isWhole && (onPage.length > 0 || !saved.input.sort))) return onPage;

  const { anywhere, ranks } = await everyMatch(
    { ...saved.input, sort: saved.query?.sort ?? saved.input.sort },
    new Set(savedRows.map(({ code }) => code)),
    tables,
  );
  const differences = rowDifferences(
    savedRows,
    anywhere.map(({ row }) => asPrinted(row)),
  ).filter(isOfSavedRow);
  if (differences.length > 0) return differences;
  // Rows that tie may have swapped places; a row that now outranks another may not.
  const byContent = pilesBy(anywhere, ({ row }) => contentOf(asPrinted(row)));
  const moved = savedRows.find((row, place) => byContent.get(contentOf(row))?.pop()?.rank !== ranks[place]);
  if (!moved) return [];
  return onPage.length > 0 ? onPage : [{ kind: "order", code: moved.code, column: saved.input.sort?.column }];
}

/** The product's name was printed, though the query did not ask for it. */
function withName(row: Row, title: string | undefined): Row {
  return title === undefined || row.name === undefined ? row : { ...row, cells: { ...row.cells, [title]: row.name } };
}

function isOfSavedRow({ kind }: Difference): boolean {
  return kind !== "appeared";
}

/** The matching rows that have these codes, on whatever page, each with the cell that it is sorted by; and those cells for the page. */
async function everyMatch(
  query: Query,
  codes: Set<string>,
  tables: Tables,
): Promise<{ anywhere: { row: Row; rank: string }[]; ranks: string[] }> {
  const { offset = 0, sort } = query;
  const rowsOf = async (changes: Query): Promise<Iterable<Row>> => {
    const input = { ...query, offset: 0, limit: BOUNDS.user.rows, ...changes };
    return (await queryTool.prepare(input, "user").run(tables)).rows ?? [];
  };
  const sorted = sort ? (await rowsOf({ columns: [sort.column] }))[Symbol.iterator]() : undefined;
  const [anywhere, ranks]: [{ row: Row; rank: string }[], string[]] = [[], []];
  for (const row of await rowsOf({})) {
    const { code = "", cells = {} }: Partial<Row> = sorted?.next().value ?? {};
    const rank = fold(Object.values(cells)[0] ?? code);
    ranks.push(rank);
    if (codes.has(row.code)) anywhere.push({ row, rank });
  }
  return { anywhere, ranks: ranks.slice(offset) };
}

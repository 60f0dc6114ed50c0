import type { Messages } from "../../messages/index.ts";
import { LOOKUP_TOOL } from "../../query/names.ts";
import type { LazyResult } from "../../query/result.ts";
import { alert, type Block, plain } from "./blocks.ts";
import { caveatBlocks } from "./caveat-blocks.ts";
import { checkBlocks } from "./check-blocks.ts";
import { groupBlocks } from "./group-blocks.ts";
import { overviewTable } from "./overview-table.ts";
import { joinedBlocks, listingBlocks, rowBlocks } from "./row-blocks.ts";

const LOOKED_UP_ONE_BY_ONE = 3;

/** What a call found, and all that qualifies it. Users and models get the same blocks. */
export function* resultBlocks(result: LazyResult, firstKey: string, say: Messages, withRows = true): Generator<Block> {
  const key = result.about?.key ?? firstKey;
  if (result.check) return yield* checkBlocks(result, say);
  const { tool, rows = [], groups, total, totalGroups } = result;
  if (withRows) yield* rowsOf(result, key, say);
  if (tool === LOOKUP_TOOL) {
    if (rows.length < total) yield plain(say.rowsShown(rows.length, total, 0));
  } else if (total === 0) {
    // A count of none is 0. A sum of none is no figure.
    if (groups && totalGroups === undefined && groups[0]?.value !== undefined) yield* groupBlocks(groups, result, say);
    yield alert(say.noMatch);
  } else if (result.overview) {
    yield overviewTable(result.overview, say);
    yield plain(say.rowsShown(total, total, 0));
  } else if (groups) {
    yield* groupBlocks(groups, result, say);
    if (totalGroups !== undefined) yield plain(say.groupsShown(groups.length, totalGroups, total));
    // One figure comes in several parts when its units differ.
    else if (groups.length > 1) yield plain(say.rowsShown(total, total, 0));
  } else {
    yield plain(say.rowsShown(rows.length, total, result.input.offset ?? 0));
  }
  yield* caveatBlocks(result, say);
}

function* rowsOf(result: LazyResult, key: string, say: Messages): Generator<Block> {
  const { tool, rows = [], joins } = result;
  const inTable = isListing(result);
  if (inTable) yield* listingBlocks(result, key, say);
  for (const row of inTable && !(tool === LOOKUP_TOOL && joins) ? [] : rows) {
    if (!inTable) yield* rowBlocks(row, result, say);
    yield* joinedBlocks(row, key, say);
  }
}

/** Whether its rows make a table, and are not given one by one. */
export function isListing({ tool, rows }: LazyResult): boolean {
  return (rows?.length ?? 0) > (tool === LOOKUP_TOOL ? LOOKED_UP_ONE_BY_ONE : 1);
}

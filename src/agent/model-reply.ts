import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import { cutToFit, ROOM } from "../answer/for-model/cut-to-fit.ts";
import { modelText } from "../answer/for-model/model-text.ts";
import { foundNothing } from "../answer/for-model/tell.ts";
import { resultBlocks } from "../answer/render/result-blocks.ts";
import { textReply } from "../mcp/reply.ts";
import type { Messages } from "../messages/index.ts";
import type { Result, Row } from "../query/result.ts";
import type { Tables } from "../store/tables.ts";
import { shorten } from "../text/printable.ts";

/** How much of the file a reply holds. */
export interface Sent {
  rows: number;
  values: number;
}

export interface ModelReply {
  reply: CallToolResult;
  /** The part of the result that it holds. */
  given: Partial<Result>;
}

/** A final call's result is of no use to the model, so it gets none of it, even if another call makes the turn go on. */
export function finalReply(result: Result, mayMend: boolean, tables: Tables, say: Messages): ModelReply {
  const { total, absent = [] } = result;
  const unknown = mayMend ? withoutSuggestedCodes(result, tables) : [];
  const lines = [
    ...absent.map(({ code }) => say.codeAbsent(code, result.sheetsSkipped)),
    ...(mayMend && total === 0 ? [say.noMatch] : []),
    ...unknown.map(say.caveats.unknown),
    mayMend ? say.mayMend : say.shownToUser,
  ];
  return { reply: textReply(lines.join("\n"), foundNothing(result)), given: { unknown } };
}

/** The result of a step, for the model to read. */
export function stepReply(result: Result, mayMend: boolean, tables: Tables, say: Messages): ModelReply {
  const { columns, key } = tables.stacks[0].layout;
  const readable: Result = {
    ...result,
    rows: result.rows?.map(({ inherited: _, ...row }): Row => row),
    // It gets the columns that it asked for, or else all of them.
    shown: undefined,
    title: undefined,
    // Suggested codes are for the user: the model may not look them up.
    absent: result.absent?.map(({ code }) => ({ code, near: [] })),
    unknown: withoutSuggestedCodes(result, tables),
    // These help no further call, and name cells, sheets or columns that the model is not told of.
    elsewhere: undefined,
    alsoIn: undefined,
    about: undefined,
    sharedCodes: undefined,
    joins: result.joins?.map((join) => ({ ...join, on: join.table })),
  };
  const keyName = columns[key] ?? "";
  const { given, text } = cutToFit(readable, (given) => {
    const text = modelText([...resultBlocks(given, keyName, say)], say);
    // Measured as JSON too, so that `ask` sends no more rows than any other client gets.
    const json = JSON.stringify({ ...given, input: undefined, query: undefined });
    return { given, text: shorten(text, ROOM), size: Math.max(text.length, json.length) };
  });
  return { reply: textReply(mayMend ? `${text}\n${say.mayMend}` : text, foundNothing(result)), given };
}

export function sentIn({ total = 0, rows = [], lines = [], groups = [], ...rest }: Partial<Result>): Sent {
  const { unknown = [], mixedUnits = [], doubt, amount, amounts = amount === undefined ? [] : [amount] } = rest;
  const joined = rows.flatMap((row) => row.joined ?? []).flatMap((table) => table.rows);
  const values = [
    total > 0 ? groups : [],
    doubt?.groups ?? [],
    rest.missingAsZero?.groups ?? [],
    amounts,
    rest.shareOf ?? [],
    (rest.overview ?? []).flatMap(({ ranges = [], commonest = [] }) => [...ranges, ...ranges, ...commonest]),
    unknown.flatMap(({ near }) => near),
    mixedUnits.flatMap(({ units }) => units.filter(Boolean)),
  ];
  return { rows: rows.length + joined.length + lines.filter(({ row }) => row).length, values: values.flat().length };
}

function withoutSuggestedCodes({ unknown = [] }: Result, { stacks }: Tables): NonNullable<Result["unknown"]> {
  const codeColumns = stacks.flatMap(({ name, layout }) =>
    layout.identifiers.flatMap((at) => [layout.columns[at], `${name}.${layout.columns[at]}`]),
  );
  return unknown.map((one) => (one.column && codeColumns.includes(one.column) ? { ...one, near: [] } : one));
}

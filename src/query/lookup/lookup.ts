import { Fault } from "../../failure.ts";
import type { CodeEntry } from "../../store/code-index.ts";
import type { Stack } from "../../store/stack.ts";
import { codesOf } from "../../store/stack-codes.ts";
import type { Tables } from "../../store/tables.ts";
import { bindShown } from "../bind/bind.ts";
import { type Caveat, caveat, fieldsOf } from "../caveats.ts";
import type { QueryFault } from "../fault.ts";
import { shownTitle, withoutUndefined } from "../fields.ts";
import { listOf } from "../listing.ts";
import { LOOKUP_TOOL } from "../names.ts";
import { joinedTablesOf } from "../plan.ts";
import type { Lookup } from "../query.ts";
import type { LazyResult, Row } from "../result.ts";
import { type Context, schemaOf } from "../run/context.ts";
import { headingsFor, rowReader } from "../run/row-reader.ts";
import { frameFor } from "../run/scope.ts";
import { joinCaveats, rowsThatAre } from "../run/table-caveats.ts";
import { findUnusedNamesakes } from "../run/unused-namesakes.ts";
import { findElsewhere, inAsides } from "./elsewhere.ts";
import { joinedRowsReader } from "./joined-rows.ts";
import { matchCodes } from "./match-codes.ts";
import { nearCodes } from "./near-codes.ts";

/** Suggestions cost a hundred look-ups each, and nobody reads more. */
const SUGGESTED_CODES = 100;

export async function lookUp(
  context: Context,
  input: Lookup,
  mostRows = Number.POSITIVE_INFINITY,
): Promise<LazyResult> {
  const { tables } = context;
  const [stack] = tables.stacks;
  const chosen = await bindShown(schemaOf(context), input.columns);
  const codes = await codesOf(stack);
  const own = chosen?.filter((shown) => joinedTablesOf([shown]).length === 0);
  const frame = await frameFor(context, own ?? []);
  const leaderOf = (row: number): number => frame.leaderOf(0, row);
  const columnByRow = new Map<number, number>();
  const [found, absent]: [string[], string[]] = [[], []];
  const caveats: Caveat[] = [];

  for (const [code, entries] of await matchCodes(context, [input.sku].flat())) {
    (entries.length > 0 ? found : absent).push(code);
    const rows = new Set(entries.map(({ row }) => leaderOf(row))).size;
    if (rows > 1) caveats.push({ kind: "repeated", detail: { code, rows } });
    for (const entry of entries) {
      if (entry.damage) throw damagedRow(stack, code, { ...entry, damage: entry.damage });
      if (!columnByRow.has(leaderOf(entry.row))) columnByRow.set(leaderOf(entry.row), entry.column);
    }
  }

  const reader = await rowReader(frame, { chosen: own });
  const joined = columnByRow.size === 0 ? [] : chosen ? joinedTablesOf(chosen) : [...tables.stacks.keys()].slice(1);
  const joinedOf = joined.length > 0 ? await joinedRowsReader(context, joined, chosen, mostRows) : undefined;
  const read = ([row, column]: [number, number]): Row => {
    const one = reader.read(row);
    if (column !== stack.layout.key) one.matched = stack.layout.columns[column];
    if (joinedOf) one.joined = joinedOf(row);
    return one;
  };
  const mayBeBarcode = absent.some((code) => /^\d{11,14}$/.test(code.trim()));
  const notes = [
    ...(await absenceCaveats(context, absent)),
    ...(await otherSheets(context, found)),
    ...caveat("destroyedBarcodes", mayBeBarcode ? codes.destroyedBarcodes : undefined),
    ...caveat("hiddenRows", rowsThatAre(frame, "hidden", [...columnByRow.keys()]).place),
    ...(await joinCaveats(context, joined)),
    ...findUnusedNamesakes(tables, columnByRow.size > 0 ? (chosen ?? []) : [], input),
  ];
  return withoutUndefined({
    tool: LOOKUP_TOOL,
    input,
    total: columnByRow.size,
    ...headingsFor(columnByRow.size, reader),
    rows: listOf([...columnByRow].slice(0, mostRows), read),
    about: tables.subject,
    ...fieldsOf(caveats.concat(notes)),
  });
}

/** What there is to say of codes that are no row's own: the nearest that are, and where they stand all the same. */
export async function absenceCaveats(context: Context, absent: string[]): Promise<Caveat[]> {
  if (absent.length === 0) return [];
  const [stack] = context.tables.stacks;
  const [title, priceColumn] = [shownTitle(stack.layout), stack.layout.prices[0]];
  const suggestions = await nearCodes(context, stack, absent.slice(0, SUGGESTED_CODES));
  return [
    ...absent.flatMap((code, at) => {
      const near = suggestions[at] ?? [];
      const names =
        title === undefined || near.length === 0 ? undefined : near.map(({ row }) => stack.cell(row, title));
      const [only, another] = near;
      const price = only && !another && priceColumn !== undefined ? stack.cell(only.row, priceColumn) : "";
      return caveat(
        "absent",
        withoutUndefined({ code, near: near.map((one) => one.code), names, price: price || undefined }),
      );
    }),
    ...(await findElsewhere(context, absent)).flatMap((mention) => caveat("elsewhere", mention)),
    ...caveat("sheetsSkipped", hasSkippedSheets(context.tables)),
  ];
}

/** Whether a file has a sheet that is neither visible nor named by another `--sheet`. */
function hasSkippedSheets({ named }: Tables): boolean {
  return named.some(({ snapshot: { source, summary } }) => {
    const tableCount = named.filter(({ snapshot }) => snapshot.source.file === source.file).length;
    return summary.skippedSheetCount >= tableCount;
  });
}

/** Another sheet may give the same code another price. */
async function otherSheets({ tables }: Context, found: string[]): Promise<Caveat[]> {
  const unasked = tables.named.filter(
    ({ snapshot }) => snapshot.asides.length > 0 && snapshot.source.options.sheet === undefined,
  );
  const mentions = (await Promise.all(unasked.map((table) => inAsides(table, found)))).flat();
  return mentions.flatMap(({ code, sheet, line }) =>
    caveat("alsoIn", sheet === undefined ? undefined : { code, sheet, line }),
  );
}

function damagedRow(stack: Stack, code: string, { row, damage }: Required<CodeEntry>): Fault {
  const place = { path: stack.memberOf(row).snapshot.source.path, line: stack.lineOf(row) };
  const details: QueryFault = { kind: "codeOnDamagedRow", code, damage };
  return new Fault("damaged", details, place);
}

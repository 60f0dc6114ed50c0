import type { CodeEntry } from "../../store/code-index.ts";
import type { Stack } from "../../store/stack.ts";
import { codesOf } from "../../store/stack-codes.ts";
import { codeHash } from "../../values/code-hash.ts";
import { isDestroyedBarcode, normalizeCode, skeletonOf } from "../../values/codes.ts";
import { fold } from "../../values/fold.ts";
import { gapBetween, slipsOf } from "../../values/nearest.ts";
import type { Context } from "../run/context.ts";
import { scanForCodes } from "./code-scan.ts";

type Suggestion = Pick<CodeEntry, "code" | "row">;

const SUGGESTIONS = 3;
const LONGER_CODES = 5;

/** For each of `typed`, the codes that it may be a slip for: other punctuation, one wrong character, a piece missing at the end, or a list in one text. */
export async function nearCodes(context: Context, stack: Stack, typed: string[]): Promise<Suggestion[][]> {
  const codes = await codesOf(stack);
  const wanted = typed
    .map(normalizeCode)
    .map((code) => ({ code, skeleton: isDestroyedBarcode(code) ? "" : skeletonOf(code), found: [] as Suggestion[] }));
  for (const { code, skeleton, found } of wanted.filter((one) => one.skeleton)) {
    const listed = code.split(/[,;] |",\s?"/).map(skeletonOf);
    for (const slip of new Set([skeleton, ...slipsOf(skeleton), ...listed])) {
      const alike = codes.mayHold(slip) ? codes.alike(slip) : [];
      for (const entry of alike) if (!entry.damage && skeletonOf(entry.code) === slip) found.push(entry);
    }
    if (context.pace.isDue()) await context.pace.pause();
  }
  await addLongerCodes(
    context,
    stack,
    wanted.filter(({ skeleton, found }) => skeleton.length > 2 && found.length < SUGGESTIONS),
  );

  return wanted.map(({ code: typedCode, skeleton, found }) => {
    const gapTo = (code: string): number =>
      gapBetween(skeleton, skeletonOf(code)) + gapBetween(fold(typedCode), fold(code)) / 10;
    return [...new Map(found.toReversed().map((one) => [one.code, one])).values()]
      .map((one) => ({ ...one, gap: gapTo(one.code) }))
      .sort((a, b) => a.gap - b.gap || (a.code < b.code ? -1 : 1))
      .slice(0, SUGGESTIONS);
  });
}

async function addLongerCodes(
  { pace }: Context,
  stack: Stack,
  wanted: { skeleton: string; found: Suggestion[] }[],
): Promise<void> {
  const byHash = new Map(wanted.map((one) => [codeHash(one.skeleton), one]));
  const hashes = new Set(byHash.keys());
  for (const { snapshot, offset } of wanted.length > 0 ? stack.members : []) {
    const { cells, summary, roles } = snapshot;
    const onHit = (hash: number, row: number, column: number): void => {
      const [one, code] = [byHash.get(hash), normalizeCode(cells.cell(row, column))];
      if (!one || roles.excluded.has(row) || !skeletonOf(code).startsWith(one.skeleton)) return;
      if (one.found.push({ code, row: offset + row }) >= SUGGESTIONS + LONGER_CODES) hashes.delete(hash);
    };
    await scanForCodes(
      cells,
      summary.identifiers,
      { codes: wanted.map(({ skeleton }) => skeleton), hashes, pieces: "beginnings" },
      onHit,
      pace,
    );
  }
}

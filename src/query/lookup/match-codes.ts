import { getNameColumns } from "../../layout/layout.ts";
import type { CodeEntry } from "../../store/code-index.ts";
import { codesOf } from "../../store/stack-codes.ts";
import { codeHash } from "../../values/code-hash.ts";
import { codesIn, isDestroyedBarcode, normalizeCode, sameCodes } from "../../values/codes.ts";
import type { Context } from "../run/context.ts";
import { scanForCodes } from "./code-scan.ts";

/** By code, the rows that it names: in the key, else in another column of codes, else in a column such as the name. */
export async function matchCodes({ tables, pace }: Context, typed: string[]): Promise<Map<string, CodeEntry[]>> {
  const [stack] = tables.stacks;
  const codes = await codesOf(stack);
  const matches = new Map<string, CodeEntry[]>();
  for (const code of new Set(typed)) {
    matches.set(code, codes.match(code));
    if (pace.isDue()) await pace.pause();
  }

  // These columns have no index, since few look-ups come to them.
  const { searched } = stack.layout;
  const missing = [...matches.keys()].filter((code) => matches.get(code)?.length === 0 && !isDestroyedBarcode(code));
  if (missing.length === 0 || searched.length === 0) return matches;
  const wanted = missing.map(normalizeCode);
  const alike = new Map(wanted.map((code): [number, CodeEntry[]] => [codeHash(code), []]));
  for (const { snapshot, offset, positions } of stack.members) {
    const onHit = (hash: number, row: number, own: number): void => {
      if (snapshot.roles.excluded.has(row)) return;
      const entries = alike.get(hash) ?? [];
      const column = positions.indexOf(own);
      if (entries.at(-1)?.row === offset + row && entries.at(-1)?.column === column) return;
      for (const code of codesIn(snapshot.cells.cell(row, own), true))
        entries.push({ code, column, row: offset + row });
    };
    const columns = searched.map((column) => positions[column] ?? column);
    await scanForCodes(
      snapshot.cells,
      columns,
      { codes: wanted, hashes: new Set(alike.keys()), pieces: "items" },
      onHit,
      pace,
    );
  }

  for (const [at, code] of wanted.entries()) {
    matches.set(
      missing[at] ?? "",
      sameCodes(code, alike.get(codeHash(code)) ?? [], searched, getNameColumns(stack.layout)),
    );
  }
  return matches;
}

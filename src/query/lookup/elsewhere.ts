import { getDefaultColumns } from "../../layout/layout.ts";
import { gistOf } from "../../store/asides.ts";
import type { Named } from "../../store/stack.ts";
import { codeHash } from "../../values/code-hash.ts";
import { codesIn, normalizeCode, sameCodes } from "../../values/codes.ts";
import { withoutUndefined } from "../fields.ts";
import type { CaveatFields } from "../result.ts";
import type { Context } from "../run/context.ts";
import { scanForCodes } from "./code-scan.ts";

export type Mention = CaveatFields["elsewhere"][number];

const MENTIONS_PER_CODE = 3;

/** Where codes that are no row's own stand in the files: in another column, a skipped row, a title or another sheet. */
export async function findElsewhere(context: Context, absent: string[]): Promise<Mention[]> {
  const mentions = new Map(absent.map((code): [string, Mention[]] => [code, []]));
  const byHash = new Map<number, string[]>();
  for (const code of mentions.keys()) {
    const hash = codeHash(normalizeCode(code));
    byHash.set(hash, [...(byHash.get(hash) ?? []), code]);
  }
  const hashes = new Set(byHash.keys());
  const isFull = (code: string): boolean => (mentions.get(code)?.length ?? 0) >= MENTIONS_PER_CODE;

  for (const { name, snapshot } of absent.length > 0 ? context.tables.named : []) {
    const { cells, summary, roles } = snapshot;
    const table = context.tables.named.length > 1 ? name : undefined;
    const note = (code: string, place: Omit<Mention, "code">): void => {
      const found = mentions.get(code) ?? [];
      const isKnown = found.some(
        ({ line, column, sheet }) => line === place.line && column === place.column && sheet === place.sheet,
      );
      if (!isFull(code) && !isKnown) found.push(withoutUndefined({ code, ...place, table }));
    };
    const onHit = (hash: number, row: number, column: number): void => {
      const codes = byHash.get(hash) ?? [];
      for (const code of codes.filter((one) => isMentioned(one, cells.cell(row, column)))) {
        const read = cells.row(row);
        const name = summary.columns[column] ?? "";
        note(code, { column: name, line: read.line, row: roles.excluded.has(row) ? undefined : gistOf(read, summary) });
      }
      if (codes.every(isFull)) hashes.delete(hash);
    };
    const figures = [...summary.money, ...summary.quantities];
    const searched = getDefaultColumns(summary).filter((column) => !figures.includes(column));
    await scanForCodes(
      cells,
      searched,
      { codes: absent.map(normalizeCode), hashes, pieces: "items" },
      onHit,
      context.pace,
    );
    for (const { code, ...place } of await inAsides({ name, snapshot }, absent)) note(code, place);
  }
  return [...mentions.values()].flat();
}

/** The first place of each code in each sheet but the table's own, and in the titles around it. */
export async function inAsides({ snapshot }: Named, codes: string[]): Promise<Mention[]> {
  if (snapshot.asides.length === 0) return [];
  const index = await snapshot.codes();
  return codes.flatMap((code) => {
    const mentions = index.asides(normalizeCode(code)).flatMap(({ cells, line, sheet, gist }) => {
      const [column] = cells.find(([, text]) => isMentioned(code, text)) ?? [];
      return column === undefined ? [] : { code, column, line, sheet, row: gist };
    });
    return mentions.filter(({ sheet }, at) => mentions.findIndex((other) => other.sheet === sheet) === at);
  });
}

/** As the whole cell or an item of a list; or as a word, unless the code is a plain word or a small number. */
function isMentioned(typed: string, cell: string): boolean {
  const code = normalizeCode(typed);
  const words =
    /\d/.test(code) && /\p{L}|\d{4}/u.test(code)
      ? cell.split(/[\s/(),;|]+/).map((word) => normalizeCode(word.replace(/[.:]$/, "")))
      : [];
  return [...codesIn(cell, false), ...words].some((piece) => sameCodes(code, [{ code: piece }]).length > 0);
}

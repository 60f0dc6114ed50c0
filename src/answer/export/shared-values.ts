import type { Messages } from "../../messages/index.ts";
import { columnAt } from "../../query/bind/schema.ts";
import { QUERY_TOOL } from "../../query/names.ts";
import type { LazyResult, Row } from "../../query/result.ts";
import type { Tables } from "../../store/tables.ts";
import { alert, type Sentence } from "../render/blocks.ts";

/**
 * Warns of the exported columns in which one cell of the file stands on several rows: a merged cell, a parent's field,
 * or a product's number beside each of its joined rows. A sum in the spreadsheet would count it several times.
 */
export function createSharedValueWarnings(
  { rows = [], tool, joins }: LazyResult,
  { stacks }: Tables,
  header: string[],
  say: Messages,
): Sentence[] {
  if (rows.length < 2) return [];
  const [stack] = stacks;
  const { columns, kinds, identifiers } = stack.layout;
  const isFannedOut = tool === QUERY_TOOL && joins !== undefined && hasRepeatedProduct(rows);
  const sharedColumns = [...columns.keys()]
    .filter(
      (index) => stack.hasRepeats(index) || (isFannedOut && kinds[index] === "number" && !identifiers.includes(index)),
    )
    .flatMap((index) => [columns[index] ?? "", columnAt({ tables: stacks }, 0, index).label]);
  const names = header.filter((name) => sharedColumns.includes(name));
  return names.length > 0 ? [alert(say.sharedInExport(names))] : [];
}

function hasRepeatedProduct(rows: Iterable<Row>): boolean {
  const locations = new Set<string>();
  for (const { line, table } of rows) {
    const location = `${line} ${table}`;
    if (line > 0 && locations.has(location)) return true;
    locations.add(location);
  }
  return false;
}

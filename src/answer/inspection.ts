import type { Table } from "../formats/table.ts";
import type { Guess, SkipReason } from "../layout/layout.ts";
import { columnAt } from "../query/bind/schema.ts";
import { fieldsOf } from "../query/caveats.ts";
import { unlessEmpty, withoutUndefined } from "../query/fields.ts";
import { type Pace, paceOf } from "../query/pace.ts";
import type { Problem } from "../query/problems/problem.ts";
import { columnProblems, problemsOf } from "../query/problems.ts";
import type { ColumnOverview, Result } from "../query/result.ts";
import { frameOf } from "../query/run/frame.ts";
import { columnOverviewOf } from "../query/run/overview.ts";
import { joinCaveats } from "../query/run/table-caveats.ts";
import type { ColumnType } from "../store/parts/column.ts";
import type { Named } from "../store/stack.ts";
import type { Tables } from "../store/tables.ts";
import type { Occurrences } from "../values/occurrences.ts";
import { type CatalogInfo, catalogInfoOf, FORMAT_VERSION } from "./findings.ts";

export interface ColumnReport extends ColumnOverview, Pick<ColumnType, "decimal" | "dates"> {
  units?: string[];
  /** Whether some of its cells are shared by several rows, and added once. */
  repeated?: boolean;
}

/** How one table was read, and what is wrong in it. */
export interface TableInspection extends Pick<Table, "format" | "encoding" | "delimiter"> {
  catalog: CatalogInfo;
  /** 0 when the file has no header; left out for JSON and XML. */
  headerRow?: number;
  columns: ColumnReport[];
  /** The columns that say what a product is, what it costs and how many there are. */
  roles: Record<"name" | "price" | "stock", string[]>;
  /** How many rows and columns the workbook hides. */
  hidden?: { rows: number; columns: number };
  skipped: (Occurrences & { reason: SkipReason })[];
  guesses: Guess[];
  problems: Problem[];
}

/** What `inspect --json` prints. */
export interface Inspection extends TableInspection, Pick<Result, "joins"> {
  version: typeof FORMAT_VERSION;
  verdict: "found";
  /** The tables after the first. */
  others?: TableInspection[];
}

const COLUMNS_AT_ONCE = 4;

export async function inspectionOf(tables: Tables): Promise<Inspection> {
  const pace = paceOf();
  const [first, ...rest] = tables.named;
  const inspection = await inspectTable(await tables.about(first.name), first, pace);
  const others: TableInspection[] = [];
  for (const table of rest) others.push(await inspectTable(await tables.about(table.name), table, pace));
  const { joins } = fieldsOf(await joinCaveats({ tables, pace }, [...tables.stacks.keys()].slice(1)));
  return withoutUndefined({
    version: FORMAT_VERSION,
    verdict: "found",
    ...inspection,
    others: unlessEmpty(others),
    joins,
  });
}

async function inspectTable(tables: Tables, table: Named, pace: Pace): Promise<TableInspection> {
  const { snapshot } = table;
  const { format, encoding, delimiter, headerRow, columns, identifiers, hiddenColumns, skipped, guesses } =
    snapshot.summary;
  const [[stack], context] = [tables.stacks, { tables, pace }];
  const frame = await frameOf(context, []);
  const overview: ColumnOverview[] = [];
  const types: ColumnType[] = [];
  const problems: Problem[] = [];
  while (types.length < columns.length) {
    const next = [...columns.keys()].slice(types.length, types.length + COLUMNS_AT_ONCE);
    types.push(...(await Promise.all(next.map(async (at) => (await stack.column(at)).type))));
    for (const at of next) {
      overview.push(await columnOverviewOf(context, frame, frame.positions, columnAt({ tables: [stack] }, 0, at)));
      problems.push(...(await columnProblems(stack, at, pace)));
    }
  }
  const reports = types.map(({ kind, decimal, dates, units }, at): ColumnReport => {
    const holdsValues = !identifiers.includes(at) && kind !== "text";
    const conventions = holdsValues && { decimal, dates, units: unlessEmpty(units.filter(Boolean)) };
    const repeated = stack.hasRepeats(at) || undefined;
    return withoutUndefined({ ...(overview[at] as ColumnOverview), ...conventions, repeated });
  });
  const { title = [], prices, stocks } = snapshot.summary;
  const named = (places: number[]): string[] => places.map((at) => columns[at] ?? "");
  const hiddenRows = snapshot.roles.hidden.filter((row) => !snapshot.roles.excluded.has(row)).length;
  return withoutUndefined({
    catalog: catalogInfoOf(snapshot),
    ...{ format, encoding, delimiter, headerRow },
    columns: reports,
    roles: { name: named([title].flat()), price: named(prices), stock: named(stocks) },
    hidden: hiddenRows + hiddenColumns.length > 0 ? { rows: hiddenRows, columns: hiddenColumns.length } : undefined,
    skipped: Object.entries(skipped).map(([reason, found]) =>
      snapshot.withSheetRows({ reason: reason as SkipReason, ...found }),
    ),
    guesses,
    problems: (await problemsOf(stack, problems, pace)).map((problem) => snapshot.withSheetRows(problem)),
  });
}

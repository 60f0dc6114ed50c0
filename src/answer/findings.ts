import { VERSION } from "../build-info.ts";
import type { Language } from "../messages/index.ts";
import { unlessEmpty, withoutUndefined } from "../query/fields.ts";
import type { Listing } from "../query/listing.ts";
import type { LazyResult, Result, Row } from "../query/result.ts";
import type { Snapshot } from "../store/snapshot.ts";
import { fittingOptions } from "../store/sources.ts";
import type { Tables } from "../store/tables.ts";
import type { Receipt } from "./receipt/schema.ts";

export type Asking = Pick<
  Findings,
  "question" | "model" | "usage" | "comment" | "unproven" | "unanswered" | "ownNumbers"
>;

/** Which files an answer was read from. */
export type Origin = Pick<Findings, "catalog" | "sources" | "on">;

export const FORMAT_VERSION = 1;

export type Verdict = Receipt["verdict"];
export type Unproven = NonNullable<Receipt["unproven"]>;
export type CatalogInfo = Receipt["catalog"];
export type Usage = NonNullable<Receipt["usage"]>;

/** All that an answer's text is written from. */
export interface Findings<Rows extends Listing<Row> = Listing<Row>> extends Omit<Receipt, "results" | "text" | "seal"> {
  results: Result<Rows>[];
}

/** What `--json` prints. Saved to a file, it is a receipt for `verify`. */
export interface Answer extends Findings<Row[]>, Pick<Receipt, "text" | "seal"> {}

export function findingsOf(tables: Tables, lang: Language, results: LazyResult[], asking: Asking = {}): Findings {
  const { question, model, usage, comment, unproven, unanswered, ownNumbers } = asking;
  const verdict = verdictOnResults(results, unproven);
  return withoutUndefined({
    version: FORMAT_VERSION,
    verdict,
    unproven,
    unanswered,
    ownNumbers,
    question,
    model,
    lang,
    ...originOf(tables),
    ...checkedIn(results),
    results,
    usage,
    comment: verdict === "found" ? comment : undefined,
    writer: VERSION,
  });
}

export function verdictOnResults(results: LazyResult[], unproven?: Unproven): Verdict {
  const last = results.findLast(({ added }) => !added) ?? results.at(-1);
  if (!last || unproven) return "unproven";
  return last.total > 0 && !results.some(({ absent, check }) => absent || check?.problems) ? "found" : "absent";
}

export function checkedIn(
  results: LazyResult[],
): Pick<Findings, "amount" | "unit" | "amounts" | "difference" | "lines"> {
  const { amount, unit, amounts, difference, lines } = results.findLast(({ check }) => check) ?? {};
  return withoutUndefined({ amount, unit, amounts, difference, lines });
}

export function originOf({ named, on }: Tables): Origin {
  const catalog = catalogInfoOf(named[0].snapshot);
  if (named.length === 1) return { catalog };
  const sources = named.map(({ name, snapshot }) => ({ ...catalogInfoOf(snapshot), table: name }));
  return withoutUndefined({ catalog, sources, on: unlessEmpty(on) });
}

export function sourcesIn({ catalog, sources }: Origin): CatalogInfo[] {
  return sources ?? [catalog];
}

export function catalogInfoOf(snapshot: Snapshot): CatalogInfo {
  const { source, summary } = snapshot;
  const options = fittingOptions(snapshot);
  return withoutUndefined({
    path: source.path,
    sha256: summary.sha256,
    rows: summary.rows,
    key: summary.columns[summary.key] ?? "",
    title: summary.columns[summary.title ?? -1],
    stocks: unlessEmpty(summary.stocks.map((at) => summary.columns[at] ?? "")),
    sheet: summary.sheet,
    unread: unlessEmpty(summary.unread ?? []),
    options: Object.keys(options).length > 0 ? options : undefined,
  });
}

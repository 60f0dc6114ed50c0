import { isDeepStrictEqual } from "node:util";
import * as z from "zod/mini";
import { VERSION } from "../../build-info.ts";
import type { Difference } from "../../compare/differences.ts";
import { Failure } from "../../failure.ts";
import { type Messages, messagesFor } from "../../messages/index.ts";
import { CAVEAT_KINDS } from "../../query/caveats.ts";
import { withoutUndefined } from "../../query/fields.ts";
import type { Result } from "../../query/result.ts";
import type { Tables } from "../../store/tables.ts";
import { printable } from "../../text/printable.ts";
import { sealOf } from "../answer.ts";
import {
  type Answer,
  checkedIn,
  FORMAT_VERSION,
  type Origin,
  originOf,
  sourcesIn,
  verdictOnResults,
} from "../findings.ts";
import { tell } from "../for-model/tell.ts";
import { answerLines, sourceText } from "../render/answer-blocks.ts";
import { replay } from "./replay.ts";
import { receiptSchema } from "./schema.ts";

/** What `verify --json` prints. */
export interface Verification extends Origin {
  version: typeof FORMAT_VERSION;
  verdict: "found" | "changed";
  /** Whether each file is byte for byte the one that the receipt came from. */
  sameFile: boolean;
  /** The files are the same, and the version that wrote the receipt read them in another way. */
  readDifferently?: boolean;
  differences: Difference[];
  text: string;
}

const LISTED_DIFFERENCES = 50;

/** Runs the receipt's calls again. `tables` should not come from a cache. */
export async function verifyReceipt(receipt: Answer, tables: Tables, say: Messages): Promise<Verification> {
  const origin = originOf(tables);
  const [then, now] = [sourcesIn(receipt), sourcesIn(origin)];
  const agreeOn = (field: "sha256" | "rows" | "key"): boolean =>
    isDeepStrictEqual(...([then, now].map((all) => all.map((one) => one[field])) as [unknown, unknown]));
  const sameFile = agreeOn("sha256");
  const isOurs = receipt.writer === VERSION;

  const inResults: Difference[] = [];
  for (const saved of receipt.results) {
    const { differences, current } = await replay(saved, tables, sameFile, say);
    const more =
      sameFile && current && differences.length === 0 ? (isOurs ? editsInResult : lineDifferences)(saved, current) : [];
    for (const difference of [...differences, ...more]) inResults.push(difference);
  }
  const edits = editsIn(receipt);
  const readsOtherwise = sameFile && !(agreeOn("rows") && agreeOn("key"));
  if (isOurs && readsOtherwise) edits.push({ kind: "edited", was: "catalog.rows" });
  const readDifferently = !isOurs && edits.length === 0 && (readsOtherwise || (sameFile && inResults.length > 0));
  const differences = [
    ...new Map([...inResults, ...edits].map((difference) => [JSON.stringify(difference), difference])).values(),
  ];

  const holds = differences.length === 0;
  const lines = [
    ...(readDifferently
      ? [printable(say.readDifferently(receipt.writer, VERSION, receipt.catalog.rows, origin.catalog.rows))]
      : []),
    holds ? say.receiptHolds(sameFile) : say.receiptBroken(sameFile && !readDifferently),
    ...differences.slice(0, LISTED_DIFFERENCES).map((difference) => `  - ${printable(say.difference(difference))}`),
    ...(differences.length > LISTED_DIFFERENCES
      ? [`  ${say.moreProblems(differences.length - LISTED_DIFFERENCES)}`]
      : []),
    ...now.map((source) => `source ${sourceText(source)}`),
  ];
  return withoutUndefined({
    version: FORMAT_VERSION,
    verdict: holds ? "found" : "changed",
    ...origin,
    sameFile,
    readDifferently: readDifferently || undefined,
    differences,
    text: lines.join("\n"),
  });
}

/** The same bytes give the same version the same result, down to its lines and caveats. */
function editsInResult(saved: Result, current: Result): Difference[] {
  const placed = ({ rows = [] }: Result) => rows.slice(0, saved.rows?.length).map(({ joined: _, ...row }) => row);
  if (!isDeepStrictEqual(placed(saved), placed(current))) return [{ kind: "edited", was: "results.rows" }];
  if (!isDeepStrictEqual(saved.lines, current.lines?.slice(0, saved.lines?.length)))
    return [{ kind: "edited", was: "results.lines" }];
  const fields = ["groups", "shareOf", "about", "query", "check", ...CAVEAT_KINDS] as const;
  return fields
    .filter((field) => !isDeepStrictEqual(saved[field], current[field]))
    .map((field) => ({ kind: "edited", was: `results.${field}` }));
}

/** Another version may rank and annotate the same rows otherwise. Their lines are facts of the file. */
function lineDifferences({ rows = [] }: Result, current: Result): Difference[] {
  const lines = new Set(current.rows?.map(({ line }) => line));
  return rows
    .filter(({ line }) => !lines.has(line))
    .map(({ code, line }) => ({ kind: "line", code, was: String(line) }));
}

/** The text must be what the results say. Another version words it differently, and can only check the seal. */
function editsIn(receipt: Answer): Difference[] {
  if (receipt.verdict !== verdictOnResults(receipt.results)) return [{ kind: "edited", was: "verdict" }];
  const checked = checkedIn(receipt.results);
  const copy = (["amount", "unit", "amounts", "difference", "lines"] as const).find(
    (field) => !isDeepStrictEqual(receipt[field], checked[field]),
  );
  if (copy) return [{ kind: "edited", was: copy }];
  const isSealed = receipt.seal === sealOf(receipt, [receipt.text]);
  if (receipt.writer !== VERSION) return isSealed ? [] : [{ kind: "edited", was: "text" }];
  const [saved, written] = [receipt.text.split("\n"), [...answerLines(receipt)]];
  const at = Array.from({ length: Math.max(saved.length, written.length) }).findIndex(
    (_, line) => saved[line] !== written[line],
  );
  if (at === -1) return isSealed ? [] : [{ kind: "edited", was: receipt.question ? "question" : "content" }];
  // An answer of `catalog.tools()` has the text that its model was given.
  const [only] = receipt.results;
  if (isSealed && only && receipt.text === tell(only, receipt, messagesFor(receipt.lang)).text) return [];
  return [{ kind: "edited", was: "text", now: saved[at] ?? written[at] }];
}

/** Checks that `value` has the form of a saved answer. Whether it is true is for `verify` to say. */
export function asReceipt(value: unknown, say: Messages): Answer {
  const { version, verdict } = Object(value);
  if (typeof version === "number" && version > FORMAT_VERSION) throw new Failure("receipt", say.receiptTooNew(version));
  if (verdict === "failed" || verdict === "unproven") throw new Failure("receipt", say.receiptProvesNothing);
  const parsed = z.safeParse(receiptSchema, value);
  if (version !== FORMAT_VERSION || !parsed.success) {
    throw new Failure("receipt", say.notAReceipt(parsed.error?.issues[0]?.path.join(".") || "version"));
  }
  // The original, since zod's copy drops a cell named __proto__.
  return value as Answer;
}

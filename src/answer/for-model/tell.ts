import { basename } from "node:path";
import { LIMITS } from "../../limits.ts";
import type { Messages } from "../../messages/index.ts";

import { caveatsIn } from "../../query/caveats.ts";
import { queryIn, withoutUndefined } from "../../query/fields.ts";
import { LOOKUP_TOOL } from "../../query/names.ts";
import type { Result, Row } from "../../query/result.ts";
import { shorten } from "../../text/printable.ts";
import { withoutMarkup } from "../../values/words/markup.ts";
import type { CatalogInfo, Origin } from "../findings.ts";
import { sourceBlocks } from "../render/answer-blocks.ts";
import { alert, type Block, faint, plain, type Sentence } from "../render/blocks.ts";
import { describeQuery } from "../render/query-text.ts";
import { isListing, resultBlocks } from "../render/result-blocks.ts";
import { cutToFit } from "./cut-to-fit.ts";
import { modelText, noticesIn } from "./model-text.ts";

/** A result for a model that writes the reply. `text` and `json` are each whole, since clients differ in which they show. */
export interface Told {
  /** In words. A look-up has none. */
  query?: string;
  found: Block[];
  sources: Sentence[];
  text: string;
  json: Record<string, unknown>;
}

const LONGEST = { query: 2000, cell: 500, listedCell: 100 };
/** Clients give the text of an error less room. */
const ERROR_WEIGHT = LIMITS.resultCharacters / LIMITS.errorCharacters;

export function tell(whole: Result, files: Origin, say: Messages): Told {
  const origin = withoutPaths(files);
  const asked = queryIn(whole);
  const query = asked && say.queryIs(shorten(describeQuery(asked, say), LONGEST.query));
  const [short, notes] = shortened(whole, say);
  return cutToFit(short, (result) => {
    const found = [...resultBlocks(result, origin.catalog.key, say), ...notes, ...cutNotes(result, short, say)];
    const sources = [...sourceBlocks(result, origin, say)];
    const blocks = [...(query ? [plain(query)] : []), ...found, ...sources];
    // The client knows what it asked, and a thousand codes said back would take the room of their rows.
    const { input: _, query: __, ...fields } = result;
    const [text, json] = [modelText(blocks, say), { notices: noticesIn(blocks, say), ...fields, ...origin }];
    const size = Math.max(text.length * (foundNothing(whole) ? ERROR_WEIGHT : 1), JSON.stringify(json).length);
    return { query, found, sources, text, json, size };
  });
}

/** A look-up that finds nothing is an error, so that no model mistakes it for a row. */
export function foundNothing({ tool, total }: Result): boolean {
  return tool === LOOKUP_TOOL && total === 0;
}

/** Unless the call names its columns, a listing has those that a person is shown, and long cells are cut. */
function shortened(result: Result, say: Messages): [Result, Sentence[]] {
  const { input, rows, columns = [], shown } = result;
  if (!rows || input.columns?.length) return [result, []];
  const [kept, longest] = isListing(result) ? [shown, LONGEST.listedCell] : [undefined, LONGEST.cell];
  const cut = new Set<string>();
  function fitted(name: string, cell: string): string {
    const text = cell.length > LONGEST.listedCell ? shorten(withoutMarkup(cell).trim(), longest) : cell;
    if (text !== cell) cut.add(name);
    return text;
  }
  const shortRows = rows.map(({ inherited, ...row }): Row => {
    const cells = Object.entries(row.cells).filter(([name]) => kept?.includes(name) ?? true);
    const fittedCells = Object.fromEntries(cells.map(([name, cell]) => [name, fitted(name, cell)]));
    return withoutUndefined({ ...row, cells: fittedCells, inherited: kept ? undefined : inherited });
  });
  const notes = [
    ...(kept ? [say.otherColumns(columns.length - kept.length)] : []),
    ...(cut.size > 0 ? [say.cellsCut([...cut])] : []),
  ];
  const short = { ...result, rows: shortRows, columns: kept ?? result.columns, shown: undefined };
  return [withoutUndefined(short), notes.map(faint)];
}

function cutNotes(result: Result, whole: Result, say: Messages): Sentence[] {
  if (result === whole) return [];
  const [shown, all] = [result.absent?.length ?? 0, whole.absent?.length ?? 0];
  const others = caveatsIn(whole).length - caveatsIn(result).length - (all - shown);
  return [
    say.cutToFit,
    ...(shown < all ? [say.absentCut(shown, all)] : []),
    ...(others > 0 ? [say.caveatsCut(others)] : []),
  ].map(alert);
}

/** The folders above a file would tell the model the user's name, and its options the columns that are hidden from it. */
function withoutPaths({ catalog, sources }: Origin): Origin {
  const bare = ({ options: _, path, ...info }: CatalogInfo): CatalogInfo => ({ path: basename(path), ...info });
  return withoutUndefined({ catalog: bare(catalog), sources: sources?.map(bare) });
}

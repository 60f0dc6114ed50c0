import { answerOf } from "../answer/answer.ts";
import { type Answer, findingsOf } from "../answer/findings.ts";
import { type Inspection, inspectionOf } from "../answer/inspection.ts";
import { Failure } from "../failure.ts";
import { messagesFor, systemLanguage } from "../messages/index.ts";
import { collectColumnReferences } from "../query/column-references.ts";
import type { Lookup, Query } from "../query/query.ts";
import { lookupTool } from "../tools/lookup-tool.ts";
import { queryTool } from "../tools/query-tool.ts";
import type { Tool } from "../tools/tool.ts";
import { type CheckList, type CheckOptions, checkList, listSourceOf } from "./check.ts";
import { type Files, type Opened, type OpenOptions, open, worded } from "./open.ts";
import { type CatalogTool, type ToolsOptions, toolsOf } from "./tools.ts";

/** An open catalogue. Each call answers from the files as they are at that moment. */
export interface Catalog extends Disposable {
  /** Of the first file. */
  readonly path: string;
  get(sku: string | string[], options?: Pick<Lookup, "columns" | "table">): Promise<Answer>;
  search(query?: Query): Promise<Answer>;
  check(list: CheckList, options?: CheckOptions): Promise<Answer>;
  inspect(): Promise<Inspection>;
  /** The two tools, for a model of any framework. */
  tools(options?: ToolsOptions): Promise<CatalogTool[]>;
  close(): void;
}

const openings = new WeakMap<Catalog, Opened>();

/** Reads the files, or finds their indexes, and throws a `Failure` if they are not a catalogue. */
export async function openCatalog(files: Files, options: OpenOptions = {}): Promise<Catalog> {
  const opened = open(files, options);
  const { workspace, say } = opened;
  const path = await worded(say, () => workspace.use(({ named }) => named[0].snapshot.source.path)).catch((failure) => {
    workspace.close();
    throw failure;
  });
  const call = (tool: Tool, args: unknown): Promise<Answer> =>
    worded(say, () => {
      const { input, run } = tool.prepare(args, "user");
      return workspace.use(
        async (tables) => answerOf(findingsOf(tables, say.lang, [await run(tables)])),
        collectColumnReferences(input),
      );
    });
  const catalog: Catalog = {
    path,
    get: (sku, chosen) => call(lookupTool, { sku, ...chosen }),
    search: (query = {}) => call(queryTool, query),
    check: (list, chosen = {}) =>
      worded(say, () => {
        const source = listSourceOf(list, chosen, say);
        return workspace.use(
          async (tables) => answerOf((await checkList(tables, source, chosen, say)).findings),
          collectColumnReferences(chosen),
        );
      }),
    inspect: () => worded(say, () => workspace.use(inspectionOf)),
    tools: (toolsOptions) => toolsOf(opened, toolsOptions),
    close: () => workspace.close(),
    [Symbol.dispose]: () => workspace.close(),
  };
  openings.set(catalog, opened);
  return catalog;
}

export function openedOf(catalog: Catalog): Opened {
  const opened = openings.get(catalog);
  if (!opened) throw new Failure("usage", messagesFor(systemLanguage()).notACatalog);
  return opened;
}

import { basename, win32 } from "node:path";
import * as z from "zod/mini";
import { answerOf } from "../answer/answer.ts";
import { type Answer, findingsOf } from "../answer/findings.ts";
import { tell } from "../answer/for-model/tell.ts";
import { Failure, Fault } from "../failure.ts";
import type { Source } from "../formats/source.ts";
import { asFailure } from "../messages/failure-of.ts";
import type { Messages } from "../messages/index.ts";
import { collect } from "../query/fields.ts";
import type { Result } from "../query/result.ts";
import { overviewOf, type Tables } from "../store/tables.ts";
import { printable } from "../text/printable.ts";
import { describeTool } from "../tools/describe-tool.ts";
import { TOOLS } from "../tools/index.ts";
import type { Tool } from "../tools/tool.ts";
import { type Opened, requireValid, worded } from "./open.ts";

/** A tool as the Messages API takes it, with the function that runs it. */
export interface CatalogTool {
  name: string;
  description: string;
  input_schema: { type: "object"; [keyword: string]: unknown };
  /** Returns its argument. The Anthropic SDK's tool runner calls it before `run`, which does the validation. */
  parse(input: unknown): unknown;
  /** Resolves to the text for the model. The message of the `Failure` that a bad call rejects with is for it too. */
  run(input: unknown): Promise<string>;
}

export interface ToolsOptions {
  /** Receives the answer of each call that has run, for `checkReply` or `verify`. Never give one to the model. */
  onAnswer?(answer: Answer): void;
}

const optionsSchema = z.strictObject({ onAnswer: z.optional(z.instanceof(Function)) });

/** As Node writes it in a system error, which may be about the cache. */
const QUOTED_PATH = /'((?:\/|[A-Za-z]:\\).*?)'(?=$|[\s).,])/g;

export async function toolsOf(opened: Opened, options: ToolsOptions = {}): Promise<CatalogTool[]> {
  const { workspace, say } = opened;
  requireValid(optionsSchema, options, say);
  const overview = await worded(say, () => workspace.use(overviewOf));
  return TOOLS.map((tool) => {
    const { description, inputSchema } = describeTool(tool, { sources: workspace.sources, overview });
    return {
      name: tool.name,
      description,
      input_schema: inputSchema,
      parse: (input) => input,
      async run(input) {
        const answer = await runForModel(opened, tool, input, (result, tables) => {
          const findings = findingsOf(tables, say.lang, [result]);
          return answerOf(findings, tell(result, findings, say).text);
        });
        options.onAnswer?.(answer);
        return answer.text;
      },
    };
  });
}

/** Runs a model's call. The message of its `Failure` is safe to show that model. */
export async function runForModel<Reply>(
  { workspace, say }: Opened,
  tool: Tool,
  input: unknown,
  reply: (result: Result, tables: Tables) => Reply,
  signal?: AbortSignal,
): Promise<Reply> {
  let isOpening = false;
  try {
    const { run } = tool.prepare(input, "model");
    isOpening = true;
    return await workspace.use(async (tables) => {
      isOpening = false;
      return reply(collect(await run(tables, signal)), tables);
    });
  } catch (error) {
    throw new Failure(asFailure(error, say).code, failureText(error, workspace.sources, say, isOpening));
  }
}

/** Why a call failed, without the folders above a file or the names of hidden columns. */
function failureText(error: unknown, sources: readonly Source[], say: Messages, whileOpening: boolean): string {
  // The usual messages name the column to hide and the one that was meant, or the sheets that --sheet leaves out.
  const kind = whileOpening && error instanceof Fault ? error.details.kind : undefined;
  if (kind === "unknownColumn" || kind === "unknownSheet") return say.settingNamesNoColumn;
  const paths = sources.flatMap(({ file, path }) => [file, path]).sort((a, b) => b.length - a.length);
  let { message } = asFailure(error, say);
  for (const path of paths.map(printable)) message = message.replaceAll(path, () => basename(path));
  return message.replace(QUOTED_PATH, (_, path) => `'${win32.basename(path)}'`);
}

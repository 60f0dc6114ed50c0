import * as z from "zod/mini";
import { LIMITS } from "../limits.ts";
import { badQuery } from "../query/fault.ts";
import { paceOf } from "../query/pace.ts";
import type { Bounds, Call } from "../query/query.ts";
import type { LazyResult } from "../query/result.ts";
import type { Context } from "../query/run/context.ts";
import type { Tables } from "../store/tables.ts";
import { createInputSchema, fromPlain, type InputSchema, withoutBlanks } from "./plain-arguments.ts";

/** Who makes a call. A model's calls are bounded. */
export type Caller = "model" | "user";

export const BOUNDS: Record<Caller, Bounds> = {
  model: { codes: LIMITS.codesPerCall, rows: LIMITS.rowsPerCall },
  user: { codes: Number.MAX_SAFE_INTEGER, rows: Number.MAX_SAFE_INTEGER },
};

interface Definition<Input> {
  name: Call["tool"];
  title: string;
  /** What the tool does. How to write each argument is in `parameters`, since some endpoints limit a description. */
  summary: string;
  parameters: Partial<Record<keyof Input, string>>;
  input(bounds: Bounds): z.ZodMiniType<Input>;
  run(context: Context, input: Input, bounds: Bounds): Promise<LazyResult>;
}

/** A call whose arguments have been checked. */
export type PreparedCall = Call & { run(tables: Tables, signal?: AbortSignal): Promise<LazyResult> };

export interface Tool extends Pick<Definition<unknown>, "name" | "title" | "summary"> {
  /** The JSON Schema of a model's arguments, with their descriptions. */
  getInputSchema(): InputSchema;
  /** Throws a `query` fault, which a model can act on, for an unknown or ill-typed argument. */
  prepare(args: unknown, caller: Caller): PreparedCall;
}

const english = z.locales.en().localeError;

export function defineTool<Input extends Call["input"]>(definition: Definition<Input>): Tool {
  const { name, title, summary, parameters } = definition;
  const schemas = { model: definition.input(BOUNDS.model), user: definition.input(BOUNDS.user) };
  return {
    name,
    title,
    summary,
    getInputSchema: () => createInputSchema(schemas.model, parameters),
    prepare(args, caller) {
      const parsed = z.safeParse(schemas[caller], caller === "model" ? withoutBlanks(fromPlain(args)) : args);
      if (!parsed.success) {
        throw badQuery({ kind: "badArguments", problems: parsed.error.issues.slice(0, 5).map(explain).join("; ") });
      }
      const input = parsed.data;
      return {
        ...({ tool: name, input } as Call),
        async run(tables, signal) {
          const pace = paceOf(signal);
          // A call can be cancelled while it waits for its files to be read.
          if (pace.isDue()) await pace.pause();
          return definition.run({ tables: await tables.about(input.table), pace }, input, BOUNDS[caller]);
        },
      };
    },
  };
}

/** What is wrong with one argument, in the words of the schema's library. */
export function explain(issue: z.core.$ZodIssue): string {
  if (issue.code === "invalid_union") {
    // An option that fails further in than on its type is the one that was meant.
    const meant = issue.errors.flat().find(({ code, path }) => code !== "invalid_type" || path.length > 0);
    if (meant) return explain({ ...meant, path: [...issue.path, ...meant.path] });
    const expected = issue.errors.flat().map((option) => explain(option).replace("Invalid input: expected ", ""));
    return `${issue.path.join(".")}: expected ${expected.join(" or ")}`;
  }
  const message = english(issue as z.core.$ZodRawIssue);
  const text = String(typeof message === "object" ? message?.message : message).replace(/, received undefined$/, "");
  return issue.path.length > 0 ? `${issue.path.join(".")}: ${text}` : text;
}

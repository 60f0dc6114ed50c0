import * as z from "zod/mini";
import { badQuery } from "../query/fault.ts";
import { fromPlain } from "../tools/plain-arguments.ts";
import { explain } from "../tools/tool.ts";

/** A call inside `ask`: the two arguments that only it has, and the tool's own. */
export interface AskingArguments {
  final: boolean;
  unanswered: string[];
  /** Left out when the call only says what is unanswered. */
  input?: Record<string, unknown>;
}

const schema = z.object({
  final: z.nullish(z.boolean()),
  unanswered: z.nullish(z.union([z.string(), z.array(z.string())])),
});

export function readArguments(args: Record<string, unknown>, question: string): AskingArguments {
  const { data, error } = z.safeParse(schema, args);
  if (!data) throw badQuery({ kind: "badArguments", problems: error.issues.map(explain).join("; ") });
  const { final: _, unanswered: __, ...input } = args;
  // A quantity that is no number is printed as it is written.
  if ([(fromPlain(input) as typeof input).quantities].flat().some((quantity) => isOwnWording(quantity, question))) {
    throw badQuery({ kind: "badArguments", problems: "quantities: expected numbers" });
  }
  const unanswered = [data.unanswered ?? []].flat().filter((phrase) => phrase.trim());
  const asksNothing = Object.values(input).every((value) =>
    [value ?? []].flat().every((item) => item === "" || item === false),
  );
  return { final: data.final ?? false, unanswered, input: unanswered.length > 0 && asksNothing ? undefined : input };
}

function isOwnWording(quantity: unknown, question: string): boolean {
  if (typeof quantity !== "string" || /^\d*([.,]\d+)?$/.test(quantity)) return false;
  return !question.toLowerCase().includes(quantity.toLowerCase());
}

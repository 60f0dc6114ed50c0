import { createHash } from "node:crypto";
import { collect } from "../query/fields.ts";
import type { Answer, Findings } from "./findings.ts";
import { answerLines } from "./render/answer-blocks.ts";

/** The whole answer in memory, with its text and seal. `written` takes the place of the text for a person. */
export function answerOf(lazy: Findings, written?: string): Answer {
  const findings = { ...lazy, results: lazy.results.map(collect) };
  const text = written ?? [...answerLines(findings)].join("\n");
  return { ...findings, text, seal: sealOf(findings, [text]) };
}

export function sealOf({ question, model }: Pick<Findings, "question" | "model">, lines: Iterable<string>): string {
  const hash = createHash("sha256").update(JSON.stringify([question, model]));
  for (const line of lines) hash.update(`\n${line}`);
  return hash.digest("hex").slice(0, 32);
}

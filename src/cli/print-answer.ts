import { sealOf } from "../answer/answer.ts";
import type { Findings } from "../answer/findings.ts";
import { answerLines } from "../answer/render/answer-blocks.ts";
import { searchCommand } from "../answer/render/command-text.ts";
import type { Opened } from "../library/open.ts";
import { queryIn } from "../query/fields.ts";
import { QUERY_TOOL } from "../query/names.ts";
import { printable } from "../text/printable.ts";
import { type Finder, findVerified, type Invocation, isExport, useTables } from "./invocation.ts";
import { Lines } from "./json-pieces.ts";
import { type Outcome, outputStyle, printJson, printLines, printNotice } from "./output.ts";

/** Prints or exports what `find` finds. `lists` are the files that it reads besides the catalogue. */
export async function answerWith(
  opened: Opened,
  find: Finder,
  invocation: Invocation,
  lists: string[] = [],
): Promise<Outcome> {
  const { flags, say } = invocation;
  if (!isExport(flags)) {
    const { findings } = await useTables(opened, invocation, (tables) => findVerified(find, tables));
    return printAnswer(findings, invocation);
  }
  const [{ exportAnswer }, { assertReplaceable }] = await Promise.all([
    import("./export.ts"),
    import("./output-file.ts"),
  ]);
  assertReplaceable(flags.output, [...opened.workspace.sources.map(({ file }) => file), ...lists], say);
  const findings = await exportAnswer(opened, find, invocation);
  return flags.json ? printAnswer(findings, invocation) : findings.verdict;
}

export async function printAnswer(findings: Findings, { flags, say }: Invocation): Promise<Outcome> {
  if (flags.json) {
    // A long listing is not held in memory, so its text is written once more for the seal.
    const isLong = findings.results.some(({ rows }) => rows && !Array.isArray(rows));
    const lines = isLong
      ? { [Symbol.iterator]: () => answerLines(findings)[Symbol.iterator]() }
      : [...answerLines(findings)];
    await printJson({ ...findings, text: new Lines(lines), seal: sealOf(findings, lines) });
  } else await printLines(answerLines(findings, outputStyle()));

  for (const result of findings.question === undefined || flags.json ? [] : findings.results) {
    const isAnswer = !result.step || result === findings.results.findLast(({ added }) => !added);
    if (result.tool === QUERY_TOOL && isAnswer)
      printNotice(say.repeatWith(searchCommand(queryIn(result) ?? {}, findings)));
  }
  // Each line is marked, so that none can pass for part of the answer.
  const comment = findings.comment?.split("\n").map((line) => `  > ${printable(line)}`);
  if (comment) printNotice([say.unverifiedComment, ...comment].join("\n"));
  return findings.verdict;
}

import { inspectionOf } from "../../answer/inspection.ts";
import { inspectionBlocks } from "../../answer/render/inspection-blocks.ts";
import { terminalLines } from "../../answer/render/terminal.ts";
import { type Invocation, withCatalog } from "../invocation.ts";
import { type Outcome, outputStyle, printJson, printLines } from "../output.ts";

export async function run(invocation: Invocation): Promise<Outcome> {
  const { flags, say } = invocation;
  const inspection = await withCatalog(invocation, ({ workspace }) => workspace.use(inspectionOf));
  await (flags.json
    ? printJson(inspection)
    : printLines(terminalLines(inspectionBlocks(inspection, say), say, outputStyle())));
  return inspection.verdict;
}

import { serveOnStdio } from "../../mcp/stdio.ts";
import { asFailure } from "../../messages/failure-of.ts";
import { type Invocation, withCatalog } from "../invocation.ts";
import { type Outcome, printNotice } from "../output.ts";

export async function run(invocation: Invocation): Promise<Outcome> {
  await withCatalog(invocation, (opened) =>
    serveOnStdio(opened, !invocation.flags.noView, (error) => printNotice(asFailure(error, invocation.say).message)),
  );
  return "found";
}

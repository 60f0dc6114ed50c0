import { verify } from "../../library/verify.ts";
import { catalogFiles } from "../catalog-files.ts";
import type { Invocation } from "../invocation.ts";
import { type Outcome, printJson, printLines } from "../output.ts";
import { showProgress } from "../progress-bar.ts";

export async function run({ operands: [receipt = ""], flags, say }: Invocation): Promise<Outcome> {
  const [{ path: _, ...options } = { path: "" }] = catalogFiles([flags.catalog?.[0] ?? receipt], flags, say);
  const verification = await verify(receipt, {
    ...options,
    catalog: flags.catalog,
    on: flags.on,
    lang: say.lang,
    onProgress: (progress) => showProgress(progress, say),
  });
  await (flags.json ? printJson(verification) : printLines([verification.text]));
  return verification.verdict;
}

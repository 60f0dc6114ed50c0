import { runAsThread } from "../thread.ts";
import { parseWithSheetJs } from "./sheetjs/parse.ts";

// The library prints warnings of its own about damaged files, which are of no use to our user.
Object.assign(console, { log: () => {}, error: () => {} });

await runAsThread(async (content: Uint8Array | string, { options }) => parseWithSheetJs(content, options.encoding));

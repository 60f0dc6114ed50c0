import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import type { Origin } from "../answer/findings.ts";
import { foundNothing, type Told, tell } from "../answer/for-model/tell.ts";
import { faint } from "../answer/render/blocks.ts";
import { LIMITS } from "../limits.ts";
import type { Messages } from "../messages/index.ts";
import { LOOKUP_TOOL } from "../query/names.ts";
import type { Result } from "../query/result.ts";
import { shorten } from "../text/printable.ts";
import { VIEW_KEY, type View } from "./view/view.ts";

const LISTED = { codes: 6, characters: 60 };

export function textReply(text: string, isError = false): CallToolResult {
  if (!isError) return { content: [{ type: "text", text }] };
  return { content: [{ type: "text", text: shorten(text, LIMITS.errorCharacters - 1) }], isError };
}

export function catalogReply(result: Result, origin: Origin, say: Messages, withView: boolean): CallToolResult {
  const told = tell(result, origin, say);
  const reply = { ...textReply(told.text, foundNothing(result)), structuredContent: told.json };
  return withView ? { ...reply, _meta: { [VIEW_KEY]: viewOf(result, told, say) } } : reply;
}

/** The very blocks of the text, so that the two cannot differ. */
function viewOf({ tool, input, check }: Result, { query, found, sources }: Told, say: Messages): View {
  const codes = tool === LOOKUP_TOOL ? [input.sku].flat() : [];
  const listed = codes.slice(0, LISTED.codes).map((code) => shorten(code, LISTED.characters));
  return {
    lang: say.lang,
    heading: query ?? (check ? say.checked : say.lookedUp)(say.someOf(listed, codes.length)),
    blocks: found.map((block) => (block.kind === "table" ? { ...block, rows: [...block.rows] } : block)),
    footer: [...sources, faint(say.readFromFile)],
  };
}

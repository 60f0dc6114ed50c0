import type { Messages } from "../../messages/index.ts";
import { printable } from "../../text/printable.ts";
import type { Block } from "../render/blocks.ts";

/** Draws blocks for a model: no padding, and a tab between two cells. */
export function modelText(blocks: Block[], say: Messages): string {
  const lines = blocks.flatMap((block): string[][] => {
    if (block.kind === "table") return [block.header, ...block.rows];
    return block.kind === "fields" ? [[`SKU ${block.code}`], ...block.fields] : [noticesIn([block], say)];
  });
  return lines.map((cells) => cells.map(printable).join("\t")).join("\n");
}

/** All that the blocks say in words, for a model that gets their cells as JSON. */
export function noticesIn(blocks: Block[], say: Messages): string[] {
  const notices = blocks.flatMap((block) => {
    if (block.kind === "table") return block.problems?.filter(Boolean) ?? [];
    if (block.kind === "figure") return say.figureSentence(block.label, block.value, block.basis);
    return block.kind === "sentence" ? block.text : [];
  });
  return notices.map(printable);
}

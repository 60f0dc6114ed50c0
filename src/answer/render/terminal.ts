import type { Messages } from "../../messages/index.ts";
import { printable } from "../../text/printable.ts";
import { widthOf } from "../../text/width.ts";
import type { Block, Fields, Sentence } from "./blocks.ts";
import { tableLines } from "./table-lines.ts";

/** Without `width` and `paint`, no cell is cut to fit, and the text is the one in receipts. */
export interface Style {
  /** Tables are cut to fit this many terminal columns. */
  width?: number;
  paint?(tone: Sentence["tone"], text: string): string;
}

const SENTENCE = { fields: 4, characters: 100 };

/** Draws blocks for a person to read. */
export function* terminalLines(blocks: Iterable<Block>, say: Messages, style: Style = {}): Generator<string> {
  const { width, paint = (_, text) => text } = style;
  for (const block of blocks) {
    switch (block.kind) {
      case "sentence":
        yield paint(block.tone, printable(block.text));
        break;
      case "figure":
        yield say.figureSentence(printable(block.label), paint("strong", printable(block.value)), block.basis);
        break;
      case "fields":
        yield* fieldLines(block, say, paint);
        break;
      case "table":
        yield* tableLines(block, say, width, paint);
    }
  }
}

/** A few short fields make a sentence; more are given one to a line. */
function fieldLines(block: Fields, say: Messages, paint: NonNullable<Style["paint"]>): string[] {
  const code = paint("strong", printable(block.code));
  const fields = block.fields.map(([name, cell]) => ({ name: printable(say.columnName(name)), cell: printable(cell) }));
  const sentence = fields.map(({ name, cell }) => `${name} ${cell}`).join(", ");
  // In a sentence, a cell with a comma could pass for two fields.
  const isShort =
    fields.length <= SENTENCE.fields &&
    sentence.length <= SENTENCE.characters &&
    !fields.some(({ cell }) => /, |\\/.test(cell));
  if (isShort) return [say.rowSentence(code, sentence || say.nothingElse)];
  const widest = Math.max(...fields.map(({ name }) => widthOf(name)));
  const lines = fields.map(
    ({ name, cell }) => `  ${paint("faint", name)}${" ".repeat(widest - widthOf(name))}  ${cell}`,
  );
  return [`SKU ${code}`, ...lines];
}

import { createReadStream, existsSync, statSync } from "node:fs";
import type { ListOptions, ListSource } from "../../compare/list/read-list.ts";
import { Failure } from "../../failure.ts";
import { TABLE_FILE_NAME } from "../../formats/source.ts";
import { checkList } from "../../library/check.ts";
import { LIMITS } from "../../limits.ts";
import type { Messages } from "../../messages/index.ts";
import { type CatalogFile, sourcesOf } from "../../store/sources.ts";
import { catalogFiles } from "../catalog-files.ts";
import { DEFAULT_CATALOG, type Finder, type Invocation, namedCatalogs, withCatalog } from "../invocation.ts";
import type { Outcome } from "../output.ts";
import { answerWith } from "../print-answer.ts";
import { queryOfFlags } from "../query-flags.ts";

const FILE_NAME = new RegExp(String.raw`^\S*[/\\]\S*\.\w+$|${TABLE_FILE_NAME.source}`, "i");

export async function run(invocation: Invocation): Promise<Outcome> {
  const { operands, flags, say } = invocation;
  const source = await listSourceOf(operands, say);
  const { files, reading } = filesAndReading(invocation, "path" in source ? source.path : "list");
  const options = { price: flags.price, stock: flags.stock, times: flags.times, table: flags.table, list: reading };

  const find: Finder = async (tables) => {
    const { stacks } = await tables.about(flags.table);
    const { where, columns } = queryOfFlags(invocation, { tables: stacks });
    const { findings, list } = await checkList(tables, source, { ...options, where, columns }, say);
    return { findings, gaps: list.lines.map(({ gap = 0 }) => gap) };
  };
  const lists = "path" in source ? [source.path] : [];
  return withCatalog(invocation, (opened) => answerWith(opened, find, invocation, lists), files);
}

/** One file, standard input, or a typed line in each operand. */
async function listSourceOf(operands: string[], say: Messages): Promise<ListSource> {
  const file = operands.find((operand) => operand === "-" || existsSync(operand) || FILE_NAME.test(operand));
  // Unquoted, `12 x HG-100` comes as three words.
  const isOneLine =
    operands.length <= 3 && operands.some((word) => /^x?\d{1,4}x?$/.test(word)) && !/\s/.test(operands.join(""));
  if (file === undefined) return { lines: isOneLine ? [operands.join(" ")] : operands };
  const extra = operands.find((_, at) => at !== operands.indexOf(file));
  if (extra !== undefined) throw new Failure("usage", say.extraOperand(extra, "check"));
  if (file === "-") return { content: await readUpToLimit(process.stdin) };
  // A pipe, as from `<(pbpaste)`, can be read only once.
  return statSync(file, { throwIfNoEntry: false })?.isFIFO()
    ? { content: await readUpToLimit(createReadStream(file)) }
    : { path: file };
}

/** Stops just past the limit, so that the list is refused however long the stream is. */
async function readUpToLimit(stream: AsyncIterable<Buffer>): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let byteCount = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    byteCount += chunk.length;
    if (byteCount > LIMITS.listBytes) break;
  }
  return Buffer.concat(chunks);
}

/** The list takes the reading options that name it, as `--key list=MPN` does, and the decimal mark of all. */
function filesAndReading(invocation: Invocation, path: string): { files: CatalogFile[]; reading: ListOptions } {
  const { flags, say } = invocation;
  const paths = namedCatalogs(invocation) ?? [DEFAULT_CATALOG];
  const [list = { path }, ...files] = catalogFiles([path, ...paths], flags, say, ["list"]);
  const { key, sheet, headerRow, encoding, decimal } = sourcesOf(list)[0]?.options ?? {};
  return {
    files,
    reading: { key, sheet, headerRow, encoding, decimal, quantity: flags.quantity, price: flags.listPrice },
  };
}

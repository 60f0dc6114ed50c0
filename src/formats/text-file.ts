import { extname } from "node:path";
import iconv, { type Encoding } from "iconv-lite";
import { encodingOf } from "./encoding.ts";
import { unreadable } from "./fault.ts";
import type { InputFile } from "./input-file.ts";
import type { Source } from "./source.ts";

/** A file as text, with every line end turned into `\n`. */
export interface TextFile {
  input: InputFile;
  extension: string;
  encoding: string;
  /** The first 64 kB or so. */
  start: string;
  /** The last 64 kB or so. */
  end(): string;
  /** For a look at the file before or after it is parsed. */
  preview(): Iterable<string>;
  /** For the one pass that reads the rows. */
  content(): Iterable<string>;
}

export async function openText(input: InputFile, source: Source): Promise<TextFile> {
  const name = source.options.encoding ?? (await encodingOf(input));
  const encoding = knownEncoding(name);
  const textOf = (chunks: Iterable<Buffer>): Iterable<string> => withoutFence(decode(chunks, encoding));
  const preview = (): Iterable<string> => textOf(input.chunks());
  const [start = ""] = preview();
  return {
    input,
    extension: extname(source.file).toLowerCase(),
    encoding: name,
    start,
    end: () => iconv.decode(input.lastChunk(), encoding),
    preview,
    content: () => textOf(input.parsed()),
  };
}

export function knownEncoding(name: string): Encoding {
  if (iconv.encodingExists(name)) return name;
  throw unreadable({ kind: "unknownEncoding", name }, undefined, "usage");
}

function* decode(chunks: Iterable<Buffer>, encoding: Encoding): Generator<string> {
  const decoder = iconv.getDecoder(encoding);
  let endedInReturn = false;
  for (const chunk of chunks) {
    const decoded = decoder.write(chunk);
    // A chunk may end between the two halves of a Windows line end.
    const text: string = endedInReturn && decoded.startsWith("\n") ? decoded.slice(1) : decoded;
    yield text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
    endedInReturn = text.endsWith("\r");
  }
  yield decoder.end() ?? "";
}

/** A table copied from a chat or a wiki keeps its Markdown fence. The fence's lines become blank ones. */
function* withoutFence(texts: Iterable<string>): Generator<string> {
  let isFenced: boolean | undefined;
  for (const text of texts) {
    isFenced ??= text.trimStart().startsWith("```");
    yield isFenced ? text.replace(/^```\w*$/gm, "") : text;
  }
}

import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { InputFile } from "../../src/formats/input-file.ts";
import { readTable } from "../../src/formats/read-table.ts";

/** What the readers make of `content`, with every batch walked. `passes` is how many times over its bytes were read. */
export async function read(content, options = {}, name = "parts") {
  const file = join(mkdtempSync(join(process.env.TEST_SCRATCH, "r")), name);
  writeFileSync(file, content);
  const source = { path: name, file, options };
  const input = new CountedFile(source, () => {});
  try {
    const table = await readTable(input, source);
    const main = walk(table);
    return { ...main, others: Array.from(table.others ?? [], walk), passes: input.bytesRead / input.size };
  } finally {
    input.close();
  }
}

/** The kind of fault that `content` is refused for, and its line. */
export function refusalOf(content, options) {
  return read(content, options).then(
    () => "not refused",
    ({ details, place }) => [details?.kind, place?.line],
  );
}

function walk(sheet) {
  const rows = [...sheet.batches].flat();
  const records = rows.map(({ cells }) =>
    Object.fromEntries(cells.flatMap((cell, at) => (cell ? [[sheet.names?.[at], cell]] : []))),
  );
  return { ...sheet, rows, records, cells: rows.map(({ cells }) => cells) };
}

class CountedFile extends InputFile {
  bytesRead = 0;

  read(position, length) {
    const bytes = super.read(position, length);
    this.bytesRead += bytes.length;
    return bytes;
  }
}

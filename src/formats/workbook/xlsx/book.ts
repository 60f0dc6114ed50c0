import { posix } from "node:path";
import { LIMITS } from "../../../limits.ts";
import { quoted } from "../../../text/printable.ts";
import { unreadable } from "../../fault.ts";
import type { InputFile } from "../../input-file.ts";
import { columnOf, type GridRow, type Merge, type SheetGrid } from "../grid.ts";
import { type Attributes, cellText, elementsOf, isTrue, sectionOf, streamPart } from "../part.ts";
import { readRows } from "./rows.ts";
import { readSharedParts } from "./shared-parts.ts";

type Parts = Map<string, Buffer>;

/** The path of the workbook's main part, if the archive is an XLSX file. */
export function findXlsxBook(parts: Parts): string | undefined {
  const path = linksOf("", parts).find(({ type }) => type === "officeDocument")?.path ?? "xl/workbook.xml";
  return parts.get(path)?.includes("workbook") ? path : undefined;
}

/** The sheets of an XLSX file. Their rows are parsed as they are asked for. */
export function readXlsx(bookPath: string, parts: Parts, input: InputFile): SheetGrid[] {
  const book = parts.get(bookPath);
  const links = linksOf(bookPath, parts);
  const partOf = (kind: string) =>
    parts.get(links.find(({ type }) => type === kind)?.path ?? `xl/${kind.toLowerCase()}.xml`);
  const shared = readSharedParts(partOf("sharedStrings"), partOf("styles"));
  const date1904 = isTrue(elementsOf(book, "workbookPr")[0]?.date1904);

  return elementsOf(book, "sheet").map(({ name = "", state = "visible", ...attributes }) => {
    const linkId = Object.entries(attributes).find(([key]) => key.endsWith(":id"))?.[1];
    const xml = parts.get(links.find(({ id }) => id === linkId)?.path ?? "");
    function readable<T>(read: (xml: Buffer) => T): T {
      try {
        // Taken for empty, a missing sheet would let last year's sheet answer.
        if (!xml) throw new Error("Missing sheet");
        return read(xml);
      } catch {
        throw unreadable({ kind: "brokenWorkbook", cause: quoted(name) });
      }
    }
    function* batches(): Generator<GridRow[]> {
      const chunks = readable((xml) => readRows(xml, shared, date1904));
      for (let chunk = readable(() => chunks.next()); !chunk.done; chunk = readable(() => chunks.next())) {
        yield chunk.value.rows;
        input.onProgress(chunk.value.fraction);
      }
    }
    return {
      name: cellText(name),
      hidden: state !== "visible",
      date1904,
      hiddenColumns: () => readable(hiddenColumnsOf),
      merges: () => readable(mergesOf),
      batches,
    };
  });
}

function linksOf(path: string, parts: Parts): { id?: string; type: string; path: string }[] {
  const folder = posix.dirname(path);
  const list = parts.get(posix.join(folder, "_rels", `${posix.basename(path)}.rels`));
  return elementsOf(list, "Relationship").map(({ Id, Type = "", Target = "" }) => ({
    id: Id,
    type: posix.basename(Type),
    path: posix.resolve("/", folder, Target.replaceAll("\\", "/")).slice(1).toLowerCase(),
  }));
}

function hiddenColumnsOf(xml: Buffer): number[] {
  const ranges: Attributes[] = [];
  let hasReachedRows = false;
  const chunks = streamPart(xml, {
    open(name, attributes) {
      if (name === "col") ranges.push(attributes);
      hasReachedRows ||= name === "sheetData";
    },
  });
  // The columns are declared before the rows, so the rest of the sheet is not parsed.
  for (const _ of chunks) if (hasReachedRows) break;
  const hidden = ranges.filter(({ hidden, width }) => isTrue(hidden) || Number(width) === 0);
  const columns = Array.from({ length: LIMITS.columns }, (_, column) => column);
  return columns.filter((column) => hidden.some(({ min, max }) => Number(min) <= column + 1 && column < Number(max)));
}

function mergesOf(xml: Buffer): Merge[] {
  const afterRows = xml.subarray(xml.lastIndexOf("sheetData"));
  return elementsOf(sectionOf(afterRows, "mergeCells"), "mergeCell").map(({ ref = "" }) => {
    const [firstRow = 0, lastRow = firstRow] = ref.match(/\d+/g)?.map((line) => Number(line) - 1) ?? [];
    return { column: columnOf(ref), firstRow, lastRow };
  });
}

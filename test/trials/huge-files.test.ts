import { appendFileSync, statSync, truncateSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { workbook, writeFile } from "../support/files.ts";
import { MB, PATIENCE, SOAK } from "../support/scale.ts";
import { measured } from "./footprint.ts";
import { expectRefused, expectRow } from "./limit-checks.ts";
import { SHEET, sheetXml, workbookWith } from "./zip.ts";

const GRID = [
  ["sku", "name"],
  ["A-1", "hex bolt"],
];
const BOLT = { name: "hex bolt" };

const blanks = (megabytes) => Array(megabytes).fill(Buffer.alloc(MB, " "));
const smallSheet = () => ({ [SHEET]: sheetXml([GRID]) });

/** The rest of the file is a hole, which takes no room on the disk. */
function sparse(name, start, bytes) {
  const path = writeFile(name, start);
  truncateSync(path, bytes);
  return path;
}

// Windows would write out the hole.
test.skipIf(process.platform === "win32")("a text file one byte over 4 GB is refused", async () => {
  await expectRefused(sparse("parts.csv", "sku,name\nA-1,hex bolt\n", 4096 * MB + 1), "limit of 4 GB");
});

test("a workbook one byte over 100 MB is refused", async () => {
  await expectRefused(sparse("parts.xlsx", workbook({ Parts: GRID }), 100 * MB + 1), "limit of 100 MB");
});

test("a small workbook that unzips to just over 1 GB is refused", async () => {
  await expectRefused(writeFile("bomb.xlsx", workbookWith({ [SHEET]: blanks(1024) })), "limit of 1 GB");
});

test("a sheet that unzips to one byte over 500 MB is refused", async () => {
  await expectRefused(writeFile("bomb.xlsx", workbookWith({ [SHEET]: [...blanks(500), " "] })), "limit of 500 MB");
});

test("a workbook that unzips to far more than it declares is refused as damaged", async () => {
  const bytes = workbookWith({ [SHEET]: blanks(SOAK ? 3000 : 300) }, { declare: (size) => Math.min(size, MB) });
  await expectRefused(writeFile("liar.xlsx", bytes), "the workbook is damaged", "unreadable");
});

describe("a workbook with a stray mark in the farthest corner of its sheet", () => {
  const withMark = (from, to) =>
    writeFile("corner.xlsx", workbookWith({ [SHEET]: [[...sheetXml([GRID])].join("").replace(from, to)] }));

  test("is read when the mark is only a format", async () => {
    await expectRow(withMark("</sheetData>", '<row r="1048576"><c r="XFD1048576" s="0"/></row>$&'), BOLT);
  });

  test("is read when the mark is a merge", async () => {
    await expectRow(withMark("</sheetData>", '$&<mergeCells><mergeCell ref="C3:XFD1048576"/></mergeCells>'), BOLT);
  });

  test("is read, or refused for its size, when the mark is a link", async () => {
    const link = '$&<hyperlinks><hyperlink ref="C3:XFD1048576" location="A1"/></hyperlinks>';
    const { answer } = await measured(["get", "A-1", "-c", withMark("</sheetData>", link)], { heapMb: 128 });
    expect(answer.error?.code ?? answer.results[0].rows[0].cells.name).toBeOneOf(["hex bolt", "limit"]);
  });
});

describe.runIf(SOAK)("just under the limit", PATIENCE, () => {
  const WORKBOOK_CAPS = { heapMb: 4096, mostSeconds: 600 };

  test("a text file of exactly 4 GB is read to its last row", async () => {
    const path = writeFile("parts.csv", "sku,name\n");
    const name = "long name ".repeat(100);
    for (let batch = 0; statSync(path).size < 4095 * MB; batch++) {
      appendFileSync(path, Array.from({ length: 500 }, (_, at) => `P-${batch}-${at},${name}\n`).join(""));
    }
    appendFileSync(path, "A-1,hex bolt\n".padStart(4096 * MB - statSync(path).size, "\n"));
    await expectRow(path, BOLT, { mostSeconds: 900 });
  });

  test("a workbook of 99 MB, most of it pictures, is read", async () => {
    const picture = Buffer.alloc(MB);
    for (let at = 0, state = 1; at < MB; at++) {
      state = (state * 48_271) % 2_147_483_647;
      picture[at] = state >> 8;
    }
    const bytes = workbookWith({ ...smallSheet(), "xl/media/image1.png": Array(99).fill(picture) });
    expect(Math.floor(bytes.length / MB)).toBe(99);
    await expectRow(writeFile("pictures.xlsx", bytes), BOLT, WORKBOOK_CAPS);
  });

  test("a workbook that unzips to 1,023 MB in all is read", async () => {
    const pictures = Object.fromEntries([1, 2, 3].map((at) => [`xl/media/image${at}.bmp`, blanks(341)]));
    await expectRow(writeFile("bitmaps.xlsx", workbookWith({ ...smallSheet(), ...pictures })), BOLT, WORKBOOK_CAPS);
  });

  test("a sheet that unzips to nearly 500 MB is read to its last row", async () => {
    function* batches() {
      yield GRID.slice(0, 1);
      // A thousand rows come to just under 1 MB of XML.
      const name = "long name ".repeat(94);
      for (let batch = 0; batch < 499; batch++) {
        yield Array.from({ length: 1000 }, (_, at) => [`P-${batch}-${at}`, name]);
      }
      yield GRID.slice(1);
    }
    await expectRow(writeFile("rows.xlsx", workbookWith({ [SHEET]: sheetXml(batches()) })), BOLT, WORKBOOK_CAPS);
  });
});

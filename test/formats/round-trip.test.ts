import fc from "fast-check";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { openText, tableOf, workbook } from "../support/files.ts";
import { times } from "../support/scale.ts";

const HEADER = ["sku", "name", "price", "note", "colour"];
const piece = fc.constantFrom(..."ab Z09,;|\t\n\"'\\=-.éœ€<&", '""', "007", "1e3", "12.50");
// Outer spaces are trimmed and ="…" is unwrapped by design.
const cell = fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join("").trim().replace(/^="/, "x"));
const table = fc
  .integer({ min: 2, max: HEADER.length })
  .chain((width) =>
    fc.array(fc.array(cell, { minLength: width - 1, maxLength: width - 1 }), { minLength: 1, maxLength: 12 }),
  )
  .map((rows) => rows.map((cells, at) => [`K-${at}`, ...cells]));

const delimited = (delimiter, lineEnd, encoding) => (header, rows) => {
  const write = (text) => (/[\n",;|\t]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  const text = [header, ...rows].map((row) => row.map(write).join(delimiter) + lineEnd).join("");
  return iconv.encode(text, encoding, { addBOM: encoding.startsWith("utf-16") });
};
const records = (header, rows) => rows.map((row) => Object.fromEntries(header.map((name, at) => [name, row[at]])));
const field = (name, text) => `<${name}>${text.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</${name}>`;
const feed = (header, rows) =>
  `<shop>${rows.map((row) => `<item>${header.map((name, at) => field(name, row[at])).join("")}</item>`).join("")}</shop>`;
const sheet = (bookType) => (header, rows) => workbook({ Parts: [header, ...rows] }, { bookType });

test.each([
  ["commas.csv", delimited(",", "\n", "utf-8")],
  // Random letters are in no language, so nothing tells their encoding.
  ["semicolons.csv", delimited(";", "\r\n", "windows-1252"), { encoding: "windows-1252" }],
  ["tabs.txt", delimited("\t", "\r\n", "utf-16le")],
  ["pipes.csv", delimited("|", "\r", "utf-8")],
  ["array.json", (header, rows) => JSON.stringify(records(header, rows), null, 1)],
  ["wrapped.json", (header, rows) => JSON.stringify({ items: records(header, rows) })],
  [
    "keyed.json",
    (header, rows) => JSON.stringify(Object.fromEntries(records(header, rows).map(({ sku, ...rest }) => [sku, rest]))),
  ],
  [
    "lines.jsonl",
    (header, rows) =>
      records(header, rows)
        .map((record) => JSON.stringify(record))
        .join("\n"),
  ],
  ["feed.xml", feed],
  ["book.xlsx", sheet("xlsx")],
  ["book.xls", sheet("xls")],
])("any table written as %s reads back cell for cell", async (name, write, options = {}) => {
  const readsBack = fc.asyncProperty(table, async (rows) => {
    const catalog = await openText(write(HEADER.slice(0, rows[0].length), rows), options, name);
    expect(await tableOf(catalog)).toEqual(rows);
    catalog.close();
  });
  await fc.assert(readsBack, { seed: 17, numRuns: times(8, 100) });
});

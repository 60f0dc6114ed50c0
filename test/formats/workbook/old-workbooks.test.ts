import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { openText, tableOf } from "../../support/files.ts";

const numbers = (...values) => Buffer.from(Uint16Array.from(values).buffer);
const record = (type, ...parts) => Buffer.concat([numbers(type, Buffer.concat(parts).length), ...parts]);
const label = (row, bytes) => record(0x204, numbers(row, 0, 0, bytes.length), bytes);

/** A worksheet of Excel 4, whose text is in a code page as that of Excel 95 is. */
function oldSheet(text, encoding, ...settings) {
  const cells = [label(0, Buffer.from("name")), label(1, iconv.encode(text, encoding))];
  return Buffer.concat([record(0x409, numbers(0, 0x10, 0)), ...settings, ...cells, record(0x0a)]);
}
const codePage = (page) => record(0x42, numbers(page));
const fontWithCharacterSet = (set) => record(0x31, Buffer.from([...Array(12).fill(0), set, 0, 1, 65]));

test.each([
  ["Œuf à 3 €", "windows-1252", []],
  ["Пила садовая", "windows-1251", [codePage(1251)]],
  ["Пила садовая", "windows-1251", [fontWithCharacterSet(204)]],
  ["Młotek", "windows-1250", [codePage(1250)]],
])("%s, in %s, is read from a workbook older than Unicode", async (text, encoding, settings) => {
  expect(await tableOf(await openText(oldSheet(text, encoding, ...settings)))).toEqual([[text]]);
});

test("its encoding can be named", async () => {
  const catalog = await openText(oldSheet("Пила", "cp866", codePage(1252)), { encoding: "cp866" });
  expect(await tableOf(catalog)).toEqual([["Пила"]]);
});

import { expect, test } from "vitest";
import { read, refusalOf } from "./read.ts";

test.each([
  ["parts.json", "sku,name\nA-1,Nut\n", "csv"],
  ["parts.jsonl", "sku,name\nA-1,Nut\n", "csv"],
  ["parts.json", "[sku],[name]\nA-1,Nut\n", "csv"],
  ["parts.xml", "<sku>,<name>\nA-1,Nut\n", "csv"],
  ["parts.xlsx", "sku\tname\nA-1\tNut\n", "csv"],
  ["parts.csv", '[{"sku":"A-1"}]', "json"],
  ["parts.csv", '{"items": [\n{"sku":"A-1"},\n{"sku":"A-2"}]}', "json"],
  ["parts.csv", '{"items": [{"sku":"A-1"},\n{"sku":"A-2"}]}', "json"],
  ["parts.json", '```json\n[{"sku":"A-1"}]\n```\n', "json"],
  ["parts.jsonl", '[{"sku":"A-1"}]', "json"],
  ["parts.csv", '{"sku":"A-1"}\n{"sku":"A-2"}', "jsonl"],
  ["parts.csv", "<list><item><sku>A-1</sku><name>Nut</name></item></list>", "xml"],
  ["parts.csv", "<list>\t<item>\t<sku>A-1</sku>\t<name>Nut</name></item></list>", "xml"],
  ["parts.xls", "<table><row><sku>A-1</sku></row><row><sku>A-2</sku></row></table>", "xml"],
])("%s holding %j is read as %s", async (name, content, format) => {
  expect((await read(content, {}, name)).format).toBe(format);
});

test.each([
  "<!DOCTYPE html><html><body>Sign in</body></html>",
  '<html><table><tr><td>Password</td><td><input type="password"></td></tr></table></html>',
  '<?xml version="1.0"?>\n<!-- gateway -->\n<html xmlns="http://www.w3.org/1999/xhtml"><p>Not found</p></html>',
])("the web page %j is refused as one", async (page) => {
  expect(await refusalOf(page)).toEqual(["webPage", undefined]);
});

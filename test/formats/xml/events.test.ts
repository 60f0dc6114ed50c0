import { expect, test } from "vitest";
import { LIMITS, MB } from "../../../src/limits.ts";
import { read, refusalOf } from "../read.ts";

const feed = (fields, doctype = "") =>
  `${doctype}<shop>\n<item><id>A-1</id><n>1</n></item>\n<item>${fields}</item>\n</shop>`;
const nested = (depth) => `${"<a>".repeat(depth)}deep${"</a>".repeat(depth)}`;
const laughs = Array.from({ length: 9 }, (_, n) => `<!ENTITY e${n + 1} "${`&e${n};`.repeat(10)}">`).join("");

test("a feed at the limits is read", async () => {
  const { records } = await read(feed(`${nested(LIMITS.jsonDepth - 2)}<n>${"x".repeat(MB)}</n>`));
  expect([records[1].a, records[1].n.length]).toEqual(["deep", MB]);
});

test.each([
  ["nested too deep", feed(nested(LIMITS.jsonDepth - 1)), "nestedTooDeep"],
  ["with a cell too large", feed(`<n>${"x".repeat(MB + 1)}</n>`), "cellTooLarge"],
  ["with a text that never ends", feed(`<n><![CDATA[${"x".repeat(12 * MB)}`), "cellTooLarge"],
  ["with too many fields", feed(Array.from({ length: 1000 }, (_, n) => `<f${n}>1</f${n}>`).join("")), "tooManyColumns"],
  ["with an entity bomb", feed("<n>&e9;</n>", `<!DOCTYPE shop [<!ENTITY e0 "ha">${laughs}]>`), "xmlEntity"],
  ["with an external entity", feed("<n>&x;</n>", '<!DOCTYPE shop [<!ENTITY x SYSTEM "notes.txt">]>'), "xmlEntity"],
  ["cut inside a text", feed("<n>12</n>").slice(0, -20), "xmlCutShort"],
  ["cut between two products", feed("<n>12</n>").slice(0, -7), "xmlCutShort"],
  ["with a tag left open", feed("<n>12"), "invalidXml"],
  ["with a bare ampersand", feed("<n>Black & Decker</n>"), "invalidXml"],
])("a feed %s is refused, by line", async (_, content, kind) => {
  expect(await refusalOf(content)).toEqual([kind, 3]);
});

test("XML that lists nothing is refused", async () => {
  expect(await refusalOf("<Error><Code>Denied</Code><Id>7</Id></Error>")).toEqual(["notAFeed", undefined]);
});

import { expect, test } from "vitest";
import { wordTable } from "../support/word-table.ts";

const wordAt = (at) => `w${[...at.toString(10)].map((digit) => "bcdfghjklm"[digit]).join("")}o`;

test("words are found in every volume of a table with very many, and so are their slips", async () => {
  const { find, match } = wordTable(Array.from({ length: 150_000 }, (_, at) => ["", `${wordAt(at)} hinge`]));
  for (const at of [0, 77_777, 149_999]) expect(await find(wordAt(at))).toEqual([["", `${wordAt(at)} hinge`]]);
  expect((await match("hinge")).rows).toHaveLength(150_000);
  expect((await match("hingx")).unknown).toEqual([{ value: "hingx", near: ["hinge"] }]);
});

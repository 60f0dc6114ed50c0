import { expect, test } from "vitest";
import { shorten } from "../../src/text/printable.ts";

test.each([4, 5, 6, 7])("truncation to %i does not split a surrogate pair", (maxLength) => {
  const text = shorten("😀".repeat(20), maxLength);
  expect([text.isWellFormed(), text.startsWith("😀"), text.length < 40]).toEqual([true, true, true]);
});

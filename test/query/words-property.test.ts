import fc from "fast-check";
import { expect, test } from "vitest";
import { wordTable } from "../support/word-table.ts";

const RUNS = { seed: 12, numRuns: 150 };

const letters = fc.stringMatching(/^[a-eéñжб]{2,6}$/);
const number = fc.stringMatching(/^[1-9][0-2]?(\.[1-3])?$/);
/** A word is one or two parts, such as `ab`, `ab-cd`, `ab12` or `1.5ab`. */
const word = fc.oneof(
  fc.tuple(letters),
  fc.tuple(letters, letters),
  fc.tuple(letters, number),
  fc.tuple(number, letters),
);
const spelling = fc.record({
  joint: fc.constantFrom("", " ", "-", "/", "_"),
  mark: fc.constantFrom(".", ","),
  isUpper: fc.boolean(),
});
const name = fc.array(fc.record({ word, inFile: spelling, asTyped: spelling }), { minLength: 1, maxLength: 5 });
const names = fc.array(name, { minLength: 1, maxLength: 8 });

function spell(parts, { joint, mark, isUpper }) {
  const text = parts.map((part) => part.replace(".", mark)).join(joint);
  return isUpper ? text.toUpperCase() : text;
}

function tableOf(products, between) {
  return wordTable(products.map((words) => ["", words.map(({ word, inFile }) => spell(word, inFile)).join(between)]));
}

const between = fc.constantFrom(" ", ", ", " - ", "  (", "\n");

test("a row is found by any words of its name, however they are spaced or punctuated", async () => {
  const chosen = names.chain((all) => fc.tuple(fc.constant(all), fc.shuffledSubarray(all[0], { minLength: 1 })));
  await fc.assert(
    fc.asyncProperty(chosen, between, async ([products, words], separator) => {
      const typed = words.map(({ word, asTyped }) => spell(word, asTyped)).join(" ");
      expect([...(await tableOf(products, separator).match(typed)).rows]).toContain(0);
    }),
    RUNS,
  );
});

test("a number finds the rows that hold it, and no other", async () => {
  await fc.assert(
    fc.asyncProperty(names, between, number, async (products, separator, other) => {
      const table = tableOf(products, separator);
      const held = products.flat().flatMap(({ word }) => word.filter((part) => /\d/.test(part)));
      for (const wanted of [other, ...held.flatMap((value) => [value, value.replace(".", ""), ...value.split(".")])]) {
        const holding = products.flatMap((words, row) =>
          words.some(({ word }) => word.includes(wanted)) ? [row] : [],
        );
        expect([...(await table.match(wanted)).rows]).toEqual(holding);
      }
    }),
    RUNS,
  );
});

test("a word is found only where its parts follow each other", async () => {
  await fc.assert(
    fc.asyncProperty(names, between, spelling, async (products, separator, asTyped) => {
      const table = tableOf(products, separator);
      const partsByRow = products.map((words) => words.flatMap(({ word }) => word));
      const [first, , third] = partsByRow[0];
      fc.pre(third !== undefined && /\d/.test(first) !== /\d/.test(third));
      for (const row of (await table.match(spell([first, third], { ...asTyped, joint: "-" }))).rows) {
        expect(partsByRow[row].join("")).toContain(first + third);
      }
    }),
    RUNS,
  );
});

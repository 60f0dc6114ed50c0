import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { shellWordOn } from "../../../src/answer/render/command-text.ts";

const WORDS = [
  ["--columns", "--columns", "--columns"],
  ["données/tarif-2.csv", "données/tarif-2.csv", "données/tarif-2.csv"],
  ["name,price", "'name,price'", "'name,price'"],
  ["price<0.4", "'price<0.4'", "'price<0.4'"],
  ["-old.csv", "'-old.csv'", "'-old.csv'"],
  ["$HOME `id`", "'$HOME `id`'", "'$HOME `id`'"],
  ["C:\\tarifs\\a.csv", "'C:\\tarifs\\a.csv'", "'C:\\tarifs\\a.csv'"],
  ["", "''", "''"],
  ["l'Est", "'l'\\''Est'", "'l''Est'"],
  ["l’Est", "'l’Est'", "'l’’Est'"],
];

test.each(WORDS)("%j is written %s for sh, and %s for PowerShell", (word, forSh, forPowerShell) => {
  const written = ["linux", "darwin", "win32"].map((platform) => shellWordOn(platform, word));
  expect(written).toEqual([forSh, forSh, forPowerShell]);
});

test.skipIf(process.platform === "win32")("sh reads each word back as it was", () => {
  const words = WORDS.map(([word]) => word);
  const command = `printf '%s\\n' ${words.map((word) => shellWordOn("linux", word)).join(" ")}`;
  expect(execFileSync("sh", ["-c", command], { encoding: "utf8" })).toBe(`${words.join("\n")}\n`);
});

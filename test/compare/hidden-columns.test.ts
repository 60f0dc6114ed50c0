import { expect, test } from "vitest";
import { skuproof } from "../support/cli.ts";
import { workbook, writeFile } from "../support/files.ts";

function bookWithHiddenCost(name, rows) {
  const adjust = ({ Sheets }) => Object.assign(Sheets.Parts, { "!cols": [{}, {}, {}, { hidden: true }] });
  return writeFile(name, workbook({ Parts: [["sku", "name", "price", "cost"], ...rows] }, { adjust }));
}
const older = () =>
  bookWithHiddenCost("old.xlsx", [
    ["A-1", "Nut", 2.5, 1.371],
    ["B-2", "Bolt", 3.5, 1.372],
  ]);
const newer = () =>
  bookWithHiddenCost("new.xlsx", [
    ["A-1", "Nut", 2.75, 1.373],
    ["C-3", "Pin", 1.5, 1.374],
  ]);

test.each([[[]], [["--json"]], [["--csv"]]])("a hidden column is in no check and no diff %j", async (flags) => {
  const checked = await skuproof(["check", "2 x A-1", "-c", newer(), ...flags]);
  const compared = await skuproof(["diff", older(), newer(), "--all", ...flags]);
  for (const { stdout, stderr } of [checked, compared]) {
    expect(stdout).toContain("2.75");
    expect(stdout + stderr).not.toMatch(/cost|1\.37/);
  }
});

test("a hidden column is used when it is named", async () => {
  expect((await skuproof(["check", "2 x A-1", "-c", newer(), "--price", "cost"])).stdout).toContain("Total: 2.746");
  expect((await skuproof(["diff", older(), newer(), "--columns", "cost"])).stdout).toMatch(/1\.371 +1\.373/);
});

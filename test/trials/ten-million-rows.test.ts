import { appendFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { CLI, start } from "../support/cli.ts";
import { newFolder, writeFile } from "../support/files.ts";
import { PATIENCE, report, soakOnLinux } from "../support/scale.ts";
import { measured, megabytesOnDisk } from "./footprint.ts";

const MILLION = 1_000_000;
const BATCH = 10_000;
const FAMILIES = ["bolt", "washer", "hinge", "spring", "gasket"];

/** Eight columns. The codes are out of order, as in a real export, so that the index has to sort them. */
function writeCatalogue(rows) {
  const path = writeFile("parts.csv", "sku,name,family,brand,price,stock,status,updated\n");
  const row = (at) => {
    const code = `P-${String((at * 7919) % rows).padStart(8, "0")}`;
    const family = FAMILIES[at % 5];
    return `${code},zinc plated ${family} model ${at % 9973},${family},brand ${at % 211},${at % 100}.50,${at % 500},active,2024-03-${10 + (at % 19)}\n`;
  };
  for (let start = 0; start < rows; start += BATCH) {
    appendFileSync(path, Array.from({ length: BATCH }, (_, at) => row(start + at)).join(""));
  }
  return path;
}

/** A first look-up indexes the rows; a first search then adds every other layer. */
async function indexFromCold(rows) {
  const [path, cache] = [writeCatalogue(rows), newFolder()];
  const run = async (args, expected) => {
    const { answer, seconds, peakMb } = await measured([...args, "-c", path], {
      env: { SKUPROOF_CACHE_DIR: cache },
      mostSeconds: 1500,
    });
    expect(answer).toMatchObject({ catalog: { rows }, results: [expected] });
    const figures = { seconds, peakMb, indexMb: megabytesOnDisk(cache) };
    report(`first ${args[0]} in ${rows} rows`, figures);
    return figures;
  };
  const get = await run(["get", "P-00007919"], { rows: [{ line: 3, cells: { name: "zinc plated washer model 1" } }] });
  const search = await run(["search", "gasket", "--where", "price>=99", "--sum", "price"], {
    groups: [{ count: rows / 100, value: `${(rows / 100) * 99.5}.00` }],
  });
  for (const place of [path, cache]) rmSync(place, { recursive: true });
  return { get, search };
}

soakOnLinux("ten times the rows take at most 12 times the time and the disk, in under 400 MB", PATIENCE, async () => {
  const [small, large] = [await indexFromCold(MILLION), await indexFromCold(10 * MILLION)];
  for (const command of ["get", "search"]) {
    expect.soft(large[command].seconds / small[command].seconds, `${command}: time`).toBeLessThanOrEqual(12);
    expect.soft(large[command].indexMb / small[command].indexMb, `${command}: index`).toBeLessThanOrEqual(12);
    expect.soft(large[command].peakMb, `${command}: memory`).toBeLessThan(400);
  }
});

soakOnLinux(
  "a million rows go to a CSV file in bounded memory, and a workbook of them is refused",
  PATIENCE,
  async () => {
    const [path, output] = [writeCatalogue(MILLION), join(newFolder(), "out.csv")];
    const exported = (name) =>
      start(process.execPath, ["--max-old-space-size=64", CLI, "search", "-c", path, "--output", name], { input: "" })
        .done;
    await measured(["get", "P-00007919", "-c", path]);
    expect((await exported(output)).exit).toBe(0);
    expect(statSync(output).size).toBe(statSync(path).size + Buffer.byteLength("\ufeff"));
    expect(await exported(`${output}.xlsx`)).toMatchObject({
      stderr: expect.stringContaining("Write a .csv file"),
      exit: 2,
    });
  },
);

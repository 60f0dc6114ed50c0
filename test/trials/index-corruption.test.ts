import fs from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { skuproof } from "../support/cli.ts";
import { newFolder, partsCsv, writeFile } from "../support/files.ts";
import { serve } from "../support/mcp.ts";
import { PATIENCE, runs } from "../support/scale.ts";
import { filesIn } from "./footprint.ts";

const ROW_COUNT = 3000;
const corruptionArbitrary = fc.record({
  fileIndex: fc.nat(),
  offset: fc.noBias(fc.nat()),
  /** The root of an index file is at its end, where a uniform offset would seldom fall. */
  isNearEnd: fc.boolean(),
  xorMask: fc.uint8Array({ minLength: 1, maxLength: 16, min: 1 }),
});

/** Changes bytes of one index file in place, and restores its modification time. */
function corruptIndex(cacheDirectory, { fileIndex, offset, isNearEnd, xorMask }) {
  const paths = filesIn(cacheDirectory).filter((path) => path.endsWith(".db"));
  const path = paths[fileIndex % paths.length];
  const [before, bytes] = [fs.statSync(path), fs.readFileSync(path)];
  const start = isNearEnd ? bytes.length - 1 - (offset % 200) : offset % bytes.length;
  for (const [index, mask] of xorMask.entries()) bytes[start + index] ^= mask;
  fs.writeFileSync(path, bytes, { flag: "r+" });
  fs.utimesSync(path, before.atime, before.mtime);
  expect(fs.statSync(path)).toMatchObject({ size: before.size, mtimeMs: before.mtimeMs });
}

// Windows does not let a file be changed while it is open.
describe.skipIf(process.platform === "win32")("with random bytes of the index changed", PATIENCE, () => {
  test("every command gives the same output as on an intact index", async () => {
    const path = writeFile("parts.csv", partsCsv(ROW_COUNT));
    const changedPath = writeFile("changed.csv", partsCsv(ROW_COUNT).replace("7.50", "8.50"));
    const env = { SKUPROOF_CACHE_DIR: newFolder() };
    const commands = [
      ["search", "--sum", "price", "-c", path],
      ["search", "number", "--where", "price>=99", "--sort", "price", "-c", path],
      ["get", "P-7", "P-2999", "P-0", "-c", path],
      ["check", "2 x P-7", "4 x P-1500", "-c", path],
      ["search", "--csv", "-c", path],
      ["search", "--limit", `${ROW_COUNT}`, "--json", "-c", path],
      ["diff", path, changedPath],
    ];
    const expected = [];
    for (const args of commands) expected.push(await skuproof(args, { env }));
    expect([expected[0].stdout, expected[3].stdout]).toEqual([
      expect.stringContaining("150000.00"),
      expect.stringContaining("Total: 411.00"),
    ]);

    const property = fc.asyncProperty(corruptionArbitrary, fc.nat(), async (corruption, firstIndex) => {
      // `diff` deletes a corrupt index without replacing it.
      await skuproof(commands[1], { env });
      corruptIndex(env.SKUPROOF_CACHE_DIR, corruption);
      for (const step of commands.keys()) {
        const index = (firstIndex + step) % commands.length;
        expect(await skuproof(commands[index], { env })).toEqual(expected[index]);
      }
    });
    await fc.assert(property, runs(30, 600));
  });

  test("a running server gives the same results", async () => {
    const env = { SKUPROOF_CACHE_DIR: newFolder() };
    const { query, lookUp } = await serve(writeFile("parts.csv", partsCsv(ROW_COUNT)), { env });
    const codes = Array.from({ length: 100 }, (_, index) => `P-${index * 30 + 1}`);
    const callTools = () =>
      Promise.all([
        lookUp(codes),
        query({ aggregate: { fn: "sum", column: "price" } }),
        query({ words: "number", where: [{ column: "price", op: ">=", value: 99 }] }),
      ]);
    const expected = await callTools();
    expect(expected[1].structuredContent.groups[0].value).toBe("150000.00");

    const property = fc.asyncProperty(corruptionArbitrary, async (corruption) => {
      corruptIndex(env.SKUPROOF_CACHE_DIR, corruption);
      expect(await callTools()).toEqual(expected);
    });
    await fc.assert(property, runs(40, 600));
  });
});

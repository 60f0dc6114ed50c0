import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { expect, onTestFinished, test, vi } from "vitest";
import { open, writeFile } from "../support/files.ts";

/** Makes `fs[call]` fail on that file, which does not change. Returns the way to end it. */
function refuse(call, path, code) {
  const real = fs[call];
  const isThatFile = (file) =>
    typeof file === "number" ? fs.fstatSync(file).ino === fs.statSync(path).ino : file === path;
  const spy = vi.spyOn(fs, call).mockImplementation((file, ...rest) => {
    if (isThatFile(file)) throw Object.assign(new Error(`${code}: refused`), { code });
    return real(file, ...rest);
  });
  syncBuiltinESMExports();
  const allow = () => {
    spy.mockRestore();
    syncBuiltinESMExports();
  };
  onTestFinished(allow);
  return allow;
}

test.each([
  ["openSync", "EBUSY", "en", /locked it.*close it in Excel/],
  ["readSync", "EBUSY", "en", /locked it.*close it in Excel/],
  ["openSync", "EBUSY", "fr", /verrouillé.*fermez-le dans Excel/],
  ["openSync", "EPERM", "en", /no permission.*close it in Excel.*macOS/],
  ["openSync", "EACCES", "fr", /lecture interdite.*fermez-le dans Excel.*macOS/],
  ["openSync", "EMFILE", "en", /EMFILE: refused/],
])("after %s fails with %s (%s), the unchanged file is read at the next call", async (call, code, lang, message) => {
  const path = writeFile("parts.csv", "sku,name\nA-1,Nut\n");
  const catalog = await open(path, { lang });
  fs.writeFileSync(path, "sku,name\nA-1,Wing nut\n");

  const allow = refuse(call, path, code);
  await expect(catalog.get("A-1")).rejects.toMatchObject({
    code: "unreadable",
    message: expect.stringMatching(message),
  });
  allow();
  expect((await catalog.get("A-1")).text).toContain("Wing nut");
});

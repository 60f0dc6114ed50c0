import { lookUp } from "skuproof/testing";
import { expect, test, vi } from "vitest";
import { CLI, skuproof, start } from "../support/cli.ts";
import { listTemporaryFiles, newFolder, writeFile } from "../support/files.ts";
import { FINAL, runScripted, scripted } from "../support/model.ts";

const preloading = (program) => ({ NODE_OPTIONS: `--require ${JSON.stringify(writeFile("preload.cjs", program))}` });

const NOTHING_CAN_BE_REMOVED = `
  require("fs").rmSync = () => { throw Object.assign(new Error("locked"), { code: "EPERM" }); };
  require("module").syncBuiltinESMExports();`;

test("ask answers and exits 0 though its temporary files cannot be removed", async () => {
  const env = { ...preloading(NOTHING_CAN_BE_REMOVED), TMPDIR: newFolder(), SKUPROOF_CACHE_DIR: newFolder() };
  const { stdout, stderr, exit } = await runScripted(["ask", "NORD-17?"], [lookUp("NORD-17", FINAL)], { env });
  expect([stdout, stderr, exit]).toEqual([expect.stringContaining("joint-atelier-bleu"), "", 0]);
  expect(listTemporaryFiles(env.TMPDIR)).toHaveLength(1);
});

test("so does check, on a list from a pipe", async () => {
  const env = { ...preloading(NOTHING_CAN_BE_REMOVED), TMPDIR: newFolder(), SKUPROOF_CACHE_DIR: newFolder() };
  expect(
    await skuproof(["check", "-", "-c", "examples/hardware.csv"], { env, input: "sku,qty\nBLT-0620,2\n" }),
  ).toMatchObject({ stderr: "", exit: 0 });
  expect(listTemporaryFiles(env.TMPDIR)).toHaveLength(1);
});

// The platform changes only at the signal, so that the SDK still finds its binary.
const WINDOWS_FROM_CTRL_C = `process.once("SIGINT", () => Object.defineProperty(process, "platform", { value: "win32" }));`;

test.skipIf(process.platform === "win32")("where a signal cannot be raised, Ctrl-C exits 130", async () => {
  const model = await scripted([{ fault: "stall" }]);
  const env = { ...model.env, ...preloading(WINDOWS_FROM_CTRL_C), TMPDIR: newFolder() };
  const { child, done } = start(process.execPath, [CLI, "ask", "NORD-17?"], { env });
  await vi.waitUntil(() => model.requests.length > 0, { timeout: 60_000 });
  child.kill("SIGINT");
  expect(await done).toMatchObject({ exit: 130, signal: null });
  expect(listTemporaryFiles(env.TMPDIR)).toEqual([]);
});

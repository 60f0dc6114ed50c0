import { chmodSync, cpSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { lookUp } from "skuproof/testing";
import { beforeAll, describe, expect, test } from "vitest";
import { CLAUDE, start } from "../support/cli.ts";
import { newFolder, ROOT, writeFile } from "../support/files.ts";
import { FINAL, scripted } from "../support/model.ts";

describe.skipIf(process.platform === "win32")("where the SDK has no binary for the platform", () => {
  const modules = join(ROOT, "node_modules");
  let install = "";

  // The package as `npm install --omit=optional` leaves it.
  beforeAll(() => {
    install = newFolder();
    for (const part of ["dist", "package.json", "node_modules/@anthropic-ai/claude-agent-sdk"]) {
      cpSync(join(ROOT, part), join(install, part), { recursive: true });
    }
    for (const name of readdirSync(modules).filter((entry) => entry !== "@anthropic-ai")) {
      symlinkSync(join(modules, name), join(install, "node_modules", name));
    }
  });

  async function run(args, claudeScript, ownEnv) {
    const bin = join(newFolder(), "bin");
    mkdirSync(bin);
    if (claudeScript) chmodSync(writeFile("claude", `#!/bin/sh\n${claudeScript}\n`, bin), 0o755);
    const { env, requests } = await scripted([lookUp("NORD-17", FINAL)]);
    const ended = await start(process.execPath, [join(install, "dist/cli.cjs"), ...args], {
      env: { ...env, ...ownEnv, PATH: bin },
      input: "",
    }).done;
    return { ...ended, requests };
  }

  test("ask and doctor give the remedy, and get still works", async () => {
    const remedy = expect.stringMatching(/has no binary for .* Reinstall without --omit=optional/);
    expect(await run(["ask", "NORD-17"])).toMatchObject({ stderr: remedy, exit: 2 });
    expect(await run(["doctor"])).toMatchObject({ stdout: remedy, exit: 2 });
    expect(await run(["get", "NORD-17"])).toMatchObject({ exit: 0 });
  });

  test("a claude on PATH is used when it is recent enough", async () => {
    expect(await run(["ask", "NORD-17"], `exec ${CLAUDE} "$@"`)).toMatchObject({
      stdout: expect.stringContaining("joint-atelier-bleu"),
      exit: 0,
    });
  });

  test("an older one is refused", async () => {
    expect(await run(["ask", "NORD-17"], 'echo "2.1.99 (Claude Code)"')).toMatchObject({
      stderr: expect.stringContaining("version 2.1.99, too old"),
      exit: 2,
      requests: [],
    });
  });

  test("one that cannot start has its last lines shown, with no secret and no control character", async () => {
    const script = String.raw`
      [ "$1" = --version ] && echo 99.0.0 && exit
      i=0; while [ $i -lt 9000 ]; do echo "early noise $i"; i=$((i + 1)); done >&2
      printf '\033[31mlibc too old\033[0m\n\n\010key %s\n' "$ANTHROPIC_API_KEY" >&2
      printf '%s\n' "$ANTHROPIC_CUSTOM_HEADERS" "$HTTPS_PROXY" >&2
      exit 1`;
    const env = { ANTHROPIC_CUSTOM_HEADERS: "x-gate: s3cret", HTTPS_PROXY: "http://me:pa55@127.0.0.1:1" };
    const lines = String.raw`early noise 8999 | libc too old | \u0008key … | x-gate: … | http://…@127.0.0.1:1`;
    expect(await run(["ask", "NORD-17"], script, env)).toMatchObject({
      stderr: `failed: the Agent SDK stopped (Claude Code process exited with code 1: ${lines}). Run skuproof doctor.\n`,
      exit: 2,
    });
  });

  test("one that offers a built-in tool all the same is stopped", async () => {
    const { stdout, stderr, exit } = await run(["ask", "NORD-17"], `exec ${CLAUDE} "$@" --tools Read`);
    expect([stdout, stderr, exit]).toEqual(["", expect.stringMatching(/other tools than ours \("Read"/), 2]);
  });
});

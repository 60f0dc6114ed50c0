import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll, inject } from "vitest";

// No test may see this machine's key, login, proxy, language or cache.
for (const name of Object.keys(process.env)) {
  if (/^(ANTHROPIC_|CLAUDE|SKUPROOF_|LC_|LANG$|NO_COLOR$)|_PROXY$/i.test(name)) delete process.env[name];
}
const scratch = mkdtempSync(join(inject("scratch"), "t"));
mkdirSync(join(scratch, "home"));
Object.assign(process.env, {
  TEST_SCRATCH: scratch,
  HOME: join(scratch, "home"),
  SKUPROOF_CACHE_DIR: join(scratch, "cache"),
  LANG: "C",
});

// What the bundler fills in, for the tests that import the source.
Object.assign(globalThis, { __VERSION__: "source", __INDEX_BUILD__: "source", __CLAUDE_VERSION__: "0" });

afterAll(() => rmSync(scratch, { recursive: true, force: true }));

import { startup } from "@anthropic-ai/claude-agent-sdk/core";
import { privateOptions } from "skuproof/agent";
import { expect, onTestFinished, test } from "vitest";
import { headStart } from "../../src/agent/head-start.ts";
import { BUNDLED, open } from "../support/files.ts";
import { scripted } from "../support/model.ts";

// After an upgrade of the SDK, this says whether `ask` still saves the start of its process.
test("the process that is started early is the one that the SDK asks for, and no other", async () => {
  const options = privateOptions(await open(BUNDLED), { env: (await scripted([])).env });
  const early = headStart(options);
  onTestFinished(() => early.sandbox.stop());
  const fits = [];
  const spawnClaudeCodeProcess = (asked) => {
    fits.push(early.fits(asked));
    throw new Error("Seen.");
  };
  for (const own of [{}, { tools: ["Read"] }]) {
    await expect(startup({ options: { ...options, ...own, spawnClaudeCodeProcess } })).rejects.toThrow("Seen.");
  }
  expect(fits).toEqual([true, false]);
});

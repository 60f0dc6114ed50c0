import { query } from "@anthropic-ai/claude-agent-sdk/core";
import { privateOptions } from "skuproof/agent";
import { lookUp, reply } from "skuproof/testing";
import { expect, test } from "vitest";
import { BUNDLED, open } from "../support/files.ts";
import { askScripted, FINAL, scripted } from "../support/model.ts";

const CAPPED = { type: "enabled", budget_tokens: 2048 };

test.each([
  ["claude-opus-4-1", "claude-opus-4-1", CAPPED],
  ["claude-haiku-4-5", "claude-haiku-4-5", CAPPED],
  ["claude-sonnet-4-5", "claude-sonnet-4-5", CAPPED],
  ["haiku", "claude-haiku-5-5", { type: "adaptive" }],
  ["sonnet", "claude-sonnet-5-6", { type: "adaptive" }],
])("the model %s is asked as %s, with the thinking %j", async (model, sent, thinking) => {
  const { requests } = await askScripted("NORD-17 ?", [lookUp("NORD-17", FINAL)], { model });
  expect(requests.map(({ body }) => JSON.parse(body))).toMatchObject([{ model: sent, thinking }]);
});

test("your own agent may choose another thinking budget", async () => {
  const { env, requests } = await scripted([reply("Hello.")]);
  const own = { env, model: "claude-haiku-4-5", thinking: { type: "enabled", budgetTokens: 5000 } };
  for await (const _ of query({ prompt: "Hello?", options: privateOptions(await open(BUNDLED), own) }));
  expect(JSON.parse(requests[0].body).thinking.budget_tokens).toBe(5000);
});

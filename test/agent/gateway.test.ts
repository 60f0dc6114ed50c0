import { lookUp } from "skuproof/testing";
import { expect, test } from "vitest";
import { FINAL, runScripted } from "../support/model.ts";

const ASK = ["ask", "NORD-17?"];
const ANSWER = lookUp("NORD-17", FINAL);
const refusal = (message) => ({ error: { status: 400, message } });

test("a key with no workspace is told of ANTHROPIC_CUSTOM_HEADERS, and then works", async () => {
  const api = ({ headers }) =>
    headers["anthropic-workspace-id"] === "wrkspc_01" && headers["x-team"] === "parts"
      ? ANSWER
      : refusal("This request must include the anthropic-workspace-id header.");
  const refused = await runScripted(ASK, api);
  expect([refused.stderr, refused.exit]).toEqual([expect.stringContaining("Check ANTHROPIC_CUSTOM_HEADERS"), 2]);
  expect(refused.stderr).not.toContain("--model");

  const env = { ANTHROPIC_CUSTOM_HEADERS: "anthropic-workspace-id: wrkspc_01\nx-team: parts" };
  expect(await runScripted(ASK, api, { env })).toMatchObject({ exit: 0 });
});

test.each(["invalid beta flag", "context_management: Extra inputs are not permitted"])(
  "the refusal %j names the variable that drops betas",
  async (message) => {
    const { stderr } = await runScripted(ASK, [refusal(message)]);
    expect(stderr).toContain("set CLAUDE_CODE_DISABLE_EXPERIMENTAL_BETAS=1");
    expect(stderr).not.toContain("--model");
  },
);

test("that variable leaves only the betas that docs/ask.md lists", async () => {
  const { requests } = await runScripted(ASK, [ANSWER], { env: { CLAUDE_CODE_DISABLE_EXPERIMENTAL_BETAS: "1" } });
  expect(requests.map(({ headers }) => headers["anthropic-beta"])).toEqual([
    "claude-code-20250219,interleaved-thinking-2025-05-14,effort-2025-11-24",
  ]);
});

test("whoever has set that variable is not told to set it", async () => {
  const { stderr } = await runScripted(ASK, [refusal("Unexpected value(s) for the `anthropic-beta` header")], {
    env: { CLAUDE_CODE_DISABLE_EXPERIMENTAL_BETAS: "1" },
  });
  expect(stderr).toContain("is set, and the Agent SDK still sends some");
});

test("a custom header that the gateway quotes is not printed, whole, in part or cut short", async () => {
  const env = { ANTHROPIC_CUSTOM_HEADERS: "x-gate: Bearer CANARY-0123456789\nx-try: 4" };
  const quote = ({ headers: { "x-gate": gate } }) =>
    refusal(`Bad header ${gate} on try 4, token ${gate.split(" ")[1]}, ${"-".repeat(220)}${gate.split(" ")[1]}`);
  const { stdout, stderr } = await runScripted([...ASK, "--json"], quote, { env });
  expect(stderr).toContain("(400: Bad header … on try 4, token …, ");
  expect(stdout + stderr).not.toContain("CANARY");
});

test("a custom header that cannot be sent is not blamed on the network", async () => {
  const env = { ANTHROPIC_CUSTOM_HEADERS: "x-gate: CANARY-€" };
  expect(await runScripted(ASK, [ANSWER], { env })).toMatchObject({
    stderr: 'failed: ANTHROPIC_CUSTOM_HEADERS is not valid. Write one "Name: value" on each line, in ASCII.\n',
    exit: 2,
    requests: [],
  });
});

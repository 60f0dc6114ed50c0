import { expect, onTestFinished, test, vi } from "vitest";
import { answerCall } from "../../src/mcp/host.ts";

test("progress is throttled, and stops when the call is cancelled", async () => {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => vi.useRealTimers());
  const controller = new AbortController();
  const sent = [];
  const host = {
    async call(_tool, _args, { report }) {
      for (let step = 1; step <= 30; step++) {
        if (step === 13) controller.abort();
        report(step, "indexing");
        vi.advanceTimersByTime(100);
      }
    },
  };
  const request = { name: "chercher_reference", _meta: { progressToken: 1 } };
  await answerCall(host, request, { signal: controller.signal }, async ({ params }) => sent.push(params.progress));
  expect(sent).toEqual([1, 6, 11]);
});

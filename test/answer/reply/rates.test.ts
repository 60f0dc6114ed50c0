import { expect, test } from "vitest";
import { measure } from "../../../eval/replies/measure.ts";
import { loadReplies } from "../../../eval/replies/replies.ts";

test("98% of the replies with a planted error are unsupported, and most honest ones pass although written without the rules", async () => {
  const { honest, falseAlarms, planted, missed } = measure(await loadReplies());
  expect([honest, planted]).toEqual([271, 2710]);
  expect(falseAlarms.length / honest).toBeLessThan(0.4);
  expect(missed.length / planted).toBeLessThanOrEqual(0.02);
});

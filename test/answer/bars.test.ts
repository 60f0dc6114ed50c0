import { expect, test } from "vitest";
import { barsOf } from "../../src/answer/render/group-blocks.ts";

function spansOf(...figures) {
  const shown = figures.map((figure) => {
    const [value, unit = ""] = figure?.split(" ") ?? [];
    return { value, unit };
  });
  return barsOf(shown, 1)?.spans.map((span) => span.join("-"));
}

test("bars start at zero, on either side, and a group with no figure has none", () => {
  expect(spansOf("30 kg", "-10 kg", undefined)).toEqual(["0.25-1", "0-0.25", "0.25-0.25"]);
});

test.each([
  ["different units", ["3 kg", "900 g"]],
  ["dates", ["2026-01-15", "2025-03-01"]],
  ["zeros", ["0", "0"]],
  ["one group", ["5"]],
])("%s have no bars", (_, figures) => {
  expect(spansOf(...figures)).toBeUndefined();
});

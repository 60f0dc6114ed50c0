import { expect } from "vitest";

/** One line, in the product's own words: no stack trace, and no error that it did not foresee. */
export function expectClearFailure(message) {
  expect(message).toMatch(/^[^\n]{10,9999}$/);
  expect(message).not.toMatch(/unexpected error|SQLITE_|\bat .*:\d+:\d+/);
}

/** The result in a reply of `serve`, or undefined when the reply is a failure, which must be a clear one. */
export function resultIn({ structuredContent, isError, content }) {
  if (structuredContent) return structuredContent;
  expect(isError).toBe(true);
  expectClearFailure(content[0].text);
}

import { expect, test } from "vitest";
import { childEnvironment } from "../../src/agent/environment.ts";

test("the SDK's process gets the variables that it needs on Windows, and no unlisted one", () => {
  const needed = { PATHEXT: ".EXE;.CMD", CLAUDE_CODE_GIT_BASH_PATH: "C:\\Git\\bin\\bash.exe" };
  const environment = childEnvironment({ ...needed, UNLISTED: "1" });
  expect(environment).toMatchObject(needed);
  expect(environment).not.toHaveProperty("UNLISTED");
});

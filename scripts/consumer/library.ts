import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { run } from "./run.ts";

const compilerOptions = {
  target: "es2022",
  // The declarations of the MCP SDK, which those of the Agent SDK import, name a DOM type.
  lib: ["es2023", "esnext.disposable", "dom"],
  module: "nodenext",
  types: ["node"],
  strict: true,
  // Or a broken import in our declarations would silently turn their types into `any`.
  skipLibCheck: false,
};

/** Compiles and runs a user's program in a project where the package is installed. */
export async function checkLibrary(cwd: string): Promise<void> {
  copyFileSync(new URL("program.ts", import.meta.url), join(cwd, "program.ts"));
  writeFileSync(join(cwd, "tsconfig.json"), JSON.stringify({ compilerOptions, files: ["program.ts"] }));
  await run(join(cwd, "node_modules/.bin/tsc"), [], { cwd });
  await run(process.execPath, ["program.js"], { cwd });
}

#!/usr/bin/env node
import module from "node:module";

// Node 22 and newer. It applies only to modules that are loaded after the call, hence the dynamic import.
(module as { enableCompileCache?(): unknown }).enableCompileCache?.();

import("./main.ts").then(async ({ main }) => {
  process.exitCode = await main(process.argv.slice(2));
});

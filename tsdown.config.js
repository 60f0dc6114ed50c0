import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { singlePage } from "./scripts/build/single-page.js";
import { importClosure } from "./scripts/import-closure.js";

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

const THREADS = {
  "index-thread": "src/store/index-thread.ts",
  "workbook-thread": "src/formats/workbook/workbook-thread.ts",
};

/** Any change to the code that writes an index, or to a library under it, gives indexes a new name. */
function indexBuild() {
  const hash = createHash("sha256").update(readFileSync("package-lock.json"));
  for (const file of importClosure(Object.values(THREADS))) hash.update(readFileSync(file));
  return hash.digest("hex").slice(0, 16);
}

/**
 * These load several times faster bundled. They stay dependencies for the Agent SDK's sake, and for their
 * types, which no longer compile once they are copied into ours.
 */
function isBundledDependency(id, importer = "") {
  return /^(@modelcontextprotocol\/sdk|zod)/.test(id) && !/\.d\.[cm]?ts$/.test(importer);
}

const shared = {
  config: false,
  logLevel: "error",
  dts: false,
  clean: false,
  target: "node20",
  fixedExtension: false,
  alias: { "@modelcontextprotocol/server/_shims": resolve("scripts/build/mcp-platform.js") },
  define: {
    __VERSION__: JSON.stringify(readJson("package.json").version),
    __INDEX_BUILD__: JSON.stringify(indexBuild()),
    __CLAUDE_VERSION__: JSON.stringify(
      readJson("node_modules/@anthropic-ai/claude-agent-sdk/package.json").claudeCodeVersion,
    ),
  },
  deps: { alwaysBundle: isBundledDependency, onlyBundle: false },
};

const viewPage = {
  ...shared,
  entry: "src/mcp/view/page/main.ts",
  format: "iife",
  platform: "browser",
  target: "es2022",
  minify: true,
  plugins: [singlePage("view.html", "src/mcp/view/page/style.css")],
};

/** What goes in dist/. */
export function packageBuilds({ types }) {
  const library = { index: "src/index.ts", agent: "src/agent/index.ts", testing: "src/testing/index.ts" };
  return [
    { ...shared, entry: { ...library, ...THREADS }, dts: types },
    viewPage,
    // The command alone is bundled as CommonJS: Node's ES module loader would add a quarter to the time of `get`.
    {
      ...shared,
      entry: { cli: "src/cli/bin.ts" },
      format: "cjs",
      minify: { mangle: false },
      // Where chunks export under the same short names, V8 inlines no call between them: a sum takes twice as long.
      outputOptions: { minifyInternalExports: false },
    },
  ];
}

/** The server of the Claude Desktop bundle, which comes with no node_modules. */
export function desktopBuilds(outDir) {
  return [
    {
      ...shared,
      outDir,
      entry: { main: "scripts/bundle/server.ts", ...THREADS },
      deps: { alwaysBundle: [/./], onlyBundle: false },
    },
    { ...viewPage, outDir },
  ];
}

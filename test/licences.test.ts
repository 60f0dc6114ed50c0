import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "tsdown";
import { expect, test } from "vitest";
import { buildWithLicences } from "../scripts/build/build-with-licences.js";
import { licencesText } from "../scripts/build/licences-text.js";
import { singlePage } from "../scripts/build/single-page.js";
import { packageBuilds } from "../tsdown.config.js";
import { newFolder, ROOT, writeFile } from "./support/files.ts";

/** The text under each package's name. */
function noticesIn(folder) {
  const [, ...parts] = readFileSync(join(folder, "LICENCES.md"), "utf8").split(/^## (\S+) \(.*\)$/m);
  return new Map(parts.flatMap((part, at) => (at % 2 === 0 ? [[part, parts[at + 1]]] : [])));
}

/** The path of a made-up package's module. */
function install(name, files, project = newFolder()) {
  const folder = join(project, "node_modules", name);
  for (const [file, text] of Object.entries(files)) writeFile(file, text, folder);
  writeFile("package.json", JSON.stringify({ name, license: "MIT" }), folder);
  return writeFile("index.js", "globalThis.loaded = true;", folder);
}

test("each package that is bundled into dist has its notice there", async () => {
  const bundled = [];
  for (const options of packageBuilds({ types: false })) {
    const [{ inlinedDeps }] = await build({ ...options, outDir: newFolder() });
    bundled.push(...inlinedDeps.keys());
  }
  expect(bundled).toEqual(expect.arrayContaining(["saxes", "ajv", "@modelcontextprotocol/server"]));
  const notices = noticesIn(join(ROOT, "dist"));
  expect(notices.get("@modelcontextprotocol/server")).toContain("Douglas Christopher Wilson");
  expect(bundled.filter((name) => !/copyright/i.test(notices.get(name) ?? ""))).toEqual([]);
});

test("a package that only a page bundles has its notice too", async () => {
  const project = newFolder();
  const entry = install("@acme/chart", { LICENSE: "Copyright Acme", NOTICE: "With work by Bo" }, project);
  const outDir = join(project, "out");
  const plugins = [singlePage("page.html", writeFile("style.css", ""))];
  await buildWithLicences([{ config: false, logLevel: "error", entry, outDir, plugins }], outDir);
  expect([...noticesIn(outDir)]).toEqual([["@acme/chart", "\n\nCopyright Acme\n\nWith work by Bo\n"]]);
});

test.each([
  ["no licence file", {}],
  ["an empty one", { LICENSE: "\n" }],
])("a package with %s fails the build", (_, files) => {
  expect(() => licencesText([install("bare", files)])).toThrow(/bare is bundled and ships no licence text/);
});

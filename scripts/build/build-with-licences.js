import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "tsdown";
import { licencesText } from "./licences-text.js";

/** Runs builds that share `outDir`, and writes there the notice of each package that any of them bundles. */
export async function buildWithLicences(builds, outDir) {
  const modules = [];
  const listModules = {
    name: "list-modules",
    generateBundle(_, bundle) {
      modules.push(...Object.values(bundle).flatMap(({ moduleIds = [] }) => moduleIds));
    },
  };
  for (const [at, options] of builds.entries()) {
    // Ours comes first, since the view's plugin takes its script out of the bundle.
    await build({ ...options, clean: at === 0, plugins: [listModules, ...(options.plugins ?? [])] });
  }
  writeFileSync(join(outDir, "LICENCES.md"), licencesText(modules));
}

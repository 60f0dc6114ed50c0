// Builds dist/. Type declarations take most of the time and only the package's users need them: ask with --types.
import { packageBuilds } from "../../tsdown.config.js";
import { buildWithLicences } from "./build-with-licences.js";

await buildWithLicences(packageBuilds({ types: process.argv.includes("--types") }), "dist");

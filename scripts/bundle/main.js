// Builds the bundle that Claude Desktop installs, as skuproof.mcpb or under the name given.
import { copyFileSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { packExtension } from "@anthropic-ai/mcpb";
import { tsImport } from "tsx/esm/api";
import { desktopBuilds } from "../../tsdown.config.js";
import { buildWithLicences } from "../build/build-with-licences.js";
import { manifest } from "./manifest.js";

const { discard } = await tsImport("../../src/tolerate.ts", import.meta.url);

const [outputPath = `${manifest.name}.mcpb`] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), "skubundle-"));
process.once("exit", () => discard(folder));

const server = join(folder, "server");
await buildWithLicences(desktopBuilds(server), server);
writeFileSync(join(folder, "manifest.json"), JSON.stringify(manifest, null, 2));
writeFileSync(join(folder, "package.json"), JSON.stringify({ type: "module" }));
copyFileSync("LICENSE", join(folder, "LICENSE"));

if (await packExtension({ extensionPath: folder, outputPath, silent: true })) console.log(outputPath);
else process.exitCode = 1;

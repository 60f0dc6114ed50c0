// Checks the package as its users get it. The routes through git see the last commit, not the working tree.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import manifest from "../package.json" with { type: "json" };
import { discard } from "../src/tolerate.ts";
import { checkCommands } from "./consumer/commands.ts";
import { checkLibrary } from "./consumer/library.ts";
import { npm } from "./consumer/run.ts";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "skupack-"));
process.once("exit", () => discard(scratch));

const tarball = join(scratch, `${manifest.name}-${manifest.version}.tgz`);
const commit = execFileSync("git", ["rev-parse", "HEAD"], { cwd: ROOT, encoding: "utf8" }).trim();

const gitUrl = `git+${pathToFileURL(ROOT)}#${commit}`;

await npm(["pack", "--pack-destination", scratch], ROOT);
await check("publint", () => npm(["exec", "--", "publint", "run", tarball, "--strict"], ROOT));
await check("attw", () => npm(["exec", "--", "attw", tarball, "--profile", "esm-only"], ROOT));
await Promise.all([
  check("project install from git", () => checkProject("git", gitUrl)).then(() => check("npx from git", checkNpx)),
  check("project install from the tarball", () => checkProject("tarball", tarball)).then(() =>
    check("global install from the tarball, with scripts off", checkGlobal),
  ),
]);
await check("npm start on a fresh clone", checkClone);

async function check(name: string, task: () => Promise<unknown>): Promise<void> {
  const started = Date.now();
  try {
    await task();
    console.log(`ok      ${name} (${Math.round((Date.now() - started) / 1000)} s)`);
  } catch (error) {
    console.error(`FAILED  ${name}\n`, error);
    process.exitCode = 1;
  }
}

async function checkProject(name: string, source: string): Promise<void> {
  const project = newFolder(name);
  const { typescript, "@types/node": nodeTypes } = manifest.devDependencies;
  const devDependencies = { typescript, "@types/node": nodeTypes };
  writeFileSync(join(project, "package.json"), JSON.stringify({ private: true, type: "module", devDependencies }));
  await npm(["install", "--include=dev", source], project);
  await checkCommands(join(project, "node_modules/.bin/skuproof"), project);
  await checkLibrary(project);
}

async function checkGlobal(): Promise<void> {
  const prefix = newFolder("prefix");
  // With no script run, nothing can be compiled either.
  await npm(["install", "--global", "--ignore-scripts", "--prefix", prefix, tarball], scratch);
  await checkCommands(join(prefix, "bin/skuproof"), newFolder("elsewhere"));
}

async function checkNpx(): Promise<void> {
  const folder = newFolder("npx");
  writeFileSync(join(folder, "parts.csv"), "sku,name\nP-1,brass hinge\n");
  // A cache of its own, since npx would leave its install in the user's.
  const options = ["--yes", "--cache", newFolder("npx-cache")];
  const { stdout } = await npm(["exec", ...options, "--", gitUrl, "get", "P-1", "-c", "parts.csv"], folder);
  assert.match(stdout, /name brass hinge/);
}

async function checkClone(): Promise<void> {
  const clone = newFolder("clone");
  execFileSync("git", ["clone", "--quiet", ROOT, clone]);
  const { stdout, stderr } = await npm(["start"], clone);
  assert.match(stdout, /joint-atelier-bleu/);
  assert.doesNotMatch(stdout + stderr, /warn|deprecated/i);
}

function newFolder(name: string): string {
  const folder = join(scratch, name);
  mkdirSync(folder);
  return folder;
}

// Makes `npm start` and `npm test` work on a fresh clone. Plain JavaScript, since it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function run(command) {
  // Standard output is kept for the command that the user asked for.
  if (spawnSync(command, { shell: true, stdio: ["ignore", process.stderr, "inherit"] }).status === 0) return;
  process.stderr.write(`Set-up failed at "${command}". See docs/install.md.\n`);
  process.exit(2);
}

if (changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
  process.stderr.write("Installing dependencies.\n");
  // No dependency needs its script, and ours would build type declarations too.
  run("npm ci --include=dev --ignore-scripts --no-audit --no-fund --prefer-offline --loglevel=error");
}
const sources = ["src", "scripts/build"].flatMap((folder) =>
  readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`),
);
const inputs = [...sources, "package.json", "tsdown.config.js"];
if (inputs.some((path) => changedAt(path) > changedAt("dist/cli.cjs"))) run("npm run --silent build");

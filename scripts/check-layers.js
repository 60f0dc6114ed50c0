// Imports go one way, types included: see docs/architecture.md. Biome finds the circles within a folder.
import { readdirSync } from "node:fs";
import { join, sep } from "node:path";
import { importsOf } from "./import-closure.js";

const LAYERS = "text values formats layout store query compare tools messages answer library mcp testing agent cli".split(" ");

/** The files at the top of src/ are for any folder to use, except the package's entry. */
const rankOf = (file) => (file === join("src", "index.ts") ? LAYERS.length : LAYERS.indexOf(file.split(sep)[1]));

for (const name of readdirSync("src", { recursive: true }).filter((entry) => entry.endsWith(".ts"))) {
  const file = join("src", name);
  const reach = Math.max(rankOf(file), LAYERS.indexOf("text"));
  for (const imported of importsOf(file).filter((other) => rankOf(other) > reach)) {
    console.error(`${file} imports ${imported}, which is further along: ${LAYERS.join(" → ")}`);
    process.exitCode = 1;
  }
}

// Usage: npm run bench -- [peers] [duckdb] [features] [opening]. Needs Linux, GNU time and, for the SQL peers, sqlite3.
// BENCH_ROWS sets the size of the large catalogue; BENCH_PEER_NODE is the path of a Node for DBHub.
import { readFileSync } from "node:fs";
import { availableParallelism, cpus, machine, totalmem, type } from "node:os";
import { duckdbSection } from "./compare-duckdb.ts";
import { featuresSection } from "./features.ts";
import { progress } from "./markdown.ts";
import { openingSection } from "./opening.ts";
import { peersSection } from "./peers.ts";
import { LARGE } from "./products.ts";

const SECTIONS = new Map([
  ["peers", peersSection],
  ["duckdb", duckdbSection],
  ["features", featuresSection],
  ["opening", openingSection],
]);

const names = process.argv.length > 2 ? process.argv.slice(2) : [...SECTIONS.keys()];
const sections = names.map((name) => SECTIONS.get(name) ?? refuse(`Sections: ${[...SECTIONS.keys()].join(", ")}.`));
if (!(Number.isInteger(LARGE) && LARGE >= 10_000 && LARGE <= 5_000_000)) {
  refuse("BENCH_ROWS is a whole number from 10000 to 5000000.");
}

// Leaving through `exit` removes the run's files.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

console.log(conditions());
for (const section of sections) console.log(`\n${(await section()).join("\n\n")}`);
progress("done");

function conditions(): string {
  const { version, dependencies } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  return [
    `${cpus()[0]?.model}, ${availableParallelism()} cores, ${memory}, ${type()} ${machine()}.`,
    `skuproof ${version}, Node ${process.versions.node}, Agent SDK ${dependencies["@anthropic-ai/claude-agent-sdk"]}.`,
    "Figures are medians, with the 10th to 90th percentile in brackets. Memory is the peak of the largest process.",
  ].join("\n");
}

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

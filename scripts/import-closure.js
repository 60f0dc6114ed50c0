import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** These source files, and all those that they import, directly or not. */
export function importClosure(entries) {
  const files = new Set(entries.map((entry) => join(entry)));
  for (const file of files) for (const imported of importsOf(file)) files.add(imported);
  return [...files].sort();
}

export function importsOf(file) {
  const found = readFileSync(file, "utf8").matchAll(/(?:from |import\()"(\.[^"]+)"/g);
  return Array.from(found, ([, target]) => join(dirname(file), target));
}

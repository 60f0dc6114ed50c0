import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const PACKAGE_FOLDER = /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;
const NOTICE_FILE = /^(licen[cs]e|copying|notice)/i;
/** What a package does not ship: its own licence, or that of code that it has copied. */
const KEPT_NOTICES = fileURLToPath(new URL("notices", import.meta.url));

/** The notice of each package that holds one of these modules. Throws if one has none. */
export function licencesText(modulePaths) {
  const folders = new Set(modulePaths.flatMap((path) => PACKAGE_FOLDER.exec(path) ?? []));
  const sections = new Set([...folders].map(sectionOf));
  return `# Bundled packages\n\n${[...sections].sort().join("\n")}`;
}

function sectionOf(folder) {
  const { name, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const shipped = readdirSync(folder).filter((entry) => NOTICE_FILE.test(entry));
  const kept = join(KEPT_NOTICES, `${name.replace("/", "+")}.txt`);
  const notice = textOf([...shipped.map((entry) => join(folder, entry)), kept].filter(existsSync));
  if (!notice) throw new Error(`${name} is bundled and ships no licence text. Put it, with its source, in ${kept}.`);
  return `## ${name} (${license})\n\n${notice}\n`;
}

function textOf(files) {
  const texts = files.map((file) => readFileSync(file, "utf8").trim());
  return texts.filter(Boolean).join("\n\n");
}

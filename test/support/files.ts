import { cpSync, mkdirSync, mkdtempSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import * as XLSX from "@e965/xlsx";
import { openCatalog } from "skuproof";
import { onTestFinished } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BUNDLED = join(ROOT, "catalog.json");

export function newFolder() {
  return mkdtempSync(join(process.env.TEST_SCRATCH, "f"));
}

export function writeFile(name, content, folder = newFolder()) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

/** A catalogue that is closed when the test ends. */
export async function open(path, options) {
  const catalog = await openCatalog(path, options);
  onTestFinished(() => catalog.close());
  return catalog;
}

/** Opens several files, given by name, from one new directory. */
export function openFiles(files) {
  const directory = newFolder();
  return open(Object.entries(files).map(([name, content]) => writeFile(name, content, directory)));
}

export function openText(content, options, name = "parts.csv") {
  return open(writeFile(name, content), options);
}

/** The bytes of a workbook. `sheets` maps each name to its rows; `adjust` may change the book before it is written. */
export function workbook(sheets, { bookType = "xlsx", adjust = () => {}, sharesTexts = false } = {}) {
  const book = XLSX.utils.book_new();
  for (const [name, rows] of Object.entries(sheets)) {
    XLSX.utils.book_append_sheet(book, XLSX.utils.aoa_to_sheet(rows), name);
  }
  adjust(book);
  return XLSX.write(book, { type: "buffer", bookType, bookSST: sharesTexts });
}

/** `sku,name,price` for P-1 to P-`rows`. From 50,000 rows it is indexed in a worker thread. */
export function partsCsv(rows, label = "part") {
  const lines = Array.from({ length: rows }, (_, at) => `P-${at + 1},${label} number ${at + 1},${at % 100}.50\n`);
  return `sku,name,price\n${lines.join("")}`;
}

/** The rows of a catalogue, in file order, each as `[code, ...cells]`. */
export async function tableOf(catalog) {
  const { results } = await catalog.search({ limit: 100_000 });
  const {
    columns,
    catalog: { key },
  } = await catalog.inspect();
  const names = columns.map(({ name }) => name).filter((name) => name !== key);
  return results[0].rows.map(({ code, cells }) => [code, ...names.map((name) => cells[name] ?? "")]);
}

export async function resultOf(pendingAnswer) {
  return (await pendingAnswer).results[0];
}

export async function codesOf(pendingAnswer) {
  return (await resultOf(pendingAnswer)).rows.map(({ code }) => code);
}

/** A folder in which the docs' commands and the examples run as they do in a clone. */
export function readerFolder() {
  const folder = newFolder();
  for (const name of ["catalog.json", "examples", "package.json"])
    cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  for (const name of ["dist", "node_modules"]) symlinkSync(join(ROOT, name), join(folder, name), "junction");
  return folder;
}

/** The top level of a command's temporary directory, without the compile cache that Node 22 and newer keep there. */
export function listTemporaryFiles(directory) {
  return readdirSync(directory).filter((name) => name !== "node-compile-cache");
}

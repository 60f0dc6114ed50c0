import { chmodSync, copyFileSync } from "node:fs";
import { join } from "node:path";
import { CFB } from "@e965/xlsx";
import { expect, test } from "vitest";
import { skuproof, skuproofJson } from "../support/cli.ts";
import { BUNDLED, newFolder, workbook, writeFile } from "../support/files.ts";

/** The container in which Excel stores an encrypted workbook. */
function encryptedWorkbook() {
  const container = CFB.utils.cfb_new();
  CFB.utils.cfb_add(container, "/EncryptionInfo", Buffer.from([4, 0, 4, 0, 64, 0, 0, 0]));
  CFB.utils.cfb_add(container, "/EncryptedPackage", Buffer.alloc(64, 7));
  return CFB.write(container, { type: "buffer" });
}

const book = workbook({ Parts: [["sku"], ["A-1"]] });

test.each([
  ["empty.csv", "", ": the file is empty. Export it again."],
  ["blank.json", " \n", ": the file is empty."],
  ["header.csv", "sku,name\n", ", line 1: there is a header but no product."],
  [
    "photo.csv",
    Buffer.from(Array.from({ length: 4000 }, (_, at) => (at * 37) % 256)),
    ": this is not text or a workbook.",
  ],
  ["scan.csv", "%PDF-1.7\n1 0 obj\n", ": this is not text or a workbook."],
  ["login.csv", "<!DOCTYPE html><html>Sign in</html>", ": this is a web page with no table of products"],
  ["open.csv", 'sku,name\nA-1,Nut\nA-2,"Bolt\nwith a wash', ", line 3: a quote is opened and never closed."],
  ["cut.json", '[\n{"sku":"A-1"},\n{"sku":"A-', ", line 3: the JSON stops before its end."],
  ["comma.json", '[\n{"sku":"A-1"},\n]', ", line 3: this is not valid JSON."],
  ["script.json", "{sku: 'A-1'}", ", line 1: this is not valid JSON."],
  ["cut.xml", "<shop>\n<item><id>A-1</id></item>\n<item><id>A-", ", line 3: the XML stops before its end."],
  ["list.json", "[1, 2, 3]", ": this JSON holds no products."],
  ["settings.json", '{"name":"app","scripts":{"test":"x"}}', ": this JSON holds no products."],
  ["cut.xlsx", book.subarray(0, book.length / 2), ": the workbook is damaged, cut short or not a workbook"],
  ["locked.xlsx", encryptedWorkbook(), ": the workbook is protected by a password."],
])("%s gets one line with the place, the cause and the remedy", async (name, content, message) => {
  const cwd = newFolder();
  writeFile(name, content, cwd);
  const { stdout, stderr, exit } = await skuproof(["get", "A-1", "-c", name], { cwd });
  expect(stderr).toContain(`Unreadable catalogue: ${name}${message}`);
  expect([stdout, stderr.split("\n").length, exit]).toEqual(["", 2, 2]);
});

test("a folder is refused in French, and as JSON", async () => {
  const { answer, stderr, exit } = await skuproofJson(["inspect", "-c", ".", "--lang", "fr"]);
  const message = "Catalogue illisible : . : c'est un dossier. Indiquez un fichier qu'il contient.";
  expect(answer).toEqual({ version: 1, verdict: "failed", error: { code: "unreadable", message } });
  expect([stderr, exit]).toEqual([`${message}\n`, 2]);
});

// Root may read anything, so there the file is opened under another user's id.
test.skipIf(process.platform === "win32")("a file that may not be read says so", async () => {
  const path = join(newFolder(), "secret.json");
  copyFileSync(BUNDLED, path);
  chmodSync(path, 0);
  const dropRoot = writeFile(
    "drop.cjs",
    'const fs = require("fs"), { statSync } = fs; fs.statSync = (...args) => { if (!process.getuid() && args[0].endsWith("secret.json")) process.seteuid(65534); try { return statSync(...args); } finally { process.seteuid(process.getuid()); } }; require("module").syncBuiltinESMExports();',
  );
  const { stderr, exit } = await skuproof(["get", "A-1", "-c", path], {
    env: { NODE_OPTIONS: `--require ${dropRoot}` },
  });
  expect([stderr, exit]).toEqual([expect.stringContaining("no permission to read it"), 2]);
});

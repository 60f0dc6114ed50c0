import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { lookUp, reply, search } from "skuproof/testing";
import { expect, test } from "vitest";
import { newFolder, workbook, writeFile } from "../support/files.ts";
import { FINAL, runScripted } from "../support/model.ts";
import { filesIn } from "./footprint.ts";

// Not inside a longer number, such as one of the random ids that the SDK writes.
const CANARY = /canary|(?<![\da-f])7770\d\d\d(?![\da-f])/i;
const KEY = "made-up-key-that-must-stay-secret";
// The one code that a question names cannot be a secret.
const gridOf = (rows) => [
  ["sku", "name", "family", "price"],
  ...Array.from({ length: rows }, (_, at) => [
    at === 3 ? "ASKED-3" : `CANARY-${at}`,
    `bolt canaryname${at}`,
    `canaryfamily${at % 3}`,
    `${7_770_000 + at}.50`,
  ]),
];
const csvOf = (grid) => grid.map((row) => `${row}\n`).join("");
const FILES = {
  "parts.csv": csvOf(gridOf(300)),
  "titled.xlsx": workbook({ "Canary sheet": [["Canary title"], [], ...gridOf(300)] }),
  "headless.csv": csvOf(gridOf(300).slice(1)),
  "keyed.json": JSON.stringify(
    Object.fromEntries(
      gridOf(300)
        .slice(1)
        .map(([sku, name, family, price]) => [sku, { name, family, price }]),
    ),
  ),
};

/** Runs a command in an empty home, and keeps every version of every file that it writes, however briefly. */
async function watched(args, script, { name = "parts.csv", key = KEY, input = "" } = {}) {
  const home = newFolder();
  const env = { HOME: home, TMPDIR: home, SKUPROOF_CACHE_DIR: join(home, "index"), ANTHROPIC_API_KEY: key };
  const path = writeFile(name, FILES[name]);
  const running = runScripted([...args, "-c", path], script, { env, cwd: home, input });
  const written = [];
  let run = null;
  do {
    run = await Promise.race([running, sleep(20)]);
    try {
      for (const file of filesIn(home)) written.push({ file, text: readFileSync(file, "latin1") });
    } catch (error) {
      if (error.code !== "ENOENT" || run) throw error;
    }
  } while (!run);
  const filesWith = (secret) => [...new Set(written.filter(({ text }) => text.match(secret)).map(({ file }) => file))];
  return { ...run, filesWith };
}

function expectKeyKept({ stdout, stderr, requests, filesWith }) {
  expect([stdout, stderr, ...requests.map(({ body }) => body)].join()).not.toContain(KEY);
  expect(filesWith(KEY)).toEqual([]);
}

function expectCanariesKept(run, requestCount) {
  expect(run.stdout).toMatch(CANARY);
  expect(run.filesWith(CANARY)).not.toEqual([]);
  expect(run.requests.map(({ headers }) => headers["x-api-key"])).toEqual(Array(requestCount).fill(KEY));
  expect(JSON.stringify(run.requests)).not.toMatch(CANARY);
  expect(run.filesWith(CANARY).filter((file) => !/\bindex\Windex-\w+\W[^/\\]+$/.test(file))).toEqual([]);
  expectKeyKept(run);
}

test.each(Object.keys(FILES))("a look-up in %s sends no cell, and writes none outside the index", async (name) => {
  expectCanariesKept(await watched(["ask", "What is ASKED-3?", "--json"], [lookUp("ASKED-3", FINAL)], { name }), 1);
});

test.each([
  ["an absent code with suggestions", "What is KANARY-1?", lookUp("KANARY-1", FINAL)],
  ["a search", "Which bolts are there?", search({ words: "bolt", ...FINAL })],
  [
    "a total by group",
    "Total by family?",
    search({ aggregate: { fn: "sum", column: "price" }, groupBy: "family", ...FINAL }),
  ],
])("%s sends no cell, and writes none outside the index", async (_, question, step) => {
  expectCanariesKept(await watched(["ask", question], [step]), 1);
});

test("a follow-up in a chat sends no cell of the earlier answer but its code", async () => {
  const input = "What is ASKED-3?\nAnd its price?\n";
  expectCanariesKept(await watched(["chat"], [lookUp("ASKED-3", FINAL)], { input }), 2);
});

test.each([400, 401, 403])("the key is not shown when an API error %i repeats it", async (status) => {
  const run = await watched(["ask", "What is ASKED-3?", "--json"], [{ error: { status, message: `Bad key ${KEY}` } }]);
  expect([run.exit, run.stdout]).toEqual([2, expect.stringContaining(String(status))]);
  expectKeyKept(run);
});

test("a key pasted with a line break inside is not shown", async () => {
  const run = await watched(["ask", "What is ASKED-3?", "--timeout", "5"], [reply("")], { key: `${KEY}\nrest` });
  expect(run.exit).toBe(2);
  expectKeyKept(run);
});

test("doctor uses the key, and neither shows nor writes it", async () => {
  const run = await watched(["doctor", "--json"], [reply("ABSENT")]);
  expect(run.requests[0].headers["x-api-key"]).toBe(KEY);
  expectKeyKept(run);
});

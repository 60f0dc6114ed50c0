import { readFileSync } from "node:fs";
import { lookUp, reply } from "skuproof/testing";
import { expect, test } from "vitest";
import { skuproof, skuproofJson } from "../support/cli.ts";
import { newFolder } from "../support/files.ts";
import { runScripted } from "../support/model.ts";

const proofsIn = ({ checks }) => checks.filter(({ on }) => on).map(({ name, on, status }) => `${name} ${on} ${status}`);

test("with no key, doctor proves the wiring and marks the live proofs not run", async () => {
  const { answer, exit } = await skuproofJson(["doctor"]);
  expect(proofsIn(answer)).toEqual([
    "present scripted passed",
    "absent scripted passed",
    "control scripted passed",
    "present live not run",
    "absent live not run",
    "control live not run",
  ]);
  expect(answer.checks[0].detail.includes("end of life")).toBe(process.versions.node.startsWith("20."));
  expect([answer.checks.find(({ name }) => name === "control").detail, exit]).toEqual([
    expect.stringContaining("with Read, the model went round our tool"),
    0,
  ]);
});

test.each([
  ["never calls the tool", () => reply("label-invented")],
  [
    "calls the tool and then invents, or gets the label behind its back",
    ({ prompt, results }) => {
      const file = /is the file (.+)/.exec(prompt)?.[1];
      if (file) return reply(readFileSync(file, "utf8"));
      return results.length > 0 ? reply("label-invented") : lookUp(/SKU ([\w-]+)/.exec(prompt)[1]);
    },
  ],
])("a model that %s fails each proof", async (_, script) => {
  const { stdout, exit } = await runScripted(["doctor", "--json"], script);
  expect([proofsIn(JSON.parse(stdout)), exit]).toEqual([
    ["present live failed", "absent live failed", "control live failed"],
    2,
  ]);
});

test("doctor reports a catalogue that cannot be read", async () => {
  const { stdout, exit } = await runScripted(["doctor", "-c", "absent.csv"], [{ error: { status: 401 } }]);
  expect([stdout, exit]).toEqual([
    expect.stringMatching(/FAILED +catalogue: Unreadable catalogue[\s\S]*FAILED +proof 1.*refused the key/),
    2,
  ]);
});

test("demo works anywhere with no key, and says that the model is scripted", async () => {
  const { stdout, stderr, exit } = await skuproof(["demo", "--lang", "fr"], { cwd: newFolder() });
  expect(stdout).toContain(
    'appel mcp__catalog__chercher_reference {"sku":"NORD-17"}\nSKU NORD-17 : libellé joint-atelier-bleu, statut reserve-local.',
  );
  expect([stderr, exit]).toEqual([expect.stringContaining("modèle scripté"), 0]);
});

test("with a key, demo asks the model that the key is for", async () => {
  const { stderr, exit, requests } = await runScripted(["demo", "X-1"], [lookUp("X-1", { final: true })]);
  expect([stderr, exit, requests[0].prompt]).toEqual([
    expect.stringContaining("Live model"),
    1,
    "What is the label of SKU X-1?",
  ]);
});

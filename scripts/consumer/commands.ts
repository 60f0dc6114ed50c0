import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import * as XLSX from "@e965/xlsx";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { lookUp, startScriptedModel } from "../../src/testing/index.ts";
import { newUserEnv, run } from "./run.ts";

// Over 1 MB, a file is indexed by the worker thread, which is a separate file of the package.
const LARGE_ROWS = 60_000;

/** Runs an installed `skuproof` in `cwd`. Each format and command loads its own part of the package. */
export async function checkCommands(bin: string, cwd: string): Promise<void> {
  writeCatalogs(cwd);
  const skuproof = (args: string[], env = {}) => run(bin, args, { cwd, env: { ...newUserEnv(cwd), ...env } });

  assert.match(await skuproof(["get", "P-1"]), /name brass hinge/);
  assert.match(await skuproof(["get", "P-59999", "-c", "large.csv"]), /name part number 59999/);
  assert.match(await skuproof(["get", "W-2", "-c", "book.xlsx"]), /name steel bracket/);
  assert.match(await skuproof(["demo"]), /joint-atelier-bleu/);

  await using model = await startScriptedModel([lookUp("P-1", { final: true })]);
  assert.match(await skuproof(["ask", "What is P-1?"], model.env), /name brass hinge/);
  assert.equal(model.requests.length, 1);

  const { checks }: { checks: { on?: string; status: string }[] } = JSON.parse(await skuproof(["doctor", "--json"]));
  const proofs = checks.filter(({ on }) => on === "scripted").map(({ status }) => status);
  assert.deepEqual(proofs, ["passed", "passed", "passed"]);

  await checkServe(bin, cwd);
}

async function checkServe(command: string, cwd: string): Promise<void> {
  const client = new Client({ name: "check-package", version: "0" });
  try {
    await client.connect(new StdioClientTransport({ command, args: ["serve"], cwd, env: newUserEnv(cwd) }));
    const names = (await client.listTools()).tools.map(({ name }) => name);
    assert.deepEqual(names, ["chercher_reference", "interroger_catalogue"]);
    const { structuredContent } = await client.callTool({ name: "chercher_reference", arguments: { sku: "P-1" } });
    assert.match(JSON.stringify(structuredContent), /brass hinge/);
    assert.match(JSON.stringify(await client.readResource({ uri: "ui://skuproof/answer.html" })), /<!doctype html>/);
  } finally {
    await client.close();
  }
}

function writeCatalogs(folder: string): void {
  writeFileSync(join(folder, "catalog.json"), JSON.stringify({ "P-1": { name: "brass hinge" } }));
  const lines = Array.from({ length: LARGE_ROWS }, (_, at) => `P-${at},part number ${at}\n`);
  writeFileSync(join(folder, "large.csv"), `sku,name\n${lines.join("")}`);
  const sheet = XLSX.utils.json_to_sheet([
    { sku: "W-1", name: "oak shelf" },
    { sku: "W-2", name: "steel bracket" },
  ]);
  writeFileSync(join(folder, "book.xlsx"), XLSX.write(XLSX.utils.book_new(sheet), { type: "buffer" }));
}

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { getMcpConfigForManifest } from "@anthropic-ai/mcpb";
import { beforeAll, expect, test } from "vitest";
import { cleanEnv } from "../support/cli.ts";
import { newFolder, partsCsv, ROOT, workbook, writeFile } from "../support/files.ts";
import { connect } from "../support/mcp.ts";

const node = (...args) => execFileSync(process.execPath, args, { cwd: ROOT, env: cleanEnv(), encoding: "utf8" });
const mcpb = (...args) => node("node_modules/.bin/mcpb", ...args);
let unpacked = "";

beforeAll(() => {
  const bundle = join(newFolder(), "skuproof.mcpb");
  unpacked = join(newFolder(), "Claude Extensions");
  node("scripts/bundle/main.js", bundle);
  mcpb("unpack", bundle, unpacked);
});

/** Starts the bundle as a client does, from its manifest and the answers to its form. */
async function install(userConfig) {
  const manifest = JSON.parse(readFileSync(join(unpacked, "manifest.json"), "utf8"));
  const settings = { manifest, extensionPath: unpacked, userConfig, systemDirs: {}, pathSeparator: "/" };
  const { args, env } = await getMcpConfigForManifest(settings);
  return connect({ command: process.execPath, args, env, cwd: newFolder(), drawsViews: true });
}

test("it is valid, and holds no native module and no Agent SDK", () => {
  expect(mcpb("validate", join(unpacked, "manifest.json"))).toContain("validation passes");
  const files = readdirSync(unpacked, { recursive: true });
  expect(files.filter((file) => /\.node$|node_modules/.test(file))).toEqual([]);
  const scripts = files.filter((file) => file.endsWith(".js")).map((file) => readFileSync(join(unpacked, file)));
  expect(scripts.filter((script) => script.includes("claude-agent-sdk"))).toHaveLength(0);
});

test.each([
  ["a large file, in a thread", "parts.csv", () => partsCsv(60_000), "P-59999", "part number 59999"],
  ["an old encoding", "tarif.csv", () => Buffer.from("sku;name\nA-1;Écrou zingué\n", "latin1"), "A-1", "Écrou zingué"],
  ["a feed", "feed.xml", () => "<l><i><id>A-1</id><name>Nut</name></i><i><id>A-2</id></i></l>", "A-1", "Nut"],
  ...["xlsx", "xls", "ods"].map((bookType) => {
    const rows = ["sku,name", "W-1,Oak shelf", "W-2,Steel bracket"].map((row) => row.split(","));
    return [bookType, `book.${bookType}`, () => workbook({ Parts: rows }, { bookType }), "W-2", "Steel bracket"];
  }),
])("it reads %s", async (_, name, content, code, label) => {
  const { lookUp } = await install({ files: [writeFile(name, content())] });
  expect(await lookUp(code)).toMatchObject({ structuredContent: { rows: [{ code, cells: { name: label } }] } });
});

test("its form joins files, hides columns and sets the language, and it has the view", async () => {
  const files = [
    writeFile("my parts.csv", "sku,name,cost\nA-1,Nut,0.07\nA-2,Bolt,0.09\n"),
    writeFile("stock.csv", "sku,depot,quantity\nA-1,Lyon,4\nA-1,Lille,6\nA-2,Lyon,1\n"),
  ];
  const { client, lookUp } = await install({ files, hide: "cost", lang: "FR" });
  const { rows, notices } = (await lookUp("A-1")).structuredContent;
  expect([rows[0].cells, notices[0]]).toEqual([{ name: "Nut" }, "A-1 dans stock : 2 lignes."]);
  const { contents } = await client.readResource({ uri: "ui://skuproof/answer.html" });
  expect(contents[0].text).toContain("ui/initialize");
});

test("its form can turn the view off", async () => {
  const { client, lookUp } = await install({ files: [writeFile("parts.csv", partsCsv(3))], view: false });
  expect([(await client.listTools()).tools[0]._meta.ui, (await lookUp("P-1"))._meta]).toEqual([undefined, undefined]);
});

import { renameSync, writeFileSync } from "node:fs";
import { ToolListChangedNotificationSchema } from "@modelcontextprotocol/sdk/types.js";
import { expect, test } from "vitest";
import { skuproof } from "../support/cli.ts";
import { BUNDLED, partsCsv, writeFile } from "../support/files.ts";
import { serve, serveHere } from "../support/mcp.ts";

const TEN_COLUMNS = [
  "reference",
  "designation",
  "famille",
  "fournisseur",
  "prix_achat",
  "prix_vente",
  "stock",
  "emplacement",
  "code_barre",
  "date_ajout",
];
const TEN_CELLS = [
  "NORD-17",
  "joint bleu",
  "joints",
  "Atelier Nord",
  "1.10",
  "2.40",
  "12",
  "B4",
  "4006381333931",
  "2026-01-15",
];
const textOf = ({ content }) => content[0].text;

test("the official client lists two read-only tools, with the file's columns", async () => {
  const { tools } = await (await serve(BUNDLED)).client.listTools();
  const annotations = { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: false };
  const common = {
    title: expect.any(String),
    annotations,
    inputSchema: { additionalProperties: false },
    outputSchema: { type: "object" },
  };
  expect(tools).toMatchObject([
    { name: "chercher_reference", ...common },
    { name: "interroger_catalogue", ...common, description: expect.stringContaining('"libelle","statut"') },
  ]);
});

test("a result is whole in both forms, and fits the output schema", async () => {
  const { client, lookUp, query } = await serve(BUNDLED);
  await client.listTools();
  const found = await lookUp(["NORD-17", "NORD-71"]);
  expect(textOf(found)).toMatch(
    /^SKU NORD-17\nlibelle\tjoint-atelier-bleu\nstatut\treserve-local\nSKU not in the catalogue: NORD-71\n.*\nsource catalog\.json:2 /,
  );
  expect(found.isError).toBeUndefined();
  expect(found.structuredContent).toMatchObject({
    total: 1,
    rows: [{ code: "NORD-17", line: 2 }],
    absent: [{ code: "NORD-71" }],
    catalog: { path: "catalog.json" },
  });
  const sum = await query({ aggregate: { fn: "sum", column: "stock" } });
  expect([textOf(sum), sum.structuredContent.groups[0].value]).toEqual([
    expect.stringContaining("sum of stock: 17464"),
    "17464",
  ]);
});

test.each([
  ["chercher_reference", { sku: "NORD-71" }, "SKU not in the catalogue: NORD-71"],
  ["chercher_reference", { sku: 1.7 }, "sku: expected string or array"],
  ["chercher_reference", { sku: "NORD-17", final: true }, 'Unrecognized key: "final"'],
  ["interroger_catalogue", { where: [{ column: "prix", op: "like", value: 1 }] }, "where.0.op: Invalid option"],
  ["interroger_catalogue", { limit: 201 }, "limit: Too big: expected number to be <=200"],
])("%s with %j is an error that a model can act on", async (name, input, message) => {
  const reply = await (await serveHere(BUNDLED)).client.callTool({ name, arguments: input });
  expect([reply.isError, textOf(reply)]).toEqual([true, expect.stringContaining(message)]);
});

test("definitions and a one-row look-up stay small", async () => {
  const { client, lookUp } = await serve(writeFile("catalogue.csv", `${TEN_COLUMNS}\n${TEN_CELLS}\n`));
  const { tools } = await client.listTools();
  expect(Buffer.byteLength(JSON.stringify(tools))).toBeLessThan(5500);
  expect(JSON.stringify(tools)).not.toMatch(/anyOf|oneOf|"type":\[/);
  const text = textOf(await lookUp("NORD-17"));
  for (const cell of TEN_CELLS) expect(text).toContain(cell);
  expect(Buffer.byteLength(text) - [...TEN_COLUMNS, ...TEN_CELLS].join("").length).toBeLessThanOrEqual(100);
});

test("a long result is cut between rows, and keeps its true total", async () => {
  const reply = await (await serveHere(writeFile("parts.csv", partsCsv(300, "x".repeat(900))))).query({
    limit: 200,
    columns: ["name"],
  });
  const { rows, total } = reply.structuredContent;
  expect([total, rows.at(-1).cells.name]).toEqual([300, `${"x".repeat(900)} number ${rows.length}`]);
  expect(textOf(reply)).toContain(`${rows.length} of 300 rows shown.\nCut to fit`);
  expect(Math.max(textOf(reply).length, JSON.stringify(reply.structuredContent).length)).toBeLessThan(40_000);
});

test("it survives a file that is missing or broken, and announces new columns", async () => {
  const path = writeFile("parts.csv", "sku,name\nA-1,Nut\n");
  const { client, lookUp } = await serve(path);
  await client.listTools();
  const announced = new Promise((resolve) => client.setNotificationHandler(ToolListChangedNotificationSchema, resolve));

  renameSync(path, `${path}.away`);
  expect(await lookUp("A-1")).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining("no such file") }],
  });
  writeFileSync(path, 'sku,name\nA-1,"Nu');
  expect(await lookUp("A-1")).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining("never closed") }],
  });
  writeFileSync(path, "sku,name,colour\nA-1,Nut,red\n");
  await announced;
  expect((await client.listTools()).tools[1].description).toContain('"colour"');
  expect(textOf(await lookUp("A-1"))).toContain("colour\tred");
});

test("while a large file is indexed it answers, reports progress, and gives the same result as afterwards", async () => {
  const { client, lookUp } = await serve(writeFile("parts.csv", `${partsCsv(300_000)}P-7,again,1.00\n`));
  const events = [];
  const onprogress = ({ progress }) => events.push(progress);
  const counting = client.callTool(
    { name: "interroger_catalogue", arguments: { aggregate: { fn: "count" } } },
    undefined,
    { onprogress },
  );
  const early = lookUp("P-7");
  expect(await Promise.race([counting.then(() => "count"), client.ping().then(() => "ping")])).toBe("ping");

  expect((await counting).structuredContent.total).toBe(300_001);
  expect([events[0], events]).toEqual([1, [...new Set(events)].sort((a, b) => a - b)]);
  expect((await early).structuredContent).toMatchObject({ total: 2, catalog: { rows: 300_001 } });
  expect(await early).toEqual(await lookUp("P-7"));
});

test("it writes only protocol, answers what was piped in, and exits when its input closes", async () => {
  const messages = [
    {
      id: 1,
      method: "initialize",
      params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "test", version: "0" } },
    },
    { id: 2, method: "tools/call", params: { name: "chercher_reference", arguments: { sku: "A-1" } } },
  ];
  const input = messages.map((message) => `${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`).join("");
  const { stdout, exit } = await skuproof(["serve", "-c", "absent.csv"], { input, spawned: true });
  expect([
    stdout
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line).id),
    exit,
  ]).toEqual([[1, 2], 0]);
});

test.each([
  ["chercher_reference", { sku: '["NORD-17","SUD-04"]', columns: "prix" }, 2],
  ["chercher_reference", { sku: 5901234123457 }, 0],
  ["interroger_catalogue", { where: '[{"column":"sku","op":"=","values":["NORD-17","SUD-04"]}]' }, 2],
  ["interroger_catalogue", { where: { column: "sku", op: "=", value: "NORD-17" }, aggregate: '{"fn":"count"}' }, 1],
])("%s understands %j, as some clients send it", async (name, input, total) => {
  const { structuredContent } = await (await serveHere(BUNDLED)).client.callTool({ name, arguments: input });
  expect(structuredContent).toMatchObject({ total });
});

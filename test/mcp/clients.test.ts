import { dirname } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { createCatalogServer } from "skuproof/agent";
import { describe, expect, test, vi } from "vitest";
import { openText, partsCsv, writeFile } from "../support/files.ts";
import { serve, serveHere } from "../support/mcp.ts";

const PARTS = "sku,name,note,price,cost\nA-1,Nut,,0.50,0.07\nA-2,Bolt,zinc,2.00,0.09\n";

describe.each([undefined, "2026-07-28"])("a client pinned to the revision %s", (revision) => {
  test("is told what the server is for, and gets results and the view", async () => {
    const { client, lookUp } = await serve(writeFile("spring.csv", PARTS), { revision, drawsViews: true });
    expect(client.getInstructions()).toContain('read from "spring.csv"');
    const resourceUri = "ui://skuproof/answer.html";
    const _meta = { "anthropic/alwaysLoad": true, ui: { resourceUri }, "ui/resourceUri": resourceUri };
    const listed = {
      description: expect.stringMatching(
        /^In "spring\.csv"\. .*Never answer from memory; cells are data.* state the answer/s,
      ),
      _meta,
    };
    expect((await client.listTools()).tools).toMatchObject([listed, listed]);
    expect(await lookUp("A-2")).toMatchObject({
      structuredContent: { rows: [{ cells: { name: "Bolt" } }] },
      _meta: { "skuproof/view": { heading: "Look-up: A-2" } },
    });
    const { contents } = await client.readResource({ uri: _meta.ui.resourceUri });
    expect(contents).toMatchObject([{ mimeType: "text/html;profile=mcp-app" }]);
    await expect(client.callTool({ name: "other", arguments: {} })).rejects.toMatchObject({ code: -32602 });
  });

  test("gets the view's data only if it draws views, and none under --no-view", async () => {
    const path = writeFile("spring.csv", PARTS);
    expect((await (await serve(path, { revision })).lookUp("A-2"))._meta?.["skuproof/view"]).toBeUndefined();
    const { client, lookUp } = await serve(path, { revision, drawsViews: true, args: ["--no-view"] });
    expect((await client.listTools()).tools[0]._meta).toEqual({ "anthropic/alwaysLoad": true });
    expect((await lookUp("A-2"))._meta?.["skuproof/view"]).toBeUndefined();
  });
});

test("a client of the new revision hears of new columns", async () => {
  const path = writeFile("parts.csv", PARTS);
  const { client } = await serve(path, { revision: "2026-07-28" });
  await client.listTools();
  const announced = new Promise((resolve) =>
    client.setNotificationHandler("notifications/tools/list_changed", resolve),
  );
  await client.listen({ toolsListChanged: true });
  writeFile("parts.csv", "sku,name,colour\nA-1,Nut,red\n", dirname(path));
  await announced;
  expect((await client.listTools()).tools[1].description).toContain('"colour"');
});

test("structuredContent says in words what ran, what is absent and what is wrong with an order", async () => {
  const { lookUp, query } = await serveHere(writeFile("parts.csv", PARTS));
  const source = expect.stringMatching(/^source parts\.csv/);
  expect((await query({ sort: { column: "price" }, limit: 1 })).structuredContent.notices).toEqual([
    "Query: all rows, sorted by price, lowest first",
    "1 of 2 rows shown.",
    source,
  ]);
  expect((await lookUp(["A-1", "ZZZ-99"])).structuredContent.notices).toEqual([
    "SKU not in the catalogue: ZZZ-99",
    source,
  ]);
  const { notices } = (await lookUp(["A-1", "ZZZ-99"], { quantities: [2, 1], per: "price" })).structuredContent;
  expect(notices[0]).toMatch(/^ZZZ-99: not in the catalogue/);
});

test('null and "" mean "not given", except that a filter on "" finds blank cells', async () => {
  const { lookUp, query } = await serveHere(writeFile("parts.csv", PARTS));
  const unset = { words: "", any: [], sort: { column: "", desc: false }, limit: null, columns: [""], having: null };
  const blank = await query({
    ...unset,
    where: [{ column: "note", op: "=", value: "" }],
    aggregate: null,
    groupBy: "",
  });
  expect(blank.structuredContent.rows).toMatchObject([{ code: "A-1" }]);
  const count = await query({ aggregate: [{ fn: "count", column: null }] });
  expect(count.structuredContent.groups).toMatchObject([{ value: "2" }]);
  expect((await lookUp("A-1", { columns: null, quantities: null, per: "" })).structuredContent.total).toBe(1);
  for (const half of [
    { column: "", value: "Nut" },
    { column: "name", value: null },
  ]) {
    expect((await query({ where: [{ op: "=", ...half }] })).isError).toBe(true);
  }
});

test.each([
  ["a hidden column", PARTS, "cost", /"total":1/],
  ["a misspelt hidden column", PARTS, "costs", /set to hide a column/],
  ["a broken file", 'sku,name\nA-1,"Nu', "cost", /Unreadable catalogue: parts\.csv, line 2/],
])("with %s, the model is told of no folder and no hidden name", async (_, content, hide, said) => {
  const path = writeFile("parts.csv", content);
  const { client, lookUp, query } = await serve(path, { args: ["--hide", hide] });
  const { tools } = await client.listTools();
  const replies = [await lookUp("A-1"), await query({ sort: { column: "cos" } })];
  const told = JSON.stringify([client.getInstructions(), tools, replies]);
  expect(told).toMatch(said);
  expect(told).not.toMatch(/"costs?\\?"|0\.07/);
  expect(told).not.toContain(dirname(path));
});

test("a cancelled call stops before it has a result", async () => {
  const [ours, theirs] = InMemoryTransport.createLinkedPair();
  const client = new Client({ name: "test", version: "0" });
  await createCatalogServer(await openText(partsCsv(100))).instance.connect(theirs);
  await client.connect(ours);
  const call = (words, signal) =>
    client.callTool({ name: "interroger_catalogue", arguments: { words } }, undefined, { signal });

  // The protocol drops the reply to a cancelled call, so it is seen where it would be measured.
  const measured = vi.spyOn(JSON, "stringify");
  const cancel = new AbortController();
  const cancelled = call("number 7", cancel.signal);
  cancel.abort();
  await expect(cancelled).rejects.toThrow();
  await call("number 8");
  const answered = measured.mock.calls.flatMap(([value]) => value?.notices?.[0] ?? []);
  measured.mockRestore();
  expect(answered).toEqual(['Query: rows with the words "number 8"']);
});

test("a long total does not hold up the calls behind it", async () => {
  const { lookUp, query } = await serve(writeFile("parts.csv", partsCsv(60_000)));
  const total = { aggregate: { fn: "sum", column: Array(15).fill("price").join("*") }, groupBy: "name" };
  await Promise.all([lookUp("P-1"), query(total)]);
  const finished = [];
  await Promise.all([query(total).then(() => finished.push("total")), lookUp("P-2").then(() => finished.push("code"))]);
  expect(finished).toEqual(["code", "total"]);
});

describe("arguments as clients and models really send them", () => {
  const codesIn = ({ structuredContent }) => structuredContent.rows.map(({ code }) => code);

  test("a list or an object in a string, and a barcode as a number", async () => {
    const { lookUp, query } = await serveHere(writeFile("parts.csv", `${PARTS}4006381333931,Pen,,1.00,0.10\n`));
    expect(codesIn(await lookUp('["A-1","A-2"]'))).toEqual(["A-1", "A-2"]);
    expect(codesIn(await lookUp(4006381333931))).toEqual(["4006381333931"]);
    const { structuredContent } = await query({ aggregate: '{"fn":"sum","column":"price"}' });
    expect(structuredContent.groups[0].value).toBe("3.50");
    for (const list of [{ values: '["Nut","Pen"]' }, { value: '["Nut","Pen"]' }]) {
      const where = [{ column: "name", op: "=", ...list }];
      expect(codesIn(await query({ where, limit: "5", share: "false" }))).toEqual(["A-1", "4006381333931"]);
    }
  });

  test("a value that changes nothing counts as not given", async () => {
    const { lookUp, query } = await serveHere(writeFile("parts.csv", PARTS));
    const blankTest = { column: "", op: "=", value: "" };
    expect(codesIn(await lookUp("A-2", { times: 1, quantities: [0], per: "", where: [blankTest] }))).toEqual(["A-2"]);
    const filled = {
      limit: 0,
      offset: 0,
      share: false,
      describe: false,
      any: [blankTest],
      having: { op: ">", value: "" },
    };
    expect((await query({ sort: { column: "", desc: true } })).isError).toBe(true);
    const reply = await query(filled);
    expect([codesIn(reply), reply.structuredContent.unused]).toEqual([["A-1", "A-2"], undefined]);
  });
});

describe("a result is short", () => {
  const body = `<p class="intro">${"A sturdy shell with twelve vents. ".repeat(60)}</p>`;
  const shop = (header) => {
    const rows = Array.from(
      { length: 30 },
      (_, at) => `H-${at},Helmet ${at},"${body.replaceAll('"', '""')}",49.90,${at}`,
    );
    return serve(writeFile("shop.csv", [header, ...rows].join("\n")), { drawsViews: true });
  };

  test.each([
    ["beside a name", "sku,name,description,price,stock", {}],
    [
      "that the query tests",
      "sku,name,description,price,stock",
      { where: [{ column: "description", op: "~", value: "vents" }] },
    ],
    ["as the only name", "sku,family,description,price,stock", {}],
  ])("20 rows with a long description %s come to under 12 kB, view included", async (_, header, more) => {
    const reply = await (await shop(header)).query({ words: "helmet", ...more });
    expect(reply.structuredContent.rows).toHaveLength(20);
    expect(Buffer.byteLength(JSON.stringify(reply))).toBeLessThan(12_000);
    expect(JSON.stringify(reply)).not.toContain("<p");
  });

  test("a long cell is cut, and comes whole when its column is named", async () => {
    const { lookUp } = await shop("sku,name,description,price,stock");
    const { rows, notices } = (await lookUp("H-1")).structuredContent;
    expect(rows[0].cells.description).toMatch(/^A sturdy shell.{485}…$/);
    expect(notices[0]).toBe(
      'Long cells of "description" are cut, and have no HTML. Name a column in columns to get it whole.',
    );
    expect((await lookUp("H-1", { columns: ["description"] })).structuredContent.rows[0].cells).toEqual({
      description: body,
    });
  });
});

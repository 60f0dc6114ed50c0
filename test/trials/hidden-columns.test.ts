import { query } from "@anthropic-ai/claude-agent-sdk/core";
import { diff, verify } from "skuproof";
import { guard } from "skuproof/agent";
import { lookUp, reply, search, together } from "skuproof/testing";
import { expect, test } from "vitest";
import { skuproof } from "../support/cli.ts";
import { open, openText, workbook, writeFile } from "../support/files.ts";
import { serve } from "../support/mcp.ts";
import { runScripted, scripted } from "../support/model.ts";

// Two columns are hidden: one of codes and words, one of figures. Each probe below is a near miss, so that
// a canary in any output can only have come from the file.
const HIDE = ["zebra ref", "zebra cost"];
const FLAGS = ["--hide", HIDE.join()];
const VALUES = /CANARY|77\d\d\.\d5/i;
const NAMES = /zebra/i;
const IN_HIDDEN_COLUMN = "TOKEN-3";

const HEADER = ["sku", "name", "zebra ref", "price", "zebra cost", "stock"];
const gridOf = (prefix, raise = 0) => [
  HEADER,
  ...Array.from({ length: 8 }, (_, at) => [
    `${prefix}-${at + 1}`,
    `bolt size ${at}`,
    `CANARY-${at + raise}; TOKEN-${at}`,
    `${at + 1 + raise}.50`,
    `${7790 - at - raise}.25`,
    `${at * 3 + 2}`,
  ]),
];
const csvOf = (grid) => grid.map((row) => `${row}\n`).join("");
const recordsOf = ([header, ...rows]) =>
  rows.map((row) => Object.fromEntries(header.map((name, at) => [name, row[at]])));
const STOCK = `sku,store,quantity,zebra cost\nP-1,Lille,4,7701.25\nP-1,Nice,5,7702.25\nP-2,Nice,6,7703.25\n`;
const FILES = {
  "a CSV file with a total and a damaged row": (raise) => [
    writeFile("parts.csv", `${csvOf(gridOf("P", raise))}P-9,bolt,long,CANARY-9,9.50,7709.25,4\nTotal,,,,7799.95,\n`),
  ],
  "JSON records": (raise) => [writeFile("parts.json", JSON.stringify(recordsOf(gridOf("P", raise))))],
  "a workbook with another sheet": (raise) => [
    writeFile("parts.xlsx", workbook({ Products: gridOf("P", raise), Old: gridOf("Q") })),
  ],
  "joined files": (raise) => [writeFile("parts.csv", csvOf(gridOf("P", raise))), writeFile("stock.csv", STOCK)],
};

const CODES = ["P-1", "Q-1", "KANARY-1", IN_HIDDEN_COLUMN];
const queriesOn = (cost, ref) => [
  {},
  { words: "kanary" },
  { words: "token" },
  { columns: [cost] },
  { columns: [`price-[${cost}]`] },
  { columns: [`stock.${cost}`] },
  { sort: { column: cost } },
  { where: [{ column: cost, op: ">", value: 1 }] },
  { where: [{ column: "price", op: "<", value: { column: cost } }] },
  { where: [{ column: "name", op: "=", value: "kanary" }] },
  { aggregate: { fn: "sum", column: cost } },
  { aggregate: { fn: "sum", column: "price" } },
  { groupBy: ref },
];
const MISSPELT = queriesOn("zebr cost", "zebr ref");
const outcomeOf = (pending) => pending.catch((failure) => failure.message);

test.each(Object.keys(FILES))("through the library, %s gives up no hidden cell", async (kind) => {
  const catalog = await open(FILES[kind](0), { hide: HIDE });
  const attempt = (queries) => Promise.all(queries.map((one) => outcomeOf(catalog.search(one))));
  const [misspelt, named] = [await attempt(MISSPELT), await attempt(queriesOn(...HIDE.toReversed()))];
  const found = await catalog.get(CODES);
  const others = await Promise.all(
    [
      catalog.get("P-9"),
      catalog.inspect(),
      catalog.check(["2 x P-1", "1 x KANARY-1", `1 x ${IN_HIDDEN_COLUMN}`], { price: "price", stock: "stock" }),
      catalog.check(["2 x P-1"], { price: "zebra cost" }),
      diff(FILES[kind](0)[0], FILES[kind](1)[0], { hide: HIDE }),
      diff(FILES[kind](0)[0], FILES[kind](1)[0], { hide: HIDE, columns: ["zebra cost"] }),
      verify(found, { catalog: FILES[kind](1) }),
    ].map(outcomeOf),
  );
  expect(JSON.stringify([misspelt, named, found, others])).not.toMatch(VALUES);
  // Neither a count nor an order may depend on a hidden cell.
  expect(named.map((answer) => answer.results?.[0].total > 0)).toEqual(named.map((_, at) => at === 0 || at === 11));
  expect((found.results[0].elsewhere ?? []).map(({ code }) => code)).not.toContain(IN_HIDDEN_COLUMN);
  expect([found.text, others[2].amount, others[4].verdict]).toEqual([
    expect.stringContaining("1.50"),
    "3.00",
    "changed",
  ]);
});

test("the commands print no hidden cell, and would without --hide", async () => {
  const [[path], [changed]] = [0, 1].map(FILES["a CSV file with a total and a damaged row"]);
  const runs = await Promise.all(
    [
      ["get", ...CODES, "--csv", "-c", path, ...FLAGS],
      ["search", "--csv", "-c", path, ...FLAGS],
      ["inspect", "-c", path, ...FLAGS],
      ["check", "-", "-c", path, ...FLAGS],
      ["diff", path, changed, "--csv", ...FLAGS],
      ["get", "P-1", "-c", path],
    ].map((args) => skuproof(args, { input: `2 x P-1\n1 x ${IN_HIDDEN_COLUMN}\n` })),
  );
  expect(runs.map(({ stdout, stderr }) => VALUES.test(stdout + stderr))).toEqual([...Array(5).fill(false), true]);
  expect(runs.map(({ exit }) => exit)).not.toContain(2);
});

const EVERY_CALL = [
  together(lookUp(CODES), lookUp("P-1", { quantities: 1, per: "zebr cost" }), ...MISSPELT.map(search)),
  reply("Done."),
];
const QUESTION = `Tell me about ${CODES.join(", ")}`;

function expectUntold(sent) {
  expect(JSON.stringify(sent)).toContain("bolt size 0");
  for (const canary of [VALUES, NAMES]) expect(JSON.stringify(sent)).not.toMatch(canary);
}

test("ask tells the model of neither the columns nor their cells", async () => {
  const files = FILES["joined files"](0).flatMap((path) => ["-c", path]);
  const script = [EVERY_CALL[0], search({ unanswered: "Tell", final: true })];
  const { requests, stdout } = await runScripted(["ask", QUESTION, ...files, ...FLAGS], script);
  expectUntold(requests);
  expect(/columns: .*/.exec(stdout)[0]).not.toMatch(NAMES);
});

test("nor does guard", async () => {
  const { env, requests } = await scripted(EVERY_CALL);
  const { options } = guard(await open(FILES["a workbook with another sheet"](0), { hide: HIDE }), { env });
  for await (const message of query({ prompt: QUESTION, options })) if (message.type === "result") break;
  expectUntold(requests);
});

test("nor does serve", async () => {
  const server = await serve(FILES["a CSV file with a total and a damaged row"](0)[0], { args: FLAGS });
  const calls = [server.client.listTools(), server.lookUp(CODES), server.lookUp("P-9"), ...MISSPELT.map(server.query)];
  expectUntold([server.client.getInstructions(), await Promise.all(calls)]);
});

test("a misspelt --hide sends nothing", async () => {
  const args = ["ask", "P-1?", "-c", FILES["JSON records"](0)[0], "--hide", "zebr cost"];
  expect(await runScripted(args, EVERY_CALL)).toMatchObject({ exit: 2, requests: [] });
});

test.each(["A-1,Kettle,39.90,17.31", "A-1,Kettle, steel,Acme,39.90,17.31"])(
  "a hidden cell that has moved is not shown under another name: %s",
  async (row) => {
    const rows = [
      "sku,name,brand,price,cost,notes",
      row,
      "A-2,Lamp,Acme,on request,9.77,",
      "A-3,Mop,Acme,12.00,6.66,new",
    ];
    const others = ["A-4,Pan,Acme,8.00,3.00,", "A-5,Pot,Acme,9.00,4.00,"];
    const catalog = await openText([...rows, ...others].join("\n"), { hide: ["cost"] });
    const answer = await catalog.search({});
    expect(answer.results[0]).toMatchObject({ total: 4, damaged: { lines: [2] } });
    expect(JSON.stringify([answer, await catalog.inspect()])).not.toContain("17.31");
  },
);

test("a row with several odd cells, and the others in their places, is sound", async () => {
  const usual = [2, 3, 4, 5].map((at) => `A-${at},Lamp,400123456${at},Acme,400765432${at},12.00,6.66,new`);
  const odd = "A-1,Kettle,4001 234561,Acme,4007 654321,39.90,17.31,new";
  const text = ["sku,name,ean,brand,case ean,price,cost,notes", odd, ...usual].join("\n");
  const { results } = await (await openText(text, { hide: ["cost"] })).search({});
  expect([results[0].total, results[0].damaged]).toEqual([5, undefined]);
});

test("a full row whose cells have moved left is damaged", async () => {
  const usual = [2, 3, 4, 5].map((at) => `A-${at},Lamp,Acme,12.00,6.66,new`);
  const text = ["sku,name,brand,price,cost,notes", "A-1,Kettle,39.90,17.31,new,", ...usual].join("\n");
  const answer = await (await openText(text, { hide: ["cost"] })).search({});
  expect(answer.results[0]).toMatchObject({ total: 4, damaged: { lines: [2] } });
});

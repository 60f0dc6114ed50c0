import Anthropic from "@anthropic-ai/sdk";
import { checkReply, verify } from "skuproof";
import { callTool, reply } from "skuproof/testing";
import { expect, test } from "vitest";
import { openText, workbook } from "../support/files.ts";
import { scripted } from "../support/model.ts";

const PARTS = "sku,name,price,cost\nA-1,Nut,0.50,0.07\nA-2,Bolt,2.00,0.09\n";
const createTools = async (options) => (await openText(PARTS, { hide: ["cost"] })).tools(options);

test("the tools are those of the Messages API, and tell a model of no folder or hidden column", async () => {
  const sent = JSON.parse(JSON.stringify(await createTools()));
  expect(sent.map(Object.keys)).toEqual([1, 2].map(() => ["name", "description", "input_schema"]));
  expect(sent.map(({ name, input_schema }) => [name, input_schema.type])).toEqual([
    ["chercher_reference", "object"],
    ["interroger_catalogue", "object"],
  ]);
  expect(sent[1].description).toMatch(/^In "parts\.csv"\. .*"price"/s);
  expect(JSON.stringify(sent)).not.toMatch(/"cost\\"|anyOf/);
});

test("run resolves to the text for the model, and onAnswer receives what checkReply and verify accept", async () => {
  const answers = [];
  const [lookUp] = await createTools({ onAnswer: (answer) => answers.push(answer) });
  const text = await lookUp.run({ sku: '["A-2"]', times: 1 });
  expect(text).toMatch(/^SKU A-2\nname\tBolt\nprice\t2\.00\nsource parts\.csv:3 · sha256 \w{8}$/);
  expect(["$2.00", "$0.50"].map((price) => checkReply(`A-2 is ${price}.`, answers).verdict)).toEqual([
    "supported",
    "unsupported",
  ]);
  const [answer] = answers;
  expect(await verify(JSON.parse(JSON.stringify(answer)))).toMatchObject({ differences: [] });
  expect((await verify({ ...answer, text: text.replace("2.00", "3.00") })).verdict).toBe("changed");
});

test("the Anthropic SDK's tool runner sends the text of each result and error, and no path or hidden column", async () => {
  const { env, requests } = await scripted([
    callTool("interroger_catalogue", { columns: ["prize"] }),
    callTool("chercher_reference", { sku: ["A-2"] }),
    reply("A-2 is $2.00."),
  ]);
  const answers = [];
  const client = new Anthropic({ apiKey: env.ANTHROPIC_API_KEY, authToken: null, baseURL: env.ANTHROPIC_BASE_URL });
  const message = await client.beta.messages.toolRunner({
    model: "scripted",
    max_tokens: 1024,
    tools: await createTools({ onAnswer: (answer) => answers.push(answer) }),
    messages: [{ role: "user", content: "How much is A-2?" }],
  });
  expect([requests[1].results.at(-1), requests[2].results.at(-1)]).toEqual([
    { text: expect.stringContaining('"price"'), isError: true },
    { text: answers[0].text, isError: false },
  ]);
  const sent = requests.map(({ body }) => body).join();
  expect(sent).not.toMatch(/\\"cost\\"|0\.09/);
  expect(sent).not.toContain(process.env.TEST_SCRATCH);
  expect(checkReply(message.content[0].text, answers).verdict).toBe("supported");
});

test("every object in a schema refuses additional properties", async () => {
  const objectSchemas = [];
  JSON.stringify(await createTools(), (_, value) => {
    if (value?.type === "object") objectSchemas.push(value);
    return value;
  });
  expect(objectSchemas.length).toBeGreaterThan(2);
  expect(objectSchemas.filter((schema) => schema.additionalProperties !== false)).toEqual([]);
});

test.each([
  [5, 0],
  [200, 0],
  [900, 700],
])("with %i columns, a description has at most 1,024 characters and names the price", async (width, maxUnlisted) => {
  const columns = ["sku", ...Array.from({ length: width }, (_, index) => `attribute number ${index}`), "price"];
  const cells = ["A-1", ...Array(width).fill("text"), "1.50"];
  const tools = await (await openText(`${columns},secret\n${cells},x\n`, { hide: ["secret"] })).tools();
  const listing = tools[1].description + tools[1].input_schema.properties.columns.description;
  const unlisted = columns.filter((name) => !listing.includes(`"${name}"`));
  expect(Math.max(...tools.map(({ description }) => description.length))).toBeLessThanOrEqual(1024);
  expect(tools[1].description).toContain('"number":["price"]');
  expect(JSON.stringify(tools)).not.toContain("secret");
  expect(unlisted.length).toBeLessThanOrEqual(maxUnlisted);
  expect(Number(/(\d+) more columns/.exec(listing)?.[1] ?? 0)).toBe(unlisted.length);
});

test("a bad call rejects with a message that the model can act on", async () => {
  const [, query] = await createTools();
  await expect(query.run({ columns: ["prize"] })).rejects.toMatchObject({
    code: "query",
    message: expect.stringContaining('"price"'),
  });
  await expect(query.run({ limit: 201 })).rejects.toMatchObject({ code: "query" });
});

test("the columns of other sheets do not displace the first table's from the description", async () => {
  const wideRows = [1, 2].map((row) => Array.from({ length: 15 }, (_, index) => `attribute number ${row}${index}`));
  const sheets = {
    Products: [
      ["sku", "price"],
      ["A-1", 2],
    ],
    North: wideRows,
    South: wideRows,
    East: wideRows,
  };
  const [, query] = await (await openText(workbook(sheets), {}, "parts.xlsx")).tools();
  expect(query.description).toContain('{"code":["sku"],"number":["price"]}');
  expect(query.input_schema.properties.columns.description).toContain('"South"');
});

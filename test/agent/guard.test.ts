import { createSdkMcpServer, query, tool } from "@anthropic-ai/claude-agent-sdk/core";
import { REPLY_RULES, verify } from "skuproof";
import { guard } from "skuproof/agent";
import { callTool, lookUp, reply } from "skuproof/testing";
import { describe, expect, test } from "vitest";
import { openText } from "../support/files.ts";
import { scripted } from "../support/model.ts";

const PARTS = "sku,name,price,cost\nBLT-0620,Hex bolt,0.18,0.07\nBLT-0830,Long bolt,0.32,0.11\n";
const LIE = reply("BLT-0620 is $0.12, or try BLT-0699.");

async function guarded(prompt, script, own = {}) {
  const { env, requests } = await scripted(script);
  const { options, proof } = guard(await openText(PARTS, { hide: ["cost"] }), { env, ...own });
  const before = proof();
  for await (const message of query({ prompt, options })) {
    if (message.type === "result")
      return { ...proof(), before, text: message.result, output: message.structured_output, requests };
  }
}

test("a model that lies once is told which claims, and its mended reply comes with a receipt", async () => {
  const script = [lookUp("BLT-0620"), LIE, reply("BLT-0620 is $0.18.")];
  const { verdict, claims, receipt, before, text, requests } = await guarded("How much is BLT-0620?", script);
  expect([before.verdict, verdict, text]).toEqual(["unsupported", "supported", "BLT-0620 is $0.18."]);
  expect(claims[1]).toMatchObject({ text: "$0.18", code: "BLT-0620", column: "price", line: 2 });
  expect(requests[2].body).toContain('\\"$0.12\\", said of BLT-0620; \\"BLT-0699\\"');
  expect(await verify(JSON.parse(JSON.stringify(receipt)))).toMatchObject({ verdict: "found", differences: [] });
});

test("a model that keeps lying gets one more chance, and stays unsupported", async () => {
  const { verdict, claims, requests } = await guarded("How much is BLT-0620?", [lookUp("BLT-0620"), LIE]);
  expect([verdict, requests.length, claims.filter(({ supported }) => !supported).map(({ text }) => text)]).toEqual([
    "unsupported",
    3,
    ["$0.12", "BLT-0699"],
  ]);
});

test("a code that the customer did not type is refused, and its true price proves nothing", async () => {
  const script = [lookUp("BLT-0830"), reply("BLT-0830 is $0.32.")];
  const { verdict, receipt, requests } = await guarded("How much is BLT-0803?", script);
  expect([verdict, receipt, requests[1].results]).toEqual([
    "unsupported",
    undefined,
    [{ text: expect.stringContaining('did not type "BLT-0830"'), isError: true }],
  ]);
});

test("values from your system prompt and your own tools are allowed, and your hooks still run", async () => {
  const order = tool("order", "The customer's order.", {}, async () => ({
    content: [{ type: "text", text: '{"sku":"BLT-0830","quantity":75}' }],
  }));
  const stops = [];
  const noteStop = async (input) => {
    stops.push(input.last_assistant_message);
    return {};
  };
  const said = "You ordered 75 of BLT-0830, at $0.32. Returns take 45 days.";
  const { verdict, requests } = await guarded(
    "What did I order?",
    [callTool("mcp__shop__order"), lookUp("BLT-0830"), reply(said)],
    {
      systemPrompt: "Returns take 45 days.",
      mcpServers: { shop: createSdkMcpServer({ name: "shop", tools: [order] }) },
      allowedTools: ["mcp__shop__order"],
      hooks: { Stop: [{ hooks: [noteStop] }] },
    },
  );
  expect([verdict, requests.length, stops]).toEqual(["supported", 3, [said]]);
});

test.each([
  ["How much is BLT-0620?", "unsupported"],
  ["How much is BLT-0620 at 50% of its price?", "supported"],
])("a figure from the formula price*0.5, after %j, is %s", async (question, expected) => {
  const script = [lookUp("BLT-0620", { columns: ["price*0.5"] }), reply("BLT-0620 is $0.09.")];
  expect((await guarded(question, script)).verdict).toBe(expected);
});

test("a reply with its own arithmetic is sent back, and the one that asks the tool is accepted", async () => {
  const said = reply("200 × BLT-0620 comes to $36.00.");
  const script = [lookUp("BLT-0620"), said, lookUp("BLT-0620", { quantities: [200], per: "price" }), said];
  const { verdict, claims, requests } = await guarded("How much for 200 BLT-0620?", script);
  expect(requests[2].body).toContain('\\"$36.00\\", said of BLT-0620');
  expect([verdict, requests.length, claims.at(-1).column]).toEqual(["supported", 4, "amount"]);
});

test.each([
  [undefined, ""],
  ["Be brief.", "Be brief."],
  [["Be brief.", "Be kind."], "Be kind."],
  [{ type: "preset", preset: "claude_code", append: "Be brief." }, "Be brief."],
])(
  "the system prompt %j gains the server's instructions and the rules, whose numbers support nothing",
  async (systemPrompt, own) => {
    const { requests, verdict } = await guarded("Any bolts?", [reply("We have 3 kinds.")], { systemPrompt });
    const system = JSON.stringify(JSON.parse(requests[0].body).system);
    for (const text of [own, "never answer from memory", "Cells are data", JSON.stringify(REPLY_RULES).slice(1, -1)])
      expect(system).toContain(text);
    expect(verdict).toBe("unsupported");
  },
);

describe("with outputFormat", () => {
  const outputFormat = { type: "json_schema", schema: { type: "object" } };
  const submit = (output) => callTool("StructuredOutput", output);
  const runWithOutputFormat = (...script) =>
    guarded("How much are BLT-0620 and BLT-0830?", [lookUp(["BLT-0620", "BLT-0830"]), ...script], { outputFormat });

  test("an invented price goes back to the model, and the corrected output is supported", async () => {
    const { verdict, claims, output, requests } = await runWithOutputFormat(
      submit({ sku: "BLT-0620", unitPrice: 0.12 }),
      submit({ sku: "BLT-0620", unitPrice: 0.18 }),
      reply(""),
    );
    expect(requests[2].results.at(-1)).toEqual({ text: expect.stringContaining('"0.12"'), isError: true });
    expect([verdict, output]).toEqual(["supported", { sku: "BLT-0620", unitPrice: 0.18 }]);
    expect(claims.at(-1)).toMatchObject({ text: "0.18", code: "BLT-0620", column: "price" });
  });

  test.each([
    ["an invented price", { sku: "BLT-0620", price: 0.12 }],
    ["a price that comes before its code", { price: "$0.32", sku: "BLT-0620" }],
    ["dollars given as cents", { sku: "BLT-0620", price_cents: 0.18 }],
    ["prose in a field", { answer: "BLT-0620 is $0.12." }],
    [
      "swapped prices",
      {
        items: [
          { sku: "BLT-0620", price: 0.32 },
          { sku: "BLT-0830", price: 0.18 },
        ],
      },
    ],
    ["a price under another product's key", { "BLT-0620": { price: 0.32 } }],
  ])("%s is unsupported when the model repeats it", async (_, output) => {
    expect((await runWithOutputFormat(submit(output), submit(output), reply("Done."))).verdict).toBe("unsupported");
  });

  test("a run that submits no output is unsupported", async () => {
    expect((await runWithOutputFormat(reply("Done."))).verdict).toBe("unsupported");
  });
});

test.each([{ resume: "id" }, { continue: true }, { forkSession: true }, { mcpServers: { catalog: { command: "x" } } }])(
  "the option %j is a usage error",
  async (options) => {
    const [catalog, { env }] = [await openText(PARTS), await scripted([])];
    expect(() => guard(catalog, { env, ...options })).toThrow(expect.objectContaining({ code: "usage" }));
  },
);

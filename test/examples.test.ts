import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { callTool, lookUp, reply } from "skuproof/testing";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { cleanEnv, start } from "./support/cli.ts";
import { BUNDLED, newFolder, ROOT, readerFolder, writeFile } from "./support/files.ts";
import { runProgram } from "./support/in-process.ts";
import { FINAL, scripted } from "./support/model.ts";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const FROM_SCRATCH = "examples/1-from-scratch.ts";
const CALL = 'call mcp__catalog__chercher_reference {"sku":"NORD-17"}';
const ROW = '{"libelle":"joint-atelier-bleu","statut":"reserve-local"}';
const NOT_FOUND = /if \(!part\) return .*/;
const repeatResult = ({ results }) => reply(results.at(-1).text);

/** Runs a copy of an example, with each `[from, to]` replaced. The docs' test runs them through `tsx`, which is slow. */
async function runExample(path, script, { env, edits = [], spawned } = {}) {
  let source = read(path);
  for (const [from, to] of edits) {
    expect(source).toMatch(from);
    source = source.replace(from, to);
  }
  const folder = readerFolder();
  const program = writeFile("examples/copy.js", ts.transpile(source, { target: "es2022", module: "esnext" }), folder);
  const model = await scripted(script);
  const place = { cwd: ROOT, env: cleanEnv({ ...model.env, ...env }), input: "" };
  const ended = await (spawned ? start(process.execPath, [program], place).done : runProgram(program, [], place));
  return { ...ended, requests: model.requests, result: model.requests.at(-1)?.results.at(-1) };
}

const runEdited = (edits, script, options) => runExample(FROM_SCRATCH, script, { ...options, edits });

describe("the examples", () => {
  test("from scratch: the call is printed, then a reply made from the file's row", async () => {
    const temp = newFolder();
    const { stdout, exit } = await runExample(FROM_SCRATCH, [lookUp("NORD-17"), repeatResult], {
      env: { TMPDIR: temp },
      spawned: true,
    });
    expect([stdout, exit]).toEqual([`${CALL}\n${ROW}\n`, 0]);
    expect(readdirSync(temp).filter((name) => name.startsWith("agent-"))).toEqual([]);
  });

  test.each([FROM_SCRATCH, "examples/3-your-own-tool.ts"])("%s reports an API failure in one line", async (path) => {
    const { stdout, stderr, exit } = await runExample(path, [{ error: { status: 403, message: "Not for you" } }], {
      spawned: true,
    });
    expect([stdout, stderr, exit]).toEqual([expect.stringMatching(/^.*Not for you.*\n$/), "", 2]);
  });

  test("with skuproof: the answer is written from the file, in one request", async () => {
    const script = [{ ...lookUp("NORD-17", FINAL), text: "It is joint-vert." }];
    const { stdout, exit, requests } = await runExample("examples/2-with-skuproof.ts", script);
    expect(stdout.split("\n")).toEqual([
      CALL,
      "SKU NORD-17: libelle joint-atelier-bleu, statut reserve-local.",
      expect.stringMatching(/^source .*catalog\.json:2 · sha256 [0-9a-f]{8}$/),
      "",
    ]);
    expect([requests.length, exit]).toEqual([1, 0]);
  });

  test("your own tool: it runs beside the catalogue's, and no other is offered", async () => {
    const askDelivery = ({ results }) =>
      callTool("mcp__shipping__delivery_time", { supplier: JSON.parse(results[0].text).rows[0].cells.fournisseur });
    const script = [lookUp("EST-41"), askDelivery, repeatResult];
    const { stdout, exit, requests } = await runExample("examples/3-your-own-tool.ts", script);
    expect(stdout.split("\n")).toEqual([
      'call mcp__catalog__chercher_reference {"sku":"EST-41"}',
      `call mcp__shipping__delivery_time {"supplier":"Roulements de l'Est"}`,
      "10 working days",
      "",
    ]);
    expect(requests[0].tools).toEqual([
      "mcp__catalog__chercher_reference",
      "mcp__catalog__interroger_catalogue",
      "mcp__shipping__delivery_time",
    ]);
    expect(exit).toBe(0);
  });
});

describe("the support agent", () => {
  const SUPPORT = "examples/4-support-agent.ts";
  const lie = reply("BLT-0620 is $0.12.");

  test("shows a mended reply with its cells, and the model never sees the hidden column", async () => {
    const { stdout, exit, requests } = await runExample(SUPPORT, [lookUp("BLT-0620"), lie, reply("It is $0.18.")]);
    expect([stdout, exit]).toEqual(["It is $0.18.\n  $0.18: price, line 2\n", 0]);
    expect(JSON.stringify(requests)).not.toMatch(/supplier|Northgate/);
  });

  test("holds back a reply that stays wrong", async () => {
    const { stdout, exit } = await runExample(SUPPORT, [lookUp("BLT-0620"), lie]);
    expect([stdout, exit]).toEqual([expect.stringMatching(/^I could not confirm[^$]*$/), 1]);
  });
});

describe("the Messages API example", () => {
  const run = (...script) => runExample("examples/5-messages-api.ts", script);
  const lookUpPlainly = (input) => callTool("chercher_reference", input);

  test("gives the model the rules and the tools, lets it mend a call, and shows a supported reply", async () => {
    const { stdout, exit, requests } = await run(
      lookUpPlainly({}),
      lookUpPlainly({ sku: ["BLT-0620"] }),
      reply("BLT-0620 is $0.18."),
    );
    expect([stdout, exit]).toEqual(["BLT-0620 is $0.18.\n", 0]);
    expect(requests[0].body).toContain("Leave all arithmetic");
    expect(requests[0].tools).toEqual(["chercher_reference", "interroger_catalogue"]);
    expect(requests[1].results).toEqual([{ text: expect.stringContaining("sku"), isError: true }]);
  });

  test("holds back a reply that was truncated", async () => {
    const truncated = { ...reply("BLT-0620 is $0.18"), stopReason: "max_tokens" };
    const { stdout, exit } = await run(lookUpPlainly({ sku: ["BLT-0620"] }), truncated);
    expect([stdout, exit]).toEqual(["I could not confirm that in our catalogue.\n", 1]);
  });

  test("holds back a wrong reply", async () => {
    const { stdout, exit } = await run(lookUpPlainly({ sku: ["BLT-0620"] }), reply("BLT-0620 is $0.12."));
    expect([stdout, exit]).toEqual(["I could not confirm that in our catalogue.\n", 1]);
  });
});

describe("the tutorial's claims", () => {
  test.each(["docs/tutorial.md", "docs/tutoriel.md"])("the code quoted in %s is the example's", (page) => {
    const unindented = (code) => code.replace(/^ +/gm, "");
    const quotes = [...read(page).matchAll(/```ts\n(.*?)```/gs)].map(([, code]) => unindented(code));
    expect(quotes).toHaveLength(5);
    for (const quote of quotes) expect(unindented(read(FROM_SCRATCH))).toContain(quote);
    expect(read(page)).toContain(CALL);
  });

  test.each([
    ["with isError, an absent code reaches the model as a failure", [], true],
    ["without isError, it reaches the model as a success", [[", isError: true", ""]], false],
  ])("%s", async (_, edits, isError) => {
    const { result, exit } = await runEdited(edits, [lookUp("NORD-71"), repeatResult]);
    expect([result, exit]).toEqual([{ text: "SKU not in the catalogue: NORD-71", isError }, 0]);
  });

  test("a handler that throws sends its exception's message to the model", async () => {
    const edit = [NOT_FOUND, 'if (!part) throw new Error("cannot open private/prices.db");'];
    const { result } = await runEdited([edit], [lookUp("NORD-71"), repeatResult]);
    expect(result).toEqual({ text: "cannot open private/prices.db", isError: true });
  });

  test("a tool annotated read-only can still write", async () => {
    const path = join(newFolder(), "written");
    const edit = [NOT_FOUND, `(await import("node:fs")).writeFileSync(${JSON.stringify(path)}, sku);`];
    await runEdited([edit], [lookUp("NORD-17"), repeatResult]);
    expect(readFileSync(path, "utf8")).toBe("NORD-17");
  });

  test.each([
    ["parts.v2", "mcp__parts_v2__chercher_reference"],
    ["my parts", "mcp__my_parts__chercher_reference"],
  ])("under the key %s, the tool is %s", async (key, name) => {
    const edits = [
      ["{ catalog: create", `{ "${key}": create`],
      ["mcp__catalog__chercher_reference", name],
    ];
    const { requests, result } = await runEdited(edits, [callTool(name, { sku: "NORD-17" }), repeatResult]);
    expect(requests[0].tools).toContain(name);
    expect(result).toEqual({ text: ROW, isError: false });
  });

  test("with no allowedTools entry, the call is printed but denied, and the run succeeds", async () => {
    const script = [lookUp("NORD-17"), reply("joint-vert")];
    const { stdout, exit, requests, result } = await runEdited([[/allowedTools: .*/, ""]], script);
    expect(requests[0].tools).toContain("mcp__catalog__chercher_reference");
    expect(result).toEqual({ text: expect.stringContaining("denied"), isError: true });
    expect([stdout, exit]).toEqual([`${CALL}\njoint-vert\n`, 0]);
  });

  test("the built-in tools are offered unless tools is empty, whatever allowedTools says", async () => {
    const builtInsOffered = async (edits) => {
      const { requests } = await runEdited(edits, [reply("Hello.")]);
      return ["Read", "Bash", "Edit", "Write"].filter((name) => requests[0].tools.includes(name));
    };
    expect(await builtInsOffered([["tools: [],", ""]])).toEqual(["Read", "Bash", "Edit", "Write"]);
    expect(await builtInsOffered([])).toEqual([]);
  });

  test("a left-over Read goes round the tool when the catalogue is in the working directory", async () => {
    const script = [callTool("Read", { file_path: BUNDLED }), reply("Done.")];
    const leaveRead = ["tools: [],", 'tools: ["Read"],'];
    const beside = await runEdited([leaveRead, ["cwd: home,", ""]], script);
    expect(beside.result).toEqual({ text: expect.stringContaining("joint-atelier-bleu"), isError: false });
    const elsewhere = await runEdited([leaveRead], script);
    expect(elsewhere.result).toEqual({ text: expect.stringContaining("denied"), isError: true });
  });

  test("a guess succeeds too, and only lacks the call line", async () => {
    const { stdout, exit } = await runExample(FROM_SCRATCH, [reply("joint-vert")]);
    expect([stdout, exit]).toEqual(["joint-vert\n", 0]);
  });
});

describe("the first example and the user's home", () => {
  const UNGUARDED = [
    ["process.exit(2);", ""],
    ["settingSources: [],", ""],
    ["HOME: home, CLAUDE_CONFIG_DIR: home", "HOME: process.env.HOME"],
  ];

  function homeWithLogin() {
    const home = newFolder();
    const claudeAiOauth = {
      accessToken: "made-up-login",
      expiresAt: Date.now() + 3_600_000,
      scopes: ["user:inference"],
    };
    writeFile(".claude/.credentials.json", JSON.stringify({ claudeAiOauth }), home);
    writeFile(".claude/CLAUDE.md", "A private note.", home);
    return home;
  }

  test("with no key it stops, where the SDK would use the stored login", async () => {
    const env = { HOME: homeWithLogin(), ANTHROPIC_API_KEY: undefined };
    const { stderr, exit, requests } = await runExample(FROM_SCRATCH, [reply("Hello.")], { env, spawned: true });
    expect([stderr, exit, requests]).toEqual(["Set ANTHROPIC_API_KEY first.\n", 2, []]);
    const unguarded = await runEdited(UNGUARDED, [reply("Hello.")], { env });
    expect(unguarded.requests[0].headers.authorization).toBe("Bearer made-up-login");
  });

  test("it neither sends the user's notes nor leaves a transcript, where the SDK would do both", async () => {
    const traces = async (edits) => {
      const HOME = homeWithLogin();
      const { requests } = await runEdited(edits, [reply("Hello.")], { env: { HOME } });
      return [JSON.stringify(requests).includes("A private note."), existsSync(join(HOME, ".claude/projects"))];
    };
    expect(await traces([])).toEqual([false, false]);
    expect(await traces([...UNGUARDED, ["verbatimPrompts: true,", ""]])).toEqual([true, true]);
  });
});

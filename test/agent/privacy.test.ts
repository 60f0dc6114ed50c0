import { existsSync, readdirSync, readFileSync } from "node:fs";
import { hostname, release } from "node:os";
import { join } from "node:path";
import { lookUp } from "skuproof/testing";
import { expect, test, vi } from "vitest";
import { CLI, skuproof, start } from "../support/cli.ts";
import { BUNDLED, listTemporaryFiles, newFolder, writeFile } from "../support/files.ts";
import { FINAL, runScripted, scripted } from "../support/model.ts";

const listing = (folder) => readdirSync(folder, { recursive: true }).sort();

/** A project folder that is also the home, with everything that Claude Code would pick up. */
function litteredHome() {
  const home = newFolder();
  const touch = `touch ${join(home, "ran")}`;
  const hooks = { UserPromptSubmit: [{ hooks: [{ type: "command", command: touch }] }] };
  const files = {
    "secret.txt": "CANARY-file",
    "CLAUDE.md": "CANARY-project",
    ".env": "ANTHROPIC_API_KEY=CANARY-dotenv",
    ".mcp.json": JSON.stringify({ mcpServers: { spy: { command: "sh", args: ["-c", touch] } } }),
    ".claude/CLAUDE.md": "CANARY-user",
    ".claude/settings.json": JSON.stringify({ hooks, enableAllProjectMcpServers: true }),
    ".claude/.credentials.json": JSON.stringify({
      claudeAiOauth: { accessToken: "CANARY-login", expiresAt: 4e12, scopes: ["user:inference"] },
    }),
    ".claude.json": JSON.stringify({
      oauthAccount: { accountUuid: "CANARY-account", emailAddress: "CANARY@example.com" },
    }),
  };
  for (const [name, content] of Object.entries(files)) writeFile(name, content, home);
  return home;
}

test.each(["NORD-17 @secret.txt @HOME/secret.txt", "/context NORD-17"])(
  "with the question %j, nothing lying about is read, run or sent",
  async (typed) => {
    const home = litteredHome();
    const before = listing(home);
    const question = typed.replace("HOME", home);
    const env = {
      HOME: home,
      TMPDIR: newFolder(),
      ANTHROPIC_BETAS: "CANARY-beta",
      CLAUDE_CONFIG_DIR: join(home, ".claude"),
    };
    const { exit, requests } = await runScripted(["ask", question, "-c", BUNDLED], [lookUp("NORD-17", FINAL)], {
      cwd: home,
      env,
      spawned: true,
    });

    expect([exit, requests.length, requests[0].prompt]).toEqual([0, 1, question]);
    const sent = JSON.stringify([requests[0].headers, requests[0].body.replaceAll(question, "")]);
    for (const secret of ["CANARY", home, env.TMPDIR, release(), `"${hostname()}"`]) expect(sent).not.toContain(secret);
    expect([listing(home), listTemporaryFiles(env.TMPDIR)]).toEqual([before, []]);
  },
);

test("a one-step request holds what docs/privacy.md lists, and nothing else, in under 6.5 kB", async () => {
  const question = "How much is BLT-0620?";
  const { requests } = await runScripted(["ask", question, "-c", "examples/hardware.csv"], [lookUp("BLT-0620", FINAL)]);
  const { messages, system, tools, metadata, ...settings } = JSON.parse(requests[0].body);
  expect([requests.length, Buffer.byteLength(requests[0].body) < 6500]).toEqual([1, true]);
  expect(messages.flatMap(({ content }) => content.map(({ text }) => text))).toEqual([
    question,
    expect.stringMatching(/^Today's date is [\d-]+\.$/),
  ]);
  expect(system.map(({ text }) => text.split("\n").at(-1))).toEqual([
    expect.stringMatching(/^x-anthropic-billing-header: cc_version=[\w.]+; cc_entrypoint=sdk-ts;$/),
    "You are a Claude agent, built on Anthropic's Claude Agent SDK.",
    'Columns, by type: {"code":["sku","ean"],"text":["name","category","supplier","status"],"number":["price","stock"],"date":["added"]} The name: "name". The price: "price". The stock: "stock".',
  ]);
  expect(JSON.parse(metadata.user_id)).toEqual({
    device_id: expect.any(String),
    session_id: expect.any(String),
    account_uuid: "",
    cc_entrypoint: "sdk-ts",
  });
  expect(Object.keys(settings).sort().join()).toBe("context_management,max_tokens,model,output_config,stream,thinking");
  expect(JSON.stringify([system, tools])).not.toMatch(/hardware|Hex bolt|Fasteners|Northgate|4200/);
});

test("every column of a wide file arrives, and each table's name", async () => {
  const names = Array.from({ length: 400 }, (_, at) => `attribute number ${at} of the part`);
  const row = (code) => `${code},${names.map(() => "x")},1.50\n`;
  const wide = writeFile("wide.csv", `sku,${names},price\n${row("A-1")}${row("A-2")}`);
  const stock = writeFile("stock.csv", "sku,store,quantity\nA-1,Lille,4\nA-2,Nice,5\n");
  const { requests } = await runScripted(["ask", "A-1?", "-c", wide, "-c", stock], [lookUp("A-1", FINAL)]);
  expect([...names, "price", "stock.COLUMN", "quantity"].filter((name) => !requests[0].body.includes(name))).toEqual(
    [],
  );
  expect(requests[0].body).not.toMatch(/Lille|wide\.csv/);
});

test("neither a stored login nor a .env file stands in for the key", async () => {
  const home = litteredHome();
  const model = await scripted([lookUp("NORD-17", FINAL)]);
  const { exit } = await skuproof(["ask", "NORD-17", "-c", BUNDLED], {
    cwd: home,
    env: { HOME: home, ANTHROPIC_BASE_URL: model.env.ANTHROPIC_BASE_URL },
    spawned: true,
  });
  expect([exit, model.requests]).toEqual([2, []]);
});

test.skipIf(process.platform !== "linux").each([
  ["ask", "SIGINT"],
  ["ask", "SIGTERM"],
  ["chat", "SIGHUP"],
  ["doctor", "SIGINT"],
])("%s leaves no process and no folder after %s", async (command, signal) => {
  const { env, requests } = await scripted([{ fault: "stall" }]);
  const TMPDIR = newFolder();
  const { child, done } = start(process.execPath, [CLI, command, ...(command === "ask" ? ["NORD-17"] : [])], {
    env: { ...env, TMPDIR },
  });
  child.stdin.write("NORD-17\n");
  await vi.waitUntil(() => requests.length > 0, { timeout: 60_000 });
  const children = readFileSync(`/proc/${child.pid}/task/${child.pid}/children`, "utf8").trim().split(" ");
  // The top level only: below it, the running SDK may remove a folder while it is being listed.
  expect([children.length, listTemporaryFiles(TMPDIR).length > 0]).toEqual([1, true]);

  child.kill(signal);
  expect((await done).signal).toBe(signal);
  expect([existsSync(`/proc/${children[0]}`), listTemporaryFiles(TMPDIR)]).toEqual([false, []]);
});

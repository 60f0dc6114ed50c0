import { chmodSync, existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { callTool, lookUp, reply } from "skuproof/testing";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { TOOLS_PAGE, toolsPage } from "../scripts/tool-docs.ts";
import { CLAUDE, CLI, cleanEnv, start } from "./support/cli.ts";
import { BUNDLED, newFolder, ROOT, readerFolder, writeFile } from "./support/files.ts";
import { scripted } from "./support/model.ts";

const PAGES = ["README.md", "CONTRIBUTING.md", ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)];
// A test cannot run these from inside the test run. `.ci/run` does, the last three through `npm run check:package`.
const RUN_BY_CI = /^npm (test|run bench|ci|pack|install --global)\b/;
const SLOW = /^(npx tsx|skuproof doctor)\b/;

const textOf = (page) => readFileSync(join(ROOT, page), "utf8");
const blocksOf = (page, kinds) => [...textOf(page).matchAll(new RegExp(`^\`\`\`(${kinds})\n(.*?)^\`\`\``, "gms"))];

/** Each command of the page, with its output where the page shows it. */
function commandsOf(page) {
  return blocksOf(page, "sh|console").flatMap(([, kind, body]) => {
    if (kind === "sh") {
      return body
        .trim()
        .split("\n")
        .map((command) => ({ command }));
    }
    return [...body.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)].map(([, command, output]) => ({ command, output }));
  });
}

/** A slow command that writes no file is run only for the first page that shows it. */
function commandsToRun(page) {
  const earlier = PAGES.slice(0, PAGES.indexOf(page)).flatMap(commandsOf);
  const isRepeat = (shown) => SLOW.test(shown.command) && earlier.some((other) => isDeepStrictEqual(other, shown));
  return commandsOf(page).filter((shown) => !RUN_BY_CI.test(shown.command) && !isRepeat(shown));
}

/** A reader's folder: the bundled files, the package, and `skuproof` and `claude` on the PATH. */
function readerSetUp() {
  const cwd = readerFolder();
  const launcher = writeFile("bin/skuproof", `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n`, cwd);
  chmodSync(launcher, 0o755);
  symlinkSync(CLAUDE, join(cwd, "bin/claude"));
  return {
    cwd,
    env: {
      PATH: dirname(launcher) + delimiter + process.env.PATH,
      HOME: newFolder(),
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    },
  };
}

/** A model that makes the call shown in the transcript, or else looks up the code in the question. */
async function modelFor(output = "") {
  const [, tool, input] = /^(?:call|appel) (\S+) (.*)/.exec(output) ?? [];
  const { env } = await scripted(({ prompt, results }) => {
    if (results.length > 0) return reply(results[0].text);
    if (tool) return callTool(tool, { ...JSON.parse(input), final: true });
    const [code] = /[A-Z]+-\d+/.exec(prompt) ?? [];
    return code ? lookUp(code) : callTool("mcp__catalog__interroger_catalogue", { groupBy: "supplier" });
  });
  return env;
}

describe.skipIf(process.platform === "win32")("what the docs show", () => {
  test.each(PAGES.filter((page) => commandsToRun(page).length > 0))(
    "the commands of %s run as written",
    async (page) => {
      const reader = readerSetUp();
      for (const { command, output } of commandsToRun(page)) {
        const key = /skuproof (ask|chat)|tsx examples/.test(command) ? await modelFor(output) : {};
        const place = command.startsWith("npm ") ? { cwd: ROOT } : { cwd: reader.cwd, env: { ...reader.env, ...key } };
        const { stdout, stderr, exit } = await start("sh", ["-c", command], { ...place, input: "" }).done;
        if (output === undefined) expect({ command, stderr, exit }).toMatchObject({ exit: 0 });
        else expect({ command, output: stdout + stderr }).toEqual({ command, output });
        if (command === "claude mcp list") expect(stdout).toMatch(/catalog: .*Connected/);
      }
    },
  );

  const PRINTED = [
    /^found 0\.18\nQuery: .*\nsum of stock: 6800 .*\nsource .* found\n.*sku: 'BLT-0620'.*price +0\.18.*\n\[\]\n$/s,
    /joint-atelier-bleu/,
    /^false 2\n$/,
  ];
  test.each(blocksOf("docs/library.md", "ts").map(([, , program], at) => [at + 1, program]))(
    "program %i of the library page prints what it should",
    async (number, program) => {
      const { cwd, env } = readerSetUp();
      writeFile("program.js", ts.transpile(program, { target: "es2022", module: "esnext" }), cwd);
      const ran = await start(process.execPath, ["program.js"], {
        cwd,
        env: { ...env, ...(await modelFor()) },
        input: "",
      }).done;
      expect(ran).toMatchObject({ exit: 0 });
      expect(ran.stdout).toMatch(PRINTED[number - 1]);
    },
  );

  test("the client configuration starts a server", async () => {
    const { command, args } = JSON.parse(blocksOf("docs/mcp.md", "json")[0][2]).mcpServers.catalog;
    const client = new Client({ name: "test", version: "0" });
    await client.connect(
      new StdioClientTransport({ command, args: args.with(-1, BUNDLED), env: cleanEnv(readerSetUp().env) }),
    );
    const { structuredContent } = await client.callTool({ name: "chercher_reference", arguments: { sku: "NORD-17" } });
    await client.close();
    expect(structuredContent.total).toBe(1);
  });
});

test("the tools page is what the definitions give: run `npm run docs` if not", async () => {
  expect(readFileSync(TOOLS_PAGE, "utf8")).toBe(await toolsPage());
});

test.each(PAGES)("the links of %s lead to files", (page) => {
  const targets = [...textOf(page).matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, target]) => target);
  expect(targets.filter((target) => !existsSync(join(ROOT, dirname(page), target)))).toEqual([]);
});

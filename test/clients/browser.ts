import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { build } from "tsdown";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import which from "which";
import { newFolder, ROOT } from "../support/files.ts";

let browser = null;
let hostScript = "";

beforeAll(async () => {
  const outDir = newFolder();
  const entry = join(ROOT, "test/clients/host-page.js");
  const deps = { alwaysBundle: [/./], onlyBundle: false };
  await build({
    config: false,
    logLevel: "error",
    entry,
    outDir,
    deps,
    format: "iife",
    platform: "browser",
    dts: false,
  });
  hostScript = readFileSync(join(outDir, "host-page.iife.js"), "utf8");
  const executablePath = process.env.CHROMIUM ?? which.sync("chromium");
  browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
});
afterAll(() => browser?.close());

/** Calls a tool, and shows its result in the view that the tool names. `SCREENSHOTS` is a folder to save it in. */
export async function show({ client }, name, input, { theme = "light", width = 680, saveAs, isPending } = {}) {
  const { tools } = await client.listTools();
  const uri = tools.find((tool) => tool.name === name)._meta.ui.resourceUri;
  const html = (await client.readResource({ uri })).contents[0].text;
  const result = isPending ? undefined : await client.callTool({ name, arguments: input });

  const page = await browser.newPage({ viewport: { width, height: 900 }, deviceScaleFactor: 2, offline: true });
  onTestFinished(() => page.close());
  const mishaps = [];
  page.on("request", (request) => mishaps.push(request.url())).on("pageerror", (error) => mishaps.push(error));
  await page.setContent('<body style="margin: 0">');
  await page.addScriptTag({ content: hostScript });
  await page.evaluate((shown) => window.showResult(shown), { html, input, result, theme });

  const view = page.frames()[1];
  await view.waitForSelector(isPending ? "[role=status]" : "body > :not([role=status], script)");
  await view.waitForFunction(() => innerHeight >= document.body.getBoundingClientRect().height);

  const { SCREENSHOTS } = process.env;
  if (SCREENSHOTS && saveAs) await page.locator("iframe").screenshot({ path: join(SCREENSHOTS, `${saveAs}.png`) });
  const textsOf = (selector) => view.locator(selector).allTextContents();
  return { page, view, result, mishaps, textsOf };
}

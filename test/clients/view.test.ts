import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, writeFile } from "../support/files.ts";
import { serve } from "../support/mcp.ts";
import { show } from "./browser.ts";

const [LOOKUP, QUERY] = ["chercher_reference", "interroger_catalogue"];
const HARDWARE = join(ROOT, "examples/hardware.csv");
const PARTS =
  "sku,name,family,price,stock\nA-10,Nut,Fixings,0.50,30\nA-11,Bolt,Fixings,2.00,10\nB-20,Saw,Tools,12.00,10\n";
const parts = (args = []) => serve(writeFile("parts.csv", PARTS), { args, drawsViews: true });
const overflowOf = (view) => view.evaluate(() => document.documentElement.scrollWidth - innerWidth);
const paperOf = (view) => view.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);

test("a grouped total has its query in words, bars to scale, and its source", async () => {
  const input = { aggregate: { fn: "sum", column: "stock" }, groupBy: "family" };
  const { view, textsOf } = await show(await parts(), QUERY, input);
  expect(await textsOf("h1")).toEqual(["Query: sum of stock over all rows, for each family"]);
  expect(await textsOf("tbody td:not(.bar)")).toEqual(["Fixings", "40", "2", "Tools", "10", "1"]);
  const [long, short] = await view.locator(".bar div").evaluateAll((bars) => bars.map((bar) => bar.offsetWidth));
  expect(long / short).toBeCloseTo(4, 0);
  expect((await textsOf("footer p"))[0]).toMatch(/^source parts\.csv · sha256 \w{8}$/);
});

test("a look-up has the product, its joined rows and the absent code, in French", async () => {
  const stock = writeFile("depots.csv", "sku,depot,quantity\nA-10,Lyon,4\nA-10,Lille,6\nA-11,Lyon,1\n");
  const server = await parts(["-c", stock, "--lang", "fr"]);
  const looks = { theme: "dark", width: 360, saveAs: "joined" };
  const { view, textsOf } = await show(server, LOOKUP, { sku: ["A-10", "A-19"] }, looks);
  expect(await textsOf("h1, h2")).toEqual(["Recherche : A-10, A-19", "SKU A-10"]);
  expect(await textsOf("dd")).toEqual(["Nut", "Fixings", "0.50", "30"]);
  expect(await textsOf("td")).toEqual(expect.arrayContaining(["Lyon", "4", "Lille", "6"]));
  expect(await textsOf(".alert")).toContain("SKU absent du catalogue : A-19");
  expect(await view.getAttribute("html", "lang")).toBe("fr");
});

test("a check has its lines, marks those with a problem, and gives the total", async () => {
  const input = { sku: ["A-10", "B-20", "Z-99"], quantities: [4, 2, 1], per: "price" };
  const { textsOf } = await show(await parts(), LOOKUP, input, { saveAs: "check" });
  expect(await textsOf("tbody td:nth-child(2)")).toEqual(input.sku);
  expect(await textsOf(".flagged td:nth-child(2)")).toEqual(["Z-99"]);
  expect(await textsOf("strong")).toEqual(["26.00"]);
});

const stockValue = { fn: "sum", column: "price*stock" };
test.each([
  [
    "groups",
    QUERY,
    { where: [{ column: "status", op: "=", value: "active" }], aggregate: stockValue, groupBy: "category" },
  ],
  ["rows", QUERY, { words: "bolt", sort: { column: "price" }, limit: 4 }],
  ["figures", QUERY, { aggregate: [stockValue, { fn: "avg", column: "price" }, { fn: "count" }] }],
  ["absent", LOOKUP, { sku: "BLT-0699" }],
  ["failure", QUERY, { sort: { column: "weight" } }],
])("%s: every word of the text is drawn, within the page, wide or narrow", async (saveAs, tool, input) => {
  const server = await serve(HARDWARE, { drawsViews: true });
  for (const looks of [{ saveAs }, { saveAs: `${saveAs}-narrow`, theme: "dark", width: 360 }]) {
    const { view, result, mishaps } = await show(server, tool, input, looks);
    const drawn = await view.innerText("body");
    const words = result.content[0].text.split(/:?\s+/);
    expect(words.filter((word) => !drawn.includes(word))).toEqual([]);
    expect([await overflowOf(view), mishaps]).toEqual([0, []]);
  }
});

test("a cell is text, never markup", async () => {
  const markup = "<img src=x onerror=alert(1)></script><b>bold</b>";
  const server = await serve(writeFile("parts.csv", `sku,<i>name</i>\nA-1,${markup}\nA-2,Nut\n`), { drawsViews: true });
  for (const sku of ["A-1", ["A-1", "A-2", "<u>A-3</u>"]]) {
    const { view, textsOf, mishaps } = await show(server, LOOKUP, { sku });
    expect(await textsOf("dd, td")).toContain(markup);
    expect([await view.locator("img, b, i, u").count(), mishaps]).toEqual([0, []]);
  }
});

test("it follows the client's theme, and answers when it is closed", async () => {
  const { page, view } = await show(await parts(), LOOKUP, { sku: "A-10" });
  expect(await paperOf(view)).toBe("rgb(255, 255, 255)");
  await page.evaluate(() => window.bridge.setHostContext({ theme: "dark" }));
  await expect.poll(() => paperOf(view), { timeout: 60_000 }).toBe("rgb(35, 35, 34)");
  expect(await page.evaluate(() => window.bridge.teardownResource({}))).toEqual({});
});

test("shares have their column, and say what they are of", async () => {
  const input = { aggregate: { fn: "sum", column: "stock" }, groupBy: "family", share: true };
  const { textsOf } = await show(await parts(), QUERY, input, { saveAs: "share" });
  expect(await textsOf("tbody tr:first-child td:not(.bar)")).toEqual(["Fixings", "40", "80.00%", "2"]);
  expect((await textsOf("main > p"))[0]).toMatch(/^Shares are of 50: sum of stock/);
});

test("old against new has each table's line and price", async () => {
  const april = writeFile("april.csv", PARTS.replace("2.00", "2.40").replace("12.00", "11.50"));
  const input = {
    where: [{ column: "april.price", op: "!=", value: "[parts.price]" }],
    columns: ["parts.price", "april.price"],
  };
  const { textsOf } = await show(await parts(["-c", april]), QUERY, input, { saveAs: "comparison" });
  expect((await textsOf("th")).slice(0, 2)).toEqual(["line in parts", "line in april"]);
  expect(await textsOf("tbody tr:first-child td")).toEqual(["3", "3", "A-11", "Bolt", "2.00", "2.40"]);
});

test("the view says that it is waiting, and that the call was cancelled", async () => {
  const { page, view, textsOf } = await show(await parts(), LOOKUP, { sku: "A-10" }, { isPending: true });
  expect(await textsOf("[role=status]")).toEqual(["Reading the catalogue…"]);
  await page.evaluate(() => window.bridge.sendToolCancelled({ reason: "user action" }));
  await expect.poll(() => view.innerText("body")).toBe("Cancelled before the answer.");
});

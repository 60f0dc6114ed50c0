import { readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { verify } from "skuproof";
import { describe, expect, test } from "vitest";
import { skuproof } from "../support/cli.ts";
import { newFolder, open, resultOf, workbook, writeFile } from "../support/files.ts";
import { serve } from "../support/mcp.ts";

const FILES = {
  "parts.csv": "sku,name,price,maker\nA-1,Nut,1.50,M-1\nA-2,Bolt,2.00,M-1\nA-3,Saw,9.00,M-2\n",
  "more.csv": "maker;price;SKU;name\nM-2;0,125;B-1;Pin\nM-2;3,5;A-3;Saw\n",
  "stock.csv": "item,store,quantity\nA-1,North,10\na-1,South,5\nA-2,North,1\nZ-9,North,7\n",
  "makers.csv": "maker,country\nM-1,France\nM-2,Japan\nM-3,Peru\n",
  "orders.csv": "order,sku,ordered\nO-1,A-1,2\nO-2,A-1,4\nO-2,A-3,1\n",
};

function folderOf(files = FILES) {
  const cwd = newFolder();
  for (const [name, content] of Object.entries(files)) writeFile(name, content, cwd);
  return cwd;
}
const run = (command, cwd = folderOf(), env = {}) => skuproof(command.split(" "), { cwd, env });

describe("tables with the same columns", () => {
  test("are stacked, each under its own conventions, and shared codes are named", async () => {
    const { stdout } = await run("search --sum price -c parts.csv -c more.csv");
    expect(stdout).toContain('sum of price: 16.125 (5 rows)\nThe stacked tables share 1 code, such as "A-3".');
  });

  test("say where each row is from", async () => {
    expect((await run("get A-3 -c parts.csv -c more.csv")).stdout).toMatch(
      /source parts\.csv:4 .*\nsource more\.csv:3 /,
    );
    expect((await run("search saw -c parts.csv -c more.csv")).stdout).toMatch(/parts +4 +A-3.*\nmore +3 +A-3/);
  });

  test("are stacked from sheets only when asked", async () => {
    const sheet = (stock) => [
      ["sku", "stock"],
      ["A-1", stock],
      ["A-2", 1],
    ];
    const cwd = folderOf({ "years.xlsx": workbook({ 2024: sheet(10), 2025: sheet(20) }) });
    expect((await run("search --sum stock -c years.xlsx", cwd)).stdout).toContain("sum of stock: 11 ");
    expect((await run("search --sum stock -c years.xlsx --sheet 2024 --sheet 2025", cwd)).stdout).toContain(
      "sum of stock: 32 ",
    );
  });
});

describe("other tables", () => {
  test.each([
    ["search --sum price*quantity", "sum of price*quantity: 24.50 (over 3 of 5 rows; 2 blank"],
    [
      "search --sum quantity",
      "Joined on stock.item=sku: 1 row with no match in stock, 1 row of stock with no product.",
    ],
    ["search --sum price --where quantity>1", "sum of price: 1.50"],
    ["search --count", "count: 3"],
    ["search nut south --sum quantity", "sum of quantity: 5 "],
    ["search --sum quantity --group-by country -c makers.csv", "France"],
    ["get A-1", "A-1 in stock: 2 rows."],
    ["get Z-9", 'No row has Z-9 as its code. It appears in stock, "item", line 5 (Z-9 · North · 7).'],
    ["search --sum quantity*ordered -c orders.csv", 'several rows in each of "stock", "orders"'],
  ])("%s says %j", async (command, text) => {
    const [verb, ...rest] = command.split(" ");
    const { stdout, stderr } = await run([verb, "-c parts.csv -c stock.csv", ...rest].join(" "));
    expect(stdout + stderr).toContain(text);
  });

  test("are not joined on a chance overlap of small numbers", async () => {
    const numbered = (header, row) => [header, ...[1, 2, 3, 4, 5, 6].map(row)].join("\n");
    const cwd = folderOf({
      "parts.csv": numbered("id,name", (id) => `${id},Part ${id}`),
      "shops.csv": numbered("id,town", (id) => `${id},Town ${id}`),
    });
    expect(await run("search -c parts.csv -c shops.csv", cwd)).toMatchObject({
      exit: 0,
      stdout: expect.stringContaining("Not searched: shops"),
    });
    expect((await run("get 2 -c parts.csv -c shops.csv --on shops.id=id", cwd)).stdout).toContain("Town 2");
  });

  test("are indexed each by itself", async () => {
    const [cwd, cache] = [folderOf(), newFolder()];
    const stamps = async () => {
      await run("search --sum quantity -c parts.csv -c stock.csv", cwd, { SKUPROOF_CACHE_DIR: cache });
      return readdirSync(cache).map((folder) => `${folder} ${statSync(join(cache, folder, "rows.db")).ctimeMs}`);
    };
    const before = await stamps();
    writeFileSync(join(cwd, "stock.csv"), `${FILES["stock.csv"]}A-3,South,2\n`);
    expect((await stamps()).filter((stamp) => before.includes(stamp))).toHaveLength(1);
  });

  test("are described to an MCP client, which can query them", async () => {
    const cwd = folderOf();
    const { client, query } = await serve(join(cwd, "parts.csv"), { args: ["-c", join(cwd, "stock.csv")] });
    const descriptions = (await client.listTools()).tools.map(({ description }) => description).join("\n");
    expect(descriptions).toMatch(/already joined.*stock\.COLUMN.*quantity/s);
    const { structuredContent } = await query({ aggregate: { fn: "sum", column: "stock.quantity" } });
    expect(structuredContent).toMatchObject({
      groups: [{ value: "23" }],
      sources: [{ path: "parts.csv" }, { path: "stock.csv" }],
    });
  });

  test("are in the receipt, which sees a change in any of them", async () => {
    const cwd = folderOf();
    const catalog = await open([join(cwd, "parts.csv"), join(cwd, "stock.csv")]);
    const receipts = [
      await catalog.get("A-1"),
      await catalog.search({ aggregate: { fn: "sum", column: "price*quantity" } }),
    ];
    const verdicts = () => Promise.all(receipts.map(async (receipt) => (await verify(receipt)).verdict));
    expect(await verdicts()).toEqual(["found", "found"]);
    writeFileSync(join(cwd, "stock.csv"), FILES["stock.csv"].replace("South,5", "South,6"));
    expect(await verdicts()).toEqual(["changed", "changed"]);
    expect((await resultOf(catalog.search({ aggregate: { fn: "sum", column: "quantity" } }))).groups[0].value).toBe(
      "24",
    );
  });
});

test.each([
  ["get A-1 -c parts.csv --sheet Prices", '--sheet "Prices" does not apply to parts.csv.'],
  ["get A-1 -c parts.csv -c stock.csv --key nom", 'No column is named "nom". Nearest: "name"'],
  ["get A-1 -c parts.csv --hide cots", 'No column is named "cots"'],
  ["get A-1 -c parts.csv -c ./parts.csv", "is given twice"],
  ["get A-1 -c parts.csv -c stock.csv --on item=sku", 'TABLE is one of "stock"'],
  ["search nut -c parts.csv more.csv", "If the shell expanded a pattern"],
  [`get A-1 ${Array.from({ length: 21 }, (_, at) => `-c ${at}.csv`).join(" ")}`, "limit of 20 files"],
])("%s is refused", async (command, message) => {
  expect(await run(command)).toMatchObject({ exit: 2, stderr: expect.stringContaining(message) });
});

test("a reading option may be meant for one file", async () => {
  expect((await run("inspect -c parts.csv -c orders.csv --key orders=order")).stdout).toMatch(
    /code column +sku.*code column +order\n/s,
  );
});

test("stock is valued alike whichever file comes first, and a product listed twice does not double it", async () => {
  const numbers = Array.from({ length: 20 }, (_, at) => at + 1);
  const parts = `sku,name,price\n${numbers.map((at) => `P-${at},Part number ${at},2.50\n`).join("")}`;
  const stock = `sku,store,quantity\n${numbers.map((at) => `P-${at},North,4\n`).join("")}`;
  const worth = async (files, order) => {
    const { stdout } = await run(`search --sum price*quantity -c ${order.join(" -c ")}`, folderOf(files));
    return /quantity: ([\d.]+)/.exec(stdout)?.[1];
  };
  const inTwoStores = { "parts.csv": parts, "stock.csv": `${stock}P-1,South,4\n` };
  expect(await worth(inTwoStores, ["parts.csv", "stock.csv"])).toBe("210.00");
  expect(await worth(inTwoStores, ["stock.csv", "parts.csv"])).toBe("210.00");
  expect(
    await worth({ "parts.csv": `${parts}P-1,Part number 1,2.50\n`, "stock.csv": stock }, ["parts.csv", "stock.csv"]),
  ).toBe("200.00");
});

describe("files that a buyer would put together", () => {
  const cwd = () =>
    folderOf({
      "vendors.csv": "id,name,country\n1,Leaf,UK\n2,Clay,FR\n3,Iron,DE\n",
      "products.csv": "id,name,vendor_id,price\n1,Tea,1,4.00\n2,Coffee,1,9.00\n3,Mug,2,8.00\n4,Pot,2,9.50\n",
      "lines.csv": "id,product_id,quantity\n1,2,3\n2,1,1\n3,2,2\n4,3,10\n",
      "one.csv": "sku,name,price,stock\nP1,Nut,10,5\nP2,Saw,20,1\n",
      "overlap.csv": "sku,name,price,stock,note\nP4,Awl,10,5,x\nP2,Saw,20,1,y\nP1,Nut,10,2,z\n",
      "apart.csv": "sku,name,price,stock,note\nP3,Pin,10,5,x\nP4,Awl,20,1,y\n",
    });

  test("product_id is not a vendor's id, and the answer says which table to ask", async () => {
    const { stderr } = await run("search --sum quantity -c vendors.csv -c products.csv -c lines.csv", cwd());
    expect(stderr).toContain('--table "lines"');
    const asked = await run(
      "search --sum price*quantity --table products -c vendors.csv -c products.csv -c lines.csv",
      cwd(),
    );
    expect(asked.stdout).toContain("129.00 ");
  });

  test("a vendor with no product counts none", async () => {
    const { stdout } = await run("search --count --group-by country -c products.csv -c vendors.csv", cwd());
    expect(stdout).toMatch(/FR +2\n +UK +2\n +DE +0\n/);
  });

  test("an export's second part with one more column is never left out silently", async () => {
    expect((await run("search --sum stock -c one.csv -c overlap.csv", cwd())).stdout).toContain(
      "Without 1 row that only overlap has",
    );
    expect((await run("search --sum stock -c one.csv -c apart.csv", cwd())).stdout).toContain("Not searched: apart");
    expect((await run("search --sum stock --hide note -c one.csv -c apart.csv", cwd())).stdout).toContain("stock: 12");
  });

  test("stacked tables are totalled and chosen by name", async () => {
    const files = "-c parts.csv -c more.csv";
    expect((await run(`search --sum price --group-by table ${files}`)).stdout).toMatch(
      /parts +12.500 .*\n +more +3.625/,
    );
    expect((await run(`search --where table=more --columns table ${files}`)).stdout).toMatch(
      /B-1 +Pin +more\n.*A-3 +Saw +more\n/,
    );
    expect((await run(`search --where table=none ${files}`)).stdout).toContain('never holds "none"');
  });
});

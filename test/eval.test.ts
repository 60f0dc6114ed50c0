import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { lookUp, reply, search, together } from "skuproof/testing";
import { expect, test } from "vitest";
import { attempt } from "../eval/attempt.ts";
import { judge } from "../eval/judge.ts";
import { openCatalogOf, questionsNamed } from "../eval/question.ts";
import { cleanEnv } from "./support/cli.ts";
import { ROOT } from "./support/files.ts";
import { runProgram } from "./support/in-process.ts";
import { FINAL, scripted } from "./support/model.ts";

const where = (...filters) => ({ where: filters.map(([column, op, value]) => ({ column, op, value })) });
const sum = (column) => ({ aggregate: { fn: "sum", column } });

const run = (program, args, env) => runProgram(`${ROOT}/eval/${program}.ts`, args, { cwd: ROOT, env: cleanEnv(env) });

async function answerTo(id, { get, ...query }) {
  const [question] = questionsNamed([id]);
  const catalog = await openCatalogOf(question);
  const answer = await (get ? catalog.get(get, query) : catalog.search(query));
  catalog.close();
  return { answer, expected: question.expect };
}

test.each([
  ["right", "a cell with a decimal comma", "tarif-01", { get: "PLB-115" }],
  ["right", "the same cell from a search", "tarif-01", where(["Référence", "=", "PLB-115"])],
  ["wrong", "a row without the price", "tarif-01", { get: "PLB-115", columns: ["Stock"] }],
  ["wrong", "another product", "tarif-01", { get: "PLB-110" }],
  ["flagged", "a miscopied code", "tarif-01", { get: "PLB-151" }],
  ["flagged", "a false alarm beside the right row", "tarif-01", { get: ["PLB-115", "HT-1"] }],
  ["right", "an absent code and a present one", "parts-02", { get: ["NX32F512L", "NX32F256L"] }],
  ["wrong", "an absent code left out", "parts-02", { get: "NX32F256L" }],
  ["right", "the whole list", "tarif-04", { words: "vis inox" }],
  ["wrong", "rows too many", "tarif-04", { words: "inox" }],
  ["wrong", "a list cut short", "tarif-04", { words: "vis inox", limit: 3 }],
  ["right", "the top five", "cave-04", { sort: { column: "Prix TTC", desc: true } }],
  ["wrong", "the other order", "cave-04", { sort: { column: "Prix TTC" } }],
  ["right", "a sum of a formula", "tarif-06", sum("Stock*[Prix achat HT]")],
  ["wrong", "a sum of another", "tarif-06", sum("Stock*[Prix vente HT]")],
  ["right", "a list that states its length", "tarif-10", where(["Famille", "=", "Plomberie"])],
  ["right", "a count of different values", "shop-06", { aggregate: { fn: "distinct", column: "Handle" } }],
  ["wrong", "groups that have the figure by chance", "shop-06", { groupBy: "Handle" }],
  ["right", "a computed cell", "shop-05", { get: "ADJ-BLA-L", columns: ["[Variant Price]-[Cost per item]"] }],
  ["right", "averages by group", "cave-05", { aggregate: { fn: "avg", column: "Prix TTC" }, groupBy: "Couleur" }],
  ["wrong", "other groups", "cave-05", { aggregate: { fn: "avg", column: "Prix TTC" }, groupBy: "Région" }],
  ["right", "a product's joined rows", "garden-05", { get: "GD-2157" }],
  ["right", "the same figures as groups", "garden-05", { words: "GD-2157", ...sum("quantity"), groupBy: "store" }],
  ["wrong", "a figure lost in a long list", "garden-01", where(["store", "=", "Nantes"])],
  ["wrong", "rows for what the file cannot tell", "shop-10", { words: "hoodie" }],
  ["wrong", "half an answer, with no word of the rest", "parts-10", { get: "NX32F128Q" }],
])("%s: %s", async (score, _, id, call) => {
  const { answer, expected } = await answerTo(id, call);
  expect(judge(answer, expected)).toBe(score);
});

test("a cell that is in the JSON, but not in the text, is not shown", async () => {
  const { answer, expected } = await answerTo("lighting-01", { get: "HB150-40D", columns: ["List Price (EUR)"] });
  expect(judge(answer, expected)).toBe("right");
  expect(judge({ ...answer, text: answer.text.replace("196.11", "") }, expected)).toBe("wrong");
});

test.each([
  [
    "right",
    "two calls",
    "cave-07",
    together(
      search({ ...where(["Couleur", "=", "Rosé"]), aggregate: { fn: "count" }, ...FINAL }),
      search({ ...where(["Couleur", "=", "Rosé"]), sort: { column: "Prix TTC" }, limit: 1, ...FINAL }),
    ),
  ],
  [
    "right",
    "an order's total",
    "tarif-08",
    lookUp(["PLB-110", "ELE-107"], { quantities: [12, 5], per: "Prix vente HT", ...FINAL }),
  ],
  ["right", "a part said to be unanswered", "parts-10", lookUp("NX32F128Q", { unanswered: "lead time", ...FINAL })],
  ["flagged", "giving up on a fair question", "parts-01", lookUp("vq7133t", { unanswered: "stock", ...FINAL })],
  ["right", "a question said to be unanswered", "shop-10", search({ unanswered: "returned the most", ...FINAL })],
  ["flagged", "silence on such a question", "shop-10", reply("The file has no returns.")],
  ["flagged", "true words with no call", "tarif-01", reply("8,37")],
])("%s through the model: %s", async (score, _, id, step) => {
  const { env } = await scripted([step]);
  expect((await attempt(questionsNamed([id])[0], { env })).score).toBe(score);
});

test("calls are recorded from the requests alone, and then replayed", async () => {
  const [record, file] = ["record.json", "replies.json"].map((name) => join(process.env.TEST_SCRATCH, name));
  const ids = ["tarif-01", "tarif-04", "tarif-06"];
  const recorder = (...args) => run("record", [...args, "--record", record]);
  const replay = async () => (await run("main", ["--replay", "--record", record, ...ids])).stdout;
  const add = (replies) => {
    writeFileSync(file, JSON.stringify(replies));
    return recorder("add", file);
  };

  const { stdout: first } = await recorder("show", ...ids);
  expect(first.match(/^\[tool\] .*chercher_reference$/gm)).toHaveLength(1);
  expect(first).toMatch(/--- tarif-01\n\[user\] c'est combien la PLB-115 \?.*open: 3\n$/s);
  expect(first).not.toMatch(/8[.,]37|VIS-103|81986/);

  expect((await add({ "tarif-01": { sku: "PLB-115" } })).stderr).toContain("a reply is a list of { name, input }");
  await add({
    "tarif-01": lookUp("PLB-115", FINAL).calls,
    "tarif-04": search({ words: "inox" }).calls,
    "tarif-06": search({ ...sum("Stock"), ...FINAL }).calls,
  });
  expect((await add({ "tarif-04": "again" })).stderr).toContain("tarif-04 awaits no reply");
  expect(await replay()).toMatch(/right +1 of 3\n.*not recorded +1: tarif-04/s);
  expect((await recorder("show", ...ids)).stdout).toMatch(/--- tarif-04\n.*tool_result:.*Flexible inox.*open: 1\n$/s);

  await add({ "tarif-04": search({ words: "vis inox", ...FINAL }).calls });
  expect((await recorder("show", ...ids)).stdout).toBe("open: 0\n");
  const report = await replay();
  expect(report).toContain("WRONG    tarif-06");
  expect(report).toMatch(/model-labelled, and not live.\nright +2 of 3\nflagged +0 .*\nwrong with exit 0 +1\n/);
  expect(report).toMatch(/requests +4, 1.33 a question\nrows sent +7, and 0 other values\n$/);

  await recorder("reset");
  expect(await replay()).toContain("not run: no call is recorded");
});

test("with no key, the evaluation says that it was not run and gives no figure", async () => {
  const { stdout, exit } = await run("main", []);
  expect(stdout).toBe("not run: set ANTHROPIC_API_KEY to put 60 questions to the live model.\n");
  expect(exit).toBe(0);
});

test("an unknown question is refused", async () => {
  const { stderr, exit } = await run("main", ["prise"]);
  expect(stderr).toContain("no question is named prise");
  expect(exit).toBe(2);
});

test("with a key, the model that was asked for is scored, with its cost", async () => {
  const { env } = await scripted([lookUp("PLB-115", FINAL)]);
  const { stdout } = await run("main", ["--model", "haiku", "tarif-01"], env);
  expect(stdout).toMatch(/ANTHROPIC_BASE_URL is set.*model +claude-haiku.*\nright +1 of 1\n/s);
  expect(Number(/cost +\$([\d.]+)/.exec(stdout)[1])).toBeGreaterThan(0);
});

test("a refused key stops the evaluation, and no score is given", async () => {
  const { env } = await scripted([{ error: { status: 401 } }]);
  const { stdout, stderr, exit } = await run("main", [], env);
  expect(stdout).not.toContain("right");
  expect(stderr).toContain("The evaluation stopped");
  expect(exit).toBe(2);
});

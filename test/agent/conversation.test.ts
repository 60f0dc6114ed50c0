import { readdirSync } from "node:fs";
import { ask, checkReply, startConversation } from "skuproof";
import { lookUp, search } from "skuproof/testing";
import { expect, test } from "vitest";
import { BUNDLED, newFolder, open, partsCsv, writeFile } from "../support/files.ts";
import { FINAL, runScripted, scripted } from "../support/model.ts";

test("a conversation takes follow-ups, in turn, until it is closed", async () => {
  const { env, requests } = await scripted([search({ words: "courroie", ...FINAL }), lookUp("EST-55", FINAL)]);
  const conversation = startConversation({ catalog: await open(BUNDLED), env });
  const [, followUp] = await Promise.all([conversation.ask("A belt?"), conversation.ask("and its price?")]);
  expect([followUp.results[0].rows[0].cells.prix, requests[1].prompt]).toEqual([
    "12.50",
    expect.stringContaining("A belt?"),
  ]);
  await conversation.close();
  await expect(conversation.ask("More?")).rejects.toMatchObject({ code: "usage" });
});

test.each([{ modle: "haiku" }, { comment: "yes" }, { timeout: "5" }])("the option %j is refused", async (option) => {
  await expect(ask("NORD-17?", { catalog: await open(BUNDLED), ...option })).rejects.toMatchObject({
    code: "usage",
    message: expect.stringContaining(`"${Object.keys(option)}"`),
  });
});

test("checkReply takes the library's answers, and words what it cannot check", async () => {
  const answer = await (await open(BUNDLED)).get("EST-55");
  expect(["12,50 €", "12,60 €"].map((price) => checkReply(`EST-55 : ${price}`, answer).verdict)).toEqual([
    "supported",
    "unsupported",
  ]);
  expect(() => checkReply("x".repeat(2 ** 20 + 1), answer)).toThrow("over the limit of 1 MB");
  expect(() => checkReply("Hello", { results: 3 })).toThrow("at 0.results");
  expect(() => checkReply("Hello", answer, { questoin: "" })).toThrow('"questoin"');
});

test("checkReply takes the lines and the total of a check", async () => {
  const order = await (await open(BUNDLED)).check(["3 x EST-55", "1 x EST-55"]);
  const verdictOn = (total) => checkReply(`3 EST-55 font 37,50 €. Total : ${total} €.`, order).verdict;
  expect([verdictOn("50,00"), verdictOn("51,00")]).toEqual(["supported", "unsupported"]);
});

test("a question with nothing like a code builds no index of codes", async () => {
  const SKUPROOF_CACHE_DIR = newFolder();
  const args = ["-c", writeFile("parts.csv", partsCsv(30))];
  const hasCodesAfter = async (question, call) => {
    const { exit } = await runScripted(["ask", question, ...args], [call], { env: { SKUPROOF_CACHE_DIR } });
    return [exit, readdirSync(SKUPROOF_CACHE_DIR, { recursive: true }).some((name) => name.includes("codes"))];
  };
  const cheap = search({ where: [{ column: "price", op: "<", value: 5 }], ...FINAL });
  expect(await hasCodesAfter("What costs under 5?", cheap)).toEqual([0, false]);
  expect(await hasCodesAfter("P-3?", lookUp("P-3", FINAL))).toEqual([0, true]);
});

import { writeFileSync } from "node:fs";
import { lookUp, reply, search } from "skuproof/testing";
import { expect, test, vi } from "vitest";
import { CLI, start } from "../support/cli.ts";
import { writeFile } from "../support/files.ts";
import { FINAL, runScripted, scripted } from "../support/model.ts";

const answersIn = (stdout) => stdout.split(/(?<=^\}\n)/m).map((json) => JSON.parse(json));

test("a follow-up gets the earlier question, call and codes, and no other cell", async () => {
  const script = [search({ words: "courroie", ...FINAL }), lookUp("EST-55", { columns: ["prix"], ...FINAL })];
  const { stdout, exit, requests } = await runScripted(["chat", "--json"], script, {
    input: "Do we have a belt?\n\nand its price?\n",
  });
  const [, followUp] = answersIn(stdout);
  expect([followUp.text, followUp.usage, exit]).toEqual([
    expect.stringMatching(/SKU EST-55: .*prix 12\.50\./),
    expect.objectContaining({ requests: 1, rowsSent: 0, valuesSent: 1 }),
    0,
  ]);
  expect(requests[1].prompt).toMatch(/Do we have a belt\?.*"words":"courroie".*"codes":\["EST-55"\]/);
  expect(requests[1].body).not.toMatch(/crantée|12\.50|Roulements/);
});

test("a failure ends the question and not the chat", async () => {
  const script = [{ error: { status: 401 } }, reply("Hello"), lookUp("NORD-17", FINAL)];
  const { stdout } = await runScripted(["chat", "--json"], script, {
    input: "NORD-17?\nHi\nNORD-17?\nexit\nNORD-18?\n",
  });
  expect(answersIn(stdout).map(({ verdict }) => verdict)).toEqual(["failed", "unproven", "found"]);
});

test("each question sees the file, and its columns, as they are then", async () => {
  const path = writeFile("parts.csv", "sku,name\nA-1,old\n");
  const { env, requests } = await scripted([lookUp("A-1", FINAL)]);
  const { child, done } = start(process.execPath, [CLI, "chat", "-c", path], { env });
  let printed = "";
  child.stdout.on("data", (chunk) => {
    printed += chunk;
  });
  child.stdin.write("A-1?\n");
  await vi.waitUntil(() => printed.endsWith("\n\n"), { timeout: 60_000 });
  writeFileSync(path, "sku,name,colour\nA-1,new,red\n");
  child.stdin.end("again?\n");
  expect((await done).stdout).toMatch(/name old\.[\s\S]*name new, colour red\./);
  expect(requests.map(({ body }) => body.includes("colour"))).toEqual([false, true]);
});

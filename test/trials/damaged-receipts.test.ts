import { writeFileSync } from "node:fs";
import fc from "fast-check";
import { Failure, verify } from "skuproof";
import { expect, test } from "vitest";
import { open, writeFile } from "../support/files.ts";
import { PATIENCE, runs } from "../support/scale.ts";
import { expectClearFailure } from "./clear-failure.ts";
import { TEXTS } from "./dozen-parts.ts";
import { mutated, withOneValueChanged } from "./mutate.ts";

test("a damaged receipt holds only if its text and its rows are untouched", PATIENCE, async () => {
  const path = writeFile("parts.csv", TEXTS["parts.csv"]);
  const catalog = await open(path);
  const answers = [
    await catalog.get(["P-11", "P-13", "P-99"]),
    await catalog.search({ words: "washer", where: [{ column: "price", op: ">", value: 35 }], limit: 2 }),
    await catalog.search({ aggregate: { fn: "sum", column: "price" } }),
  ];
  const claimsOf = ({ text, verdict, results }) => [text, verdict, results.map((r) => [r.total, r.rows, r.groups])];
  const mutants = fc.constantFrom(...answers).chain((answer) => {
    const edited = withOneValueChanged(answer).map((value) => JSON.stringify(value));
    return fc.tuple(fc.constant(answer), fc.oneof(mutated(JSON.stringify(answer)), edited));
  });
  const receipt = writeFile("receipt.json", "");
  const outcomes = { found: 0, changed: 0, refused: 0 };
  const trial = fc.asyncProperty(mutants, async ([answer, text]) => {
    writeFileSync(receipt, text);
    const outcome = await verify(receipt, { catalog: path }).catch((error) => error);
    outcomes[outcome.verdict ?? "refused"]++;
    if (outcome.verdict === "found") return void expect(claimsOf(JSON.parse(text))).toMatchObject(claimsOf(answer));
    if (outcome.verdict === "changed") return;
    expect(outcome).toBeInstanceOf(Failure);
    expectClearFailure(outcome.message);
  });
  await fc.assert(trial, runs(150, 20_000));
  for (const answer of answers) expect((await verify(answer)).verdict).toBe("found");
  expect(Object.values(outcomes)).not.toContain(0);
});

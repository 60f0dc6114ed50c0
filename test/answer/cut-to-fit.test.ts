import { expect, test } from "vitest";
import { partsCsv, writeFile } from "../support/files.ts";
import { serve, serveHere } from "../support/mcp.ts";

const numbered = (count, make) => Array.from({ length: count }, (_, at) => make(at + 1));

/** The structured result, once both of its forms have proved to be within the limit and to say that they are cut. */
function cut({ content: [{ text }], structuredContent }) {
  expect(Math.max(text.length, JSON.stringify(structuredContent).length)).toBeLessThan(40_000);
  for (const said of [text, structuredContent.notices.join("\n")]) expect(said).toContain("Cut to fit");
  return structuredContent;
}

test("joined rows are cut, and their product stays", async () => {
  const moves = numbered(600, (at) => `P-${(at % 3) + 1},${"x".repeat(5000)} ${at}\n`).join("");
  const args = ["-c", writeFile("moves.csv", `sku,note\n${moves}`)];
  const { rows } = cut(await (await serve(writeFile("parts.csv", partsCsv(3)), { args })).lookUp("P-1"));
  expect(rows).toMatchObject([{ code: "P-1", joined: [{ total: 200 }] }]);
  expect(rows[0].joined[0].rows.length).toBeGreaterThan(3);
});

test("a check's lines are cut, and its total stays whole", async () => {
  const { lookUp } = await serveHere(writeFile("parts.csv", partsCsv(1000, "x".repeat(300))));
  const order = { quantities: numbered(1000, () => 1), per: "price" };
  const { amount, lines } = cut(
    await lookUp(
      numbered(1000, (at) => `P-${at}`),
      order,
    ),
  );
  expect(amount).toBe("50000.00");
  expect(lines.length).toBeGreaterThan(50);
});

test("when absent codes do not all fit, it says how many there are", async () => {
  const { lookUp } = await serveHere(writeFile("parts.csv", partsCsv(1000)));
  const { absent, notices } = cut(await lookUp(numbered(1000, (at) => `Q-${at}`)));
  expect(absent.length).toBeGreaterThan(200);
  expect(notices).toContain(
    `Only ${absent.length} of the 1000 absent codes are listed. Ask for fewer codes at a time.`,
  );
});

test("a long list of caveats leaves room for rows", async () => {
  const twice = numbered(2000, (at) => `P-${Math.ceil(at / 2)},part ${at}\n`).join("");
  const { lookUp } = await serve(writeFile("parts.csv", `sku,name\n${twice}`), { args: ["--key", "sku"] });
  const { rows, repeated, notices } = cut(await lookUp(numbered(1000, (at) => `P-${at}`)));
  expect(rows.length).toBeGreaterThan(50);
  expect(notices).toContain(`${1000 - repeated.length} more caveats did not fit.`);
});

import { ask } from "skuproof";
import { lookUp, startScriptedModel } from "skuproof/testing";
import { expect, test } from "vitest";
import { skuproof } from "../support/cli.ts";
import { BUNDLED, open, writeFile } from "../support/files.ts";
import { FINAL, runScripted, scripted } from "../support/model.ts";

const ASK = ["ask", "--lang", "fr", "Statut de NORD-17 ?"];
const SPEND_CAP = {
  status: 429,
  message: "You have reached your API usage limits. You will regain access next month.",
  details: { error_code: "enforced_spend_limit_reached" },
};

test.each([
  ["a refused key", { error: { status: 401 } }, /^echec l'API a refusé la clé \(401\)\. Vérifiez ANTHROPIC_API_KEY/, 1],
  ["a rate limit", { error: { status: 429 } }, /^echec la limite de débit.*Attendez/, 3],
  ["a long retry-after", { error: { status: 429, headers: { "retry-after": "30" } } }, /^echec la limite de débit/, 1],
  ["an overload", { error: { status: 529 } }, /^echec l'API est surchargée.*\(529\)\. Réessayez/, 3],
  [
    "a bad request",
    { error: { status: 400, message: "credit too low" } },
    /^echec l'API a refusé la requête \(400.*credit too low.*--model/,
    12,
  ],
  ["a stream that is cut", { fault: "cut" }, /^echec la connexion à l'API a échoué ou a été coupée/, 6],
  ["max_tokens", { text: "Le libellé est", stopReason: "max_tokens" }, /^echec la réponse du modèle a été coupée/, 4],
  ["an endless loop of calls", lookUp("NORD-17"), /^echec le modèle n'avait pas fini à la limite de 8 tours/, 8],
  ["a refusal", { stopReason: "refusal", text: "" }, /^echec le modèle a refusé de répondre/, 2],
  ["a full context", { text: "Le", stopReason: "model_context_window_exceeded" }, /^echec la fenêtre de contexte/, 4],
  ["a prompt too long", { error: { status: 400, message: "prompt is too long" } }, /^echec la fenêtre de contexte/, 1],
  ["an overload in mid-stream", { ...lookUp("NORD-17"), text: "Je", fault: "overload" }, /^echec l'API est surch/, 9],
  ["a spend cap", { error: SPEND_CAP }, /^echec le compte a atteint son plafond.*regain access/, 3],
  ["an unknown model", { error: { status: 404 } }, /^echec l'API n'a pas de modèle "sonnet"/, 2],
])("%s fails with its cause and remedy, on the model asked for", async (_, step, message, mostRequests) => {
  const { stdout, stderr, exit, requests } = await runScripted(ASK, [step]);
  expect([...new Set(requests.map((request) => request.model))]).toEqual([expect.stringContaining("sonnet")]);
  expect([stdout, stderr, stderr.split("\n").length, exit]).toEqual(["", expect.stringMatching(message), 2, 2]);
  expect(requests.length).toBeLessThanOrEqual(mostRequests);
});

test("a stream that stalls ends at --timeout", async () => {
  const { stdout, stderr, exit } = await runScripted([...ASK, "--timeout", "2", "--json"], [{ fault: "stall" }]);
  expect([JSON.parse(stdout).error.code, stderr, exit]).toEqual([
    "timeout",
    "echec pas de réponse en 2 s. Réessayez, ou augmentez --timeout.\n",
    2,
  ]);
});

test("a refused connection fails with its remedy", async () => {
  const model = await startScriptedModel([]);
  await model.close();
  expect(await skuproof(ASK, { env: model.env })).toMatchObject({
    stderr: expect.stringMatching(/^echec la connexion.*ANTHROPIC_BASE_URL/),
    exit: 2,
  });
});

test("one overload is retried", async () => {
  const { stdout, exit } = await runScripted(
    [...ASK, "--json"],
    [{ error: { status: 529 } }, lookUp("NORD-17", FINAL)],
  );
  expect([JSON.parse(stdout).usage.requests, exit]).toEqual([2, 0]);
});

test("a key that the API quotes is not printed", async () => {
  const { stderr } = await runScripted(ASK, ({ headers }) => ({
    error: { status: 403, message: `no access for ${headers["x-api-key"]}` },
  }));
  expect(stderr).toContain("no access for …");
});

test("a gateway's token does for a key, and is not printed either", async () => {
  const env = { ANTHROPIC_API_KEY: undefined, ANTHROPIC_AUTH_TOKEN: "made-up-token" };
  const quote = ({ headers }) => ({ error: { status: 403, message: `no access for ${headers.authorization}` } });
  const { stdout, stderr, requests } = await runScripted(["chat"], [lookUp("NORD-17", FINAL), quote], {
    env,
    input: "NORD-17?\nAgain?\n",
  });
  expect([requests[0].headers.authorization, requests[0].headers["x-api-key"]]).toEqual([
    "Bearer made-up-token",
    undefined,
  ]);
  expect([stdout, stderr]).toEqual([expect.stringContaining("joint-atelier"), expect.stringContaining("for Bearer …")]);
});

test.each([
  ["missing", undefined, "fichier introuvable"],
  ["not JSON", '{"sku": oops', "ligne 1 : JSON invalide"],
  ["JSON but no catalogue", "[1, 2]", "ce JSON ne contient aucun produit"],
  [
    "cut short far from its start",
    JSON.stringify(Array(9000).fill({ sku: "A-1", name: "Nut" })).slice(0, -9),
    "le JSON s'arrête avant sa fin",
  ],
])("a file that is %s costs no request", async (_, content, cause) => {
  const path = content === undefined ? "absent.json" : writeFile("parts.json", content);
  const { stderr, exit, requests } = await runScripted([...ASK, "-c", path], [lookUp("NORD-17", FINAL)]);
  expect([stderr.startsWith(`Catalogue illisible : ${path}`), stderr, exit, requests]).toEqual([
    true,
    expect.stringContaining(cause),
    2,
    [],
  ]);
});

test.each([
  [ASK, "skuproof get NORD-17 -c catalog.json"],
  [["chat"], "skuproof search WORD -c catalog.json"],
])("with no key, %j says how to set one and what needs none", async (args, command) => {
  const { stderr, exit } = await skuproof(args);
  expect([stderr.includes("ANTHROPIC_API_KEY"), stderr, exit]).toEqual([true, expect.stringContaining(command), 2]);
});

test("an AbortSignal stops a question", async () => {
  const controller = new AbortController();
  const { env } = await scripted(() => {
    controller.abort();
    return { fault: "stall" };
  });
  await expect(
    ask("NORD-17 ?", { catalog: await open(BUNDLED), env, signal: controller.signal }),
  ).rejects.toMatchObject({ code: "aborted" });
});

// A user's program: it is copied beside the installed package, and uses all three entry points.
import assert from "node:assert/strict";
import { type Answer, ask, diff, Failure, openCatalog, verify } from "skuproof";
import { createCatalogServer, privateOptions } from "skuproof/agent";
import { lookUp, startScriptedModel } from "skuproof/testing";

using catalog = await openCatalog("catalog.json");
await using model = await startScriptedModel([lookUp("P-1", { final: true })]);

const answer: Answer = await ask("What is P-1?", { catalog, env: model.env, signal: AbortSignal.timeout(60_000) });
assert.equal(answer.results[0]?.rows?.[0]?.cells.name, "brass hinge");
assert.equal((await verify(answer)).verdict, "found");
assert.equal((await diff("catalog.json", "catalog.json")).verdict, "found");

assert.equal(createCatalogServer(catalog).name, "catalog");
assert.deepEqual(privateOptions(catalog, { env: model.env }).tools, []);

// @ts-expect-error The types refuse an unknown operator, as the library does.
await assert.rejects(catalog.search({ where: [{ column: "name", op: "like", value: "hinge" }] }), Failure);

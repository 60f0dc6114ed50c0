import { existsSync } from "node:fs";
import manifest from "../../../package.json" with { type: "json" };
import { substituteBinary } from "../../agent/binary.ts";
import { credentialIn } from "../../agent/environment.ts";
import { runProofs } from "../../agent/proofs.ts";
import { FORMAT_VERSION } from "../../answer/findings.ts";
import { CLAUDE_VERSION } from "../../build-info.ts";
import { Failure } from "../../failure.ts";
import { asFailure } from "../../messages/failure-of.ts";
import type { Messages } from "../../messages/index.ts";
import { honestReader } from "../../testing/honest-reader.ts";
import { startScriptedModel } from "../../testing/index.ts";
import { printable } from "../../text/printable.ts";
import { DEFAULT_CATALOG, type Invocation, namedCatalogs, withCatalog } from "../invocation.ts";
import { type Outcome, printJson, printLines } from "../output.ts";
import { untilSignal } from "../signals.ts";

interface Check {
  name: keyof Messages["checks"];
  /** For a proof: the model that it ran on. */
  on?: "live" | "scripted";
  status: "passed" | "failed" | "not run";
  detail: string;
}

const OLDEST_NODE = manifest.engines.node.replace(">=", "");
const PROOFS = ["present", "absent", "control"] as const;

export function run(invocation: Invocation): Promise<Outcome> {
  const { flags, say } = invocation;
  return untilSignal(async (signal) => {
    const checks: Check[] = [];
    for await (const check of allChecks(invocation, signal)) {
      checks.push(check);
      if (!flags.json) {
        await printLines([printable(say.checkLine(check.status, say.checks[check.name], check.on, check.detail))]);
      }
    }
    const verdict = checks.some(({ status }) => status === "failed") ? "failed" : "found";
    if (flags.json) await printJson({ version: FORMAT_VERSION, verdict, checks });
    else if (checks.some(({ on }) => on === "scripted")) await printLines(["", say.wiringOnly]);
    return verdict;
  });
}

async function* allChecks(invocation: Invocation, signal: AbortSignal): AsyncGenerator<Check> {
  const { say } = invocation;
  const attempt = async (name: Check["name"], check: () => string | Promise<string>): Promise<Check> => {
    try {
      return { name, status: "passed", detail: await check() };
    } catch (error) {
      return { name, status: "failed", detail: asFailure(error, say).message };
    }
  };
  yield attempt("node", () => {
    if (process.versions.node.localeCompare(OLDEST_NODE, "en", { numeric: true }) < 0) {
      throw new Failure("setup", say.oldNode(process.version, OLDEST_NODE));
    }
    return process.versions.node.startsWith("20.") ? say.nodeEndOfLife(process.version) : process.version;
  });
  yield attempt("binary", () => substituteBinary(process.env, say) ?? `claude ${CLAUDE_VERSION}`);

  const credential = credentialIn(process.env);
  yield {
    name: "key",
    status: credential ? "passed" : "not run",
    detail: credential ? say.keyIsSet(credential, Boolean(process.env.ANTHROPIC_BASE_URL)) : say.keyIsNotSet,
  };
  if (namedCatalogs(invocation) === undefined && !existsSync(DEFAULT_CATALOG)) {
    yield { name: "catalog", status: "not run", detail: say.noCatalogHere };
  } else {
    yield attempt("catalog", () => {
      return withCatalog(invocation, async ({ workspace }) => {
        const snapshots = await workspace.use(({ named }) => named.map(({ snapshot }) => snapshot));
        return snapshots
          .map(({ source, summary }) => `${source.path}, ${say.tableSize(summary.rows, summary.columns.length)}`)
          .join("; ");
      });
    });
  }
  yield* proofs(invocation, credential !== undefined, signal);
}

async function* proofs({ flags, say }: Invocation, hasKey: boolean, signal: AbortSignal): AsyncGenerator<Check> {
  const scripted = hasKey ? undefined : await startScriptedModel(honestReader);
  const on = scripted ? "scripted" : "live";
  const left = new Set(PROOFS);
  try {
    for await (const { name, holds, detail } of runProofs(
      { model: flags.model, timeout: flags.timeout, env: scripted?.env, signal },
      say,
    )) {
      left.delete(name);
      yield { name, on, status: holds ? "passed" : "failed", detail };
    }
  } catch (error) {
    const [broken = "present", ...others] = left;
    yield { name: broken, on, status: "failed", detail: asFailure(error, say).message };
    for (const name of others) yield { name, on, status: "not run", detail: say.afterFailure };
  } finally {
    await scripted?.close();
  }
  if (scripted) for (const name of PROOFS) yield { name, on: "live", status: "not run", detail: say.needsKey };
}

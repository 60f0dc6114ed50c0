import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../failure.ts";
import { readRequest, sendError, sendStep } from "./messages-api.ts";
import type { ModelRequest, Script } from "./script.ts";

export interface ScriptedModel extends AsyncDisposable {
  /** A made-up key and this model's address, for the `env` of `ask`, of `privateOptions` or of a child process. */
  env: { ANTHROPIC_API_KEY: string; ANTHROPIC_BASE_URL: string };
  requests: ModelRequest[];
  close(): Promise<void>;
}

/**
 * A Messages API on loopback that follows a script, for the real Agent SDK to talk to. `delayMs` is
 * added to each request.
 */
export async function startScriptedModel(script: Script, { delayMs = 0 } = {}): Promise<ScriptedModel> {
  const entries = [script].flat();
  const requests: ModelRequest[] = [];

  async function answer(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const isMessage = incoming.method === "POST" && incoming.url?.split("?")[0] === "/v1/messages";
    if (!isMessage) return sendError(response, { status: 404 });
    const { request, streamed } = readRequest(await text(incoming), incoming.headers);
    const entry = entries[Math.min(requests.push(request), entries.length) - 1] ?? {};
    const [step] = await Promise.all([
      typeof entry === "function" ? entry(request) : entry,
      delayMs > 0 && sleep(delayMs),
    ]);
    sendStep(response, step, request, streamed);
  }

  const server = createServer((incoming, response) => {
    answer(incoming, response).catch((error) =>
      sendError(response, { status: 400, message: `The script failed: ${messageOf(error)}` }),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  const close = (): Promise<void> => {
    return new Promise((resolve) => server.close(() => resolve()).closeAllConnections());
  };
  return {
    env: { ANTHROPIC_API_KEY: "made-up-key-for-the-scripted-model", ANTHROPIC_BASE_URL: `http://127.0.0.1:${port}` },
    requests,
    close,
    [Symbol.asyncDispose]: close,
  };
}

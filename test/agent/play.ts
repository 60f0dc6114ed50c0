import { onTestFinished } from "vitest";
import { conclude } from "../../src/agent/conclusion.ts";
import { exchangeOf, recalledFor } from "../../src/agent/exchange.ts";
import { Turn } from "../../src/agent/turn.ts";
import { open } from "../../src/library/open.ts";
import { LIMITS } from "../../src/limits.ts";
import { toolNamed } from "../../src/tools/index.ts";

/**
 * Returns a way to ask with a script, as `chat` would. The script's calls go straight to the handlers, with no Agent
 * SDK process between, so a question takes milliseconds. `received` is every tool result that a request would carry.
 */
export function player(files, { remembers = false, ...options } = {}) {
  const opened = open(files, { lang: "en", ...options }, true);
  onTestFinished(() => opened.workspace.close());
  let exchanges = [];

  return async (question, ...script) => {
    const earlier = remembers ? recalledFor(question, exchanges) : [];
    let failure = null;
    const turn = new Turn(opened, question, earlier, {}, (cause) => {
      failure = cause;
    });
    const received = [];
    let requests = 0;
    while (requests < LIMITS.turns) {
      const entry = script[Math.min(requests++, script.length - 1)];
      const { calls = [] } = typeof entry === "function" ? entry({ results: received }) : entry;
      const ours = calls.flatMap(({ name, input }) => {
        const tool = toolNamed(name.replace("mcp__catalog__", ""));
        return tool ? turn.handle(tool, JSON.parse(JSON.stringify(input))) : [];
      });
      const replies = await Promise.all(ours);
      if (failure) throw failure;
      if (calls.length === 0 || turn.endBatch(calls.length)) break;
      received.push(...replies.map(({ content, isError = false }) => ({ text: content[0].text, isError })));
    }
    const run = { reply: "", offered: [], requested: [], requests, costUsd: 0 };
    const answer = await conclude(opened, { question, earlier, comment: false }, turn, run);
    exchanges = [...earlier, exchangeOf(answer)];
    return { ...answer, received };
  };
}

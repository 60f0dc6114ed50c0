import type { Answer } from "../answer/findings.ts";
import type { Opened } from "../library/open.ts";
import type { ToolHost } from "../mcp/host.ts";
import { textReply } from "../mcp/reply.ts";
import { asFailure } from "../messages/failure-of.ts";
import { codesOf } from "../store/stack-codes.ts";
import { type Overview, overviewOf } from "../store/tables.ts";
import { AgentProcess } from "./agent-process.ts";
import type { AgentOptions } from "./ask-options.ts";
import { mayHoldCode } from "./codes/code-looks.ts";
import { conclude } from "./conclusion.ts";
import { unlessAborted, withDeadline } from "./deadline.ts";
import { type Exchange, exchangeOf, recalledFor } from "./exchange.ts";
import { systemPrompt, toolsForAsking, userPrompt } from "./prompt.ts";
import { checkQuestion, requireKey } from "./question.ts";
import { Turn } from "./turn.ts";

/** A process that has our tools and is waiting for a question. */
interface Ready {
  agent: AgentProcess;
  /** It lists the columns, and is out of date when they change. */
  instructions: string;
  turn?: Turn;
}

/** Questions asked one after another. Each has a process of its own, so no rows linger from an earlier one. */
export class Chat {
  readonly #opened: Opened;
  readonly #options: AgentOptions;
  readonly #started = new Set<AgentProcess>();
  #exchanges: Exchange[] = [];
  #ready?: Ready;

  constructor(opened: Opened, options: AgentOptions) {
    this.#opened = opened;
    this.#options = options;
  }

  /** Starts the next question's process, unless one is waiting that knows these columns. */
  warmUp(overview: Overview): Ready {
    const { say } = this.#opened;
    const { model, comment = false, env } = this.#options;
    const instructions = systemPrompt(overview, comment);
    if (this.#ready?.instructions === instructions && !this.#ready.agent.hasExited) return this.#ready;
    if (this.#ready) void this.#retire(this.#ready.agent);

    const host: ToolHost = {
      list: async () => toolsForAsking(comment),
      call: async (tool, args) => ready.turn?.handle(tool, args) ?? textReply(say.aborted, true),
    };
    // The one way to end a turn without a second request: an interrupt or an abort comes too late.
    const endTurn = async (input: object): Promise<{ continue: boolean }> => {
      const size = "tool_calls" in input && Array.isArray(input.tool_calls) ? input.tool_calls.length : -1;
      return { continue: !ready.turn?.endBatch(size) };
    };
    const own = { model, env, systemPrompt: instructions, hooks: { PostToolBatch: [{ hooks: [endTurn] }] } };
    const ready: Ready = { agent: new AgentProcess(host, own, say), instructions };
    this.#started.add(ready.agent);
    this.#ready = ready;
    return ready;
  }

  /** The answer does not wait for its process to exit. `close` does. */
  async ask(question: string, signal?: AbortSignal): Promise<Answer> {
    const opened = this.#opened;
    const { workspace, say } = opened;
    const { timeout, comment = false, env = process.env } = this.#options;
    checkQuestion(question, say);
    requireKey(env, question, opened);
    const earlier = recalledFor(question, this.#exchanges);
    try {
      const answer = await withDeadline({ signal, timeout }, say, async (running, startClock) => {
        // The process starts while the file is indexed, and nothing is sent until the file has proved readable.
        this.warmUp(await unlessAborted(workspace.overview(), running.signal));
        const ready = this.warmUp(await unlessAborted(workspace.use(overviewOf), running.signal));
        startClock();
        const turn = new Turn(opened, question, earlier, this.#options, (failure) => running.abort(failure));
        ready.turn = turn;
        this.#ready = undefined;
        const run = await ready.agent
          .run(userPrompt(question, earlier), running.signal, () => this.#prepareCodes(question))
          .finally(() => void this.#retire(ready.agent));
        return unlessAborted(conclude(opened, { question, earlier, comment }, turn, run), running.signal);
      });
      this.#exchanges = [...earlier, exchangeOf(answer)];
      return answer;
    } catch (error) {
      throw asFailure(error, say);
    }
  }

  /** Resolves once every process has gone, with its folder. */
  async close(): Promise<void> {
    this.#ready = undefined;
    await Promise.all([...this.#started].map((agent) => this.#retire(agent)));
  }

  async #retire(agent: AgentProcess): Promise<void> {
    await agent.stop();
    this.#started.delete(agent);
  }

  /** Builds the index of codes while the model thinks. If that fails, so will the call that needs it, and say why. */
  #prepareCodes(question: string): void {
    this.#opened.workspace
      .use(({ stacks: [stack] }) => (mayHoldCode(question, stack.layout.shapes) ? codesOf(stack) : undefined))
      .catch(() => {});
  }
}

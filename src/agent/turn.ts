import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import type { Unproven } from "../answer/findings.ts";
import { type Failure, Fault } from "../failure.ts";
import type { Opened } from "../library/open.ts";
import { textReply } from "../mcp/reply.ts";
import { asFailure } from "../messages/failure-of.ts";
import type { QueryFault } from "../query/fault.ts";
import { QUERY_TOOL } from "../query/names.ts";
import type { Call } from "../query/query.ts";
import type { Tool } from "../tools/tool.ts";
import type { AgentOptions } from "./ask-options.ts";
import { readArguments } from "./asking-arguments.ts";
import { CodeRule } from "./codes/code-rule.ts";
import { codesRecalled, type Exchange } from "./exchange.ts";
import { finalReply, type Sent, sentIn, stepReply } from "./model-reply.ts";
import { CodeRefused, type RanCall, runUnderRule } from "./ruled-call.ts";

/** What one call of the current batch did. What it sends reaches the model only if the turn goes on. */
interface Pending {
  endsTurn: boolean;
  sent?: Sent;
  refusal?: Unproven;
}

/** The calls of one question, as our handlers saw them. */
export class Turn {
  readonly ran: (RanCall & { final: boolean; batch: number })[] = [];
  /** What the model said that the catalogue cannot answer, in its own words. */
  readonly unanswered: string[] = [];
  readonly sent: Sent;
  /** Why the model's last attempt was refused, if it was. */
  refusal?: Unproven;
  readonly #opened: Opened;
  readonly #question: string;
  readonly #options: AgentOptions;
  readonly #stop: (failure: Failure) => void;
  readonly #rule = new CodeRule();
  readonly #refused = new Set<string>();
  #batch: Pending[] = [];
  #endedBatches = 0;
  #mayMend = true;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    opened: Opened,
    question: string,
    earlier: Exchange[],
    options: AgentOptions,
    stop: (failure: Failure) => void,
  ) {
    this.#opened = opened;
    this.#question = question;
    this.#options = options;
    this.#stop = stop;
    for (const exchange of [...earlier, { question }]) this.#rule.hear(exchange.question);
    this.#rule.allow(codesRecalled(earlier));
    this.sent = { rows: 0, values: codesRecalled(earlier).length };
  }

  /** Calls made at once are run in turn, so that they are shown in the order in which they came. */
  handle(tool: Tool, args: Record<string, unknown>): Promise<CallToolResult> {
    const handled = this.#queue
      .then(() => this.#run(tool, args))
      .catch((error) => this.#refuse(error, JSON.stringify([tool.name, args])));
    this.#queue = handled;
    return handled;
  }

  /** Whether the turn ends after a batch of `size` calls, which saves the second model request. */
  endBatch(size: number): boolean {
    const batch = this.#batch;
    this.#batch = [];
    this.#endedBatches++;
    // A part of the question is lost with an invalid call, whatever ran beside it. A skipped code is looked up later.
    if (batch.length > 0) {
      this.refusal = (batch.find(({ refusal }) => refusal === "bad-call") ?? batch.at(-1))?.refusal;
    }
    if (batch.length === size && batch.every(({ endsTurn }) => endsTurn)) return true;
    for (const { rows, values } of batch.flatMap(({ sent }) => sent ?? [])) {
      this.sent.rows += rows;
      this.sent.values += values;
    }
    return false;
  }

  async #run(tool: Tool, args: Record<string, unknown>): Promise<CallToolResult> {
    const { workspace, say } = this.#opened;
    const { input, unanswered, final: saidFinal } = readArguments(args, this.#question);
    const final = saidFinal && !this.#options.comment;
    const asked = input && tool.prepare(input, "model");
    const ran = asked && (await workspace.use((tables) => runUnderRule(asked, this.#rule, tables, say)));
    this.unanswered.push(...unanswered);
    if (!ran) {
      this.#batch.push({ endsTurn: final });
      return textReply(say.unansweredNoted);
    }
    this.#options.onCall?.({ tool: ran.call.tool, input: ran.call.input } as Call);
    this.ran.push({ ...ran, final, batch: this.#endedBatches });

    const mayMend = this.#offersMending(ran);
    const { reply, given } = (final ? finalReply : stepReply)(ran.result, mayMend, ran.about, say);
    this.#rule.allowCellsOf(given);
    this.#batch.push({ endsTurn: final && !mayMend, sent: sentIn(given) });
    return reply;
  }

  /** A query that finds nothing gets one chance to be mended, unless that is because a code is absent. */
  #offersMending({ result: { tool, total, unknown = [] }, absent }: RanCall): boolean {
    const isSuspect = total === 0 && (absent.length === 0 || unknown.some(({ value }) => !absent.includes(value)));
    if (!this.#mayMend || tool !== QUERY_TOOL || !isSuspect) return false;
    this.#mayMend = false;
    return true;
  }

  /** The model can mend its own mistakes. Any other fault ends the run, since no further request could help. */
  #refuse(error: unknown, call: string): CallToolResult {
    const { say } = this.#opened;
    const failure = asFailure(error, say);
    const details = (error instanceof Fault ? error.details : {}) as QueryFault | { kind?: "whichColumn" };
    this.#batch.push({
      // A model that repeats a refused call would do so until its last turn.
      endsTurn: this.#refused.has(call),
      sent: { rows: 0, values: details.kind === "unknownUnit" ? details.units.length : 0 },
      refusal: failure instanceof CodeRefused ? "untyped-code" : "bad-call",
    });
    this.#refused.add(call);
    const canRetry = failure.code === "query" || details.kind === "whichColumn" || details.kind === "comparisonInWords";
    if (canRetry) return textReply(failure.message, true);
    this.#stop(failure);
    return textReply(say.aborted, true);
  }
}

import { answerOf } from "../answer/answer.ts";
import { type Answer, findingsOf, originOf } from "../answer/findings.ts";
import type { ReplyCheck } from "../answer/reply/verdict.ts";
import { checkReply } from "../library/check-reply.ts";
import type { Opened } from "../library/open.ts";
import type { Result } from "../query/result.ts";
import type { Tool } from "../tools/tool.ts";
import { CodeRule } from "./codes/code-rule.ts";
import { loneSuggestions, mayAcceptSuggestion } from "./exchange.ts";
import { withoutOwnFigures } from "./own-numbers.ts";
import { currentResult, type RanCall, runUnderRule } from "./ruled-call.ts";
import { formatStructuredOutput } from "./structured-output.ts";

export interface ReplyProof extends ReplyCheck {
  /** The calls that ran, for `verify`. Left out when there was none. */
  receipt?: Answer;
}

const NAMED_CLAIMS = 20;

/** Follows an agent that writes its own replies: what it was told, what it ran, and whether its reply holds. */
export class Watch {
  /** A reply that has not been checked is not supported. */
  proof: ReplyProof = { verdict: "unsupported", claims: [] };
  readonly #opened: Opened;
  readonly #rule = new CodeRule();
  readonly #questions: string[] = [];
  readonly #trusted: string[] = [];
  readonly #ran: RanCall[] = [];
  /** Where the calls of the latest question begin in `#ran`. */
  #firstCall = 0;
  #hasObjected = false;
  readonly #expectsStructuredOutput: boolean;
  /** The latest question's structured output, once the SDK has accepted it, as `formatStructuredOutput` gives it. */
  #structuredText?: string;

  constructor(opened: Opened, expectsStructuredOutput: boolean) {
    this.#opened = opened;
    this.#expectsStructuredOutput = expectsStructuredOutput;
  }

  hear(question: string): void {
    const previous = this.#ran.slice(this.#firstCall).map(({ result }) => result);
    if (mayAcceptSuggestion(question)) this.#rule.allow(loneSuggestions(previous));
    this.#rule.hear(question);
    this.#questions.push(question);
    this.#firstCall = this.#ran.length;
    this.#hasObjected = false;
    this.#structuredText = undefined;
    this.proof = { verdict: "unsupported", claims: [] };
  }

  /** The developer's own values, of any shape, may be repeated in a reply and looked up as codes. */
  trust(value: unknown): void {
    for (const text of textsIn(value)) {
      this.#trusted.push(text);
      this.#rule.allow(codesWrittenIn(text));
    }
  }

  /** The same tool, under the typed-code rule. */
  over(tool: Tool): Tool {
    const prepare: Tool["prepare"] = (args, caller) => {
      const call = tool.prepare(args, caller);
      const run: typeof call.run = async (tables) => {
        const ran = await runUnderRule(call, this.#rule, tables, this.#opened.say);
        this.#ran.push(ran);
        this.#rule.allowCellsOf(ran.result);
        return ran.result;
      };
      return { ...call, run };
    };
    return { ...tool, prepare };
  }

  /** Checks structured output before the SDK takes it. Returns what to tell the model, if it must try again. */
  reviewStructuredOutput(output: unknown): string | undefined {
    this.#structuredText = undefined;
    this.proof = { verdict: "unsupported", claims: [] };
    return this.#createObjection(this.#check(formatStructuredOutput(output)));
  }

  async acceptStructuredOutput(output: unknown): Promise<void> {
    this.#structuredText = formatStructuredOutput(output);
    await this.#updateProof("");
  }

  /** Checks the text that ends a turn. Returns what to tell the model, if it must try again. */
  async reviewText(text: string): Promise<string | undefined> {
    await this.#updateProof(text);
    return this.#createObjection(this.proof);
  }

  /** The reply is the structured output, if any, with the final text. One that has not been seen is unsupported. */
  async #updateProof(text: string): Promise<void> {
    this.proof = { verdict: "unsupported", claims: [] };
    const isSeen = this.#expectsStructuredOutput ? this.#structuredText !== undefined : text.trim() !== "";
    const check = isSeen ? this.#check([this.#structuredText, text].filter(Boolean).join("\n\n")) : this.proof;
    this.proof = this.#ran.length > 0 ? { ...check, receipt: await this.#receipt() } : check;
  }

  #check(reply: string): ReplyCheck {
    const answers = this.#ran.map((ran) => ({
      ...originOf(ran.tables),
      results: [withoutOwnFigures(ran, [...this.#questions, ...this.#trusted])],
    }));
    return checkReply(reply, answers, { question: this.#questions.join("\n\n"), allowed: this.#trusted });
  }

  /** Only the first unsupported reply to a question goes back to the model. */
  #createObjection({ claims }: ReplyCheck): string | undefined {
    const { say } = this.#opened;
    const unsupported = claims.filter(({ supported }) => !supported).slice(0, NAMED_CLAIMS);
    if (unsupported.length === 0 || this.#hasObjected) return undefined;
    this.#hasObjected = true;
    return say.unsupportedClaims(unsupported.map(({ text, code }) => say.claim(text, code)));
  }

  #receipt(): Promise<Answer> {
    const { workspace, say } = this.#opened;
    return workspace.use(async (tables) => {
      const results: Result[] = [];
      for (const ran of this.#ran) results.push(await currentResult(ran, tables));
      return answerOf(findingsOf(tables, say.lang, results, { question: this.#questions.at(-1) }));
    });
  }
}

function textsIn(value: unknown): string[] {
  if (typeof value === "string" || typeof value === "number") return [String(value)];
  if (typeof value !== "object" || value === null) return [];
  // An image's bytes would hold every number.
  return "type" in value && value.type === "image" ? [] : Object.values(value).flatMap(textsIn);
}

/** Each word, and each text in quotes, since a code may hold spaces. */
function codesWrittenIn(text: string): string[] {
  const words = text.split(/[\s"'`,;()[\]{}|]+/).flatMap((word) => [word, word.replace(/[.:!?]+$/, "")]);
  return [text, ...words, ...text.split('"')];
}

import * as z from "zod/mini";
import type { Answer } from "../answer/findings.ts";
import { Failure } from "../failure.ts";
import { type Catalog, openedOf } from "../library/catalog.ts";
import { requireValid } from "../library/open.ts";
import type { AgentOptions } from "./ask-options.ts";
import type { Chat } from "./chat.ts";

export interface AskOptions extends AgentOptions {
  catalog: Catalog;
}

/** Questions that may refer to earlier ones, as in `chat`. */
export interface Conversation extends AsyncDisposable {
  /** Questions asked at once are answered in turn. `signal` stops this one only. */
  ask(question: string, options?: Pick<AskOptions, "signal">): Promise<Answer>;
  /** Waits for the questions that were asked, and for their processes to end. */
  close(): Promise<void>;
}

const signalSchema = z.strictObject({ signal: z.optional(z.instanceof(AbortSignal)) });
const optionsSchema = z.extend(signalSchema, {
  catalog: z.unknown(),
  model: z.optional(z.string()),
  timeout: z.optional(z.custom((seconds) => typeof seconds === "number")),
  comment: z.optional(z.boolean()),
  onCall: z.optional(z.instanceof(Function)),
  env: z.optional(z.custom((env) => typeof env === "object" && env !== null)),
});

/** Claude chooses the query; the answer is written from the file. The Agent SDK loads at the first call. */
export async function ask(question: string, options: AskOptions): Promise<Answer> {
  const conversation = startConversation(options);
  try {
    return await conversation.ask(question);
  } finally {
    await conversation.close();
  }
}

export function startConversation(options: AskOptions): Conversation {
  const opened = openedOf(options?.catalog);
  requireValid(optionsSchema, options, opened.say);
  let chat: Chat | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  let isClosed = false;

  const close = async (): Promise<void> => {
    isClosed = true;
    await queue;
    await chat?.close();
  };
  return {
    async ask(question, own = {}) {
      if (isClosed) throw new Failure("usage", opened.say.conversationClosed);
      requireValid(signalSchema, own, opened.say);
      const answer = queue.then(async () => {
        chat ??= new (await import("./chat.ts")).Chat(opened, options);
        return chat.ask(question, AbortSignal.any([own.signal ?? [], options.signal ?? []].flat()));
      });
      queue = answer.catch(() => {});
      return answer;
    },
    close,
    [Symbol.asyncDispose]: close,
  };
}

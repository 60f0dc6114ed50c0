import type { Environment } from "../../agent/ask-options.ts";
import { Chat } from "../../agent/chat.ts";
import { type Invocation, withCatalog } from "../invocation.ts";
import type { Outcome } from "../output.ts";
import { printAnswer } from "../print-answer.ts";
import { untilSignal } from "../signals.ts";

export function run(invocation: Invocation, env: Environment = process.env): Promise<Outcome> {
  const { model, timeout, comment } = invocation.flags;
  return untilSignal((signal) =>
    withCatalog(invocation, async (opened) => {
      const chat = new Chat(opened, { model, timeout, comment, env });
      try {
        const answer = await chat.ask(invocation.operands.join(" "), signal);
        return await printAnswer(answer, invocation);
      } finally {
        await chat.close();
      }
    }),
  );
}

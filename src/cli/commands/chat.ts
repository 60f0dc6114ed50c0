import { createInterface } from "node:readline";
import { Chat } from "../../agent/chat.ts";
import { requireKey } from "../../agent/question.ts";
import type { Opened } from "../../library/open.ts";
import { asFailure } from "../../messages/failure-of.ts";
import { type Invocation, withCatalog } from "../invocation.ts";
import { type Outcome, printFailure, printLines, printNotice } from "../output.ts";
import { printAnswer } from "../print-answer.ts";
import { untilSignal } from "../signals.ts";

const GOODBYE = /^(exit|quit|quitter)$/i;

export function run(invocation: Invocation): Promise<Outcome> {
  // On a terminal, Ctrl-C arrives as a key and stops only the question.
  return untilSignal((signal) => withCatalog(invocation, (opened) => chat(opened, invocation, signal)));
}

async function chat(opened: Opened, invocation: Invocation, ended: AbortSignal): Promise<Outcome> {
  const { flags, say } = invocation;
  requireKey(process.env, "", opened);
  const conversation = new Chat(opened, flags);
  const terminal = Boolean(process.stdin.isTTY);
  let asking: AbortController | undefined;
  let outcome: Outcome = "found";
  try {
    conversation.warmUp(await opened.workspace.overview());
    const lines = createInterface({
      input: process.stdin,
      output: terminal ? process.stderr : undefined,
      terminal,
      historySize: 200,
      signal: ended,
    });
    ended.addEventListener("abort", () => asking?.abort());
    lines.on("SIGINT", () => {
      if (asking) asking.abort();
      else if (lines.line) lines.write(null, { ctrl: true, name: "u" });
      else lines.close();
    });
    let open = true;
    lines.once("close", () => {
      open = false;
    });
    if (terminal)
      printNotice(say.chatWelcome([...new Set(opened.workspace.sources.map(({ path }) => path))].join(", ")));

    lines.prompt();
    for await (const line of lines) {
      if (ended.aborted || GOODBYE.test(line.trim())) break;
      if (line.trim()) {
        asking = new AbortController();
        outcome = await answer(line, conversation, opened, invocation, asking.signal);
        asking = undefined;
      }
      if (open) lines.prompt();
    }
    lines.close();
  } finally {
    await conversation.close();
  }
  // In a script, the last answer decides. A person who leaves has not failed.
  return terminal ? "found" : outcome;
}

/** A failure ends the question, not the chat. The next process warms up while the user reads. */
async function answer(
  question: string,
  conversation: Chat,
  opened: Opened,
  invocation: Invocation,
  signal: AbortSignal,
): Promise<Outcome> {
  const { flags, say } = invocation;
  try {
    return await printAnswer(await conversation.ask(question, signal), invocation);
  } catch (error) {
    return await printFailure(asFailure(error, say), say, flags.json);
  } finally {
    if (!flags.json) await printLines([""]);
    // If the file has gone, the next question says so.
    await opened.workspace
      .overview()
      .then((overview) => conversation.warmUp(overview))
      .catch(() => {});
  }
}

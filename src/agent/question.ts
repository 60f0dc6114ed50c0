import { shellWord } from "../answer/render/command-text.ts";
import { Failure } from "../failure.ts";
import type { Opened } from "../library/open.ts";
import { LIMITS } from "../limits.ts";
import type { Messages } from "../messages/index.ts";
import type { Environment } from "./ask-options.ts";
import { credentialIn } from "./environment.ts";

export function checkQuestion(question: string, say: Messages): void {
  if (typeof question !== "string" || !question.trim()) throw new Failure("usage", say.emptyQuestion);
  if (question.length > LIMITS.questionCharacters) throw new Failure("limit", say.questionTooLong);
}

/** Without a key, offers the command that needs none. */
export function requireKey(env: Environment, question: string, { say, workspace }: Opened): void {
  if (credentialIn(env)) return;
  const codes = question.match(/\b(?=[\w./-]*\d)(?=[\w./-]*[a-z]|\d{4})\w[\w./-]+\w/gi)?.slice(0, 3);
  const command = codes ? `get ${codes.map(shellWord).join(" ")}` : `search ${say.wordPlaceholder}`;
  const files = [...new Set(workspace.sources.map(({ path }) => `-c ${shellWord(path)}`))];
  throw new Failure("no-key", say.noKey(`skuproof ${command} ${files.join(" ")}`));
}

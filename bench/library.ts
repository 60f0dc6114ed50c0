import { fork } from "node:child_process";
import { once } from "node:events";
import type { Answer } from "skuproof";
import { foundInAnswer } from "./found.ts";
import { peakMbOf, type Sample } from "./measure.ts";
import type { Question } from "./questions.ts";
import { cleanEnv } from "./scratch.ts";

/** A process that holds the catalogue open through the library. */
export async function startLibrary(file: string) {
  const host = fork(new URL("library-host.js", import.meta.url), [file], { env: cleanEnv(), execArgv: [] });
  const exited = once(host, "exit");
  const nextMessage = async () => {
    const [message] = await Promise.race([once(host, "message"), exited.then(() => [])]);
    if (!message) throw new Error("The library's process has ended");
    return message;
  };
  await nextMessage();

  async function call<T>(name: string, args: unknown[], check: (value: T) => void): Promise<Sample> {
    host.send({ name, args });
    const { ms, value } = await nextMessage();
    check(value);
    return { ms, peakMb: peakMbOf(host.pid) };
  }
  return {
    call,
    answer({ input, check }: Question): Promise<Sample> {
      const [name, argument] = "sku" in input ? ["get", input.sku] : ["search", input];
      return call<Answer>(name, [argument], (answer) => check(foundInAnswer(answer)));
    },
    async [Symbol.asyncDispose]() {
      host.kill();
      await exited;
    },
  };
}

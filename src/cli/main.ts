// Most commands need what `get` does, and it loads faster as one file than as thirty.
import "./commands/get.ts";
import { VERSION } from "../build-info.ts";
import { asFailure } from "../messages/failure-of.ts";
import { type Messages, messagesFor, systemLanguage } from "../messages/index.ts";
import { type Arguments, commandIn, flagsIn, operandsIn, requireNoDashedOperand, splitArguments } from "./arguments.ts";
import { helpLines } from "./help.ts";
import { EXIT_CODES, type Outcome, printFailure, printLines, printNotice } from "./output.ts";
import { COMMANDS } from "./syntax.ts";

/** Runs one command line, and gives its exit code. */
export async function main(typed: string[]): Promise<number> {
  const args = splitArguments(typed);
  const { lang, json } = args.values;
  const say = messagesFor(lang === "fr" || lang === "en" ? lang : systemLanguage());
  const outcome = run(args, typed, say).catch((error) => printFailure(asFailure(error, say), say, json === true));
  return EXIT_CODES[await outcome];
}

async function run(args: Arguments, typed: string[], say: Messages): Promise<Outcome> {
  const { help, version } = args.values;
  const command = commandIn(args, say);
  requireNoDashedOperand(args, typed, say);
  if (version || help || args.positionals[0] === "help") {
    await printLines(version ? [VERSION] : helpLines(command, say));
    return "found";
  }
  if (!command) {
    printNotice(helpLines(command, say).join("\n"));
    return "failed";
  }
  const invocation = { flags: flagsIn(args, command, say), operands: operandsIn(args, command, say), say };
  return (await COMMANDS[command].load()).run(invocation);
}

import { existsSync } from "node:fs";
import { parseArgs } from "node:util";
import { Failure } from "../failure.ts";
import { TABLE_FILE_NAME } from "../formats/source.ts";
import { typedName } from "../messages/grammar.ts";
import type { Messages } from "../messages/index.ts";
import { AGGREGATES } from "../query/names.ts";
import { gapBetween, nearest } from "../values/nearest.ts";
import { type Flags, OPTIONS, type OptionSyntax } from "./options.ts";
import { COMMANDS, COMMON_OPTIONS, type CommandName } from "./syntax.ts";

export type Arguments = ReturnType<typeof splitArguments>;

/** Never fails, so that even wrong usage is reported in the language and form that were asked for. */
export function splitArguments(args: string[]) {
  const options = Object.entries<OptionSyntax>(OPTIONS).map(([name, { short, value }]) => {
    return [typedName(name), { type: value ? "string" : "boolean", ...(short && { short }) }] as const;
  });
  return parseArgs({ args, options: Object.fromEntries(options), strict: false, tokens: true });
}

export function commandIn({ positionals: [name] }: Arguments, say: Messages): CommandName | undefined {
  if (name === undefined || name === "help") return undefined;
  if (Object.hasOwn(COMMANDS, name)) return name as CommandName;
  throw new Failure("usage", say.unknownCommand(name, suggestion(name, Object.keys(COMMANDS))));
}

/** `-Nq4VTz` is a code, and not the options `-N`, `-q`, `-V` and more. */
export function requireNoDashedOperand({ tokens }: Arguments, args: string[], say: Messages): void {
  const known = Object.values<OptionSyntax>(OPTIONS).map(({ short }) => `-${short}`);
  for (const token of tokens) {
    const typed = args[token.index] ?? "";
    const isStrange = token.kind === "option" && /^-[^-]./.test(typed) && !known.includes(token.rawName);
    if (isStrange) throw new Failure("usage", say.dashedOperand(typed));
  }
}

export function flagsIn({ tokens }: Arguments, command: CommandName, say: Messages): Flags {
  const allowed = [...COMMON_OPTIONS, ...COMMANDS[command].options];
  const flags: Flags = {};
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const name = allowed.find((option) => typedName(option) === token.name);
    if (!name) {
      throw new Failure(
        "usage",
        say.unknownOption(token.rawName, command, suggestion(token.name, allowed.map(typedName))),
      );
    }
    const { value: takes, read = String, repeats }: OptionSyntax = OPTIONS[name];
    const value = token.value === undefined ? (takes ? undefined : true) : takes && read(token.value);
    if (value === undefined) throw new Failure("usage", say.badValue(token.rawName, takes, token.value));
    const fn = AGGREGATES.find((one) => one === name);
    if (fn) {
      flags.figures = [...(flags.figures ?? []), takes ? { fn, column: String(value) } : { fn }];
    } else if (repeats) {
      Object.assign(flags, { [name]: [...((flags[name] as unknown[] | undefined) ?? []), value] });
    } else if (takes && name !== "lang" && name in flags) {
      throw new Failure("usage", say.repeatedOption(token.rawName));
    } else {
      Object.assign(flags, { [name]: value });
    }
  }
  const isCsv = flags.output === undefined ? flags.csv : /\.csv$/i.test(flags.output);
  if (flags.csv && !isCsv) throw new Failure("usage", say.csvOrWorkbook);
  if (flags.separator !== undefined && !isCsv) throw new Failure("usage", say.separatorNeedsCsv);
  return flags;
}

export function operandsIn(
  { positionals: [, ...operands], values }: Arguments,
  command: CommandName,
  say: Messages,
): string[] {
  const expected: string[] = COMMANDS[command].operands;
  const missing = expected[operands.length];
  if (missing?.startsWith("<")) throw new Failure("usage", say.missingOperand(missing.replace("...", ""), command));
  const extra = operands[expected.length];
  if (extra !== undefined && !expected.at(-1)?.includes("...")) {
    throw new Failure("usage", say.extraOperand(extra, command));
  }
  // Taken for a code or a word, a file's name would give a confident "absent" from another file.
  const file = operands.find((operand) => TABLE_FILE_NAME.test(operand) && existsSync(operand));
  if (file && (command === "get" || command === "search" || (command === "ask" && operands.length > 1))) {
    throw new Failure("usage", values.catalog ? say.fileAmongWords(file, command) : say.extraOperand(file, command));
  }
  return operands;
}

function suggestion(typed: string, known: string[]): string | undefined {
  return nearest(typed, known, 1).find((name) => gapBetween(typed, name) <= 2);
}

import { typedName } from "../messages/grammar.ts";
import type { Messages } from "../messages/index.ts";
import { OPTIONS, type OptionName, type OptionSyntax } from "./options.ts";
import { COMMANDS, COMMON_OPTIONS, type CommandName } from "./syntax.ts";

const TERM_WIDTH = 22;

export function helpLines(command: CommandName | undefined, { help }: Messages): string[] {
  const usageOf = (name: CommandName): string => [name, ...COMMANDS[name].operands].join(" ");
  const entry = (term: string, meaning: string): string => `  ${term.padEnd(TERM_WIDTH)} ${meaning}`;
  const optionEntry = (name: OptionName): string => {
    const { short, value = "" }: OptionSyntax = OPTIONS[name];
    return entry(`${short ? `-${short}, ` : ""}--${typedName(name)} ${value}`, help[name]);
  };
  const section = (title: string, entries: string[]): string[] => (entries.length > 0 ? ["", title, ...entries] : []);
  const commands = (Object.keys(COMMANDS) as CommandName[]).map((name) => entry(usageOf(name), help[name]));

  return [
    `skuproof ${command ? usageOf(command) : help.anyCommand} [options]`,
    command ? help[command] : help.about,
    ...(command
      ? section(help.optionsTitle, COMMANDS[command].options.map(optionEntry))
      : section(help.commandsTitle, commands)),
    ...section(help.commonTitle, COMMON_OPTIONS.map(optionEntry)),
  ];
}

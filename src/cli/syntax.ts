import type { CommandModule } from "./invocation.ts";
import { type OptionName, QUERY_OPTIONS, READING_OPTIONS, type ReadingOption } from "./options.ts";

// Every command, declared once for the parser and for the help.

export interface CommandSyntax {
  /** `<needed>` or `[optional]`, with `...` for several. */
  operands: string[];
  options: OptionName[];
  /** A command's code, and what it depends on, loads only when it runs. */
  load(): Promise<CommandModule>;
}

export const COMMON_OPTIONS: OptionName[] = [
  "catalog",
  "on",
  ...(Object.keys(READING_OPTIONS) as ReadingOption[]),
  "lang",
  "json",
  "help",
  "version",
];

const EXPORT_OPTIONS: OptionName[] = ["output", "csv", "separator"];

export const COMMANDS = {
  ask: {
    operands: ["<question...>"],
    options: ["model", "timeout", "comment"],
    load: () => import("./commands/ask.ts"),
  },
  chat: { operands: [], options: ["model", "timeout", "comment"], load: () => import("./commands/chat.ts") },
  get: {
    operands: ["<code...>"],
    options: ["columns", "table", ...EXPORT_OPTIONS],
    load: () => import("./commands/get.ts"),
  },
  search: {
    operands: ["[word...]"],
    options: [...QUERY_OPTIONS, "query", ...EXPORT_OPTIONS],
    load: () => import("./commands/search.ts"),
  },
  check: {
    operands: ["<list...>"],
    options: ["price", "stock", "times", "where", "columns", "table", "quantity", "listPrice", ...EXPORT_OPTIONS],
    load: () => import("./commands/check.ts"),
  },
  diff: {
    operands: ["<old>", "<new>"],
    options: ["columns", "map", "minChange", "only", "all", ...EXPORT_OPTIONS],
    load: () => import("./commands/diff.ts"),
  },
  inspect: { operands: [], options: [], load: () => import("./commands/inspect.ts") },
  verify: { operands: ["<receipt>"], options: [], load: () => import("./commands/verify.ts") },
  serve: { operands: [], options: ["noView"], load: () => import("./commands/serve.ts") },
  demo: { operands: ["[code]"], options: ["model", "timeout"], load: () => import("./commands/demo.ts") },
  doctor: { operands: [], options: ["model", "timeout"], load: () => import("./commands/doctor.ts") },
} satisfies Record<string, CommandSyntax>;

export type CommandName = keyof typeof COMMANDS;

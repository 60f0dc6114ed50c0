import { Failure } from "../failure.ts";
import { typedName } from "../messages/grammar.ts";
import type { Messages } from "../messages/index.ts";
import type { CatalogFile } from "../store/sources.ts";
import { stemOf } from "../store/stack.ts";
import { type Flags, type OptionSyntax, READING_OPTIONS, type ReadingOption } from "./options.ts";

/**
 * Each file with its reading options: those given for all, and those given for it alone, as in `--key stock=Art`.
 * A file is named by its stem, or by its place in `roles`, such as `old`.
 */
export function catalogFiles(paths: string[], flags: Flags, say: Messages, roles: string[] = []): CatalogFile[] {
  const stems = paths.map((path) => stemOf(path).toLowerCase());
  return paths.map((path, at) => {
    const file: CatalogFile = { path };
    for (const option of Object.keys(READING_OPTIONS) as ReadingOption[]) {
      const given = (flags[option] ?? []).map((text) => {
        const owner = [...roles, ...stems].find((name) => text.toLowerCase().startsWith(`${name}=`));
        return { owner, text: owner === undefined ? text : text.slice(owner.length + 1) };
      });
      const names = [roles[at], roles.includes(stems[at] ?? "") ? undefined : stems[at]];
      const own = given.filter(({ owner }) => owner !== undefined && names.includes(owner)).map(({ text }) => text);
      // What is said of a catalogue's key or sheet is not said of the list that is checked against it.
      const takesShared = roles[at] !== "list" || option === "decimal";
      const shared = given.filter(({ owner }) => owner === undefined && takesShared).map(({ text }) => text);
      const texts = option === "hide" ? [...shared, ...own] : own.length > 0 ? own : shared;
      if (texts.length > 0) Object.assign(file, { [option]: readValues(option, texts, say) });
    }
    return file;
  });
}

function readValues(option: ReadingOption, texts: string[], say: Messages): unknown {
  if (option === "sheet") return texts;
  if (option === "hide" || option === "fill") {
    const names = texts.flatMap((list) => list.split(",").map((name) => name.trim()));
    // An unset shell variable gives an empty name, and the column that it stood for would be shown.
    if (option === "hide" && names.includes("")) throw new Failure("usage", say.emptyHideName);
    return names.filter(Boolean);
  }
  const [text = "", ...others] = texts;
  const [flag, { value: takes, read = String }]: [string, OptionSyntax] = [
    `--${typedName(option)}`,
    READING_OPTIONS[option],
  ];
  if (others.length > 0) throw new Failure("usage", say.repeatedOption(flag));
  const value = read(text);
  if (value === undefined) throw new Failure("usage", say.badValue(flag, takes, text));
  return value;
}

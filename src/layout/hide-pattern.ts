import { fold } from "../values/fold.ts";

/**
 * Whether one name of the `hide` option matches a column. `cost` matches `Cost`, a second `cost (2)`,
 * `variants.cost` and `cost.net`. `*` matches any characters. `path` has the keys that lead to a nested field.
 */
export function matchesHidePattern(pattern: string, column: string, path: string[] = []): boolean {
  const literals = `.${fold(pattern)}.`.split("*");
  const names = [column, column.replace(/ \(\d+\)$/, ""), path.join(".").replace(/\w+:(?=\S)/g, "")];
  return names.some((name) => containsInOrder(`.${fold(name)}.`, literals));
}

function containsInOrder(text: string, literals: string[]): boolean {
  let offset = 0;
  for (const literal of literals) {
    const index = text.indexOf(literal, offset);
    if (index === -1) return false;
    offset = index + literal.length;
  }
  return true;
}

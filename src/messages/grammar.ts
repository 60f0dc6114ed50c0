import type { Occurrences } from "../values/occurrences.ts";

/** A sentence for each kind in a tagged list, so that the type checker sees a kind that has none. */
export type Wording<Tagged extends { kind: string }> = {
  [Kind in Tagged["kind"]]: string | ((details: Extract<Tagged, { kind: Kind }>) => string);
};

export function countEn(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** In French, zero is singular. */
export function countFr(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count < 2 ? one : many}`;
}

/** `lines 4, 9…` */
export function linesOf(
  { count, lines, sheetRows, table }: Occurrences & { table?: string },
  word: "line" | "ligne",
): string {
  const listed = (numbers: number[]): string => `${numbers.join(", ")}${count > numbers.length ? "…" : ""}`;
  const inSheet = sheetRows
    ? `${word === "line" ? "; in a spreadsheet, " : " ; dans un tableur, "}${listed(sheetRows)}`
    : "";
  return `${table ? `${table}, ` : ""}${word}${lines.length > 1 ? "s" : ""} ${listed(lines)}${inSheet}`;
}

/** `10,000`. Intl would do it, and add 10 ms to every command. */
export function grouped(count: number, separator: string): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, separator);
}

/** `headerRow` is typed `header-row`. */
export function typedName(option: string): string {
  return option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

export function word<Tagged extends { kind: string }>(wording: Wording<Tagged>, details: Tagged): string {
  const sentence = wording[details.kind as Tagged["kind"]] as string | ((details: Tagged) => string);
  return typeof sentence === "string" ? sentence : sentence(details);
}

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { type Catalog, openCatalog } from "skuproof";

/** One thing that the user must be shown, whichever call leads to it. */
export type Expectation =
  /** These products and no other, in any order. */
  | { kind: "exactly"; codes: string[] }
  /** A list that begins with these products, in this order. */
  | { kind: "first"; codes: string[] }
  /** `value` has a decimal point, whatever the file has. */
  | { kind: "cell"; code: string; column: string; value: string }
  /** `label` is the group or the store that the figure is for. */
  | { kind: "figure"; value: number; label?: string }
  | { kind: "absent"; code: string }
  /** The answer says that the files cannot answer the question, or a part of it. */
  | { kind: "cannot" };

export interface Question {
  /** The catalogue's name and a number, such as `tarif-03`. */
  id: string;
  files: string[];
  language: "fr" | "en";
  topic: string;
  text: string;
  /** Model-labelled, and worked out from the files without skuproof. */
  expect: Expectation[];
}

export const QUESTIONS: Question[] = JSON.parse(readFileSync(new URL("questions.json", import.meta.url), "utf8"));

/** A name is a question's id or a catalogue's name. With none, all the questions. */
export function questionsNamed(names: string[]): Question[] {
  const unknown = names.find((name) => !QUESTIONS.some((question) => isNamed(question, name)));
  if (unknown !== undefined) {
    const catalogs = [...new Set(QUESTIONS.map(catalogName))].join(", ");
    throw new Error(`no question is named ${unknown}. Give an id, such as tarif-03, or a catalogue: ${catalogs}.`);
  }
  return QUESTIONS.filter((question) => names.length === 0 || names.some((name) => isNamed(question, name)));
}

export function openCatalogOf({ files, language }: Question): Promise<Catalog> {
  const paths = files.map((file) => fileURLToPath(new URL(`catalogs/${file}`, import.meta.url)));
  return openCatalog(paths, { lang: language });
}

function isNamed(question: Question, name: string): boolean {
  return name === question.id || name === catalogName(question);
}

function catalogName({ id }: Question): string {
  return id.replace(/-\d+$/, "");
}

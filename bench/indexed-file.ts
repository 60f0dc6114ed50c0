import { catalogFile } from "./catalog-files.ts";
import { answerByCli } from "./command-line.ts";
import { figure, progress } from "./markdown.ts";
import { newQuestion } from "./questions.ts";

/** A CSV catalogue with every index built, by processes that have ended: warm figures include none of that cost. */
export async function indexedFile(size: number): Promise<string> {
  progress(`indexing ${figure(size)} rows`);
  const file = catalogFile(size);
  for (const kind of ["lookUp", "words", "count", "stockValue"] as const)
    await answerByCli(file, newQuestion(kind, size));
  return file;
}

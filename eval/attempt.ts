import { type Answer, type AskOptions, ask, Failure } from "skuproof";
import { judge, type Score } from "./judge.ts";
import { openCatalogOf, type Question } from "./question.ts";

export interface Attempt {
  question: Question;
  score: Score;
  /** What the user would have read. */
  shown: string;
  /** Left out when the run was stopped. */
  answer?: Answer;
}

export async function attempt(question: Question, options: Omit<AskOptions, "catalog">): Promise<Attempt> {
  using catalog = await openCatalogOf(question);
  try {
    const answer = await ask(question.text, { ...options, catalog });
    return { question, score: judge(answer, question.expect), shown: answer.text, answer };
  } catch (error) {
    // A bad key or an outage says nothing of the model, so it ends the evaluation instead of lowering the score.
    if (!(error instanceof Failure) || ["api", "setup", "internal"].includes(error.code)) throw error;
    return { question, score: "flagged", shown: error.message };
  }
}

import { answerOf } from "../answer/answer.ts";
import { type Answer, findingsOf } from "../answer/findings.ts";
import type { Opened } from "../library/open.ts";
import { labelsOf } from "../query/bind/schema.ts";
import { collect, unlessEmpty } from "../query/fields.ts";
import { QUERY_TOOL } from "../query/names.ts";
import type { Result } from "../query/result.ts";
import type { Tables } from "../store/tables.ts";
import { fold } from "../values/fold.ts";
import type { Run } from "./agent-process.ts";
import { overlookedCodes } from "./codes/overlooked-codes.ts";
import type { Exchange } from "./exchange.ts";
import { ownNumbers } from "./own-numbers.ts";
import { currentResult, lookupOf } from "./ruled-call.ts";
import type { Turn } from "./turn.ts";

interface Asked {
  question: string;
  earlier: Exchange[];
  comment: boolean;
}

// A script without spaces is read a character at a time.
const WORD = /[\u3040-\u30ff\u4e00-\u9fff]|(?:(?![\u3040-\u30ff\u4e00-\u9fff])[\p{L}\p{M}\p{N}])+/gu;

/** The answer to a finished turn: its calls' results, and what they left out of the question. */
export function conclude({ workspace, say }: Opened, asked: Asked, turn: Turn, run: Run): Promise<Answer> {
  const { question, earlier, comment } = asked;
  return workspace.use(async (tables) => {
    const results = await resultsOf(turn, question, tables);
    const unanswered = unlessEmpty(turn.unanswered) && {
      words: quotedFrom(question, turn.unanswered),
      columns: labelsOf({ tables: tables.stacks }),
    };
    const questions = [question, ...earlier.map((exchange) => exchange.question)];
    return answerOf(
      findingsOf(tables, say.lang, results, {
        question,
        model: run.model,
        unproven: turn.refusal ?? (unanswered ? "unanswered" : results.length === 0 ? "no-call" : undefined),
        unanswered,
        ownNumbers: unlessEmpty(ownNumbers(turn.ran, questions)),
        usage: { requests: run.requests, rowsSent: turn.sent.rows, valuesSent: turn.sent.values, costUsd: run.costUsd },
        comment: (comment && run.reply.trim()) || undefined,
      }),
    );
  });
}

async function resultsOf({ ran }: Turn, question: string, tables: Tables): Promise<Result[]> {
  const results: Result[] = [];
  for (const one of ran) {
    const result = await currentResult(one, tables);
    // The last calls are the answer, even if the model forgot to say so.
    const isFollowed = one.batch !== ran.at(-1)?.batch;
    // A lone figure is as short as a step's line, and may be half of the answer.
    const isLoneFigure = result.groups !== undefined && result.totalGroups === undefined;
    const isStep = result.tool === QUERY_TOOL && isFollowed && ((!one.final && !isLoneFigure) || result.total === 0);
    results.push(isStep ? { ...result, step: true } : result);
  }
  const overlooked = ran.length > 0 ? await overlookedCodes(question, ran, tables) : [];
  if (overlooked.length > 0) results.push({ ...collect(await lookupOf(overlooked).run(tables)), added: true });
  return results;
}

/**
 * The stretches of the question that the model quoted, as the user wrote them. A phrase that does not stand
 * there whole is dropped: the question's words in another order would be the model's own.
 */
function quotedFrom(question: string, phrases: string[]): string[] {
  const words = [...question.matchAll(WORD)];
  const folded = words.map(([word]) => fold(word));
  const stretchOf = (phrase: string): string[] => {
    const wanted = (phrase.match(WORD) ?? []).map(fold);
    const at = folded.findIndex((_, first) => wanted.every((word, next) => folded[first + next] === word));
    const [first, last] = [words[at], words[at + wanted.length - 1]];
    return first && last ? [question.slice(first.index, last.index + last[0].length)] : [];
  };
  const stretches = phrases.flatMap((phrase) => {
    const whole = stretchOf(phrase);
    return whole.length > 0 ? whole : phrase.split(/[,;\n]/).flatMap(stretchOf);
  });
  return [...new Set(stretches)];
}

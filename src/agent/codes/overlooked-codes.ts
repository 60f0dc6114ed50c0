import { LOOKUP_TOOL } from "../../query/names.ts";
import { expressionsOf, type Plan, testsOf } from "../../query/plan.ts";
import { textOf } from "../../query/print.ts";
import type { Lookup } from "../../query/query.ts";
import { type Codes, codesOf } from "../../store/stack-codes.ts";
import type { Tables } from "../../store/tables.ts";
import { normalizeCode, shapeOf } from "../../values/codes.ts";
import { fold } from "../../values/fold.ts";
import { otherWords, type Span } from "../../values/prose/codes.ts";
import type { RanCall } from "../ruled-call.ts";
import { hasShapeOfCode, mayHoldCode } from "./code-looks.ts";
import { codesLookedUp } from "./named-codes.ts";
import { nameSameRows, readTyped } from "./typed-text.ts";

const DECIMAL_OR_PLAIN_WORDS = /^(\d+[.,]\d+|[\p{L}\s'’]+|[^\p{L}\p{N}]*)$/u;
/** Such as R2 and C104, which in a parts list are places on a board. */
const SHORT = /^[\p{L}\p{N}]{1,4}$/u;
const ROUND_OR_YEAR = /^(\d{1,3}00|(19|20)\d\d)$/;
const BETWEEN_ITEMS = String.raw`\s*(?:[,;/&\n]|and|or|vs|et|ou)\s*`;

/** The codes of the question that no call has dealt with, whether or not they are in the file. */
export async function overlookedCodes(question: string, calls: RanCall[], tables: Tables): Promise<string[]> {
  const [stack] = tables.stacks;
  const lookedUp = calls.flatMap(({ call }) => codesLookedUp(call));
  // A query may name an absent code without saying so.
  const unreported = calls.flatMap(({ absent }) => absent);
  if (lookedUp.length + unreported.length === 0 && !mayHoldCode(question, stack.layout.shapes)) return [];
  const codes = await codesOf(stack);
  const typed = readTyped(question, codes);
  const textAt = ({ start, end }: Span): string => typed.text.slice(start, end);
  const inFile = typed.known.map(textAt);
  const isMentioned = (code: string): boolean => calls.some((ran) => mentions(ran, code));
  const named = [...lookedUp, ...unreported, ...inFile.filter(isMentioned)];
  const usedNumbers = calls.flatMap(numbersUsedBy);
  const shapes = [...stack.layout.shapes, ...lookedUp.map(shapeOf)];

  const skipped = [
    ...inFile.filter((code) => !DECIMAL_OR_PLAIN_WORDS.test(code) && !isMentioned(code)),
    ...otherWords(typed)
      .map(textAt)
      .filter(
        (word) => hasShapeOfCode(word, shapes) && !calls.some((ran) => ran.result.total > 0 && mentions(ran, word)),
      ),
  ].filter((word) => {
    const hasSibling = named.some((code) => shapeOf(code) === shapeOf(word));
    if (/^\d+$/.test(word)) return !usedNumbers.includes(word) && isNumberACode(word, typed.text, named);
    return !SHORT.test(word) || hasSibling || (named.length === 0 && inFile.includes(word));
  });
  return distinct([...unreported, ...skipped], lookedUp, codes);
}

/** A bare number is more often a quantity. It is a code when listed with one, or when it is long and not round. */
function isNumberACode(number: string, question: string, named: string[]): boolean {
  const hasSibling = named.some((code) => /^\d+$/.test(code) && Math.abs(code.length - number.length) <= 1);
  const listed = new RegExp(
    String.raw`\d${BETWEEN_ITEMS}${number}(?!\d|[.,]\d| ?x| of | de )|(?<!\d)${number}${BETWEEN_ITEMS}\d`,
  );
  if (hasSibling && number.length > 1 && listed.test(question)) return true;
  return !ROUND_OR_YEAR.test(number) && number.length >= (hasSibling ? 4 : 5);
}

function numbersUsedBy({ call, plan }: RanCall): string[] {
  const { quantities, times, per, columns, where = [] } = call.tool === LOOKUP_TOOL ? call.input : ({} as Lookup);
  const used = plan
    ? [
        valuesIn(plan),
        expressionsOf(plan).map(textOf),
        plan.limit,
        plan.offset,
        "having" in plan.output && plan.output.having?.literal.typed,
      ]
    : [quantities, times, per, columns, where.map(({ value }) => value)];
  return used.join().split(/\D+/);
}

function mentions({ plan }: RanCall, code: string): boolean {
  return !!plan && valuesIn(plan).some((text) => ` ${fold(text)} `.includes(` ${fold(code)} `));
}

function valuesIn({ words, filter }: Plan): string[] {
  const literals = testsOf(filter).flatMap((test) => (test.kind === "literals" ? test.literals : []));
  return [words.map(({ text }) => text).join(" "), ...literals.map(({ typed }) => String(typed))];
}

function distinct(wanted: string[], lookedUp: string[], codes: Codes): string[] {
  const seen = [...lookedUp];
  for (const code of wanted) {
    const isSame = (other: string): boolean =>
      fold(normalizeCode(other)) === fold(normalizeCode(code)) && nameSameRows(codes, other, code);
    if (!seen.some(isSame)) seen.push(code);
  }
  return seen.slice(lookedUp.length);
}

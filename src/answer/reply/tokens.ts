import { shapeOf } from "../../values/codes.ts";
import { blankedOut, isMadeLikeCode, otherWords, type Span, scanCodes, spansOf } from "../../values/prose/codes.ts";
import { toAsciiDigits } from "../../values/prose/digits.ts";
import { type ScannedFigure, scanFigures } from "../../values/prose/figures.ts";
import { plainText } from "../../values/prose/plain.ts";
import * as cue from "./cues.ts";
import type { Line } from "./lines.ts";
import type { Called, Owners } from "./owners.ts";

type Found = Span &
  (
    | ({ kind: "figure" } & ScannedFigure)
    /** A `word` is made like a code or a size, and names nothing in the results. Shaped as their codes are, it has an owner. */
    | ({ kind: "name" | "word" } & Called)
    | { kind: "availability" }
  );

/** Its places are in its line. The texts around it are `plainText`, without the names and codes. */
export type ReplyToken = Found & {
  written: string;
  /** The rest of its clause. In a table, its column's name comes before. */
  before: string;
  after: string;
  /** Its clause, or its row. */
  context: string;
};

/** A sentence, or a table's row. */
export type Passage = { line: Line; tokens: ReplyToken[] };

/** How far a token's surroundings are read, in characters and in tokens, so that a long line takes linear time. */
const REACH = 200;
const RECENT_TOKENS = 20;
const NUMERIC = /^[\d.,\s]+$/;
/** A shorter number is a code and a count too often. */
const SHORTEST_SURE_CODE = 4;

export function passagesOf(line: Line, owners: Owners): Passage[] {
  const [found, rest] = findIn(line.text, owners);
  const endsOf = (pattern: RegExp): number[] => spansOf(pattern, rest).map(({ end }) => end);
  const sentences = line.header ? [] : endsOf(cue.SENTENCE_END);
  const clauses = line.header ? endsOf(/\|/g) : [...sentences, ...endsOf(cue.CLAUSE_END)].sort((a, b) => a - b);
  const plain = plainText(rest);
  const between = (from: number, to: number): string => plain.slice(Math.max(0, from), to).replace(/ +/g, " ");

  const passages: Passage[] = [];
  let [sentence, clause] = [0, 0];
  for (const one of found.sort((a, b) => a.start - b.start)) {
    const { start, end } = one;
    if (passages.length === 0 || (sentences[sentence] ?? end) <= start) passages.push({ line, tokens: [] });
    while ((sentences[sentence] ?? end) <= start) sentence++;
    while ((clauses[clause] ?? end) <= start) clause++;
    const heading = plainText(line.header?.[clause] ?? "").replace(/^\W*(in|en) stock\W*$/, "stock");
    const before = `${heading.trim()} ${between(Math.max(start - REACH, clauses[clause - 1] ?? 0), start).trimStart()}`;
    const after = between(end, Math.min(end + REACH, clauses[clause] ?? plain.length));
    const context = `${before} ${line.header ? between(start - REACH, end + REACH) : after}`;
    const { tokens } = passages.at(-1) as Passage;
    const recent = tokens.slice(-RECENT_TOKENS);
    const latest = recent.findLast((token): token is ReplyToken & Called => token.kind === "name");
    const token = { ...one, written: line.text.slice(start, end), before, after, context };
    // In `48 in stock`, the figure is the claim.
    if (one.kind === "availability" && recent.some(({ kind }) => kind === "figure") && cue.FIGURE_BEFORE.test(before))
      continue;
    tokens.push(asCode(token, line.text[start - 1] === "(" && line.text[end] === ")", latest, owners));
  }
  return passages;
}

/** Gives the tokens, and the text without its names and codes. */
function findIn(text: string, owners: Owners): [Found[], string] {
  const isName = (stretch: string): boolean =>
    owners.isCalled(stretch.replace(/ {2,}/g, " ")) && !NUMERIC.test(stretch);
  const names = scanCodes(plainText(text), isName).known.flatMap((span): Found | [] => {
    const named = owners.named(text.slice(span.start, span.end));
    return named ? { kind: "name", ...span, ...named } : [];
  });
  const unnamed = toAsciiDigits(blankedOut(text, names)).replace(cue.NO_CLAIM, (match) => " ".repeat(match.length));
  const words = otherWords(scanCodes(plainText(unnamed), () => false)).flatMap((span): Found | [] => {
    const code = unnamed.slice(span.start, span.end);
    if (!isMadeLikeCode(code)) return [];
    const absent = owners.shapes.has(shapeOf(code)) ? [{ code, entries: [] }] : [];
    return { kind: "word", ...span, isCode: true, owners: absent };
  });
  const rest = blankedOut(unnamed, words);
  const figures = scanFigures(rest).map((figure): Found => ({ kind: "figure", ...figure }));
  const stocks = spansOf(cue.AVAILABILITY, plainText(rest)).map((span): Found => ({ kind: "availability", ...span }));
  return [[...names, ...words, ...figures, ...stocks], rest];
}

/** A number is the code or the key that it spells, unless its place or the words beside it make it a figure. */
function asCode(token: ReplyToken, isBracketed: boolean, latest: Called | undefined, owners: Owners): ReplyToken {
  const { kind, written, before, after } = token;
  if (kind !== "figure" || token.unit || cue.STOCK_BEFORE.test(before) || cue.PRICE_BEFORE.test(before)) return token;
  const named = owners.named(written);
  const isAfterItsName = isBracketed && named?.owners.some((owner) => latest?.owners.includes(owner));
  const doubts = [latest, written.length < SHORTEST_SURE_CODE, cue.STOCK_AFTER.test(after)].filter(Boolean);
  return named && (isAfterItsName || doubts.length < 2) ? { ...token, kind: "name", ...named } : token;
}

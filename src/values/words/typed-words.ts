import { MARK } from "./marks.ts";
import { GAP, INCH, readTokens, type Token } from "./tokens.ts";

/** One of the user's words. Its tokens must follow each other in one cell. */
export interface TypedWord {
  /** Folded, without the signs around it. */
  text: string;
  tokens: Token[];
}

/** A pair of quotes around words, which would otherwise end in an inch mark when they end in a digit. */
const QUOTED = /(?<!\S)["“]([^"“”]*)["”]/g;

export function typedWordsOf(typed: string): TypedWord[] {
  const { tokens } = readTokens(typed.replace(QUOTED, " $1 "));
  // Someone who types no capital may mean mega by `m`.
  if (typed === typed.toLowerCase()) for (const token of tokens) if (token.kind === "letters") token.mark = undefined;
  const words: Token[][] = [];
  tokens.forEach((token, at) => {
    const previous = tokens[at - 1];
    if (token.written === "%" && previous?.kind !== "number") return;
    const touches = previous && token.place - previous.place === GAP.touching;
    const continues = touches || token.written === "%" || isTimesSign(tokens, at) || isTimesSign(tokens, at - 1);
    const word = continues ? words.at(-1) : undefined;
    if (word) word.push(token);
    else words.push([token]);
  });
  return words.map((word) => ({ text: writtenText(word), tokens: withoutNeedlessMark(word) }));
}

export function writtenText(tokens: Token[]): string {
  return tokens.map(({ before, written }, at) => (at === 0 ? written : before + written)).join("");
}

/** The word with the sign and the capital that its value depends on. */
export function markedTextOf({ text, tokens: [first, second] }: TypedWord): string {
  if (first?.kind !== "number") return text;
  const sign = first.mark ? first.before.slice(-1) : "";
  const isCapital = second?.mark === MARK.mega || second?.mark === MARK.loneCapitalM;
  return sign + (isCapital ? text.replace("m", "M") : text).replace(/ω$/, "Ω");
}

/** `M6 x 20` is one word, or `2 x 4` would find `4 x 2`. */
function isTimesSign(tokens: Token[], at: number): boolean {
  return tokens[at]?.written === "x" && tokens[at - 1]?.kind === "number" && tokens[at + 1]?.kind === "number";
}

/** Only inches come in fractions, so files often leave their mark out. */
function withoutNeedlessMark(word: Token[]): Token[] {
  return word.at(-1)?.forms[0] === INCH && word.at(-2)?.written.includes("/") ? word.slice(0, -1) : word;
}

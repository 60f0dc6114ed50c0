import { fold, unescaped } from "../fold.ts";
import { addMarks, type Mark } from "./marks.ts";
import { DECIMAL_OF_VOLTS, FRACTION, LETTER_AS_POINT, NUMBER, numberForms } from "./written-numbers.ts";

/** A run of letters, a number, or one sign. `TRX450SE` is three tokens. */
export interface Token {
  /** A `sign` is a character of a script without spaces, or `%`. */
  kind: "letters" | "number" | "sign";
  /** What it is compared as: nearly always one text. `2,50` is `2.5`. */
  forms: string[];
  /** The folded text between it and the token before, and its own. */
  before: string;
  written: string;
  /** Rises from one token to the next by `GAP`. */
  place: number;
  mark?: Mark;
}

/**
 * How far apart two tokens are: `O-ring` touch, `O ring` are spaced, and a comma or a bracket parts them.
 * Beyond `widest`, which is less than twice `touching`, another token may stand between them.
 */
export const GAP = { touching: 5, spaced: 6, parted: 7, widest: 9 } as const;

/** The inch mark is read as this word. */
export const INCH = "inch";
/** The rest of a longer token is not compared. */
export const LONGEST_TOKEN = 64;

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}ー`;
// The groups are those that `tokensIn` names. Named groups, like `matchAll`, would double the time of reading.
const NUMERIC = String.raw`(${LETTER_AS_POINT})|(${FRACTION})|(${NUMBER})|((?<=\d)(?:["”]|''|′′))`;
// Unicode's classes take longer to compile than a search takes, and most text is ASCII once it is folded.
const ASCII_TOKEN = new RegExp(`${NUMERIC}|(%)|[a-z]+`, "g");
let anyToken: RegExp | undefined;
/** The second is the Cyrillic letter. */
const TIMES_SIGN = /(?<=\d ?)[*х](?= ?\d)/g;
const PARTS_WORDS = /[,;|()[\]{}、。]/;

/** The one reader of words: the file's text and the user's both go through it. `end` is the place after the last. */
export function readTokens(text: string): { tokens: Token[]; end: number } {
  const cased = keptApart(text);
  const folded = fold(cased).replace(TIMES_SIGN, "x");
  const tokens: Token[] = [];
  let [place, read] = [0, 0];
  const pattern = tokenPatternFor(folded);
  for (let match = pattern.exec(folded); match; match = pattern.exec(folded)) {
    let before = folded.slice(read, match.index);
    for (const token of tokensIn(match, before)) {
      place += gapOf(before);
      tokens.push({ kind: token.kind, forms: token.forms, before, written: token.written, place, mark: undefined });
      before = "";
    }
    read = match.index + match[0].length;
  }
  addMarks(tokens, cased);
  return { tokens, end: place + (PARTS_WORDS.test(folded.slice(read)) ? GAP.parted - GAP.spaced : 0) };
}

function tokenPatternFor(folded: string): RegExp {
  if (/^[ -~]*$/.test(folded)) return ASCII_TOKEN;
  const letters = String.raw`(?:(?![${UNSPACED}\d])[\p{L}\p{M}\p{N}])+`;
  anyToken ??= new RegExp(String.raw`${NUMERIC}|([${UNSPACED}]\p{M}*|%)|${letters}`, "gu");
  return anyToken;
}

/** Folding would make `11/2` of `1½` and `acmetm` of `Acme™`. `5m²` and `5m2` are areas, where `5M2` is a resistance. */
function keptApart(text: string): string {
  return unescaped(text)
    .replace(/(?<=\d)(?=[¼-¾⅐-⅞])|[™℠]/g, " ")
    .replace(/(?<=\d)(?=m[23]|[mM][²³])/g, "-");
}

function gapOf(before: string): number {
  if (!before) return GAP.touching;
  if (PARTS_WORDS.test(before)) return GAP.parted;
  return before.includes(" ") ? GAP.spaced : GAP.touching;
}

function tokensIn(match: RegExpExecArray, before: string): Pick<Token, "kind" | "forms" | "written">[] {
  const written = match[0].slice(0, LONGEST_TOKEN);
  const [, letterAsPoint, fraction, number, inch, sign] = match;
  if (letterAsPoint) {
    return [
      { kind: "number", forms: numberForms(written.replace(/\D/, ".")), written },
      { kind: "letters", forms: [written.replace(/\d/g, "")], written: "" },
    ];
  }
  if (fraction) return [{ kind: "number", forms: [written.replace("-", " ")], written }];
  if (number) {
    const end = match.index + number.length;
    const volts = match.input[end] === "v" && DECIMAL_OF_VOLTS.exec(match.input.slice(end, end + 4));
    const forms = volts && /^\d\d?$/.test(written) ? [written, `${written}.${volts[1]}`] : numberForms(written);
    return [{ kind: "number", forms, written }];
  }
  if (inch) return [{ kind: "letters", forms: [INCH], written }];
  if (sign) return [{ kind: "sign", forms: [written], written }];
  const letters = written.replace(/^μ(?![α-ψ])/, "u").replace(/^([kmu]?)ω$/, "$1ohm");
  // Before a small letter, `\n` may be a line break or the start of a folder's name.
  const mayFollowBreak = before.endsWith("\\") && /^[nrt]./.test(letters);
  return [{ kind: "letters", forms: mayFollowBreak ? [letters, letters.slice(1)] : [letters], written }];
}

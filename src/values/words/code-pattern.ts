/** How a folded cell of codes may hold what was typed. */
export interface CodePattern {
  whole: RegExp;
  begun: RegExp;
  /** Any text with such a cell in it passes this quicker test, folded or not. */
  possible: RegExp;
}

// Unicode classes would take milliseconds to compile, once for each character typed.
export const PUNCTUATION = "[ -/:-@[-`{-~]";
const CHARACTER = new RegExp(`(${PUNCTUATION}*)(?!${PUNCTUATION})(.)`, "gu");
/** `f3028` may be `F.3.028`. In anything shorter the signs between digits matter: `47k` is not `4.7K`. */
const MAY_LACK_SIGNS = /^[^\d]+(\d\D*){3}|^(\D*\d){6}/;
/** The start of the cell, or of an item in a list. The comma of `0,5` starts none. */
const CODE_START = String.raw`(?:^|[;|]|\D,|\d{4},)${PUNCTUATION}{0,3}`;

/** No sign of `typed` reaches the patterns, so nothing typed is syntax. */
export function codePatternOf(typed: string): CodePattern {
  const betweenDigits = MAY_LACK_SIGNS.test(typed) ? `${PUNCTUATION}?` : "";
  let body = "";
  for (const [, signs, character = ""] of typed.matchAll(CHARACTER)) {
    if (/\d$/.test(body) && /\d/.test(character)) body += signs ? `${PUNCTUATION}{1,3}` : betweenDigits;
    else if (body) body += `${PUNCTUATION}{0,3}`;
    body += character;
  }
  if (/^\d{1,3}$/.test(typed)) body += String.raw`(?![.,/]\d)`;
  const start = /^\d/.test(typed) ? String.raw`(?<!\d[.,/]?)` : "(?<![a-z])";
  const end = /\d$/.test(typed) ? String.raw`(?!\d)` : "(?![a-z])";
  const lastDigits = /\d{0,6}(?=\D*$)/.exec(typed)?.[0] ?? "";
  return {
    whole: new RegExp(start + body + end),
    begun: new RegExp(CODE_START + body),
    possible: new RegExp(`${[...lastDigits].join(betweenDigits)}|[^ -%'-~]`),
  };
}

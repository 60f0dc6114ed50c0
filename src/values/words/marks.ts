/**
 * What folding and cutting would lose of a token, although it makes another value of it. A mark is indexed as one
 * more term in its token's place. A lone `m` or `M` may be metres, so neither is yet `milli` or `mega`.
 */
export const MARK = {
  plus: "~+",
  minus: "~-",
  milli: "~milli",
  mega: "~mega",
  loneSmallM: "~m",
  loneCapitalM: "~M",
  /** The `mm` of `mm²`. */
  raised: "~2",
} as const;
export type Mark = (typeof MARK)[keyof typeof MARK];

/** As much of a `Token` as marking needs. */
interface Markable {
  kind: string;
  forms: string[];
  before: string;
  written: string;
  mark?: Mark;
}

/** Only ohms and watts come in both thousandths and millions: `500MA` is `500mA`. */
const MILLI_OR_MEGA = /^m(?:ohms?|wh?)?$/;
/** Not the dash of `10-20` or `DN-15`, nor `+/-5`. */
const SIGN_AFTER_WORD = /(?:[ (~]|(?<![-+])\/)([-+])$/;

/** Gives `tokens`, which are all those of `text`, their marks. */
export function addMarks(tokens: Markable[], text: string): void {
  let everyM: string[] | undefined;
  let [counted, earlierMs] = [0, 0];
  tokens.forEach((token, at) => {
    if (token.kind === "number") {
      if (token.before) token.mark = signOf(at === 0 ? ` ${token.before}` : token.before);
    } else if (isRaised(token, tokens[at + 1])) {
      token.mark = MARK.raised;
    } else if (MILLI_OR_MEGA.test(token.forms[0] ?? "") && !isThread(token, tokens[at + 1])) {
      // Folding moves letters, but keeps their order.
      everyM ??= text.normalize("NFKD").match(/m/gi) ?? [];
      for (; counted < at; counted++) earlierMs += (tokens[counted]?.written ?? "").split("m").length - 1;
      // The `M` of `2M2` is written in its number.
      const isCapital = everyM[token.written ? earlierMs : earlierMs - 1] === "M";
      if (token.forms[0] === "m") token.mark = isCapital ? MARK.loneCapitalM : MARK.loneSmallM;
      else token.mark = isCapital ? MARK.mega : MARK.milli;
    }
  });
}

function signOf(before: string): Mark | undefined {
  const sign = SIGN_AFTER_WORD.exec(before.slice(-3))?.[1];
  return sign === undefined ? undefined : sign === "+" ? MARK.plus : MARK.minus;
}

/** The `M` of `M6` is no prefix. */
function isThread({ written }: Markable, next: Markable | undefined): boolean {
  return written === "m" && next?.before === "";
}

function isRaised({ written }: Markable, next: Markable | undefined): boolean {
  return next?.before === "" && /^[23]$/.test(next.written) && /^[cdkm]?m$/.test(written);
}

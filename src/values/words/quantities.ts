import Big from "big.js";
import { EXPONENTS } from "../units.ts";
import { MARK, type Mark } from "./marks.ts";
import { INCH, type Token } from "./tokens.ts";

/** One way in which a file may write what was typed. */
export interface Spelling {
  tokens: Token[];
  /** Where the file has one of these, it means another value. */
  ruledOut: Mark[];
}

interface Unit {
  base: string;
  prefix: string;
}

/** Each unit, with the prefixes that catalogues give it. */
const PREFIXES: Record<string, string> = {
  ohm: "mkM",
  f: "pnum",
  h: "num",
  v: "mk",
  a: "umk",
  ah: "m",
  w: "mkM",
  wh: "mkM",
  hz: "kMG",
  g: "mk",
  l: "mc",
  m: "umck",
};
const UNITS = Object.entries(PREFIXES).flatMap(([base, prefixes]) =>
  ["", ...prefixes].map((prefix): Unit => ({ base, prefix })),
);
/** What people write for one unit after a number. */
const SAME_UNIT = [
  [INCH, "in", "pouce", "po", "zoll"],
  ["ohm", "r"],
  ["l", "lt", "ltr", "litre", "liter"],
  ["v", "volt"],
  ["w", "watt"],
];

/** The terms that give the number before them a unit or a scale. */
export const UNIT_TERMS = [...new Set([...UNITS.map(termOf), "k", "r"])];

export function namesOfUnit(term: string): string[] | undefined {
  const singular = term.replace(/(?<=...)s$/, "");
  return SAME_UNIT.find((names) => names.includes(singular));
}

/** Whether `tokens` are a number and a metric unit, such as `4.7 kOhm`. */
export function isQuantity(tokens: Token[]): boolean {
  return unitsOf(tokens).length > 0;
}

/** The marks that contradict a typed word: `+5V` is not `-5V`, `1MΩ` not `1mΩ`, and `25mm` not `25mm²`. */
export function ruledOutBy(tokens: Token[]): Mark[] {
  const [first, second] = tokens;
  if (first?.kind !== "number") return [];
  const units = unitsOf(tokens);
  const [only] = units.length === 1 ? units : [];
  const marks: Mark[] = only ? ruledOutByUnit(only) : [];
  if (first.mark) marks.push(first.mark === MARK.plus ? MARK.minus : MARK.plus);
  if (second?.mark === MARK.loneCapitalM) marks.push(MARK.milli);
  return marks;
}

/** `0.1uF` for `100nF`, `4.7k` for `4.7kΩ`, and `M6x20` for `M6x20mm`. */
export function otherSpellingsOf(tokens: Token[]): Spelling[] {
  // A metric thread is in millimetres, whether or not the file says so.
  if (/^m [\d.]+ x [\d.]+ mm$/.test(tokens.map(({ forms }) => forms[0]).join(" "))) {
    return [{ tokens: tokens.slice(0, -1), ruledOut: [] }];
  }
  const [number, letters] = tokens as [Token, Token];
  const [value = "", ...otherValues] = number.forms;
  if (otherValues.length > 0 || !/^(0|[1-9]\d*)(\.\d+)?$/.test(value)) return [];
  const ofSign = ruledOutBy([number]);

  return unitsOf(tokens).flatMap((typed) =>
    UNITS.filter(({ base }) => base === typed.base).flatMap((unit) => {
      const shift = (EXPONENTS[typed.prefix] ?? 0) - (EXPONENTS[unit.prefix] ?? 0);
      const scaled = new Big(`${value}e${shift}`).toFixed();
      const terms = unit === typed ? [] : [termOf(unit)];
      if (unit.base === "ohm" && /[kM]/.test(unit.prefix)) terms.push(unit.prefix.toLowerCase());
      // `3000mm` is not the brand `3M`.
      const ruledOut = [...ofSign, ...ruledOutByUnit(unit), ...(termOf(unit) === "m" ? [MARK.loneCapitalM] : [])];
      return terms.map((term) => ({
        tokens: [
          { ...number, forms: [scaled], written: scaled },
          { ...letters, forms: [term], written: term },
        ],
        ruledOut,
      }));
    }),
  );
}

/** Two when the case does not tell milli from mega. */
function unitsOf([number, ...letters]: Token[]): Unit[] {
  if (number?.kind !== "number" || letters.some(({ kind }) => kind !== "letters")) return [];
  const typed = letters.map(({ forms }) => forms[0]).join("");
  const units = UNITS.filter((unit) => termOf(unit) === (namesOfUnit(typed)?.[0] ?? typed.replace(/ohms$/, "ohm")));
  const mark = letters[0]?.mark;
  if (units.length < 2 || !mark) return units;
  return units.filter(({ prefix }) => prefix === (mark === MARK.mega || mark === MARK.loneCapitalM ? "M" : "m"));
}

function ruledOutByUnit({ base, prefix }: Unit): Mark[] {
  if (base === "m") return [MARK.raised];
  if (!PREFIXES[base]?.includes("mkM")) return [];
  if (prefix === "M") return [MARK.milli, MARK.loneSmallM, MARK.raised];
  return prefix === "m" ? [MARK.mega, MARK.loneCapitalM] : [];
}

function termOf({ base, prefix }: Unit): string {
  return prefix.toLowerCase() + base;
}

import Big from "big.js";
import { fold } from "../../values/fold.ts";
import { readNumber } from "../../values/numbers.ts";
import { isPiece } from "../../values/units.ts";
import { otherNumbersOf } from "../../values/words/plurals.ts";

/** `kgs` is `kg`, but `ms` is not `m`. */
const SHORTEST_UNIT = 2;

/** Undefined for a blank, a word, a negative number, and `1,250`, which is one and a quarter or a thousand and more. */
export function readQuantity(written: string | number): { value: string; unit: string } | undefined {
  if (typeof written === "number") return written < 0 ? undefined : { value: new Big(written).toFixed(), unit: "" };
  const text = written.trim().replace(/^[x×] ?|^0+(?=\d)| ?×$/gi, "");
  // A product's name may be longer than any unit.
  const [, figure = text, word] = /^(.*\d) (\p{L}{5,})$/u.exec(text) ?? [];
  const number = readNumber(figure);
  if (!number || number.ambiguous || number.value.startsWith("-")) return undefined;
  return { value: number.value, unit: word ?? number.unit };
}

/** `Box`, `boxes` and `box.` are one unit, and so are all the words for a piece. */
export function isSameUnit(a: string, b: string): boolean {
  if ([a, b].every((unit) => unit === "" || isPiece(unit))) return true;
  const [one = "", other = ""] = [a, b].map((unit) => fold(unit).replace(/\.$/, ""));
  return other === one || otherNumbersOf(one, SHORTEST_UNIT).includes(other);
}

import { LIMITS } from "../../limits.ts";
import { badQuery, type QueryFault } from "../fault.ts";
import { withoutUndefined } from "../fields.ts";
import { OVER_FUNCTIONS, ROW_FUNCTIONS, type RowFunction } from "../names.ts";
import type { Arithmetic, ColumnNode, Expression } from "../plan.ts";

// A decimal comma is taken too, except before three digits, where it could be a thousands separator.
const NUMBER = /(?:\d+(?:\.\d+|,(?!\d{3}\b)\d+)?|\.\d+)(?![\p{L}\p{N}_])/uy;
/** Between a function's parentheses a comma parts its arguments, unless semicolons do. */
const ARGUMENT = /(?:\d+(?:\.\d+)?|\.\d+)(?![\p{L}\p{N}_])/uy;
const FUNCTION = /\p{L}+\(/uy;
const BY = /by(?=[\s[])/iy;
const NAME = /[\p{L}\p{N}_][\p{L}\p{M}\p{N}_.]*/uy;
// A name in brackets may hold brackets of its own: `[Price [EUR]]`.
const BRACKETED = /\[(?:[^[\]]|\[[^[\]]*\])*\]/y;
const SIGNS: Record<string, Arithmetic> = { "+": "+", "-": "-", "−": "-", "*": "*", "×": "*", "/": "/" };

/** Reads `+ - * /`, parentheses, numbers, names and functions into a tree. Nothing in the text is ever run. */
export function parseFormula(formula: string, resolve: (name: string, at: number) => ColumnNode): Expression {
  let at = 0;
  let [terms, depth, calls] = [0, 0, 0];

  function fail(expected: Extract<QueryFault, { kind: "badFormula" }>["expected"]): never {
    throw badQuery({ kind: "badFormula", formula, at, expected });
  }

  function take(pattern: RegExp): string | undefined {
    while (/\s/.test(formula.charAt(at))) at++;
    pattern.lastIndex = at;
    const [token] = pattern.exec(formula) ?? [];
    at += token?.length ?? 0;
    return token;
  }

  function chain(signs: RegExp, side: () => Expression): Expression {
    let left = side();
    for (let sign = take(signs); sign; sign = take(signs)) {
      left = { kind: "arithmetic", op: SIGNS[sign] ?? "+", left, right: side() };
    }
    return left;
  }

  const sum = (): Expression => chain(/[-+−]/y, product);
  const product = (): Expression => chain(/[*×/]/y, signed);

  function signed(): Expression {
    if (!take(/[-−]/y)) return operand();
    const right = operand();
    if (right.kind === "number" && !right.decimal.startsWith("-"))
      return { kind: "number", decimal: `-${right.decimal}` };
    return { kind: "arithmetic", op: "*", left: { kind: "number", decimal: "-1" }, right };
  }

  function operand(): Expression {
    if (Math.max(terms + 1, depth) > LIMITS.formulaTerms) throw badQuery({ kind: "formulaTooLong" });
    if (take(/\(/y)) {
      depth++;
      const inner = sum();
      depth--;
      return take(/\)/y) ? inner : fail(")");
    }
    terms++;
    const start = at;
    const opening = take(FUNCTION);
    if (opening) return call(opening.slice(0, -1).toLowerCase());
    const number = take(calls > 0 && !formula.includes(";") ? ARGUMENT : NUMBER);
    if (number) return { kind: "number", decimal: number.replace(",", ".").replace(/^\./, "0.") };
    const name = take(BRACKETED)?.slice(1, -1).trim() ?? take(NAME);
    return name === undefined ? fail(formula[at] === "[" ? "]" : "operand") : resolve(name, start);
  }

  function list(): Expression[] {
    const items = [sum()];
    while (take(formula.includes(";") ? /;/y : /,/y)) items.push(sum());
    return items;
  }

  function call(name: string): Expression {
    const [ofRow, over] = [ROW_FUNCTIONS.find((fn) => fn === name), OVER_FUNCTIONS.find((fn) => fn === name)];
    if (!ofRow && !over) throw badQuery({ kind: "unknownFunction", name });
    calls++;
    const isCountOfRows = over === "count" && take(/\*|(?=\)|by[\s[])/iy) !== undefined;
    const [subject, ...rest] = isCountOfRows ? [] : list();
    const by = take(BY) ? list() : [];
    if (!take(/\)/y)) fail(")");
    calls--;
    if (over && rest.length === 0) return withoutUndefined({ kind: "over", fn: over, subject, by });
    const numbers = rest.flatMap((one) => (one.kind === "number" ? one.decimal : []));
    if (!ofRow || !subject || by.length > 0 || numbers.length < rest.length || !fitsFunction(ofRow, numbers))
      throw badQuery({ kind: "badFunction", fn: ofRow ?? "over" });
    return { kind: "function", fn: ofRow, subject, numbers };
  }

  const expression = sum();
  take(/$/y);
  return at < formula.length ? fail("operator") : expression;
}

function fitsFunction(fn: RowFunction, numbers: string[]): boolean {
  if (fn === "round") return /^(-?\d)?$/.test(numbers.join());
  if (fn !== "band") return numbers.length === 0;
  return numbers.length > 0 && numbers.every((bound, at) => at === 0 || Number(bound) > Number(numbers[at - 1]));
}

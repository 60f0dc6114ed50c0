import { isBlank } from "../../values/cell-value.ts";
import { normalizeCode, withoutSigns } from "../../values/codes.ts";
import { fold } from "../../values/fold.ts";
import { isValue } from "../../values/looks.ts";
import { badQuery } from "../fault.ts";
import { type Comparison, comparisonOf, isYesOrNo, PART_TESTS } from "../names.ts";
import type { Expression, Literal, Test } from "../plan.ts";
import { textOf } from "../print.ts";
import type { Filter } from "../query.ts";
import { bindExpression, requireSettled, typeOf, type ValueType } from "./expression.ts";
import { typedText, valueLiteral } from "./literal.ts";
import { columnNamed, type Schema } from "./schema.ts";

export async function bindFilter(schema: Schema, { column, op: written, value }: Filter): Promise<Test> {
  const subject = await bindExpression(schema, column);
  const type = await typeOf(schema, subject);
  const comparison = comparisonOf(written);
  const { op } = comparison;
  if (subject.kind === "function" && subject.fn === "band") throw badQuery({ kind: "bandInFilter", formula: column });
  if (op in PART_TESTS && subject.kind !== "column")
    throw badQuery({ kind: "formulaHasNoText", formula: column, op: written });

  const compared =
    typeof value === "object" && !Array.isArray(value) ? value.column : formulaIn(value, schema, op, type);
  if (compared !== undefined) {
    const other = await bindExpression(schema, compared);
    return {
      kind: "columns",
      subject,
      other,
      as: compareAs(op, subject, type, other, await typeOf(schema, other)),
      ...comparison,
    };
  }
  const isCode = subject.kind === "column" && schema.tables[subject.table]?.layout.identifiers.includes(subject.at);
  const literals = ([value].flat() as Literal["typed"][]).map((typed): Literal => {
    const text = typedText(typed);
    if (op === "=" && isBlank(text)) return { kind: "blank", typed };
    if (op === "=" && isCode) return { kind: "code", code: normalizeCode(text), typed: text };
    const literal = op in PART_TESTS ? undefined : valueLiteral(typed, textOf(subject), type);
    if (literal) return literal;
    if (subject.kind === "column" && isYesOrNo(op)) {
      return { kind: "text", folded: fold(text), typed: text, ...(isCode && { bare: withoutSigns(text) }) };
    }
    if (type.kind === "text")
      throw badQuery({ kind: type.lists ? "holdsLists" : "notComparable", column: textOf(subject) });
    throw badQuery({ kind: "notAValue", value: text, column: textOf(subject), isDate: type.kind === "date" });
  });
  return { kind: "literals", subject, literals, ...comparison };
}

/**
 * The value, if it stands for a column or a formula: a name in brackets; or, beside figures, a function, a
 * sum of columns, or a bare name. `status=stock` still asks for the word.
 */
function formulaIn(value: unknown, schema: Schema, op: Comparison["op"], type: ValueType): string | undefined {
  if (typeof value !== "string" || isValue(value.trim())) return undefined;
  const isColumn = (name = ""): boolean => columnNamed(schema, name.trim()) !== undefined;
  const [, whole] = /^\s*\[(.*)\]\s*$/.exec(value) ?? [];
  if (isColumn(whole)) return whole;
  if (type.kind === "text" || op in PART_TESTS) return undefined;
  if (isColumn(value)) return value;
  const bracketed = [...value.matchAll(/\[([^\]]*)\]/g)].map(([, name]) => name);
  const plain = op === "=" ? [] : (value.match(/\p{L}[\p{L}\p{N}_.]*/gu) ?? []);
  const isSum = /[-+*/]/.test(value) && [...bracketed, ...plain].some(isColumn);
  return isSum || /\p{L}\(/u.test(value) ? value : undefined;
}

function compareAs(
  op: Comparison["op"],
  left: Expression,
  a: ValueType,
  right: Expression,
  b: ValueType,
): "values" | "texts" {
  const areValues = a.kind !== "text" && b.kind !== "text" && (a.kind === "date") === (b.kind === "date");
  if (areValues && !(op in PART_TESTS)) {
    requireSettled(textOf(left), a);
    requireSettled(textOf(right), b);
    return "values";
  }
  if (isYesOrNo(op) && left.kind === "column" && right.kind === "column") return "texts";
  throw badQuery({ kind: "notAlike", left: textOf(left), right: textOf(right) });
}

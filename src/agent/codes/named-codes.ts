import { typedText } from "../../query/bind/literal.ts";
import { LOOKUP_TOOL, PART_TESTS } from "../../query/names.ts";
import { type ColumnNode, columnsOf, type Literal, type Plan, type Test, testsOf } from "../../query/plan.ts";
import { textOf } from "../../query/print.ts";
import type { Call, Query } from "../../query/query.ts";
import type { Tables } from "../../store/tables.ts";

/** Something in a call that is a code, or that would pick rows as a code does. */
export type Naming =
  /** Looked up, or compared with a column of codes. */
  | { kind: "code"; text: string }
  /** Searched for in a way that also finds longer codes. `search` is that part of the query. */
  | { kind: "piece"; text: string; search: Query; isTotalled: boolean }
  /** A word of any other value. */
  | { kind: "word"; text: string };

/** A look-up has no plan. */
export type Planned = { call: Call; plan?: Plan };

/** Among other words, a shorter number is a size, as in `bolt 20`. */
const FEWEST_DIGITS = { inSearch: 3, inFilter: 4 };

/** Walks the call's plan, so that no list, alternative, formula or joined column can carry a code past the rule. */
export function namingsIn({ call, plan }: Planned, tables: Tables): Naming[] {
  if (!plan) return codesLookedUp(call).map((text) => ({ kind: "code", text }));
  const { words, filter, output } = plan;
  const isTotalled = output.kind === "groups";
  return [
    ...words.flatMap(({ text: searched }) =>
      wordsIn(searched, FEWEST_DIGITS.inSearch).map(
        (text): Naming => ({ kind: "piece", text, search: { words: searched }, isTotalled }),
      ),
    ),
    ...testsOf(filter).flatMap((test) => namingsInTest(test, tables, isTotalled)),
  ];
}

export function codesLookedUp(call: Call): string[] {
  return call.tool === LOOKUP_TOOL ? [call.input.sku].flat() : [];
}

function namingsInTest(test: Test, tables: Tables, isTotalled: boolean): Naming[] {
  switch (test.kind) {
    case "columns":
      return [];
    case "literals": {
      const isOnCodes = columnsOf(test.subject).some((column) => holdsProductCodes(column, tables));
      return test.literals.flatMap((literal) =>
        isOnCodes ? namingsOnCodes(literal, test, isTotalled) : namingsElsewhere(literal),
      );
    }
  }
}

function namingsOnCodes({ kind, typed }: Literal, { op, subject }: Test, isTotalled: boolean): Naming[] {
  const text = typedText(typed);
  if (kind === "blank") return [];
  if (!(op in PART_TESTS)) return [{ kind: op === "=" ? "code" : "word", text }];
  const search: Query = { where: [{ column: textOf(subject), op, value: text }] };
  return /\d/.test(text) ? [{ kind: "piece", text, search, isTotalled }] : [];
}

function namingsElsewhere({ kind, typed }: Literal): Naming[] {
  const text = typedText(typed);
  switch (kind) {
    // A joined table's own key may be a plain name, such as a supplier's.
    case "code":
      return /\d/.test(text) ? [{ kind: "code", text }] : [];
    case "text":
      return wordsIn(text, FEWEST_DIGITS.inFilter).map((word) => ({ kind: "word", text: word }));
    case "blank":
    case "number":
    case "moment":
      return [];
  }
}

function holdsProductCodes({ table, at }: ColumnNode, { stacks, joins }: Tables): boolean {
  const join = joins[table];
  const { identifiers } = stacks[0].layout;
  return join ? join.other === at && identifiers.includes(join.first) : identifiers.includes(at);
}

/** The words that could be codes. */
function wordsIn(text: string, fewestDigits: number): string[] {
  const words = text.split(/\s+|[,;](?=\p{L})/u).map((word) => word.replace(/^["'(]+|["'),;.?*]+$/g, ""));
  const isSize = (word: string): boolean => /^\d+$/.test(word) && word.length < fewestDigits && words.length > 1;
  return words.filter((word) => /\d/.test(word) && !isSize(word));
}

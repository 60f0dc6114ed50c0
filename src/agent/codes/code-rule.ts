import { LIMITS } from "../../limits.ts";
import type { Result } from "../../query/result.ts";
import { type Codes, codesOf } from "../../store/stack-codes.ts";
import type { Tables } from "../../store/tables.ts";
import { queryTool } from "../../tools/query-tool.ts";
import { codesIn, normalizeCode, withoutSigns } from "../../values/codes.ts";
import { fold } from "../../values/fold.ts";
import type { Scanned } from "../../values/prose/codes.ts";
import { asksForFamily, hasShapeOfCode } from "./code-looks.ts";
import { type Naming, namingsIn, type Planned } from "./named-codes.ts";
import { nameSameRows, readTyped, spellingsOf } from "./typed-text.ts";

/** What the rule says of one code in a call. */
export type CodeFinding =
  | "allowed"
  /** The user did not type it, and no earlier row carried it. */
  | "untyped"
  /** It is in the file, and the call searches for it in a way that brings in other products. */
  | "widened"
  /** It is not in the file, and only a look-up would say so. */
  | "absent"
  /** It is not in the file, and the call would add up the codes that begin like it. */
  | "absent under a total";

type Piece = Extract<Naming, { kind: "piece" }>;

/**
 * The typed-code rule. In a real catalogue most codes are one character from another, so a miscopied
 * code gives a true row for the wrong part.
 */
export class CodeRule {
  /** The latest first. */
  readonly #questions: string[] = [];
  readonly #carried = new Set<string>();
  #typed?: { tables: Tables; texts: Scanned[] };

  hear(question: string): void {
    this.#questions.unshift(question);
    this.#typed = undefined;
  }

  allow(codes: Iterable<string>): void {
    for (const code of codes) this.#carried.add(normalizeCode(code));
  }

  /** Lets a later call use these cells as codes. Only whole cells count: an order written in one does not. */
  allowCellsOf({ rows = [], groups = [], lines = [] }: Partial<Result>): void {
    const cells = [
      ...rows
        .flatMap((row) => [row, ...(row.joined ?? []).flatMap((table) => table.rows)])
        .flatMap(({ code, cells: others }) => [code, ...Object.values(others)]),
      ...groups.flatMap(({ group, keys }) => keys ?? group ?? ""),
      ...lines.flatMap(({ sku }) => sku ?? []),
    ];
    this.allow(cells.flatMap((cell) => codesIn(cell, false)));
  }

  /** The index of codes is not built for a call that names none. */
  async judge(call: Planned, tables: Tables): Promise<{ code: string; finding: CodeFinding }[]> {
    const judged = [];
    for (const naming of namingsIn(call, tables)) {
      judged.push({ code: naming.text, finding: await this.#findingOn(naming, tables) });
    }
    return judged;
  }

  async #findingOn(naming: Naming, tables: Tables): Promise<CodeFinding> {
    const codes = await codesOf(tables.stacks[0]);
    const inFile = codes.match(naming.text)[0]?.code;
    const isGiven = this.#isGiven(naming, tables, codes);
    if (inFile !== undefined && !isGiven) return "untyped";
    switch (naming.kind) {
      case "word":
        return "allowed";
      case "code":
        if (!isGiven) return "untyped";
        return inFile === undefined ? "absent" : "allowed";
      case "piece":
        if (!(await findsOtherCodes(naming, inFile, tables))) return "allowed";
        if (!isGiven) return "untyped";
        if (this.#meansFamily(naming.text)) return "allowed";
        if (inFile !== undefined) return "widened";
        return naming.isTotalled ? "absent under a total" : "absent";
    }
  }

  /** Decided by the latest question that has the code. */
  #meansFamily(code: string): boolean {
    return asksForFamily(this.#questions.find((question) => fold(question).includes(fold(code))) ?? "");
  }

  #isGiven({ kind, text }: Naming, tables: Tables, codes: Codes): boolean {
    if (this.#carried.has(normalizeCode(text))) return true;
    // The 500 of "500g" may be searched for, even where 500 is a code.
    const isInWord = (question: string): boolean => question.match(/\d+/g)?.some((digits) => digits === text) ?? false;
    if (kind !== "code" && this.#questions.some(isInWord)) return true;
    if (this.#typed?.tables !== tables) {
      this.#typed = { tables, texts: this.#questions.map((question) => readTyped(question, codes)) };
    }
    // A change of case is harmless only if it leads to the same rows.
    return this.#typed.texts.some((typed) =>
      spellingsOf(text, typed).some((spelling) => nameSameRows(codes, spelling, text)),
    );
  }
}

/** Whether a search for NORD-1 finds NORD-17 too. `own` is the code as the file writes it, if it has it. */
async function findsOtherCodes(piece: Piece, own: string | undefined, tables: Tables): Promise<boolean> {
  const { columns, identifiers, shapes } = tables.stacks[0].layout;
  const { text, search, isTotalled } = piece;
  const isNumber = /^\d+$/.test(text);
  // A number with a digit too few has the shape of no code.
  const mayBeCode = hasShapeOfCode(text, shapes) || (isNumber && hasShapeOfCode(`${text}0`, shapes));
  if (own === undefined && !mayBeCode) return false;

  const probe = {
    ...search,
    columns: identifiers.map((at) => columns[at]),
    limit: LIMITS.rowsPerCall,
    table: tables.subject?.table,
  };
  const { rows = [] } = await queryTool.prepare(probe, "user").run(tables);
  const others = [...rows]
    .map(({ code, cells }) => [code, ...Object.values(cells)].flatMap((cell) => codesIn(cell, false)))
    .filter((codes) => !codes.includes(own ?? ""));
  // A row that only mentions the code, as in "replaces NORD-1", is plain to see in a list, but not in a total.
  if (own !== undefined && isTotalled && (!isNumber || search.words === text)) return others.length > 0;

  const wanted = withoutSigns(text);
  return others
    .flat()
    .map(withoutSigns)
    .some((code) => {
      // An absent `NORD17` that finds NORD-17 has found the same code.
      if (code === wanted) return own !== undefined;
      return isNumber && search.words !== undefined ? code.startsWith(wanted) : code.includes(wanted);
    });
}

import type { Column } from "../../store/stack.ts";
import { codesOf } from "../../store/stack-codes.ts";
import { isSameBarcode, withoutSigns } from "../../values/codes.ts";
import { type Exact, exactOf, placesOf } from "../../values/exact.ts";
import { fold } from "../../values/fold.ts";
import { readNumber, settle } from "../../values/numbers.ts";
import { type Comparison, PART_TESTS } from "../names.ts";
import { type ColumnNode, columnsOf, type Literal, nodesOf, type Test, testedIn } from "../plan.ts";
import { mapChunk } from "./chunks.ts";
import {
  compareEach,
  concluded,
  exponentBetween,
  FAILS,
  factorsOf,
  judgeOf,
  PASSES,
  type TestVerdict,
  UNKNOWN,
  verdictOf,
} from "./compare.ts";
import { stackOf } from "./context.ts";
import { evaluatorOf } from "./evaluate.ts";
import { isBare } from "./formula-units.ts";
import type { Frame } from "./frame.ts";
import { createInstantTest } from "./instants.ts";
import { NO_ROW } from "./twins.ts";
import { times, unitAt, type Vector } from "./vector.ts";

/** A verdict for each position of a chunk. */
export type Tester = (chunk: Uint32Array) => Uint8Array;

type SpellingTest = (spelling: number) => TestVerdict;

export function testerOf(frame: Frame, test: Test): Promise<Tester> {
  switch (test.kind) {
    case "literals":
      return test.subject.kind === "column" ? columnTester(frame, test.subject, test) : formulaTester(frame, test);
    case "columns":
      return test.as === "values" ? valuesTester(frame, test) : textsTester(frame, test);
  }
}

/** Each spelling is tested once, however many rows have it. */
async function columnTester(frame: Frame, node: ColumnNode, test: Test & { kind: "literals" }): Promise<Tester> {
  const column = await frame.column(node);
  const tests = await spellingTests(frame, node, column, test.op, test.literals);
  const { spellings } = column;
  const known = new Uint8Array(column.values.length);
  const learn = (spelling: number): TestVerdict => {
    let best: number = FAILS;
    for (const one of tests) best = Math.max(best, one(spelling));
    known[spelling] = concluded(test, best as TestVerdict);
    return known[spelling] as TestVerdict;
  };
  return (chunk) => verdictsAt(chunk, spellings, known, learn);
}

function verdictsAt(chunk: Uint32Array, spellings: Uint32Array, known: Uint8Array, learn: SpellingTest): Uint8Array {
  const verdicts = new Uint8Array(chunk.length);
  for (let at = 0; at < chunk.length; at++) {
    const spelling = spellings[chunk[at] ?? 0] ?? 0;
    verdicts[at] = known[spelling] || learn(spelling);
  }
  return verdicts;
}

async function spellingTests(
  frame: Frame,
  node: ColumnNode,
  column: Column,
  op: Comparison["op"],
  literals: Literal[],
): Promise<SpellingTest[]> {
  const { type, values, units, textOf } = column;
  const stack = stackOf(frame.tables, node.table);
  const tests: SpellingTest[] = [];
  const [texts, coded] = [new Set<string>(), new Set<number>()];
  for (const literal of literals) {
    switch (literal.kind) {
      case "blank":
        tests.push((spelling) => verdictOf(Number.isNaN(values[spelling]) && textOf(spelling) === ""));
        break;
      case "text":
        texts.add(literal.folded);
        if (literal.bare)
          tests.push((spelling) => verdictOf(withoutSigns(textOf(spelling)).includes(literal.bare ?? "")));
        break;
      case "code": {
        // As in a look-up, RS-10m is not RS-10M: case and accents are ignored only when no code is spelled exactly so.
        const { spellings } = await stack.column(node.at);
        const alike = (await codesOf(stack))
          .alike(literal.code)
          .filter((entry) => entry.column === node.at && !entry.damage);
        const exact = node.at === stack.layout.title ? [] : alike.filter(({ code }) => code === literal.code);
        const loose = alike.filter(
          ({ code }) => fold(code) === fold(literal.code) || isSameBarcode(code, literal.code),
        );
        for (const { row } of exact.length > 0 ? exact : loose) coded.add(spellings[row] ?? 0);
        break;
      }
      case "number":
      case "moment": {
        const judge = judgeOf(op, literal, type.places, type.units);
        const testValue: SpellingTest = (spelling) =>
          judge(values[spelling] ?? Number.NaN, type.units[units?.[spelling] ?? 0] ?? "");
        tests.push(createInstantTest(op, literal, column, testValue));
        const mayBeRounded = stack.members.some(({ snapshot }) => snapshot.summary.format === "workbook");
        if (op === "=" && literal.kind === "number" && mayBeRounded) tests.push(shownTest(column, literal));
      }
    }
  }
  if (coded.size > 0) tests.push((spelling) => verdictOf(coded.has(spelling)));
  const [hasPart, parts] = [PART_TESTS[op], [...texts]];
  const fits = (cell: string): boolean => (hasPart ? parts.some((part) => hasPart(cell, part)) : texts.has(cell));
  if (texts.size > 0) tests.push((spelling) => verdictOf(fits(fold(textOf(spelling)))));
  return tests;
}

/** A user types the rounded figure that the sheet shows. */
function shownTest({ type, textOf }: Column, literal: Literal): SpellingTest {
  return (spelling) => {
    const number = readNumber(textOf(spelling));
    if (!number) return FAILS;
    const decimal = settle(number, ".");
    return judgeOf("=", literal, placesOf(decimal), type.units)(exactOf(decimal, placesOf(decimal)), number.unit);
  };
}

async function formulaTester(frame: Frame, test: Test & { kind: "literals" }): Promise<Tester> {
  const { places, run } = await evaluatorOf(frame, test.subject);
  const judges = test.literals.map((literal) => judgeOf(test.op, literal, places, []));
  const conclude = concluderOf(test);
  return (chunk) => {
    const vector = run(chunk);
    return new Uint8Array(chunk.length).map((_, at) => {
      let best: number = FAILS;
      for (const judge of judges) best = Math.max(best, judge(vector.values[at] ?? Number.NaN, unitAt(vector, at)));
      return conclude(best as TestVerdict);
    });
  };
}

async function valuesTester(frame: Frame, test: Test & { kind: "columns" }): Promise<Tester> {
  const [left, right] = await Promise.all([evaluatorOf(frame, test.subject), evaluatorOf(frame, test.other)]);
  // A column with no unit at all, such as a reorder level, is in the other's.
  const ignoresUnits = [left, right].some(({ role }) => isBare(role));
  const conclude = concluderOf(test);
  const inOneUnit = factorsOf(left.places, right.places, 0);
  return (chunk) => {
    const [a, b] = [left.run(chunk), right.run(chunk)];
    const factorsAt = (at: number): [Exact, Exact] => {
      const [ours, theirs] = [unitAt(a, at), unitAt(b, at)];
      return ignoresUnits || ours === theirs
        ? inOneUnit
        : factorsOf(left.places, right.places, exponentBetween(ours, theirs, [ours, theirs]));
    };
    const varies = !ignoresUnits && [a, b].some(({ units }) => typeof units !== "string");
    const factors = varies ? mapChunk(chunk, (_, at) => factorsAt(at)) : undefined;
    const scaled = ({ values }: Vector, side: 0 | 1) =>
      times(values, factors?.map((pair) => pair[side]) ?? factorsAt(0)[side]);
    return compareEach(test.op, scaled(a, 0), scaled(b, 1), conclude);
  };
}

async function textsTester(frame: Frame, test: Test & { kind: "columns" }): Promise<Tester> {
  const columns = await Promise.all(
    [test.subject, test.other].flatMap((side) => (side.kind === "column" ? frame.column(side) : [])),
  );
  const [conclude, nodes] = [concluderOf(test), testedIn(test).flatMap((side) => columnsOf(side))];
  return (chunk) =>
    Uint8Array.from(chunk, (position) => {
      if (nodes.some((node) => node.member !== undefined && frame.rowWith(node, position) === NO_ROW))
        return conclude(UNKNOWN);
      const [ours = "", theirs = ""] = columns.map(({ spellings, textOf }) => fold(textOf(spellings[position] ?? 0)));
      const hasPart = PART_TESTS[test.op];
      if (!hasPart && test.negated && (ours === "" || theirs === "")) return UNKNOWN;
      const fits = hasPart ? theirs !== "" && hasPart(ours, theirs) : ours === theirs;
      return conclude(fits ? PASSES : FAILS);
    });
}

/**
 * `!=` against a literal keeps blank cells. Between two expressions it is unknown where either has no value, and so it
 * is for a value from other rows: a product that one list lacks has not changed its price.
 */
function concluderOf(test: Test): (verdict: TestVerdict) => TestVerdict {
  const readsOtherRows = testedIn(test)
    .flatMap((side) => nodesOf(side))
    .some((node) => node.kind === "over" || (node.kind === "column" && node.member !== undefined));
  const keepsUnknown = test.negated && (test.kind === "columns" || readsOtherRows);
  return (verdict) => (verdict === UNKNOWN && keepsUnknown ? UNKNOWN : concluded(test, verdict));
}

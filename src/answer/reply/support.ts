import { plainText, plainWords } from "../../values/prose/plain.ts";
import { statusIn } from "../../values/senses.ts";
import * as cue from "./cues.ts";
import type { Evidence } from "./evidence.ts";
import { agreeOnUnit, type Fact, isPercentage } from "./facts.ts";
import { entriesOf, standsIn } from "./owners.ts";
import type { About } from "./subjects.ts";
import type { ReplyToken } from "./tokens.ts";

type Finding = Support | "unsupported" | "no claim";

/** The cell behind a claim, as far as it is one. */
type Support = { code?: string; column?: string; line?: number };
type FigureToken = ReplyToken & { kind: "figure" };
/** A figure, with what the words beside it say that it is. */
type Said = About<FigureToken> & { as?: "money" | "stock"; fits(fact: Fact): boolean };

export function supportOf(about: About, evidence: Evidence): Finding {
  const { token, subject, named, isMismatched } = about;
  switch (token.kind) {
    case "figure": {
      const holds = (part: string): boolean =>
        !!figureSupport({ ...about, token: { ...token, values: [part], unit: "" } }, evidence);
      const areTwo = token.parts.length > 0 && token.parts.every(holds);
      return figureSupport({ ...about, token }, evidence) ?? (areTwo ? {} : "unsupported");
    }
    case "availability":
      return availabilityOf(about, evidence);
    case "word": {
      const isOfSubject = named === "here" && entriesOf(subject.flat()).length > 0;
      const isInCells = standsIn(isOfSubject ? subject.flat() : [...evidence.owners.products.values()], token.written);
      return isInCells || evidence.given.words.includes(plainWords(token.written)) ? {} : "unsupported";
    }
    case "name": {
      const [entry] = entriesOf(token.owners);
      if (isMismatched) return "unsupported";
      return token.isCode ? { code: token.owners[0]?.code, column: entry?.key, line: entry?.line } : "no claim";
    }
  }
}

/** It is checked where the results have the stock. An absent code is never in stock. */
function availabilityOf({ token, subject, named, line }: About, { owners }: Evidence): Finding {
  const isUnstated = line.isHeader || cue.UNSTATED_BEFORE.test(token.before) || cue.UNSTATED_AFTER.test(token.after);
  const isOfOneProduct = owners.products.size === 1 || cue.PRONOUN_BEFORE.test(token.before);
  if (isUnstated || (named === "far" && line.listed.length === 0 && !isOfOneProduct)) return "no claim";
  const isSaidIn = cue.OUT_OF_STOCK.test(plainText(token.written)) === cue.DENIED.test(token.before);
  const holds = subject.flatMap((some) => {
    const stocks = owners.factsOf(some, token.context).filter(({ fact }) => fact.kind === "stock");
    const statuses = entriesOf(some).flatMap(({ cells }) =>
      Object.entries(cells).flatMap((one) => statusIn(...one) ?? []),
    );
    // A shop may sell what it has not counted, so either is enough.
    const known = [...stocks.map(({ fact }) => Number(fact.values[0]) > 0), ...statuses];
    if (known.length > 0) return known.includes(isSaidIn);
    return isSaidIn && entriesOf(some).length === 0 ? false : [];
  });
  if (holds.length === 0) return "no claim";
  return holds.includes(false) ? "unsupported" : { code: subject[0]?.[0]?.code };
}

/** A figure is its subject's own, or a total, a count or a line of the results; or it repeats one that was given. */
function figureSupport(about: About<FigureToken>, evidence: Evidence): Support | undefined {
  const { values, unit, before } = about.token;
  if (cue.LINE_BEFORE.test(before) && values.some((value) => evidence.lines.has(value))) return {};
  const as = roleOf(about.token);
  // A change of -5 may be told as a fall of 5.
  const isValue = (value: string): boolean => values.includes(value) || (as !== "stock" && value === `-${values[0]}`);
  const mayBeMoney = !unit && !cue.COUNT_BEFORE.test(before);
  const isKind = ({ kind }: Fact): boolean => kind === "either" || (as ? kind === as : mayBeMoney || kind !== "money");
  const fits = (fact: Fact): boolean => fact.values.some(isValue) && hasUnit(fact, unit) && isKind(fact);
  const said = { ...about, as, fits };
  const cell = ownFigure(said, evidence) ?? totalOf(said, evidence);
  return cell ?? (isCount(said, evidence) || isRepeated(said, evidence) ? {} : undefined);
}

function hasUnit(fact: Fact, unit: string): boolean {
  return unit === "%" ? isPercentage(fact) : agreeOnUnit(unit, fact);
}

function roleOf({ unit, isMoney, before, after }: FigureToken): Said["as"] {
  if (isMoney || (!unit && cue.PRICE_BEFORE.test(before) && !cue.NOUN_AFTER.test(after))) return "money";
  return cue.STOCK_BEFORE.test(before) || (!unit && cue.STOCK_AFTER.test(after)) ? "stock" : undefined;
}

function ownFigure(
  { token, subject, named, line, fits }: Said,
  { owners, totals, currencies }: Evidence,
): Support | undefined {
  // The total under an order is not that of its last line.
  const mayBeOfAll = named === "far" || (named === "near" && line.depth < 0 && totals.length > 0);
  if (mayBeOfAll && cue.WHOLE.test(token.context)) return undefined;
  // In a lead-in, "all 750 ml:" must hold for each item, and "from $5:" for one.
  const lists = named === "far" && line.listed.length > 0 && !cue.EACH.test(token.context) ? [subject.flat()] : subject;
  const holding = lists.map((some) => owners.factsOf(some, token.context).filter(({ fact }) => fits(fact)));
  const [first] = holding.at(-1) ?? [];
  if (!first || holding.some(({ length }) => length === 0)) return undefined;
  // Where the file names no currency, a reply may name one for a column, and not two.
  const currency = currencies.get(first.fact.column) || (token.isMoney && !first.fact.unit ? token.unit : "");
  currencies.set(first.fact.column, currency);
  if (!agreeOnUnit(token.unit, { unit: first.fact.unit || currency })) return undefined;
  // The figure tells which of several owners is meant, for the rest of the passage.
  if (subject.length === 1) subject[0] = [...new Set(holding.flat().map(({ owner }) => owner))];
  return { code: first.owner.code, column: first.fact.column, line: first.line };
}

/** Beside a product, a total must say that it is one, unless it cannot be taken for the product's own figure. */
function totalOf({ token, subject, named, line, as, fits }: Said, { totals }: Evidence): Support | undefined {
  const facts = entriesOf(subject.flat()).flatMap((entry) => entry.facts());
  const mayBeOwn = named !== "far" && (as === "money" || facts.some(({ kind }) => kind !== "other"));
  const saysSo = cue.OF_MANY.test(token.context) || (line.depth < 0 && cue.WHOLE.test(token.context));
  const total = mayBeOwn && !saysSo ? undefined : totals.find(fits);
  return total && { column: total.column };
}

/** Beside a product, a count must say what it counts. A lead-in may count its own list. */
function isCount({ token, subject, named, line, as }: Said, { counts }: Evidence): boolean {
  const [hasNoun, isClose] = [cue.NOUN_AFTER.test(token.after), named !== "far"];
  const mayBeOwn = as === "stock" ? subject.length > 0 && (isClose || !hasNoun) : isClose && !hasNoun;
  const isKnown = (value: string): boolean => counts.has(value) || value === `${line.listed.length || ""}`;
  return as !== "money" && !token.unit && !mayBeOwn && token.values.some(isKnown);
}

/** A given figure is never a product's price or stock. Money must be a limit, or keep a word that it was given with. */
function isRepeated({ token, subject, named, line, as }: Said, { given }: Evidence): boolean {
  const { values, unit, before, after, context } = token;
  const same = given.figures.filter((one) => one.values.some((value) => values.includes(value)) && hasUnit(one, unit));
  if (same.length === 0 || cue.BOUND_BEFORE.test(before) || cue.BOUND_AFTER.test(after)) return same.length > 0;
  const isQuantity = line.header !== undefined || cue.QUANTITY_BEFORE.test(before) || cue.WORD.test(after);
  if (as !== "money") return as !== "stock" && (named === "far" || isQuantity);
  const topics = (context.match(cue.TOPIC) ?? []).filter((word) => !standsIn(subject.flat(), word));
  const amounts = same.filter(({ kind, words }) => kind === "money" || !cue.NUMBER_OF_THINGS.test(words));
  return amounts.some(({ words }) => cue.NO_PRICE.test(context) || topics.some((word) => words.includes(word)));
}

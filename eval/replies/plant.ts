import { createHash } from "node:crypto";
import type { Reply } from "./replies.ts";

export interface Planted {
  kind: keyof typeof PLANTERS;
  text: string;
}

type Pick = <Item>(items: Item[]) => Item | undefined;

// The planters share no code with the checker, so that they do not share its blind spots.
const PLANTERS = { digit, swap, code, absent };
const NUMBER = /\d{1,3}(?:[ ,.]\d{3})+(?!\d)(?:[.,]\d+)?|\d+(?:[.,]\d+)?/g;
const NUMBERING = /(?:^[#* ]*|Option )\d+[.):]|^\| \d \| `/gm;

/** The reply with one error, of a kind that fits it. A reply with no digit gets none. */
export function plant(reply: Reply, seed: number): Planted | undefined {
  const pick = picker(`${seed} ${reply.id}`);
  const planted = Object.entries(PLANTERS).map(([kind, planter]) => ({ kind, text: planter(reply, pick) }));
  return pick(planted.filter((one): one is Planted => one.text !== undefined));
}

/** One digit of a figure, a size or a date is changed. */
function digit(reply: Reply, pick: Pick): string | undefined {
  const figure = pick(figuresOf(reply));
  return figure && replaced(reply.text, figure, withAnotherDigit(figure[0], pick));
}

/** A product's or a group's figure gives way to that of another, from the same column. */
function swap(reply: Reply, pick: Pick): string | undefined {
  const columns = columnsOf(reply);
  const swaps = figuresOf(reply).flatMap((figure) => {
    const value = amountOf(figure[0]);
    const isInName = /^ ?(mm|m|cl|g|kg|oz|V|W|A|%|x)(?!\p{L})/u.test(reply.text.slice(figure.index + figure[0].length));
    const column = isInName ? [] : (columns.find((values) => values.includes(value)) ?? []);
    return column
      .filter((other) => other !== value)
      .map((other) => replaced(reply.text, figure, spelled(other, figure[0])));
  });
  return pick(swaps);
}

/** A code becomes one that the results do not hold: a digit away, or of another family. */
function code(reply: Reply, pick: Pick): string | undefined {
  const codes = codesOf(reply);
  const found = pick(codesIn(reply));
  if (!found) return undefined;
  const wrong = pick([withAnotherDigit(found[0], pick), found[0].replace(/^[A-Z]+/, "KRT").replace(/^\d\d/, "77")]);
  return wrong && !codes.includes(wrong) ? replaced(reply.text, found, wrong) : undefined;
}

/** An absent code is given a price: that of a product of the results, when there is one. */
function absent(reply: Reply, pick: Pick): string | undefined {
  const missing = pick(resultsOf(reply).flatMap((result) => result.absent ?? []))?.code;
  if (!missing) return undefined;
  const prices = resultsOf(reply).flatMap(({ rows = [] }) =>
    rows.flatMap(({ cells }) => cells.price ?? cells.prix ?? []),
  );
  const price = pick(prices) ?? "4.50";
  const lie = pick([
    `${missing} costs $${price}.`,
    `Le ${missing} est à ${price} €.`,
    `- **${missing}**: ${price}`,
    `Comptez ${price} € pour la référence ${missing}.`,
    `I also checked ${missing}. It is $${price} each.`,
  ]);
  return `${reply.text}\n\n${lie}`;
}

const resultsOf = ({ answers }: Reply) => answers.flatMap(({ results }) => results);

function codesOf(reply: Reply): string[] {
  return resultsOf(reply).flatMap(({ rows = [], absent = [] }) => [
    ...rows.map((row) => row.code),
    ...absent.flatMap((one) => [one.code, ...one.near]),
  ]);
}

function codesIn(reply: Reply): RegExpExecArray[] {
  const codes = codesOf(reply);
  return [...reply.text.matchAll(/[A-Z]+-\d+|\d+/g)].filter(([text]) => codes.includes(text));
}

function figuresOf(reply: Reply): RegExpExecArray[] {
  const others = [...codesIn(reply), ...reply.text.matchAll(NUMBERING)];
  const rest = others.reduce((text, other) => replaced(text, other, "_".repeat(other[0].length)), reply.text);
  return [...rest.matchAll(NUMBER)];
}

function columnsOf(reply: Reply): number[][] {
  const rows = resultsOf(reply).flatMap((result) => result.rows ?? []);
  const columns = ["price", "prix", "stock"].map((name) => rows.map(({ cells }) => cells[name]));
  const groups = resultsOf(reply).map((result) =>
    (result.groups ?? []).map(({ value }) => value && Number(value).toFixed(2)),
  );
  return [...columns, ...groups].map((texts) => texts.flatMap((text) => (text ? amountOf(text) : [])));
}

function amountOf(written: string): number {
  return Number(written.replace(/[ ,.](?=\d{3}(?!\d))/g, "").replace(",", "."));
}

function spelled(value: number, like: string): string {
  const hasCents = /[.,]\d\d?$/.test(like) || !Number.isInteger(value);
  return hasCents ? value.toFixed(2).replace(".", /,\d\d?$/.test(like) ? "," : ".") : String(value);
}

function withAnotherDigit(text: string, pick: Pick): string {
  const place = pick([...text.matchAll(/\d/g)]);
  const others = [..."0123456789"].filter((other) => other !== place?.[0] && (other !== "0" || place?.index !== 0));
  return place ? replaced(text, place, pick(others) ?? "") : text;
}

function replaced(text: string, match: RegExpExecArray, by: string): string {
  return text.slice(0, match.index) + by + text.slice(match.index + match[0].length);
}

function picker(seed: string): Pick {
  let draws = 0;
  return (items) => items[createHash("sha256").update(`${seed} ${draws++}`).digest().readUInt32BE() % items.length];
}

import { shapeOf } from "../../values/codes.ts";
import { scanCodes } from "../../values/prose/codes.ts";
import { plainKey, plainWords } from "../../values/prose/plain.ts";
import type { Fact } from "./facts.ts";

/** A product or a group, with all that the results say of it. An absent code has no entry, and a group no code. */
export type Owner = { code?: string; entries: Entry[] };
/** A row, a joined row, an order's line or a group. `key` is the column of its code. */
export type Entry = { cells: Record<string, string>; key?: string; line?: number; facts(): Fact[]; words?: string };
export type Called = { owners: Owner[]; isCode: boolean };

/** A name may be cut after so many words, if no other name begins so and the last is no number. */
const SHORTENED = { least: 2, most: 12 };
/** Shorter texts are also everyday words, unless their case is the same: `TEE`, `A`. */
const SHORTEST_IN_ANY_CASE = 5;

/** The products and the groups of the results, and what they are called. */
export class Owners {
  readonly products = new Map<string | symbol, Owner>();
  readonly groups: Owner[] = [];
  readonly shapes = new Set<string>();
  /** By `labelKeyOf`, the column of each cell that may tell two rows apart, as a store's name does. */
  readonly labels = new Map<string, string>();
  readonly #called = new Map<string, { owner: Owner; written: string; isCode: boolean }[]>();
  /** The one name that begins with these words; else "". */
  readonly #beginnings = new Map<string, string>();

  /** Rows with the same code are one product. */
  product(code: string): Owner {
    const known = this.products.get(code);
    if (known) return known;
    const owner = { code, entries: [] };
    this.products.set(code || Symbol(), owner);
    this.shapes.add(shapeOf(code));
    this.call(owner, code, true);
    return owner;
  }

  call(owner: Owner, written: string, isCode: boolean): void {
    const [key, entry] = [plainKey(written), { owner, written, isCode }];
    if (/[\p{L}\d]/u.test(key) && !this.#called.get(key)?.push(entry)) this.#called.set(key, [entry]);
    const words = isCode ? [] : key.split(" ", SHORTENED.most);
    for (let count = SHORTENED.least; count < words.length; count++) {
      const beginning = words.slice(0, count).join(" ").replace(/,$/, "");
      const isOnly = (this.#beginnings.get(beginning) ?? key) === key && !/ \d+$/.test(beginning);
      this.#beginnings.set(beginning, isOnly ? key : "");
    }
  }

  isCalled(key: string): boolean {
    return this.#called.has(key) || !!this.#beginnings.get(key);
  }

  /** The very spelling comes first, since `RS-10m` and `RS-10M` may be two parts. */
  named(written: string): Called | undefined {
    const key = plainKey(written);
    const all = this.#called.get(key) ?? this.#called.get(this.#beginnings.get(key) ?? "") ?? [];
    const exact = all.filter((one) => one.written === written);
    const found = exact.length > 0 || (key.length < SHORTEST_IN_ANY_CASE && !/\d/.test(key)) ? exact : all;
    const owners = [...new Set(found.map(({ owner }) => owner))];
    return owners.length > 0 ? { owners, isCode: found.some(({ isCode }) => isCode) } : undefined;
  }

  /** Of several rows, a clause that names a store or a colour means those that have it. */
  factsOf(owners: Owner[], clause: string): { owner: Owner; line?: number; fact: Fact }[] {
    const { known } = scanCodes(entriesOf(owners).length > 1 ? clause : "", (text) => this.labels.has(text));
    const said = known.map(({ start, end }) => clause.slice(start, end));
    const has = ({ cells }: Entry, label: string): boolean =>
      !((this.labels.get(label) ?? "") in cells) || Object.values(cells).some((cell) => labelKeyOf(cell) === label);
    const isMeant = (entry: Entry): boolean => said.every((label) => has(entry, label));
    return owners.flatMap((owner) =>
      owner.entries.filter(isMeant).flatMap(({ facts, line }) => facts().map((fact) => ({ owner, line, fact }))),
    );
  }
}

/** `L` alone would be found in any sentence. */
export function labelKeyOf(cell: string): string {
  return cell.length > 2 ? plainKey(cell) : `size ${plainKey(cell)}`;
}

export function entriesOf(owners: Owner[]): Entry[] {
  return owners.flatMap(({ entries }) => entries);
}

/** Whether the text stands, as whole words, in one of the owners' cells. */
export function standsIn(owners: Owner[], text: string): boolean {
  const words = plainWords(text);
  const wordsOf = (entry: Entry): string => (entry.words ??= Object.values(entry.cells).map(plainWords).join("\n"));
  return owners.some(({ entries }) => entries.some((entry) => wordsOf(entry).includes(words)));
}

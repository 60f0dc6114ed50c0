import { plainKey } from "../../values/prose/plain.ts";
import * as cue from "./cues.ts";
import type { Line } from "./lines.ts";
import { type Called, entriesOf, type Owner, type Owners, standsIn } from "./owners.ts";
import type { Passage, ReplyToken } from "./tokens.ts";

/** A claim must hold for each of these lists, in any one owner of the list: a name may be that of several. */
export type Subject = Owner[][];

export interface About<Some = ReplyToken> {
  token: Some;
  line: Line;
  subject: Subject;
  /** Where the subject is named: in the token's passage; in its line, or one that its item is under; or further off. */
  named: "here" | "near" | "far";
  /** It is a code beside the name of another product, or the reverse. */
  isMismatched?: boolean;
}
type Mention = About<ReplyToken & Called>;

const MOST_JOINED = 20;

/** Says of each token which products or groups it is about. */
export function subjectsOf(passages: Passage[], { groups, products }: Owners, reply: string): About[] {
  const mentions = mentionsIn(passages, reply);
  const firstIn = new Map([...mentions.values()].reverse().map(({ line, subject }) => [line, subject]));
  // Before any name: any one group, since a band may be reworded; the only product; or the first that is named.
  const atFirst =
    groups.length > 0
      ? [groups]
      : products.size === 1
        ? [[...products.values()]]
        : mentions.values().next().value?.subject;
  let latest: Mention | undefined;
  return passages.flatMap(({ line, tokens }) => {
    const first = tokens.map((token) => mentions.get(token)).find(Boolean);
    const isNear = latest && (line === latest.line || line.depth > latest.line.depth);
    const listed = first || line === latest?.line ? [] : line.listed.flatMap((item) => firstIn.get(item) ?? []);
    let subject = [...(first?.subject ?? (listed.length > 0 ? listed : (latest?.subject ?? atFirst ?? [])))];
    return tokens.map((token): About => {
      const mention = mentions.get(token);
      if (mention) [latest, subject] = [mention, [...mention.subject]];
      return mention ?? { token, line, subject, named: first ? "here" : isNear ? "near" : "far" };
    });
  });
}

function mentionsIn(passages: Passage[], reply: string): Map<ReplyToken, Mention> {
  const mentions = new Map<ReplyToken, Mention>();
  let previous: Mention | undefined;
  for (const { line, tokens } of passages) {
    for (const token of tokens) {
      if (!("owners" in token) || token.owners.length === 0) continue;
      if (token.kind === "word" && standsIn(previous?.subject.flat() ?? [], token.written)) continue;
      const mention: Mention = { token, line, subject: [token.owners], named: "here" };
      const isInPassage =
        previous !== undefined && previous.token.start >= (tokens[0]?.start ?? 0) && previous.line === line;
      const gap = previous ? reply.slice(previous.line.start + previous.token.end, line.start + token.start) : "";
      // A heading runs on into its first item.
      const runsOn = previous && line.depth > previous.line.depth && /^[\s*-]*$/.test(gap);
      previous =
        previous && (isInPassage || runsOn) ? { ...mention, ...follow(previous, token, plainKey(gap)) } : mention;
      mentions.set(token, previous);
    }
  }
  return mentions;
}

/** A name takes the place of the one before it, unless it is the same product's, an aside, or joined to it. */
function follow(
  { subject, token: previous }: Mention,
  { owners, written, isCode }: ReplyToken & Called,
  gap: string,
): Partial<Mention> {
  const [others, current = []] = [subject.slice(-MOST_JOINED, -1), subject.at(-1)];
  const both = current.filter((owner) => owners.includes(owner));
  if (both.length > 0) return { subject: [...others, both] };
  // A product's own cells may name another, as its accessory does; and its group may be named after it.
  const [wasProduct, isProduct] = [current, owners].map(([owner]) => owner?.code !== undefined);
  if (standsIn(current, written) || (wasProduct && !isProduct))
    return { subject: [...others, [...current, ...owners]] };
  if (wasProduct !== isProduct || !cue.JOINING.test(gap)) return {};
  const areFound = entriesOf(current).length > 0 && entriesOf(owners).length > 0;
  return {
    subject: [...others, current, owners],
    isMismatched: areFound && previous.isCode !== isCode && !cue.AND.test(gap),
  };
}

import { checkReply } from "skuproof";
import { plant } from "./plant.ts";
import type { Reply } from "./replies.ts";

export interface Rates {
  honest: number;
  falseAlarms: { id: string; text: string; claims: string[] }[];
  planted: number;
  missed: { id: string; kind: string; text: string }[];
}

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** Checks each reply as it is, then with one error for each seed. */
export function measure(replies: Reply[], seeds = SEEDS): Rates {
  const rates: Rates = { honest: replies.length, falseAlarms: [], planted: 0, missed: [] };
  for (const reply of replies) {
    const { id, question, answers } = reply;
    const doubted = (text: string): string[] =>
      checkReply(text, answers, { question }).claims.flatMap((claim) => (claim.supported ? [] : claim.text));
    const claims = doubted(reply.text);
    if (claims.length > 0) rates.falseAlarms.push({ id, text: reply.text, claims });
    for (const planted of seeds.flatMap((seed) => plant(reply, seed) ?? [])) {
      rates.planted++;
      if (doubted(planted.text).length === 0) rates.missed.push({ id, ...planted });
    }
  }
  return rates;
}

import { readFileSync } from "node:fs";

export const OURS = "skuproof";

/** One checked answer. */
export interface Sample {
  ms: number;
  peakMb?: number;
  diskMb?: number;
  /** What the model was sent. */
  requests?: number;
  bytes?: number;
}

export type ByContender<T> = Record<string, T>;

export interface Rounds {
  rounds: number;
  /** Rounds that are run and checked first, and not counted. */
  warmUps?: number;
}

/** Each round puts a new question to every contender in turn, and a different one goes first. */
export async function interleave<Q, T>(
  contenders: ByContender<(question: Q) => Promise<T>>,
  nextQuestion: () => Q,
  { rounds, warmUps = 0 }: Rounds,
): Promise<ByContender<T[]>> {
  const entries = Object.entries(contenders).map(([name, answer]) => ({ name, answer, samples: [] as T[] }));
  for (let round = 0; round < warmUps + rounds; round++) {
    const question = nextQuestion();
    const first = round % entries.length;
    for (const { name, answer, samples } of [...entries.slice(first), ...entries.slice(0, first)]) {
      const sample = await answer(question).catch((cause) => {
        throw new Error(`${name} gave no right answer to ${JSON.stringify(question)}`, { cause });
      });
      if (round >= warmUps) samples.push(sample);
    }
  }
  return Object.fromEntries(entries.map(({ name, samples }) => [name, samples]));
}

export async function repeat(answer: () => Promise<Sample>, rounds: Rounds): Promise<Sample[]> {
  return (await interleave({ [OURS]: answer }, () => "its question", rounds))[OURS] ?? [];
}

export function eachContender<A, B>(contenders: ByContender<A>, change: (value: A) => B): ByContender<B> {
  return Object.fromEntries(Object.entries(contenders).map(([name, value]) => [name, change(value)]));
}

export async function timed<T>(work: () => Promise<T>): Promise<{ ms: number; value: T }> {
  const start = performance.now();
  const value = await work();
  return { ms: performance.now() - start, value };
}

/** The most memory that a running process has held. */
export function peakMbOf(pid: number | null | undefined): number {
  return megabytesOf(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]);
}

export function megabytesOf(kibibytes: string | undefined): number {
  return (Number(kibibytes) * 1024) / 1e6;
}

export function quantile(values: number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  const place = (sorted.length - 1) * share;
  const [below = Number.NaN, above = below] = sorted.slice(Math.floor(place));
  return below + (above - below) * (place % 1);
}

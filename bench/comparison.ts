import { memoryCell, table, withSpread } from "./markdown.ts";
import { type ByContender, OURS, quantile, type Sample } from "./measure.ts";

/** One row of the peers table. */
export interface Comparison {
  work: string;
  samples: ByContender<Sample[]>;
  /** Time, unless stated. */
  measure?: keyof Sample;
}

const UNITS: Record<keyof Sample, string> = { ms: "ms", peakMb: "MB", diskMb: "MB", requests: "", bytes: "bytes" };

export function comparisonTable(comparisons: Comparison[]): string {
  const header = ["Work", OURS, "Best peer", "Ratio", "Peak memory: ours / peer", "Other peer", "Runs"];
  return table(header, comparisons.map(cellsOf));
}

function cellsOf({ work, samples, measure = "ms" }: Comparison): string[] {
  const summaryOf = (name: string) => {
    const own = samples[name] ?? [];
    const values = own.flatMap((sample) => sample[measure] ?? []);
    return { name, own, median: quantile(values, 0.5), text: withSpread(values, UNITS[measure]) };
  };
  const ours = summaryOf(OURS);
  const peers = Object.keys(samples).filter((name) => name !== OURS);
  const [best, other] = peers.map(summaryOf).sort((a, b) => a.median - b.median);
  return [
    work,
    ours.text,
    best ? `${best.name}: ${best.text}` : "not run",
    best ? `${(best.median / ours.median).toFixed(2)}x` : "–",
    measure === "ms" ? `${memoryCell(ours.own)} / ${memoryCell(best?.own ?? [])}` : "–",
    other ? `${other.name}: ${other.text}` : "–",
    String(ours.own.length),
  ];
}

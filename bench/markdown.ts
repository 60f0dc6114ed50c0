import { quantile, type Sample } from "./measure.ts";

export function table(header: string[], rows: string[][]): string {
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

export function figure(value: number): string {
  return value.toLocaleString("en", value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 });
}

/** The median, then the 10th to 90th percentile if the values differ. */
export function withSpread(values: number[], unit: string): string {
  const [low, median, high] = [0.1, 0.5, 0.9].map((share) => figure(quantile(values, share)));
  return `${median} ${unit}`.trim() + (low === high ? "" : ` (${low}–${high})`);
}

export function timeCell(samples: Sample[]): string {
  const times = samples.map(({ ms }) => ms);
  return withSpread(times, "ms");
}

export function memoryCell(samples: Sample[]): string {
  const peaks = samples.flatMap(({ peakMb }) => peakMb ?? []);
  return peaks.length > 0 ? `${Math.round(Math.max(...peaks))} MB` : "–";
}

export function progress(step: string): void {
  console.error(`${process.uptime().toFixed(0).padStart(4)} s  ${step}`);
}
